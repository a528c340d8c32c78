//! `imag`: the imaginary part, which is zero for a real number.

use num_complex::{Complex32, Complex64};

use super::{Elementwise, backward, same_baseline_type};
use crate::prelude::*;

attributes! {
    pub struct Imag;
}

impl Elementwise<1> for Imag {
    const NAME: &'static str = "stablehlo.imag";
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
            ElementType::C64 => Word::new(x.get::<Complex32>().im),
            ElementType::C128 => Word::new(x.get::<Complex64>().im),
            _ => Scalar::Float(0.0).encode(ty),
        }
    }

    fn gradient(&self, b: &mut Builder, op: &Backward) -> Result<Gradients> {
        backward(b, op, |[x], _, g| {
            let zero = g.constant(0.0);
            [if x.element().is_complex() { zero.complex(-g) } else { zero }]
        })
    }
}
