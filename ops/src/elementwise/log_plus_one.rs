//! `log_plus_one`: `log(1 + x)`, accurate near zero.

use num_complex::Complex64;
use shlo_numerics::{complex, real};

use super::{Elementary, Term};
use crate::prelude::*;

pub struct LogPlusOne;

impl Elementary for LogPlusOne {
    const NAME: &'static str = "stablehlo.log_plus_one";
    const F32: fn(f32) -> f32 = real::log1p_f32;
    const F64: fn(f64) -> f64 = real::log1p_f64;
    const COMPLEX: Option<fn(Complex64) -> Complex64> = Some(complex::log1p);
    const ACCURACY: Accuracy = Accuracy::Elementary { ulps: 8.0, floor: 0.0 };
    const DOMAIN: Domain = Domain::Range { low: -1.0, high: f64::INFINITY };

    fn derivative<'a>(x: Term<'a>, _: Term<'a>) -> Term<'a> {
        1.0 / (x + 1.0)
    }
}
