//! `chlo.erf`: the error function.

use std::f64::consts::FRAC_2_SQRT_PI;

use shlo_numerics::real;

use super::erfc::tail;
use crate::elementwise::{Elementary, Term};
use crate::prelude::*;

pub struct Erf;

impl Elementary for Erf {
    const NAME: &'static str = "chlo.erf";
    const F32: fn(f32) -> f32 = real::erf_f32;
    const F64: fn(f64) -> f64 = real::erf_f64;
    const ACCURACY: Accuracy = Accuracy::Elementary { ulps: 8.0, floor: 0.0 };
    const DECOMPOSITION: Option<fn(Term) -> Term> = Some(erf);

    fn derivative<'a>(x: Term<'a>, _: Term<'a>) -> Term<'a> {
        (-x.square()).exp() * FRAC_2_SQRT_PI
    }
}

/// Below this, `erf` is computed directly; from here on, `erfc` is.
pub(super) const SMALL: f64 = 0.5;

fn erf(x: Term) -> Term {
    x.abs().lt(SMALL).select(series(x), x.sign() * (1.0 - tail(x.abs())))
}

/// The Taylor series, for `|x|` up to [`SMALL`].
pub(super) fn series(x: Term) -> Term {
    let ratio = |n: f64| (1.0 - 2.0 * n) / (n * (2.0 * n + 1.0));
    x * x.square().series(x.by_precision(7, 12), ratio) * FRAC_2_SQRT_PI
}
