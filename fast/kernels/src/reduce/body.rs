//! The bodies that have kernels, and the types that have them.

use bytemuck::Pod;
use fearless_simd::prelude::*;
use fearless_simd::{f32x8, f64x8, u32x16, u64x8};

use super::loops::{Reducer, Rows, fold_rows};
use super::pairwise::{sum_rows, sum_tiny_rows};
use crate::{Isa, with_simd};

/// A commutative function of two elements, with the semantics of the op of that name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Body {
    Add,
    Multiply,
    Maximum,
    Minimum,
}

/// An element type that has kernels.
pub trait Reducible: Pod + PartialOrd + Send + Sync {
    const HAS_TWO_ZEROS: bool = false;

    /// The kernels of `body`, if there are any for this type.
    fn reducer(isa: Isa, body: Body) -> Option<Reducer<Self>>;

    /// The one NaN that arithmetic yields in place of any other. Kernels let NaNs have whatever
    /// bits they get, and settle them at the end.
    #[inline(always)]
    fn canonical(self) -> Self {
        self
    }
}

/// A [`Body`] on one type, known at compile time.
pub(super) trait Combine<T: Reducible>: Sized {
    /// Leaves every other element as it is.
    const IDENTITY: T;

    /// [`Self::rows`] of the squares of the elements.
    const SQUARED_ROWS: Option<Rows<T>> = None;

    fn combine(a: T, b: T) -> T;

    /// Sets each of `output` to `init` combined with the next `length` elements of `input`.
    fn rows(isa: Isa, input: &[T], length: usize, init: T, output: &mut [T]) {
        fold_rows::<T, Self>(isa, input, length, init, output);
    }
}

/// A float, whose rows [`sum_rows`] takes in the vectors that suit it.
trait Summed: Sized {
    fn sum_rows<const SQUARED: bool>(
        isa: Isa,
        input: &[Self],
        length: usize,
        init: Self,
        output: &mut [Self],
    );
}

struct Add;
struct Multiply;
struct Maximum;
struct Minimum;

/// [`Combine::rows`] for the maximum of floats whose signs are first flipped by that of `$flip`.
///
/// It takes the largest of integer keys that rise from -∞ to +∞, and on through every NaN.
macro_rules! extreme_rows {
    ($float:ident, $bits:ident, $keys:ident, $flip:literal) => {
        fn rows(isa: Isa, input: &[$float], length: usize, init: $float, output: &mut [$float]) {
            const SIGN: $bits = 1 << ($bits::BITS - 1);
            const FLIP: $bits = $float::to_bits($flip);
            const LOWEST: $bits = !$float::NEG_INFINITY.to_bits();
            const LANES: usize = 64 / size_of::<$float>();
            if length < 2 * LANES {
                return fold_rows::<$float, Self>(isa, input, length, init, output);
            }
            let rows = bytemuck::cast_slice::<_, $bits>(input).chunks_exact(length);
            with_simd!(isa, simd => for (row, total) in rows.zip(output) {
                let mut largest = $keys::splat(simd, 0);
                for chunk in row.as_chunks::<LANES>().0.iter().chain(row.last_chunk()) {
                    let bits = $keys::from_slice(simd, chunk) ^ FLIP;
                    let negative = (bits.cast_signed() >> ($bits::BITS - 1)).cast_unsigned();
                    largest = largest.max((bits ^ (negative | SIGN)) - LOWEST);
                }
                let key = largest.reduce_max().wrapping_add(LOWEST);
                let bits = if key & SIGN == 0 { !key } else { key ^ SIGN };
                *total = Self::combine(init, $float::from_bits(bits ^ FLIP));
            })
        }
    };
}

macro_rules! float {
    ($float:ident, $vector:ident, $native:ident, $bits:ident, $keys:ident) => {
        impl Summed for $float {
            fn sum_rows<const SQUARED: bool>(isa: Isa, input: &[Self], length: usize, init: Self, output: &mut [Self]) {
                #[inline(always)]
                fn on<S: Simd, const SQUARED: bool>(simd: S, input: &[$float], length: usize, init: $float, to: &mut [$float]) {
                    if const { size_of::<S::u8s>() == 16 * size_of::<$float>() } {
                        sum_rows::<S, S::$native, 16, SQUARED>(simd, input, length, init, to);
                    } else {
                        sum_rows::<S, $vector<S>, 8, SQUARED>(simd, input, length, init, to);
                    }
                }
                with_simd!(isa, simd => on::<_, SQUARED>(simd, input, length, init, output));
            }
        }

        impl Combine<$float> for Add {
            const IDENTITY: $float = -0.0;
            const SQUARED_ROWS: Option<Rows<$float>> = Some($float::sum_rows::<true>);

            #[inline(always)]
            fn combine(a: $float, b: $float) -> $float {
                a + b
            }

            fn rows(isa: Isa, input: &[$float], length: usize, init: $float, output: &mut [$float]) {
                match length {
                    2 => sum_tiny_rows::<_, 2>(isa, input, init, output),
                    3 => sum_tiny_rows::<_, 3>(isa, input, init, output),
                    4 => sum_tiny_rows::<_, 4>(isa, input, init, output),
                    _ => $float::sum_rows::<false>(isa, input, length, init, output),
                }
            }
        }

        impl Combine<$float> for Multiply {
            const IDENTITY: $float = 1.0;

            #[inline(always)]
            fn combine(a: $float, b: $float) -> $float {
                a * b
            }
        }

        // Each `if` is one instruction. The two agree unless they are given zeros of both signs or
        // a NaN, and merging their bits then picks the right zero, or a NaN.
        impl Combine<$float> for Maximum {
            const IDENTITY: $float = $float::NEG_INFINITY;

            #[inline(always)]
            fn combine(a: $float, b: $float) -> $float {
                let (one, other) = (if a > b { a } else { b }, if b > a { b } else { a });
                let unordered = if a.is_nan() | b.is_nan() { !0 } else { 0 };
                $float::from_bits(one.to_bits() & other.to_bits() | unordered)
            }

            extreme_rows!($float, $bits, $keys, 0.0);
        }

        impl Combine<$float> for Minimum {
            const IDENTITY: $float = $float::INFINITY;

            #[inline(always)]
            fn combine(a: $float, b: $float) -> $float {
                let (one, other) = (if a < b { a } else { b }, if b < a { b } else { a });
                $float::from_bits(one.to_bits() | other.to_bits())
            }

            extreme_rows!($float, $bits, $keys, -0.0);
        }

        impl Reducible for $float {
            const HAS_TWO_ZEROS: bool = true;

            fn reducer(isa: Isa, body: Body) -> Option<Reducer<Self>> {
                Some(match body {
                    Body::Add => Reducer::new::<Add>(isa, body),
                    Body::Multiply => Reducer::new::<Multiply>(isa, body),
                    Body::Maximum => Reducer::new::<Maximum>(isa, body),
                    Body::Minimum => Reducer::new::<Minimum>(isa, body),
                })
            }

            #[inline(always)]
            fn canonical(self) -> Self {
                if self.is_nan() { $float::NAN } else { self }
            }
        }
    };
}

macro_rules! integer {
    ($integer:ident) => {
        integer!($integer, Add, 0, wrapping_add);
        integer!($integer, Maximum, $integer::MIN, max);
        integer!($integer, Minimum, $integer::MAX, min);

        impl Reducible for $integer {
            fn reducer(isa: Isa, body: Body) -> Option<Reducer<Self>> {
                match body {
                    Body::Add => Some(Reducer::new::<Add>(isa, body)),
                    Body::Multiply => None,
                    Body::Maximum => Some(Reducer::new::<Maximum>(isa, body)),
                    Body::Minimum => Some(Reducer::new::<Minimum>(isa, body)),
                }
            }
        }
    };
    ($integer:ident, $body:ident, $identity:expr, $method:ident) => {
        impl Combine<$integer> for $body {
            const IDENTITY: $integer = $identity;

            #[inline(always)]
            fn combine(a: $integer, b: $integer) -> $integer {
                a.$method(b)
            }
        }
    };
}

float!(f32, f32x8, f32s, u32, u32x16);
float!(f64, f64x8, f64s, u64, u64x8);
integer!(u8);
integer!(i32);
integer!(i64);
