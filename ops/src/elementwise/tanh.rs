//! `tanh`: the hyperbolic tangent.

use num_complex::Complex64;
use shlo_numerics::{complex, real};

use super::{Elementary, Term};
use crate::prelude::*;

pub struct Tanh;

impl Elementary for Tanh {
    const NAME: &'static str = "stablehlo.tanh";
    const KIND: Kind = Kind::Sigmoid;
    const F32: fn(f32) -> f32 = real::tanh_f32;
    const F64: fn(f64) -> f64 = real::tanh_f64;
    const COMPLEX: Option<fn(Complex64) -> Complex64> = Some(complex::tanh);
    const ACCURACY: Accuracy = Accuracy::Elementary { ulps: 8.0, floor: 0.0 };

    fn derivative<'a>(_: Term<'a>, y: Term<'a>) -> Term<'a> {
        (1.0 - y) * (1.0 + y)
    }
}
