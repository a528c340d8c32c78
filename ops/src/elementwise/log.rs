//! `log`: the natural logarithm.

use num_complex::Complex64;
use shlo_numerics::{complex, real};

use super::{Elementary, Term};
use crate::prelude::*;

pub struct Log;

impl Elementary for Log {
    const NAME: &'static str = "stablehlo.log";
    const KIND: Kind = Kind::Logarithm;
    const F32: fn(f32) -> f32 = real::log_f32;
    const F64: fn(f64) -> f64 = real::log_f64;
    const COMPLEX: Option<fn(Complex64) -> Complex64> = Some(complex::log);
    const ACCURACY: Accuracy = Accuracy::Elementary { ulps: 4.0, floor: 1.0 };
    const DOMAIN: Domain = Domain::POSITIVE;

    fn derivative<'a>(x: Term<'a>, _: Term<'a>) -> Term<'a> {
        1.0 / x
    }
}
