//! The inverse circular and hyperbolic functions, by Kahan's formulas, which do not cancel.

use std::f64::consts::FRAC_PI_2;

use num_complex::Complex64;

use super::wide_complex::WideComplex;
use super::{is_infinite, over_i, times_i};
use crate::real::atan2_f64;
use crate::wide::Wide;

/// `sqrt(1 - z)`, `sqrt(1 + z)`, and the imaginary part of `asin(z)`.
fn asin_parts(z: Complex64) -> (WideComplex, WideComplex, f64) {
    let [below, above] = [-z, z].map(|z| WideComplex::saturating(z).plus_one().sqrt());
    let im =
        if is_infinite(z) { f64::INFINITY } else { (below.conj() * above).im.asinh().to_f64() };
    (below, above, if z.im.is_nan() { im.abs() } else { im.copysign(z.im) })
}

pub fn asin(z: Complex64) -> Complex64 {
    let (below, above, im) = asin_parts(z);
    let re = if z.re == 0.0 { z.re } else { Wide::saturating(z.re).atan2((below * above).re) };
    Complex64::new(re, im)
}

pub fn acos(z: Complex64) -> Complex64 {
    let (below, above, im) = asin_parts(z);
    let re = if z.re == 0.0 { FRAC_PI_2 } else { (below * above).re.atan2(Wide::saturating(z.re)) };
    Complex64::new(re, -im)
}

pub fn asinh(z: Complex64) -> Complex64 {
    over_i(asin(times_i(z)))
}

pub fn acosh(z: Complex64) -> Complex64 {
    let acos = acos(z);
    Complex64::new(acos.im.abs(), if z.im.is_nan() { acos.re } else { acos.re.copysign(z.im) })
}

pub fn atanh(z: Complex64) -> Complex64 {
    let (x, y) = (Wide::saturating(z.re.abs()), Wide::saturating(z.im));
    let re = if z.re == 0.0 || is_infinite(z) {
        0.0
    } else {
        ((x * 4.0 / ((x - 1.0).square() + y.square())).ln_1p() * 0.25).to_f64()
    };
    let im = if z.im.is_infinite() {
        FRAC_PI_2.copysign(z.im)
    } else {
        (y * 2.0).atan2(Wide::ONE - x.square() - y.square()) / 2.0
    };
    Complex64::new(if z.re.is_nan() { re } else { re.copysign(z.re) }, im)
}

pub fn atan(z: Complex64) -> Complex64 {
    over_i(atanh(times_i(z)))
}

/// `-i log((x + iy) / sqrt(x² + y²))`, which is the real `atan2` on real operands.
pub fn atan2(y: Complex64, x: Complex64) -> Complex64 {
    if y.im == 0.0 && x.im == 0.0 {
        return atan2_f64(y.re, x.re).into();
    }
    let [above, below] = [times_i(y), over_i(y)].map(|iy| WideComplex::from(x) + iy.into());
    // |x + iy|² - |x - iy|², which would cancel if it were computed that way.
    let difference = (Wide::from(x.im) * y.re - Wide::from(x.re) * y.im) * 4.0;
    let smaller = if difference < 0.0 { above } else { below };
    let im = ((difference.abs() / smaller.norm()).ln_1p() * 0.25).copysign(-difference);
    let [y, x] = [y, x].map(WideComplex::from);
    // The definition picks the branch; the doubled angle gives an accurate value.
    let rough = (above / (x * x + y * y).sqrt()).arg();
    let half = ((x * y.conj()).re * 2.0).atan2(x.norm() - y.norm()) / 2.0;
    let is_opposite = (rough - half).abs() > FRAC_PI_2;
    let re = if is_opposite { Wide::PI.copysign((-half).into()) + half } else { half.into() };
    Complex64::new(re.to_f64(), im.to_f64() + 0.0)
}
