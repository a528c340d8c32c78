//! `einsum` (deprecated): sums of products of two tensors, as an equation gives them.

use super::arithmetic;
use super::equation::Equation;
use super::{einsum_gradient, quantized};
use crate::prelude::*;

attributes! {
    pub struct Einsum { einsum_config: String }
}

impl Op for Einsum {
    const NAME: &'static str = "stablehlo.einsum";
    const SYNTAX: Syntax = Syntax::new(
        &[Piece::Operands, Piece::Named("config", "einsum_config", Form::Any)],
        Types::Function,
    );
    const TYPES: TypeSet = TypeSet::PLAIN_OR_PER_TENSOR;
    const CONSTRAINTS: &'static [&'static str] = &[];
    const DEQUANTIZES: bool = true;

    fn infer(&self, op: &Signature) -> Result<Vec<Inferred>> {
        let [lhs, rhs] = op.tensors()?;
        let element = op.result_element_or(0, lhs.element);
        [lhs.element, rhs.element, element]
            .into_iter()
            .try_for_each(|element| quantized::check_per_tensor("dot_general.I1", element))?;
        let shape = Equation::new(&self.einsum_config, op)?.result;
        Ok(vec![Inferred::new("", TensorType { shape, element })])
    }

    fn evaluate(&self, io: &mut Io) -> Result<()> {
        Equation::new(&self.einsum_config, &io.signature())?.evaluate(io.tensors(), io)
    }
}

impl Costed for Einsum {
    fn cost(&self, op: &Signature) -> Cost {
        arithmetic::cost(op, None, self.terms(op))
    }
}

impl Accurate for Einsum {
    fn accuracy(&self, op: &Signature) -> Accuracy {
        arithmetic::accuracy(op, None, self.terms(op))
    }
}

impl Differentiable for Einsum {
    fn gradient(&self, b: &mut Builder, op: &Backward) -> Result<Gradients> {
        einsum_gradient::gradient(&self.einsum_config, b, op)
    }
}

impl Einsum {
    fn terms(&self, op: &Signature) -> usize {
        Equation::new(&self.einsum_config, op).map_or(1, |equation| equation.terms())
    }
}
