//! `einsum` (deprecated): sums of products of two tensors, as an equation gives them.

use super::equation::Equation;
use super::loops::{Loops, PlannedLoops};
use super::product::Product;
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

    type Plan = (Product, PlannedLoops);

    fn infer(&self, op: &Signature) -> Result<Vec<Inferred>> {
        let [lhs, rhs] = op.tensors()?;
        let element = op.result_element_or(0, lhs.element);
        [lhs.element, rhs.element, element]
            .into_iter()
            .try_for_each(|element| quantized::check_per_tensor("dot_general.I1", element))?;
        let shape = Equation::new(&self.einsum_config, op)?.result;
        Ok(vec![Inferred::new("", TensorType { shape, element })])
    }

    fn prepare(&self, op: &Signature) -> Result<Self::Plan> {
        let (product, equation) = (Product::of(op, None)?, Equation::new(&self.einsum_config, op)?);
        let loops = Loops::new(
            (&op.tensor(0)?.sizes(), &equation.operands[0]),
            (&op.tensor(1)?.sizes(), &equation.operands[1]),
            &op.result(0)?.sizes(),
            equation.summed.rank(),
        );
        Ok((product, PlannedLoops::new(loops)))
    }

    fn evaluate(&self, (product, loops): &Self::Plan, io: &mut Io) -> Result<()> {
        product.output(loops, None, io)
    }

    fn fast(&self, (product, loops): &Self::Plan, io: &mut Io) -> Result<()> {
        product.output(loops, Some(io.isa()), io)
    }

    fn cost(&self, op: &Signature) -> Cost {
        Product::cost(op, None, self.terms(op))
    }

    fn accuracy(&self, op: &Signature) -> Accuracy {
        Product::accuracy(op, None, self.terms(op))
    }

    fn gradient(&self, b: &mut Builder, op: &Backward) -> Result<Gradients> {
        einsum_gradient::gradient(&self.einsum_config, b, op)
    }
}

impl Einsum {
    fn terms(&self, op: &Signature) -> usize {
        Equation::new(&self.einsum_config, op).map_or(1, |equation| equation.terms())
    }
}
