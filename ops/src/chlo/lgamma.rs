//! `chlo.lgamma`: the logarithm of the magnitude of the gamma function.

use std::f64::consts::PI;

use shlo_numerics::real;

use super::stirling::{SHIFT, bernoulli_series, is_pole};
use crate::elementwise::{Elementary, Term};
use crate::prelude::*;

pub struct Lgamma;

impl Elementary for Lgamma {
    const NAME: &'static str = "chlo.lgamma";
    const F32: fn(f32) -> f32 = real::lgamma_f32;
    const F64: fn(f64) -> f64 = real::lgamma_f64;
    const ACCURACY: Accuracy = Accuracy::Elementary { ulps: 64.0, floor: 1.0 };
    const DOMAIN: Domain = Domain::POSITIVE;
    const DECOMPOSITION: Option<fn(Term) -> Term> = Some(lgamma);

    fn derivative<'a>(x: Term<'a>, _: Term<'a>) -> Term<'a> {
        x.apply("chlo.digamma", &[])
    }
}

pub(super) fn lgamma(x: Term) -> Term {
    let reflects = x.lt(0.0);
    let positive = x.unless(reflects, 1.0 - x);
    let is_small = positive.lt(f64::from(SHIFT));
    let z = positive.unless(is_small, positive + f64::from(SHIFT));
    // Γ(x) = Γ(z) / (x (x + 1) …). With each factor over z, less cancels.
    let product =
        (1..SHIFT).fold(z.constant(1.0), |product, k| product * ((positive + f64::from(k)) / z));
    let shifted = is_small.select(product.log() + positive.log() - z.log(), 0.0);
    let series = z * bernoulli_series(z, |n| z.constant(1.0 / (n * (n - 1.0))));
    let value = (positive - 0.5) * (z.log() - 1.0)
        - is_small.select(z.constant(SHIFT.into()), 0.0)
        - shifted
        + series
        + (real::log_f64(2.0 * PI) - 1.0) / 2.0;
    let reflected = real::log_f64(PI) - ((x - x.round()) * PI).sin().abs().log() - value;
    value.unless(reflects, reflected).unless(is_pole(x) | x.eq(f64::INFINITY), f64::INFINITY)
}
