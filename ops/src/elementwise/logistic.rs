//! `logistic`: `1 / (1 + exp(-x))`.

use num_complex::Complex64;
use shlo_numerics::{complex, real};

use super::{Elementary, Term};
use crate::prelude::*;

pub struct Logistic;

impl Elementary for Logistic {
    const NAME: &'static str = "stablehlo.logistic";
    const KIND: Kind = Kind::Sigmoid;
    const F32: fn(f32) -> f32 = real::logistic_f32;
    const F64: fn(f64) -> f64 = real::logistic_f64;
    const COMPLEX: Option<fn(Complex64) -> Complex64> = Some(complex::logistic);
    const ACCURACY: Accuracy = Accuracy::Elementary { ulps: 8.0, floor: 0.0 };

    fn derivative<'a>(_: Term<'a>, y: Term<'a>) -> Term<'a> {
        y * (1.0 - y)
    }
}
