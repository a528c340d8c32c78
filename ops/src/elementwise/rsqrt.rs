//! `rsqrt`: the reciprocal of the square root.

use num_complex::Complex64;
use shlo_numerics::{complex, real};

use super::{Elementary, Term};
use crate::prelude::*;

pub struct Rsqrt;

impl Elementary for Rsqrt {
    const NAME: &'static str = "stablehlo.rsqrt";
    const F32: fn(f32) -> f32 = real::rsqrt_f32;
    const F64: fn(f64) -> f64 = real::rsqrt_f64;
    const COMPLEX: Option<fn(Complex64) -> Complex64> = Some(complex::rsqrt);
    const ACCURACY: Accuracy = Accuracy::Elementary { ulps: 4.0, floor: 0.0 };
    const DOMAIN: Domain = Domain::POSITIVE;

    fn derivative<'a>(x: Term<'a>, y: Term<'a>) -> Term<'a> {
        y / x * -0.5
    }
}
