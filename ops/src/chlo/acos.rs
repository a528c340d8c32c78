//! `chlo.acos`: the inverse cosine.

use num_complex::Complex64;
use shlo_numerics::{complex, real};

use super::asin::kernel;
use crate::elementwise::{Elementary, Term};
use crate::prelude::*;

pub struct Acos;

impl Elementary for Acos {
    const NAME: &'static str = "chlo.acos";
    const F32: fn(f32) -> f32 = real::acos_f32;
    const F64: fn(f64) -> f64 = real::acos_f64;
    const COMPLEX: Option<fn(Complex64) -> Complex64> = Some(complex::acos);
    const ACCURACY: Accuracy = Accuracy::Elementary { ulps: 8.0, floor: 1.0 };
    const DOMAIN: Domain = Domain::Range { low: -1.0, high: 1.0 };
    const DECOMPOSITION: Option<fn(Term) -> Term> = Some(acos);

    fn derivative<'a>(x: Term<'a>, _: Term<'a>) -> Term<'a> {
        -((1.0 - x) * (1.0 + x)).rsqrt()
    }
}

fn acos(x: Term) -> Term {
    if !x.element().is_complex() {
        return ((1.0 - x) * (1.0 + x)).sqrt().atan2(x);
    }
    let (cosine, im) = kernel(x);
    cosine.atan2(x.real()).complex(-im)
}
