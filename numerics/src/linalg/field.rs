//! The numbers that the routines compute in: real or complex, in double precision.

use std::fmt::Debug;
use std::ops::{Add, AddAssign, Div, Mul, MulAssign, Neg, Sub, SubAssign};

use num_complex::Complex64;

/// `f64` or `Complex<f64>`.
pub trait Field:
    Copy
    + Send
    + Sync
    + Debug
    + PartialEq
    + From<f64>
    + Neg<Output = Self>
    + Add<Output = Self>
    + Sub<Output = Self>
    + Mul<Output = Self>
    + Mul<f64, Output = Self>
    + Div<f64, Output = Self>
    + AddAssign
    + SubAssign
    + MulAssign
{
    const IS_COMPLEX: bool;
    const ZERO: Self;
    const ONE: Self;

    /// A real field drops the imaginary part.
    fn from_complex(value: Complex64) -> Self;
    fn to_complex(self) -> Complex64;
    fn conjugate(self) -> Self;
    fn modulus(self) -> f64;
    /// `|re| + |im|`, which LAPACK picks pivots by.
    fn taxicab(self) -> f64;
    /// The quotient, without needless overflow.
    fn over(self, divisor: Self) -> Self;
    /// `self + a · b`, rounded once if the numbers are real.
    fn plus_product(self, a: Self, b: Self) -> Self;

    #[inline(always)]
    fn real(self) -> f64 {
        self.to_complex().re
    }

    #[inline(always)]
    fn imaginary(self) -> f64 {
        self.to_complex().im
    }
}

impl Field for f64 {
    const IS_COMPLEX: bool = false;
    const ZERO: Self = 0.0;
    const ONE: Self = 1.0;

    #[inline(always)]
    fn from_complex(value: Complex64) -> Self {
        value.re
    }

    #[inline(always)]
    fn to_complex(self) -> Complex64 {
        self.into()
    }

    #[inline(always)]
    fn conjugate(self) -> Self {
        self
    }

    #[inline(always)]
    fn modulus(self) -> f64 {
        self.abs()
    }

    #[inline(always)]
    fn taxicab(self) -> f64 {
        self.abs()
    }

    #[inline(always)]
    fn over(self, divisor: Self) -> Self {
        self / divisor
    }

    #[inline(always)]
    fn plus_product(self, a: Self, b: Self) -> Self {
        a.mul_add(b, self)
    }
}

impl Field for Complex64 {
    const IS_COMPLEX: bool = true;
    const ZERO: Self = Self::new(0.0, 0.0);
    const ONE: Self = Self::new(1.0, 0.0);

    #[inline(always)]
    fn from_complex(value: Complex64) -> Self {
        value
    }

    #[inline(always)]
    fn to_complex(self) -> Complex64 {
        self
    }

    #[inline(always)]
    fn conjugate(self) -> Self {
        self.conj()
    }

    #[inline(always)]
    fn modulus(self) -> f64 {
        libm::hypot(self.re, self.im)
    }

    #[inline(always)]
    fn taxicab(self) -> f64 {
        self.re.abs() + self.im.abs()
    }

    #[inline(always)]
    fn plus_product(self, a: Self, b: Self) -> Self {
        self + a * b
    }

    /// Smith's method.
    fn over(self, divisor: Self) -> Self {
        let Self { re, im } = divisor;
        if re.abs() >= im.abs() {
            let ratio = im / re;
            self * Self::new(1.0, -ratio) / (re + im * ratio)
        } else {
            let ratio = re / im;
            self * Self::new(ratio, -1.0) / (re * ratio + im)
        }
    }
}

/// The Euclidean norm, without needless overflow or underflow.
#[inline(always)]
pub(super) fn norm<T: Field>(values: &[T]) -> f64 {
    let plain = inner_product(values, values).real();
    if (1e-250..1e300).contains(&plain) {
        return plain.sqrt();
    }
    let scale = libm::scalbn(1.0, if plain < 1.0 { 600 } else { -600 });
    let scaled = values.iter().map(|&value| value * scale);
    scaled.fold(0.0, |sum, value| sum + (value * value.conjugate()).real()).sqrt() / scale
}

/// `Σ conj(x) · y`. The terms are dealt to 16 sums, which are added by halves; the last few come after.
#[inline(always)]
pub(super) fn inner_product<T: Field>(x: &[T], y: &[T]) -> T {
    const LANES: usize = 16;
    let length = x.len().min(y.len());
    let ((x, x_rest), (y, y_rest)) =
        (x[..length].as_chunks::<LANES>(), y[..length].as_chunks::<LANES>());
    let rest = x_rest.iter().zip(y_rest).fold(T::ZERO, |sum, (&x, &y)| sum + x.conjugate() * y);
    if x.is_empty() {
        return rest;
    }
    let mut sums = [T::ZERO; LANES];
    for (x, y) in x.iter().zip(y) {
        for lane in 0..LANES {
            sums[lane] += x[lane].conjugate() * y[lane];
        }
    }
    // Seeing what follows, the compiler would keep the sums in narrow vectors.
    let mut sums = std::hint::black_box(sums);
    for half in [8, 4, 2, 1] {
        for lane in 0..half {
            sums[lane] += sums[lane + half];
        }
    }
    sums[0] + rest
}

/// `y -= factor · x`.
#[inline(always)]
pub(super) fn subtract_multiple<T: Field>(y: &mut [T], factor: T, x: &[T]) {
    for (y, &x) in y.iter_mut().zip(x) {
        *y -= factor * x;
    }
}

/// The position of the first of the largest sizes; 0 if there are none.
#[inline(always)]
pub(super) fn first_largest(sizes: impl Iterator<Item = f64>) -> usize {
    let largest = sizes.enumerate().reduce(|best, next| if next.1 > best.1 { next } else { best });
    largest.map_or(0, |(position, _)| position)
}

/// `y -= a · u`, and then `y -= b · v`.
#[inline(always)]
pub(super) fn subtract_multiples<T: Field>(y: &mut [T], (a, u): (T, &[T]), (b, v): (T, &[T])) {
    for ((y, &u), &v) in y.iter_mut().zip(u).zip(v) {
        *y = *y - a * u - b * v;
    }
}

#[inline(always)]
pub(super) fn divide<T: Field>(x: &mut [T], divisor: T) {
    for element in x {
        *element = element.over(divisor);
    }
}
