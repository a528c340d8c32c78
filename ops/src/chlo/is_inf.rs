//! `chlo.is_inf`: whether an element is either infinity.

use crate::elementwise::is_finite;
use crate::elementwise::{Elementwise, formula, same_baseline_type};
use crate::prelude::*;

attributes! {
    pub struct IsInf;
}

impl Elementwise<1> for IsInf {
    const NAME: &'static str = "chlo.is_inf";
    const SYNTAX: Syntax = Syntax::ARROW;
    const TYPES: TypeSet = TypeSet::FLOAT;
    const ACCURACY: Accuracy = Accuracy::Exact;

    fn infer(&self, op: &Signature) -> Result<Inferred> {
        let operand = same_baseline_type::<1>(op, Self::TYPES)?;
        Ok(Inferred::new("C1", operand.with_element(ElementType::Bool)))
    }

    fn lanes(&self, lanes: &mut LaneBuilder, [x]: [Lane; 1], _: ElementType) -> Option<Lane> {
        Some(is_finite::test(lanes, x, f64::is_infinite))
    }

    fn decompose(&self, b: &mut Builder, operands: &[Var; 1]) -> Result<Option<Var>> {
        formula(b, operands, |[x]| x.widened().abs().eq(f64::INFINITY)).map(Some)
    }
}
