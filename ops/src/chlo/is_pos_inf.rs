//! `chlo.is_pos_inf`: whether an element is positive infinity.

use crate::elementwise::is_finite;
use crate::elementwise::{Elementwise, formula, same_baseline_type};
use crate::prelude::*;

attributes! {
    pub struct IsPosInf;
}

impl Elementwise<1> for IsPosInf {
    const NAME: &'static str = "chlo.is_pos_inf";
    const SYNTAX: Syntax = Syntax::ARROW;
    const TYPES: TypeSet = TypeSet::FLOAT;
    const ACCURACY: Accuracy = Accuracy::Exact;

    fn infer(&self, op: &Signature) -> Result<Inferred> {
        let operand = same_baseline_type::<1>(op, Self::TYPES)?;
        Ok(Inferred::new("C1", operand.with_element(ElementType::Bool)))
    }

    fn lanes(&self, lanes: &mut LaneBuilder, [x]: [Lane; 1], _: ElementType) -> Option<Lane> {
        Some(is_finite::test(lanes, x, |x| x == f64::INFINITY))
    }

    fn decompose(&self, b: &mut Builder, operands: &[Var; 1]) -> Result<Option<Var>> {
        formula(b, operands, |[x]| x.widened().eq(f64::INFINITY)).map(Some)
    }
}
