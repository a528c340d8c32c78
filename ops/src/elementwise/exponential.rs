//! `exponential`: e to the power of the operand.

use num_complex::Complex64;
use shlo_numerics::{complex, real};

use super::{Elementary, Term};
use crate::prelude::*;

pub struct Exponential;

impl Elementary for Exponential {
    const NAME: &'static str = "stablehlo.exponential";
    const KIND: Kind = Kind::Exponential;
    const F32: fn(f32) -> f32 = real::exp_f32;
    const F64: fn(f64) -> f64 = real::exp_f64;
    const COMPLEX: Option<fn(Complex64) -> Complex64> = Some(complex::exp);
    const ACCURACY: Accuracy = Accuracy::Elementary { ulps: 4.0, floor: 0.0 };

    fn derivative<'a>(_: Term<'a>, y: Term<'a>) -> Term<'a> {
        y
    }
}
