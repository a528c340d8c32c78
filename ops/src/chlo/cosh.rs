//! `chlo.cosh`: the hyperbolic cosine.

use num_complex::Complex64;
use shlo_numerics::{complex, real};

use super::sinh::sinh;
use crate::elementwise::{Elementary, Term};
use crate::prelude::*;

pub struct Cosh;

impl Elementary for Cosh {
    const NAME: &'static str = "chlo.cosh";
    const F32: fn(f32) -> f32 = real::cosh_f32;
    const F64: fn(f64) -> f64 = real::cosh_f64;
    const COMPLEX: Option<fn(Complex64) -> Complex64> = Some(complex::cosh);
    const ACCURACY: Accuracy = Accuracy::Elementary { ulps: 8.0, floor: 0.0 };
    const DECOMPOSITION: Option<fn(Term) -> Term> = Some(cosh);

    fn derivative<'a>(x: Term<'a>, _: Term<'a>) -> Term<'a> {
        x.apply("chlo.sinh", &[])
    }
}

pub(super) fn cosh(x: Term) -> Term {
    if x.element().is_complex() {
        let (re, im) = (x.real(), x.imag());
        return (cosh(re) * im.cos()).complex(sinh(re) * im.sin());
    }
    // The exponential itself would overflow before the result does.
    let root = (x.abs() * 0.5).exp();
    root * (root * 0.5) + 0.5 / root.square()
}
