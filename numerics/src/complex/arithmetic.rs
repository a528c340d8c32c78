//! Products, quotients, moduli and square roots.

use num_complex::{Complex32, Complex64};

use super::wide_complex::WideComplex;
use super::{is_infinite, narrow, widen};
use crate::real::hypot_f64;

/// `(ac - bd) + (ad + bc)i`, also where one of the four products overflows.
#[inline]
pub fn multiply(z: Complex64, w: Complex64) -> Complex64 {
    let product = z * w;
    if product.is_finite() { product } else { (WideComplex::from(z) * w.into()).round() }
}

/// The four products are exact in f64.
#[inline]
pub fn multiply_f32(z: Complex32, w: Complex32) -> Complex32 {
    narrow(widen(z) * widen(w))
}

pub fn square(z: Complex64) -> Complex64 {
    let WideComplex { re: x, im: y } = z.into();
    WideComplex { re: (x - y) * (x + y), im: x * y * 2.0 }.round()
}

pub fn divide(z: Complex64, w: Complex64) -> Complex64 {
    let quotient = (WideComplex::from(z) / WideComplex::from(w)).round();
    if !(quotient.re.is_nan() && quotient.im.is_nan()) {
        quotient
    } else if w == Complex64::ZERO {
        z * f64::INFINITY.copysign(w.re)
    } else if is_infinite(z) && w.is_finite() {
        direction(z) * w.conj() * f64::INFINITY
    } else if is_infinite(w) && z.is_finite() {
        let sum = z * direction(w).conj();
        Complex64::new(0f64.copysign(sum.re), 0f64.copysign(sum.im))
    } else {
        quotient
    }
}

#[inline]
pub fn divide_f32(z: Complex32, w: Complex32) -> Complex32 {
    let (z, w) = (widen(z), widen(w));
    let quotient = z * w.conj() / w.norm_sqr();
    narrow(if quotient.is_finite() { quotient } else { divide(z, w) })
}

/// ±1 for each infinite part, and ±0 for any other.
fn direction(z: Complex64) -> Complex64 {
    let unit =
        |part: f64| f64::from(part.is_infinite()).copysign(if part.is_nan() { 1.0 } else { part });
    Complex64::new(unit(z.re), unit(z.im))
}

pub fn abs(z: Complex64) -> f64 {
    hypot_f64(z.re, z.im)
}

/// `z / |z|`, or zero.
pub fn sign(z: Complex64) -> Complex64 {
    let wide = WideComplex::from(z);
    if z == Complex64::ZERO { Complex64::ZERO } else { (wide / wide.norm().sqrt()).round() }
}

pub fn sqrt(z: Complex64) -> Complex64 {
    match (z.re, z.im) {
        (_, y) if y.is_infinite() => Complex64::new(f64::INFINITY, y),
        (f64::INFINITY, y) if y.is_nan() => z,
        (f64::NEG_INFINITY, y) if y.is_nan() => Complex64::new(y, f64::INFINITY),
        _ => WideComplex::saturating(z).sqrt().round(),
    }
}

/// `1 / sqrt(z)`.
pub fn rsqrt(z: Complex64) -> Complex64 {
    if z == Complex64::ZERO || !z.is_finite() {
        return divide(Complex64::ONE, sqrt(z));
    }
    let z = WideComplex::from(z);
    let modulus = z.norm().sqrt();
    (z.sqrt().conj() / modulus).round()
}
