//! `chlo.sinh`: the hyperbolic sine.

use num_complex::Complex64;
use shlo_numerics::{complex, real};

use super::cosh::cosh;
use crate::elementwise::{Elementary, Term};
use crate::prelude::*;

pub struct Sinh;

impl Elementary for Sinh {
    const NAME: &'static str = "chlo.sinh";
    const F32: fn(f32) -> f32 = real::sinh_f32;
    const F64: fn(f64) -> f64 = real::sinh_f64;
    const COMPLEX: Option<fn(Complex64) -> Complex64> = Some(complex::sinh);
    const ACCURACY: Accuracy = Accuracy::Elementary { ulps: 8.0, floor: 0.0 };
    const DECOMPOSITION: Option<fn(Term) -> Term> = Some(sinh);

    fn derivative<'a>(x: Term<'a>, _: Term<'a>) -> Term<'a> {
        x.apply("chlo.cosh", &[])
    }
}

/// Beyond this, `sinh` and `cosh` round to the same number.
const LARGE: f64 = 20.0;

pub(super) fn sinh(x: Term) -> Term {
    if x.element().is_complex() {
        let (re, im) = (x.real(), x.imag());
        return (sinh(re) * im.cos()).complex(cosh(re) * im.sin());
    }
    let excess = x.abs().expm1();
    x.sign() * ((excess + excess / (excess + 1.0)) * 0.5).unless(x.abs().gt(LARGE), cosh(x))
}
