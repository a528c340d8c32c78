//! `chlo.conj`: the complex conjugate.

use num_complex::{Complex32, Complex64};

use crate::elementwise::{Elementwise, backward, formula};
use crate::prelude::*;

attributes! {
    pub struct Conj;
}

impl Elementwise<1> for Conj {
    const NAME: &'static str = "chlo.conj";
    const SYNTAX: Syntax = Syntax::ARROW;
    const TYPES: TypeSet = TypeSet::INEXACT;
    const ACCURACY: Accuracy = Accuracy::Exact;

    fn lanes(&self, lanes: &mut LaneBuilder, [x]: [Lane; 1], _: ElementType) -> Option<Lane> {
        Some(match x.element {
            ElementType::C64 => lanes.map([x], x.element, |[z]: [Complex32; 1]| z.conj()),
            ElementType::C128 => lanes.map([x], x.element, |[z]: [Complex64; 1]| z.conj()),
            _ => x,
        })
    }

    fn decompose(&self, b: &mut Builder, operands: &[Var; 1]) -> Result<Option<Var>> {
        formula(
            b,
            operands,
            |[z]| if z.element().is_complex() { z.real().complex(-z.imag()) } else { z },
        )
        .map(Some)
    }

    fn gradient(&self, b: &mut Builder, op: &Backward) -> Result<Gradients> {
        backward(b, op, |[_], _, g| [g.apply(Self::NAME, &[])])
    }
}
