//! The numbers that the routines compute in: real or complex, in double precision.

use std::fmt::Debug;
use std::ops::{Add, AddAssign, Div, Mul, MulAssign, Neg, Sub, SubAssign};

use num_complex::Complex64;

/// `f64` or `Complex<f64>`.
pub trait Field:
    Copy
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

    fn real(self) -> f64 {
        self.to_complex().re
    }

    fn imaginary(self) -> f64 {
        self.to_complex().im
    }
}

impl Field for f64 {
    const IS_COMPLEX: bool = false;
    const ZERO: Self = 0.0;
    const ONE: Self = 1.0;

    fn from_complex(value: Complex64) -> Self {
        value.re
    }

    fn to_complex(self) -> Complex64 {
        self.into()
    }

    fn conjugate(self) -> Self {
        self
    }

    fn modulus(self) -> f64 {
        self.abs()
    }

    fn taxicab(self) -> f64 {
        self.abs()
    }

    fn over(self, divisor: Self) -> Self {
        self / divisor
    }
}

impl Field for Complex64 {
    const IS_COMPLEX: bool = true;
    const ZERO: Self = Self::new(0.0, 0.0);
    const ONE: Self = Self::new(1.0, 0.0);

    fn from_complex(value: Complex64) -> Self {
        value
    }

    fn to_complex(self) -> Complex64 {
        self
    }

    fn conjugate(self) -> Self {
        self.conj()
    }

    fn modulus(self) -> f64 {
        libm::hypot(self.re, self.im)
    }

    fn taxicab(self) -> f64 {
        self.re.abs() + self.im.abs()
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
pub(super) fn norm<T: Field>(values: &[T]) -> f64 {
    let squares = |scale: f64| {
        let scaled = values.iter().map(|&value| value * scale);
        scaled.fold(0.0, |sum, value| sum + (value * value.conjugate()).real())
    };
    let plain = squares(1.0);
    if (1e-250..1e300).contains(&plain) {
        return plain.sqrt();
    }
    let scale = libm::scalbn(1.0, if plain < 1.0 { 600 } else { -600 });
    squares(scale).sqrt() / scale
}

/// `Σ conj(x) · y`.
pub(super) fn inner_product<T: Field>(x: &[T], y: &[T]) -> T {
    x.iter().zip(y).fold(T::ZERO, |sum, (&x, &y)| sum + x.conjugate() * y)
}

/// `y -= factor · x`.
pub(super) fn subtract_multiple<T: Field>(y: &mut [T], factor: T, x: &[T]) {
    for (y, &x) in y.iter_mut().zip(x) {
        *y -= factor * x;
    }
}

/// [`subtract_multiple`] for each of `terms` in turn, a few of them in each pass over `y`.
pub(super) fn subtract_multiples<'a, T: Field + 'a>(
    y: &mut [T],
    terms: std::ops::Range<usize>,
    term: impl Fn(usize) -> (T, &'a [T]),
) {
    let grouped = terms.end - terms.len() % 4;
    for first in (terms.start..grouped).step_by(4) {
        let [(f, a), (g, b), (h, c), (i, d)] = std::array::from_fn(|index| term(first + index));
        for ((((y, &a), &b), &c), &d) in y.iter_mut().zip(a).zip(b).zip(c).zip(d) {
            *y = *y - f * a - g * b - h * c - i * d;
        }
    }
    for (factor, x) in (grouped..terms.end).map(term) {
        subtract_multiple(y, factor, x);
    }
}

/// The position of the first of the largest sizes; 0 if there are none.
pub(super) fn first_largest(sizes: impl Iterator<Item = f64>) -> usize {
    let largest = sizes.enumerate().reduce(|best, next| if next.1 > best.1 { next } else { best });
    largest.map_or(0, |(position, _)| position)
}
