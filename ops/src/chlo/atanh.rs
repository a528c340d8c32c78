//! `chlo.atanh`: the inverse hyperbolic tangent.

use num_complex::Complex64;
use shlo_numerics::{complex, real};

use crate::elementwise::{Elementary, Term};
use crate::prelude::*;

pub struct Atanh;

impl Elementary for Atanh {
    const NAME: &'static str = "chlo.atanh";
    const F32: fn(f32) -> f32 = real::atanh_f32;
    const F64: fn(f64) -> f64 = real::atanh_f64;
    const COMPLEX: Option<fn(Complex64) -> Complex64> = Some(complex::atanh);
    const ACCURACY: Accuracy = Accuracy::Elementary { ulps: 8.0, floor: 0.0 };
    const DOMAIN: Domain = Domain::Range { low: -1.0, high: 1.0 };
    const DECOMPOSITION: Option<fn(Term) -> Term> = Some(atanh);

    fn derivative<'a>(x: Term<'a>, _: Term<'a>) -> Term<'a> {
        1.0 / ((1.0 - x) * (1.0 + x))
    }
}

pub(super) fn atanh(x: Term) -> Term {
    let twice = x.log1p() - (-x).log1p();
    if x.element().is_complex() {
        (twice.real() * 0.5).complex(twice.imag() * 0.5)
    } else {
        twice * 0.5
    }
}
