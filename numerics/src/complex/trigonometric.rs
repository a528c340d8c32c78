//! The hyperbolic functions, and the circular ones as their rotations.

use num_complex::Complex64;

use super::wide_complex::WideComplex;
use super::{axis_product, over_i, times_i};
use crate::real::{cos_f64, sin_f64};
use crate::wide::Wide;

pub fn sinh(z: Complex64) -> Complex64 {
    let (sinh, cosh) = Wide::from(z.re).sinh_cosh();
    along_ellipse(sinh, cosh, z)
}

pub fn cosh(z: Complex64) -> Complex64 {
    let (sinh, cosh) = Wide::from(z.re).sinh_cosh();
    along_ellipse(cosh, sinh, z)
}

/// `a cos y + i b sin y`, where `a` and `b` are hyperbolic functions of `x`.
fn along_ellipse(a: Wide, b: Wide, z: Complex64) -> Complex64 {
    if z.re.is_infinite() && !z.im.is_finite() {
        return Complex64::new(f64::INFINITY, f64::NAN);
    }
    WideComplex { re: axis_product(a, cos_f64(z.im)), im: axis_product(b, sin_f64(z.im)) }.round()
}

pub fn tanh(z: Complex64) -> Complex64 {
    if z.re.is_infinite() && !z.im.is_finite() {
        return Complex64::new(z.re.signum(), 0.0);
    }
    let (sinh, cosh) = Wide::from(z.re).sinh_cosh();
    let (sin, cos) = (Wide::from(sin_f64(z.im)), Wide::from(cos_f64(z.im)));
    let scale = (sinh.square() + cos.square()).recip();
    let im = axis_product(sin * cos, scale);
    WideComplex { re: axis_product(sinh * cosh, scale), im }.round()
}

pub fn sin(z: Complex64) -> Complex64 {
    over_i(sinh(times_i(z)))
}

pub fn cos(z: Complex64) -> Complex64 {
    cosh(times_i(z))
}

pub fn tan(z: Complex64) -> Complex64 {
    over_i(tanh(times_i(z)))
}
