//! `chlo.asinh`: the inverse hyperbolic sine.

use std::f64::consts::LN_2;

use num_complex::Complex64;
use shlo_numerics::{complex, real};

use super::asin::asin;
use crate::elementwise::{Elementary, Term};
use crate::prelude::*;

pub struct Asinh;

impl Elementary for Asinh {
    const NAME: &'static str = "chlo.asinh";
    const F32: fn(f32) -> f32 = real::asinh_f32;
    const F64: fn(f64) -> f64 = real::asinh_f64;
    const COMPLEX: Option<fn(Complex64) -> Complex64> = Some(complex::asinh);
    const ACCURACY: Accuracy = Accuracy::Elementary { ulps: 8.0, floor: 0.0 };
    const DECOMPOSITION: Option<fn(Term) -> Term> = Some(asinh);

    fn derivative<'a>(x: Term<'a>, _: Term<'a>) -> Term<'a> {
        (x.square() + 1.0).rsqrt()
    }
}

/// Beyond this, `x² ± 1` rounds to `x²`.
pub(super) const HUGE: f64 = 1e9;

pub(super) fn asinh(x: Term) -> Term {
    if x.element().is_complex() {
        return x.rotated(asin);
    }
    let a = x.abs();
    let moderate = (a + a.square() / ((a.square() + 1.0).sqrt() + 1.0)).log1p();
    x.sign() * moderate.unless(a.gt(HUGE), a.log() + LN_2)
}
