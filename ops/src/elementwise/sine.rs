//! `sine`: the sine.

use num_complex::Complex64;
use shlo_numerics::{complex, real};

use super::{Elementary, Term};
use crate::prelude::*;

pub struct Sine;

impl Elementary for Sine {
    const NAME: &'static str = "stablehlo.sine";
    const F32: fn(f32) -> f32 = real::sin_f32;
    const F64: fn(f64) -> f64 = real::sin_f64;
    const COMPLEX: Option<fn(Complex64) -> Complex64> = Some(complex::sin);
    const ACCURACY: Accuracy = Accuracy::Elementary { ulps: 4.0, floor: 1.0 };

    fn derivative<'a>(x: Term<'a>, _: Term<'a>) -> Term<'a> {
        x.cos()
    }
}
