//! The types that products are summed in, and their vector operations.

use bytemuck::Pod;
use fearless_simd::prelude::*;

/// A type that a contraction multiplies and accumulates in.
///
/// # Safety
/// `Vector` must be made of lanes with the size and alignment of `Self`.
pub unsafe trait Element: Pod + Send + Sync {
    const IS_FLOAT: bool = false;

    /// What `multiply_add` and `canonical` do, for vectors that `fearless_simd` lacks.
    #[doc(hidden)]
    const ARITHMETIC: Option<Arithmetic> = None;

    type Vector<S: Simd>: SimdBase<S>;

    /// `a * b + sum`: rounded once for floats, wrapping for integers.
    fn multiply_add<S: Simd>(
        a: Self::Vector<S>,
        b: Self::Vector<S>,
        sum: Self::Vector<S>,
    ) -> Self::Vector<S>;

    /// Replaces every NaN with the canonical one.
    #[inline(always)]
    fn canonical<S: Simd>(sum: Self::Vector<S>) -> Self::Vector<S> {
        sum
    }

    fn is_finite(self) -> bool {
        true
    }

    fn is_negative_zero(self) -> bool {
        false
    }
}

#[derive(Clone, Copy)]
pub enum Arithmetic {
    F32,
    F64,
    I32,
    I64,
    I16Pairs,
    Bf16Pairs,
    ByteQuads,
}

macro_rules! float_element {
    ($float:ident, $vector:ident, $arithmetic:ident) => {
        // SAFETY: the vector's lanes are of this very type.
        unsafe impl Element for $float {
            const IS_FLOAT: bool = true;
            const ARITHMETIC: Option<Arithmetic> = Some(Arithmetic::$arithmetic);

            type Vector<S: Simd> = S::$vector;

            #[inline(always)]
            fn multiply_add<S: Simd>(a: S::$vector, b: S::$vector, sum: S::$vector) -> S::$vector {
                a.mul_add_precise(b, sum)
            }

            #[inline(always)]
            fn canonical<S: Simd>(sum: S::$vector) -> S::$vector {
                sum.is_nan().select(S::$vector::splat(sum.token(), $float::NAN), sum)
            }

            #[inline(always)]
            fn is_finite(self) -> bool {
                $float::is_finite(self)
            }

            #[inline(always)]
            fn is_negative_zero(self) -> bool {
                self.to_bits() == $float::to_bits(-0.0)
            }
        }
    };
}

macro_rules! integer_element {
    ($integer:ident, $vector:ident, $arithmetic:ident) => {
        // SAFETY: the vector's lanes are of this very type.
        unsafe impl Element for $integer {
            const ARITHMETIC: Option<Arithmetic> = Some(Arithmetic::$arithmetic);

            type Vector<S: Simd> = S::$vector;

            #[inline(always)]
            fn multiply_add<S: Simd>(a: S::$vector, b: S::$vector, sum: S::$vector) -> S::$vector {
                a * b + sum
            }
        }
    };
}

float_element!(f32, f32s, F32);
float_element!(f64, f64s, F64);
integer_element!(i32, i32s, I32);
integer_element!(i64, i64s, I64);

/// The most lanes that a vector of any [`Element`] has.
pub(super) const MAX_LANES: usize = 16;

pub(super) const fn lanes<T: Element, S: Simd>() -> usize {
    <T::Vector<S>>::LEN
}

type Array<T, S> = <<T as Element>::Vector<S> as SimdBase<S>>::Array;
type Lane<T, S> = <<T as Element>::Vector<S> as SimdBase<S>>::Element;

#[inline(always)]
pub(super) fn splat<T: Element, S: Simd>(simd: S, value: T) -> T::Vector<S> {
    // SAFETY: `Element` promises that a lane is laid out as a `T`, and lanes are plain numbers.
    SimdBase::splat(simd, unsafe { std::mem::transmute_copy::<T, Lane<T, S>>(&value) })
}

/// # Safety
/// A whole vector must be readable at `from`.
#[inline(always)]
pub(super) unsafe fn read<T: Element, S: Simd>(simd: S, from: *const T) -> T::Vector<S> {
    // SAFETY: the caller's promise.
    SimdBase::load_array(simd, unsafe { from.cast::<Array<T, S>>().read_unaligned() })
}

/// # Safety
/// A whole vector must be writable at `to`.
#[inline(always)]
pub(super) unsafe fn write<T: Element, S: Simd>(vector: T::Vector<S>, to: *mut T) {
    // SAFETY: the caller's promise.
    unsafe { to.cast::<Array<T, S>>().write_unaligned(vector.to_array()) }
}

/// The vector that `from` starts with.
#[inline(always)]
pub(super) fn load<T: Element, S: Simd>(simd: S, from: &[T]) -> T::Vector<S> {
    // SAFETY: the slice has just been cut to a vector's length.
    unsafe { read(simd, from[..lanes::<T, S>()].as_ptr()) }
}

/// Overwrites the start of `to`.
#[inline(always)]
pub(super) fn store<T: Element, S: Simd>(vector: T::Vector<S>, to: &mut [T]) {
    // SAFETY: the slice has just been cut to a vector's length.
    unsafe { write::<T, S>(vector, to[..lanes::<T, S>()].as_mut_ptr()) }
}
