//! Complex functions, free of spurious overflow and underflow.
//!
//! Branch cuts, signed zeros, infinities and NaN follow Annex G of the C standard. For
//! `complex<f32>`, [`widen`] the operands and [`narrow`] the result. A NaN in a result has no
//! particular bits.

mod arithmetic;
mod exponential;
mod inverse;
#[cfg(test)]
mod tests;
mod trigonometric;
mod wide_complex;

use num_complex::{Complex32, Complex64};

pub use arithmetic::{abs, divide, divide_f32, multiply, multiply_f32, rsqrt, sign, sqrt, square};
pub use exponential::{cbrt, exp, exp2, expm1, log, log1p, log2, logistic, pow};
pub use inverse::{acos, acosh, asin, asinh, atan, atan2, atanh};
pub use trigonometric::{cos, cosh, sin, sinh, tan, tanh};

use crate::wide::Wide;

#[inline]
pub fn widen(z: Complex32) -> Complex64 {
    Complex64::new(z.re.into(), z.im.into())
}

#[inline]
pub fn narrow(z: Complex64) -> Complex32 {
    Complex32::new(z.re as f32, z.im as f32)
}

/// Whether a part is infinite, even if the other is NaN.
fn is_infinite(z: Complex64) -> bool {
    z.re.is_infinite() || z.im.is_infinite()
}

fn times_i(z: Complex64) -> Complex64 {
    Complex64::new(-z.im, z.re)
}

fn over_i(z: Complex64) -> Complex64 {
    Complex64::new(z.im, -z.re)
}

/// A product in which an exact zero wins over an infinity or NaN, so that axes map to axes.
fn axis_product(a: Wide, b: impl Into<Wide>) -> Wide {
    match (a, b.into()) {
        (zero, other) | (other, zero) if zero == 0.0 && !other.is_finite() => zero,
        (a, b) => a * b,
    }
}
