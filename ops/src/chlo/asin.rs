//! `chlo.asin`: the inverse sine.

use num_complex::Complex64;
use shlo_numerics::{complex, real};

use super::asinh::asinh;
use crate::elementwise::{Elementary, Term};
use crate::prelude::*;

pub struct Asin;

impl Elementary for Asin {
    const NAME: &'static str = "chlo.asin";
    const F32: fn(f32) -> f32 = real::asin_f32;
    const F64: fn(f64) -> f64 = real::asin_f64;
    const COMPLEX: Option<fn(Complex64) -> Complex64> = Some(complex::asin);
    const ACCURACY: Accuracy = Accuracy::Elementary { ulps: 8.0, floor: 0.0 };
    const DOMAIN: Domain = Domain::Range { low: -1.0, high: 1.0 };
    const DECOMPOSITION: Option<fn(Term) -> Term> = Some(asin);

    fn derivative<'a>(x: Term<'a>, _: Term<'a>) -> Term<'a> {
        ((1.0 - x) * (1.0 + x)).rsqrt()
    }
}

pub(super) fn asin(x: Term) -> Term {
    if !x.element().is_complex() {
        return x.atan2(((1.0 - x) * (1.0 + x)).sqrt());
    }
    let (cosine, im) = kernel(x);
    x.real().atan2(cosine).complex(im)
}

/// Kahan's formulas: the real part of `sqrt(1 - z²)`, and the imaginary part of `asin(z)`.
pub(super) fn kernel(z: Term) -> (Term, Term) {
    let (x, y) = (z.real(), z.imag());
    let (below, above) = ((1.0 - x).complex(-y).sqrt(), (1.0 + x).complex(y).sqrt());
    ((below * above).real(), asinh(below.real() * above.imag() - below.imag() * above.real()))
}
