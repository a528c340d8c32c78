//! `chlo.erf_inv`: the inverse of the error function.

use std::f64::consts::{FRAC_2_SQRT_PI, PI};

use shlo_numerics::real;

use super::erf::{SMALL, series};
use super::erfc::tail;
use crate::elementwise::{Elementary, Term};
use crate::prelude::*;

pub struct ErfInv;

impl Elementary for ErfInv {
    const NAME: &'static str = "chlo.erf_inv";
    const F32: fn(f32) -> f32 = real::erf_inv_f32;
    const F64: fn(f64) -> f64 = real::erf_inv_f64;
    const ACCURACY: Accuracy = Accuracy::Elementary { ulps: 64.0, floor: 0.0 };
    const DOMAIN: Domain = Domain::Range { low: -1.0, high: 1.0 };
    const DECOMPOSITION: Option<fn(Term) -> Term> = Some(erf_inv);

    fn derivative<'a>(_: Term<'a>, y: Term<'a>) -> Term<'a> {
        y.square().exp() / FRAC_2_SQRT_PI
    }
}

/// Winitzki's approximation, which has about three digits, refined by Halley's method.
fn erf_inv(y: Term) -> Term {
    const SHAPE: f64 = 0.147;
    let a = y.abs();
    let log = -(a.log1p() + (-a).log1p()).unless(a.lt(SMALL), (-a.square()).log1p());
    let (b, c) = (2.0 / (PI * SHAPE) - log * 0.5, log / SHAPE);
    let mut x = (c / ((b.square() + c).sqrt() + b)).sqrt();
    for _ in 0..y.by_precision(2, 3) {
        let excess = x.lt(SMALL).select(series(x) - a, (1.0 - a) - tail(x));
        let newton = excess * x.square().exp() / FRAC_2_SQRT_PI;
        x = x - newton / (x * newton + 1.0);
    }
    y.sign() * x.unless(a.eq(1.0), f64::INFINITY)
}
