//! `chlo.conj`: the complex conjugate.

use num_complex::{Complex32, Complex64};

use crate::elementwise::{Elementwise, backward, formula};
use crate::prelude::*;

attributes! {
    pub struct Conj;
}

impl Elementwise<1> for Conj {
    const NAME: &'static str = "chlo.conj";
    const KIND: Kind = Kind::Conjugate;
    const SYNTAX: Syntax = Syntax::ARROW;
    const TYPES: TypeSet = TypeSet::INEXACT;
    const ACCURACY: Accuracy = Accuracy::Exact;

    fn element(&self, [x]: [Word; 1], ty: ElementType, _: ElementType) -> Word {
        match ty {
            ElementType::C64 => Word::new(x.get::<Complex32>().conj()),
            ElementType::C128 => Word::new(x.get::<Complex64>().conj()),
            _ => x,
        }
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
