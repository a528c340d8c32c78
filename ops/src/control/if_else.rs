//! `if`: runs one of two branches.

use super::case::{branch_gradient, infer_branches};
use crate::prelude::*;

attributes! {
    pub struct If;
}

impl Op for If {
    const NAME: &'static str = "stablehlo.if";
    const KIND: Kind = Kind::Nested;
    const SYNTAX: Syntax = Syntax::GENERIC;
    const TYPES: TypeSet = TypeSet::ANY;
    const CONSTRAINTS: &'static [&'static str] = &["I1", "C1", "C2", "C3"];
    const HAS_REGIONS: bool = true;

    fn infer(&self, op: &Signature) -> Result<Vec<Inferred>> {
        let ([pred], [_, _]) = (op.tensors()?, op.regions()?);
        require!(
            I1,
            *pred == TensorType::scalar(ElementType::Bool),
            "the predicate must be a tensor<i1>, not {pred}"
        );
        infer_branches(op, ["C1", "C2", "C3"])
    }

    fn evaluate(&self, io: &mut Io) -> Result<()> {
        let branch = if io.operand(0).word(0).is_true() { 0 } else { 1 };
        io.executor.call_region(branch, io.results)
    }
}

impl Costed for If {
    fn cost(&self, _: &Signature) -> Cost {
        Cost::default()
    }
}

impl Accurate for If {}

impl Differentiable for If {
    fn gradient(&self, b: &mut Builder, op: &Backward) -> Result<Gradients> {
        branch_gradient(b, op)
    }
}
