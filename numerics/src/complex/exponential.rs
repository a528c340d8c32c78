//! Exponentials, logarithms and powers.

use num_complex::Complex64;

use super::wide_complex::WideComplex;
use super::{axis_product, is_infinite};
use crate::real::{atan2_f64, cos_f64, exp_f64, exp2_f64, remainder_f64, sin_f64};
use crate::wide::Wide;

/// NaN unless the angle is finite, even at `-inf`, as StableHLO's own tests have it.
pub fn exp(z: Complex64) -> Complex64 {
    let modulus = exp_f64(z.re);
    let modulus = if modulus.is_normal() { modulus.into() } else { Wide::from(z.re).exp() };
    WideComplex { re: modulus * cos_f64(z.im), im: axis_product(modulus, sin_f64(z.im)) }.round()
}

/// [`exp`] of `z log 2`, a product that f64 would round.
pub fn exp2(z: Complex64) -> Complex64 {
    let modulus = exp2_f64(z.re);
    let modulus = if modulus.is_normal() { modulus.into() } else { (Wide::LN_2 * z.re).exp() };
    let (sin, cos) = half_turns_of_exp2(z.im).sin_cos_pi();
    WideComplex { re: modulus * cos, im: axis_product(modulus, sin) }.round()
}

/// `y log 2 / π`, less a multiple of 2. For a large `y` that takes more digits than a `Wide` has.
fn half_turns_of_exp2(y: f64) -> Wide {
    const RADIX: f64 = (1 << 24) as f64;
    /// The digits of `log 2 / π` after the point.
    const DIGITS: [u32; 50] = [
        0x387b93, 0x1efd2d, 0x37765b, 0x42c17, 0x2aff79, 0xeec709, 0xdf668e, 0xa4ae1b, 0xeb900,
        0x9d754f, 0xc7e53b, 0x74337e, 0x4da45f, 0x240afa, 0xe5b7ec, 0x5f7108, 0x81ca6d, 0x98106b,
        0x75a918, 0x7fd4d7, 0x4865e3, 0x9aa89a, 0xc676b3, 0xe06d9e, 0x24868a, 0xdeec8d, 0x14fab4,
        0x120157, 0xaf47ce, 0x11dff8, 0xae5e38, 0xf82ff6, 0xff05d8, 0x311546, 0x47b3b9, 0x84e22d,
        0x3a8114, 0x157568, 0x6121ae, 0x2a93dd, 0xbacf9a, 0x2f1683, 0x147458, 0xd2b1d1, 0x29f314,
        0x8c752f, 0xfed5f5, 0x606a3c, 0xe7f6d8, 0xdb7e3c,
    ];
    if y.abs() < RADIX || !y.is_finite() {
        return Wide::LN_2 / Wide::PI * y;
    }
    // Each half of `y` times a digit is exact, and so is the remainder of that.
    let high = f64::from_bits(y.to_bits() >> 26 << 26);
    let (mut halves, mut sum) = ([high, y - high], Wide::ZERO);
    for digit in DIGITS {
        halves = halves.map(|half| half / RADIX);
        sum =
            halves.iter().fold(sum, |sum, half| sum + remainder_f64(half * f64::from(digit), 2.0));
    }
    sum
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

pub fn log2(z: Complex64) -> Complex64 {
    let angle = Wide::from(z.im).atan2_pi(z.re.into()) * Wide::PI;
    WideComplex { re: ln_abs(z) / Wide::LN_2, im: angle / Wide::LN_2 }.round()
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
