//! `complex`: makes a complex number of its two parts.

use super::{Elementwise, backward, same_baseline_type};
use crate::prelude::*;
use crate::syntax::Types;

attributes! {
    pub struct MakeComplex;
}

impl Elementwise<2> for MakeComplex {
    const NAME: &'static str = "stablehlo.complex";
    const KIND: Kind = Kind::ComplexPart;
    const SYNTAX: Syntax = Syntax::operands(Types::Complex);
    const TYPES: TypeSet = TypeSet::FLOAT;
    const ACCURACY: Accuracy = Accuracy::Exact;
    const CONSTRAINTS: &'static [&'static str] = &["I1", "I2", "C1", "C2", "C3"];

    fn infer(&self, op: &Signature) -> Result<Inferred> {
        let parts = same_baseline_type::<2>(op, Self::TYPES)?;
        let ElementType::Float(
            part @ (FloatType::BF16 | FloatType::F16 | FloatType::F32 | FloatType::F64),
        ) = parts.element
        else {
            return Err(Error::constraint(
                "I1",
                format!("takes bf16, f16, f32 or f64 elements, not {}", parts.element),
            ));
        };
        Ok(Inferred::tensor(("C2", parts.shape), ("C3", ElementType::Complex(part))))
    }

    fn element(&self, parts: [Word; 2], ty: ElementType, _: ElementType) -> Word {
        if ty == ElementType::F32 {
            Word::new(parts.map(|part| part.get::<f32>()))
        } else {
            Word::new(parts.map(|part| part.get::<f64>()))
        }
    }

    fn gradient(&self, b: &mut Builder, op: &Backward) -> Result<Gradients> {
        backward(b, op, |[_, _], _, g| [g.real(), -g.imag()])
    }
}
