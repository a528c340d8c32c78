//! `exponential_minus_one`: `exp(x) - 1`, accurate near zero.

use num_complex::Complex64;
use shlo_numerics::{complex, real};

use super::{Elementary, Term};
use crate::prelude::*;

pub struct ExponentialMinusOne;

impl Elementary for ExponentialMinusOne {
    const NAME: &'static str = "stablehlo.exponential_minus_one";
    const KIND: Kind = Kind::ExponentialMinusOne;
    const F32: fn(f32) -> f32 = real::expm1_f32;
    const F64: fn(f64) -> f64 = real::expm1_f64;
    const COMPLEX: Option<fn(Complex64) -> Complex64> = Some(complex::expm1);
    const ACCURACY: Accuracy = Accuracy::Elementary { ulps: 8.0, floor: 0.0 };

    fn derivative<'a>(x: Term<'a>, _: Term<'a>) -> Term<'a> {
        x.exp()
    }
}
