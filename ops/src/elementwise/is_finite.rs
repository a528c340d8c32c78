//! `is_finite`: whether an element is neither infinite nor NaN.

use super::{Elementwise, same_baseline_type};
use crate::prelude::*;

attributes! {
    pub struct IsFinite;
}

impl Elementwise<1> for IsFinite {
    const NAME: &'static str = "stablehlo.is_finite";
    const KIND: Kind = Kind::Representation;
    const SYNTAX: Syntax = Syntax::FUNCTIONAL;
    const TYPES: TypeSet = TypeSet::FLOAT.or(TypeSet::PER_TENSOR);
    const ACCURACY: Accuracy = Accuracy::Exact;

    fn infer(&self, op: &Signature) -> Result<Inferred> {
        let operand = same_baseline_type::<1>(op, Self::TYPES)?;
        Ok(Inferred::new("C1", operand.with_element(ElementType::Bool)))
    }

    fn element(&self, [x]: [Word; 1], ty: ElementType, _: ElementType) -> Word {
        Word::new(u8::from(x.decode(ty).to_f64().is_finite()))
    }
}
