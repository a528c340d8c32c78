//! `chlo.tan`: the tangent, from before StableHLO had one.

use num_complex::Complex64;
use shlo_numerics::{complex, real};

use crate::elementwise::{Elementary, Term};
use crate::prelude::*;

pub struct Tan;

impl Elementary for Tan {
    const NAME: &'static str = "chlo.tan";
    const F32: fn(f32) -> f32 = real::tan_f32;
    const F64: fn(f64) -> f64 = real::tan_f64;
    const COMPLEX: Option<fn(Complex64) -> Complex64> = Some(complex::tan);
    const ACCURACY: Accuracy = Accuracy::Elementary { ulps: 8.0, floor: 1.0 };
    const DECOMPOSITION: Option<fn(Term) -> Term> = Some(|x| x.apply("tan", &[]));

    fn derivative<'a>(_: Term<'a>, y: Term<'a>) -> Term<'a> {
        y.square() + 1.0
    }
}
