//! `cbrt`: the cube root; the principal one of a complex number.

use num_complex::Complex64;
use shlo_numerics::{complex, real};

use super::{Elementary, Term};
use crate::prelude::*;

pub struct Cbrt;

impl Elementary for Cbrt {
    const NAME: &'static str = "stablehlo.cbrt";
    const F32: fn(f32) -> f32 = real::cbrt_f32;
    const F64: fn(f64) -> f64 = real::cbrt_f64;
    const COMPLEX: Option<fn(Complex64) -> Complex64> = Some(complex::cbrt);
    const ACCURACY: Accuracy = Accuracy::Elementary { ulps: 4.0, floor: 0.0 };

    fn derivative<'a>(_: Term<'a>, y: Term<'a>) -> Term<'a> {
        1.0 / (y.square() * 3.0)
    }
}
