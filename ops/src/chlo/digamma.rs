//! `chlo.digamma`: the derivative of `lgamma`.

use std::f64::consts::PI;

use shlo_numerics::real;

use super::stirling::{SHIFT, bernoulli_series, is_pole};
use crate::elementwise::{Elementary, Term};
use crate::prelude::*;

pub struct Digamma;

impl Elementary for Digamma {
    const NAME: &'static str = "chlo.digamma";
    const F32: fn(f32) -> f32 = real::digamma_f32;
    const F64: fn(f64) -> f64 = real::digamma_f64;
    const ACCURACY: Accuracy = Accuracy::Elementary { ulps: 64.0, floor: 1.0 };
    const DOMAIN: Domain = Domain::POSITIVE;
    const DECOMPOSITION: Option<fn(Term) -> Term> = Some(digamma);

    fn derivative<'a>(x: Term<'a>, _: Term<'a>) -> Term<'a> {
        x.constant(1.0).apply("chlo.polygamma", &[x])
    }
}

pub(super) fn digamma(x: Term) -> Term {
    let reflects = x.lt(0.0);
    let positive = x.unless(reflects, 1.0 - x);
    let z = positive + f64::from(SHIFT);
    let asymptotic = z.log() - 0.5 / z - bernoulli_series(z, |n| z.constant(1.0 / n));
    let value =
        (0..SHIFT).rev().fold(asymptotic, |value, k| value - 1.0 / (positive + f64::from(k)));
    let reflected = value - PI / ((x - x.round()) * PI).apply("tan", &[]);
    value.unless(reflects, reflected).unless(is_pole(x), f64::NAN)
}
