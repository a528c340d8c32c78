//! `chlo.atan`: the inverse tangent.

use num_complex::Complex64;
use shlo_numerics::{complex, real};

use super::atanh::atanh;
use crate::elementwise::{Elementary, Term};
use crate::prelude::*;

pub struct Atan;

impl Elementary for Atan {
    const NAME: &'static str = "chlo.atan";
    const F32: fn(f32) -> f32 = real::atan_f32;
    const F64: fn(f64) -> f64 = real::atan_f64;
    const COMPLEX: Option<fn(Complex64) -> Complex64> = Some(complex::atan);
    const ACCURACY: Accuracy = Accuracy::Elementary { ulps: 8.0, floor: 0.0 };
    const DECOMPOSITION: Option<fn(Term) -> Term> = Some(atan);

    fn derivative<'a>(x: Term<'a>, _: Term<'a>) -> Term<'a> {
        1.0 / (x.square() + 1.0)
    }
}

fn atan(x: Term) -> Term {
    if x.element().is_complex() { x.rotated(atanh) } else { x.atan2(1.0) }
}
