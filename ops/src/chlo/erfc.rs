//! `chlo.erfc`: `1 - erf(x)`, accurate where that is tiny.

use std::f64::consts::{FRAC_2_SQRT_PI, PI};

use shlo_numerics::real;

use super::erf::{SMALL, series};
use crate::elementwise::{Elementary, Term};
use crate::prelude::*;

pub struct Erfc;

impl Elementary for Erfc {
    const NAME: &'static str = "chlo.erfc";
    const F32: fn(f32) -> f32 = real::erfc_f32;
    const F64: fn(f64) -> f64 = real::erfc_f64;
    const ACCURACY: Accuracy = Accuracy::Elementary { ulps: 64.0, floor: 0.0 };
    const DECOMPOSITION: Option<fn(Term) -> Term> = Some(erfc);

    fn derivative<'a>(x: Term<'a>, _: Term<'a>) -> Term<'a> {
        (-x.square()).exp() * -FRAC_2_SQRT_PI
    }
}

/// Beyond this, `erfc` is zero in every type.
const VANISHED: f64 = 28.0;

fn erfc(x: Term) -> Term {
    let tail = tail(x.abs());
    x.abs().lt(SMALL).select(1.0 - series(x), tail.unless(x.lt(0.0), 2.0 - tail))
}

/// `erfc` from [`SMALL`] on: its integral by the trapezoidal rule, with a correction for the poles
/// (Chiarella and Reichel). The error is about `exp(-(π / step)²)`.
pub(super) fn tail(x: Term) -> Term {
    let (step, nodes) = x.by_precision((0.75, 5), (0.5, 12));
    let x = x.min(VANISHED);
    let square = x.square();
    let sum = (1..=nodes)
        .map(|n| f64::from(n) * step)
        .fold(0.5 / square, |sum, node| sum + real::exp_f64(-node * node) / (square + node * node));
    // The square of `high` is exact, so the exponential does not magnify its rounding.
    let high = (x * 64.0).floor() / 64.0;
    let gaussian = (-high.square()).exp() * ((high - x) * (high + x)).exp();
    let poles = x.lt(PI / step).select(2.0 / (x * (2.0 * PI / step)).expm1(), 0.0);
    gaussian * (sum * x * (2.0 * step / PI)) - poles
}
