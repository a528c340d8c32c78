//! `cosine`: the cosine.

use num_complex::Complex64;
use shlo_numerics::{complex, real};

use super::{Elementary, Term};
use crate::prelude::*;

pub struct Cosine;

impl Elementary for Cosine {
    const NAME: &'static str = "stablehlo.cosine";
    const F32: fn(f32) -> f32 = real::cos_f32;
    const F64: fn(f64) -> f64 = real::cos_f64;
    const COMPLEX: Option<fn(Complex64) -> Complex64> = Some(complex::cos);
    const ACCURACY: Accuracy = Accuracy::Elementary { ulps: 4.0, floor: 1.0 };

    fn derivative<'a>(x: Term<'a>, _: Term<'a>) -> Term<'a> {
        -x.sin()
    }
}
