//! `chlo.square`: the square.

use num_complex::Complex;
use shlo_numerics::complex;

use crate::elementwise::Float;
use crate::elementwise::{Elementwise, backward, formula};
use crate::prelude::*;

attributes! {
    pub struct Square;
}

impl Elementwise<1> for Square {
    const NAME: &'static str = "chlo.square";
    const KIND: Kind = Kind::Square;
    const SYNTAX: Syntax = Syntax::ARROW;
    const TYPES: TypeSet = TypeSet::INEXACT;
    const ACCURACY: Accuracy = Accuracy::Rounded;

    fn float<T: Float>([x]: [T; 1]) -> T {
        x * x
    }

    fn complex<T: Float>([z]: [Complex<T>; 1]) -> Complex<T> {
        T::narrow(complex::square(T::widen(z)))
    }

    fn decompose(&self, b: &mut Builder, operands: &[Var; 1]) -> Result<Option<Var>> {
        formula(b, operands, |[z]| {
            if !z.element().is_complex() {
                return z * z;
            }
            let (x, y) = (z.real(), z.imag());
            ((x - y) * (x + y))
                .unless(x.abs().eq(y.abs()) & x.apply("is_finite", &[]), 0.0)
                .complex(x * y * 2.0)
        })
        .map(Some)
    }

    fn gradient(&self, b: &mut Builder, op: &Backward) -> Result<Gradients> {
        backward(b, op, |[x], _, g| [g * (x + x)])
    }
}
