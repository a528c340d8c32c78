//! Exponentials, logarithms and powers.

use num_complex::Complex64;

use super::wide_complex::WideComplex;
use super::{axis_product, is_infinite};
use crate::real::{atan2_f64, cos_f64, exp_f64, sin_f64};
use crate::wide::Wide;

/// NaN unless the angle is finite, even at `-inf`, as StableHLO's own tests have it.
pub fn exp(z: Complex64) -> Complex64 {
    let modulus = exp_f64(z.re);
    let modulus = if modulus.is_normal() { modulus.into() } else { Wide::from(z.re).exp() };
    WideComplex { re: modulus * cos_f64(z.im), im: axis_product(modulus, sin_f64(z.im)) }.round()
}

pub fn expm1(z: Complex64) -> Complex64 {
    let result = exp(z) - 1.0;
    let re = if z.re.abs() < 1.0 {
        // eˣ cos y - 1 = (eˣ - 1) cos y - 2 sin²(y / 2)
        let versine = Wide::from(sin_f64(z.im / 2.0)).square() * 2.0;
        Wide::from(z.re).exp_m1() * cos_f64(z.im) - versine
    } else {
        result.re.into()
    };
    Complex64::new(refined(re, z, -1.0).to_f64(), result.im)
}

/// `1 / (1 + exp(-z))`.
pub fn logistic(z: Complex64) -> Complex64 {
    let (x, cos) = (Wide::from(-z.re), cos_f64(z.im));
    let re = if z.re.abs() < 1.0 {
        // Near the poles, 1 + cos y would cancel.
        x.exp_m1() * cos + Wide::from(cos_f64(z.im / 2.0)).square() * 2.0
    } else {
        x.exp() * cos + 1.0
    };
    let conjugate = WideComplex { re: refined(re, -z, 1.0), im: x.exp() * sin_f64(z.im) };
    (conjugate / conjugate.norm()).round()
}

/// `eˣ cos y + unit`, of which `rough` came from an f64 cosine. Where the terms cancel, a wide cosine
/// does better, as long as its own error, which is absolute and grows with both parts, stays small.
fn refined(rough: Wide, z: Complex64, unit: f64) -> Wide {
    if (1e-12..1.0).contains(&rough.to_f64().abs()) && z.re.abs() < 20.0 && z.im.abs() < 1024.0 {
        Wide::from(z.re).exp() * (Wide::from(z.im) / Wide::PI).sin_cos_pi().1 + unit
    } else {
        rough
    }
}

fn ln_abs(z: Complex64) -> Wide {
    if is_infinite(z) { f64::INFINITY.into() } else { WideComplex::from(z).ln_abs() }
}

pub fn log(z: Complex64) -> Complex64 {
    Complex64::new(ln_abs(z).to_f64(), atan2_f64(z.im, z.re))
}

pub fn log1p(z: Complex64) -> Complex64 {
    if !z.is_finite() {
        return log(z + 1.0);
    }
    let z = WideComplex::from(z);
    // |1 + z|² - 1, with the terms that may cancel first.
    let excess = z.re * 2.0 + z.im.square() + z.re.square();
    let re = if excess < -0.5 { z.plus_one().ln_abs() } else { excess.ln_1p() * 0.5 };
    Complex64::new(re.to_f64(), z.plus_one().arg())
}

/// `exp(w log z)`; 1 if `w` is 0 or `z` is 1.
pub fn pow(z: Complex64, w: Complex64) -> Complex64 {
    if w == Complex64::ZERO || z == Complex64::ONE {
        Complex64::ONE
    } else if z == Complex64::ZERO && w.re > 0.0 {
        Complex64::ZERO
    } else {
        wide_pow(z, w.into())
    }
}

/// The principal cube root.
pub fn cbrt(z: Complex64) -> Complex64 {
    wide_pow(z, WideComplex { re: Wide::ONE / 3.0, im: Wide::ZERO })
}

fn wide_pow(z: Complex64, w: WideComplex) -> Complex64 {
    // With angles in half turns, whole powers of points on an axis land exactly on one.
    let (ln_abs, angle) = (ln_abs(z), Wide::from(z.im).atan2_pi(z.re.into()));
    let modulus = (axis_product(w.re, ln_abs) - axis_product(w.im, angle) * Wide::PI).exp();
    let half_turns = axis_product(w.re, angle) + axis_product(w.im, ln_abs) / Wide::PI;
    let (sin, cos) = half_turns.sin_cos_pi();
    WideComplex { re: modulus * cos, im: modulus * sin }.round()
}
