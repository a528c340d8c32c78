//! `chlo.acosh`: the inverse hyperbolic cosine.

use std::f64::consts::LN_2;

use num_complex::Complex64;
use shlo_numerics::{complex, real};

use super::asinh::{HUGE, asinh};
use crate::elementwise::{Elementary, Term};
use crate::prelude::*;

pub struct Acosh;

impl Elementary for Acosh {
    const NAME: &'static str = "chlo.acosh";
    const F32: fn(f32) -> f32 = real::acosh_f32;
    const F64: fn(f64) -> f64 = real::acosh_f64;
    const COMPLEX: Option<fn(Complex64) -> Complex64> = Some(complex::acosh);
    const ACCURACY: Accuracy = Accuracy::Elementary { ulps: 8.0, floor: 1.0 };
    const DOMAIN: Domain = Domain::Range { low: 1.0, high: f64::INFINITY };
    const DECOMPOSITION: Option<fn(Term) -> Term> = Some(acosh);

    fn derivative<'a>(x: Term<'a>, _: Term<'a>) -> Term<'a> {
        (x - 1.0).rsqrt() * (x + 1.0).rsqrt()
    }
}

fn acosh(x: Term) -> Term {
    if x.element().is_complex() {
        let [below, above] = [-1.0, 1.0].map(|one| (x.real() + one).complex(x.imag()).sqrt());
        let re = asinh(below.real() * above.real() + below.imag() * above.imag());
        return re.complex(below.imag().atan2(above.real()) * 2.0);
    }
    let excess = x - 1.0;
    (excess + excess.sqrt() * (x + 1.0).sqrt()).log1p().unless(x.gt(HUGE), x.log() + LN_2)
}
