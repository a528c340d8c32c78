//! `chlo.bessel_i1e`: the modified Bessel function of order one, times `exp(-|x|)`.

use std::f64::consts::PI;

use shlo_numerics::real;

use crate::elementwise::{Elementary, Term};
use crate::prelude::*;

pub struct BesselI1E;

impl Elementary for BesselI1E {
    const NAME: &'static str = "chlo.bessel_i1e";
    const F32: fn(f32) -> f32 = real::bessel_i1e_f32;
    const F64: fn(f64) -> f64 = real::bessel_i1e_f64;
    const ACCURACY: Accuracy = Accuracy::Elementary { ulps: 16.0, floor: 0.0 };
    const DECOMPOSITION: Option<fn(Term) -> Term> = Some(|x| x.sign() * scaled_bessel(1, x.abs()));

    fn derivative<'a>(x: Term<'a>, y: Term<'a>) -> Term<'a> {
        let a = x.abs().widened();
        let magnitude = y.abs().widened();
        let slope = scaled_bessel(0, a) - magnitude / a - magnitude;
        slope.unless(a.lt(f64::EPSILON), 0.5).convert(x.element())
    }
}

/// `exp(-x) I(x)` of order 0 or 1, for `x ≥ 0`: the Taylor series, then the asymptotic one.
fn scaled_bessel(order: u8, x: Term) -> Term {
    let (large, near_terms, far_terms) = x.by_precision((9.0, 17, 12), (19.0, 36, 28));
    let nu = f64::from(order);
    let half = x * 0.5;
    let near = half.square().series(near_terms, |k| 1.0 / (k * (k + nu))) * (-x).exp();
    let ratio = |k: f64| (2.0 * k - 1.0 - 2.0 * nu) * (2.0 * k - 1.0 + 2.0 * nu) / (8.0 * k);
    let far = (1.0 / x).series(far_terms, ratio) * x.rsqrt() / (2.0 * PI).sqrt();
    x.lt(large).select(if order == 0 { near } else { near * half }, far)
}
