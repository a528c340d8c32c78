//! `exp2`: 2 to the power of the operand.

use std::f64::consts::LN_2;

use num_complex::Complex64;
use shlo_numerics::{complex, real};

use super::{Elementary, Term};
use crate::prelude::*;

pub struct Exp2;

impl Elementary for Exp2 {
    const NAME: &'static str = "stablehlo.exp2";
    const KIND: Kind = Kind::Exponential;
    const F32: fn(f32) -> f32 = real::exp2_f32;
    const F64: fn(f64) -> f64 = real::exp2_f64;
    const COMPLEX: Option<fn(Complex64) -> Complex64> = Some(complex::exp2);
    const ACCURACY: Accuracy = Accuracy::Elementary { ulps: 4.0, floor: 0.0 };

    fn derivative<'a>(_: Term<'a>, y: Term<'a>) -> Term<'a> {
        y * LN_2
    }
}
