//! `optimization_barrier`: an identity that compilers may not move ops across.

use crate::prelude::*;

attributes! {
    pub struct OptimizationBarrier;
}

impl Op for OptimizationBarrier {
    const NAME: &'static str = "stablehlo.optimization_barrier";
    const SYNTAX: Syntax = Syntax::operands(Types::Pairwise);
    const TYPES: TypeSet = TypeSet::PLAIN_OR_PER_TENSOR;
    const CONSTRAINTS: &'static [&'static str] = &["I1", "C1"];

    fn infer(&self, op: &Signature) -> Result<Vec<Inferred>> {
        for operand in &op.operands {
            let allowed = operand
                .as_tensor()
                .map_or(*operand == Type::Token, |ty| Self::TYPES.contains(ty.element));
            require!(I1, allowed, "takes tokens and {} tensors, not {operand}", Self::TYPES);
        }
        Ok(Inferred::all("C1", op.operands.clone()))
    }

    fn evaluate(&self, io: &mut Io) -> Result<()> {
        io.forward_operands()
    }
}

impl Costed for OptimizationBarrier {
    fn cost(&self, _: &Signature) -> Cost {
        Cost::default()
    }
}

impl Accurate for OptimizationBarrier {
    fn domain(&self, _: &Signature, _: usize) -> Domain {
        Domain::AsResult
    }
}

impl Differentiable for OptimizationBarrier {
    fn gradient(&self, _: &mut Builder, op: &Backward) -> Result<Gradients> {
        Ok(op.cotangents.to_vec())
    }
}
