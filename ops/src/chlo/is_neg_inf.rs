//! `chlo.is_neg_inf`: whether an element is negative infinity.

use crate::elementwise::{Elementwise, formula, same_baseline_type};
use crate::prelude::*;

attributes! {
    pub struct IsNegInf;
}

impl Elementwise<1> for IsNegInf {
    const NAME: &'static str = "chlo.is_neg_inf";
    const SYNTAX: Syntax = Syntax::ARROW;
    const TYPES: TypeSet = TypeSet::FLOAT;
    const ACCURACY: Accuracy = Accuracy::Exact;

    fn infer(&self, op: &Signature) -> Result<Inferred> {
        let operand = same_baseline_type::<1>(op, Self::TYPES)?;
        Ok(Inferred::new("C1", operand.with_element(ElementType::Bool)))
    }

    fn element(&self, [x]: [Word; 1], ty: ElementType, _: ElementType) -> Word {
        Word::new(u8::from(x.decode(ty).to_f64() == f64::NEG_INFINITY))
    }

    fn decompose(&self, b: &mut Builder, operands: &[Var; 1]) -> Result<Option<Var>> {
        formula(b, operands, |[x]| x.widened().eq(f64::NEG_INFINITY)).map(Some)
    }
}
