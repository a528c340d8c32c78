//! `real`: the real part.

use num_complex::{Complex32, Complex64};

use super::{Elementwise, backward, same_baseline_type};
use crate::prelude::*;

attributes! {
    pub struct Real;
}

impl Elementwise<1> for Real {
    const NAME: &'static str = "stablehlo.real";
    const KIND: Kind = Kind::ComplexPart;
    const TYPES: TypeSet = TypeSet::INEXACT;
    const ACCURACY: Accuracy = Accuracy::Exact;
    const CONSTRAINTS: &'static [&'static str] = &["I1", "C1", "C2"];

    fn infer(&self, op: &Signature) -> Result<Inferred> {
        let operand = same_baseline_type::<1>(op, Self::TYPES)?;
        Ok(Inferred::tensor(("C1", operand.shape.clone()), ("C2", operand.element.real())))
    }

    fn element(&self, [x]: [Word; 1], ty: ElementType, _: ElementType) -> Word {
        match ty {
            ElementType::C64 => Word::new(x.get::<Complex32>().re),
            ElementType::C128 => Word::new(x.get::<Complex64>().re),
            _ => x,
        }
    }

    fn gradient(&self, b: &mut Builder, op: &Backward) -> Result<Gradients> {
        backward(b, op, |[x], _, g| {
            [if x.element().is_complex() { g.convert(x.element()) } else { g }]
        })
    }
}
