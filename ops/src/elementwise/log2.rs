//! `log2`: the logarithm to base 2.

use std::f64::consts::LOG2_E;

use num_complex::Complex64;
use shlo_numerics::{complex, real};

use super::{Elementary, Term};
use crate::prelude::*;

pub struct Log2;

impl Elementary for Log2 {
    const NAME: &'static str = "stablehlo.log2";
    const F32: fn(f32) -> f32 = real::log2_f32;
    const F64: fn(f64) -> f64 = real::log2_f64;
    const COMPLEX: Option<fn(Complex64) -> Complex64> = Some(complex::log2);
    const ACCURACY: Accuracy = Accuracy::Elementary { ulps: 4.0, floor: 1.0 };
    const DOMAIN: Domain = Domain::POSITIVE;

    fn derivative<'a>(x: Term<'a>, _: Term<'a>) -> Term<'a> {
        LOG2_E / x
    }
}
