//! `unary_einsum` (deprecated): transposes, diagonals and sums of a tensor, as an equation gives them.

use super::equation::Equation;
use super::loops::{Loops, PlannedLoops};
use super::product::{Product, require_addressable};
use super::{einsum_gradient, quantized};
use crate::prelude::*;

attributes! {
    pub struct UnaryEinsum { einsum_config: String }
}

impl Op for UnaryEinsum {
    const NAME: &'static str = "stablehlo.unary_einsum";
    const SYNTAX: Syntax = Syntax::new(
        &[Piece::Operands, Piece::Named("config", "einsum_config", Form::Any)],
        Types::Function,
    );
    const TYPES: TypeSet = TypeSet::PLAIN_OR_PER_TENSOR;
    const CONSTRAINTS: &'static [&'static str] = &[];
    const DEQUANTIZES: bool = true;

    type Plan = (Product, PlannedLoops);

    fn infer(&self, op: &Signature) -> Result<Vec<Inferred>> {
        let [operand] = op.tensors()?;
        let element = op.result_element_or(0, operand.element);
        [operand.element, element]
            .into_iter()
            .try_for_each(|element| quantized::check_per_tensor("dot_general.I1", element))?;
        let shape = Equation::new(&self.einsum_config, op)?.result;
        Ok(vec![Inferred::new("", TensorType { shape, element })])
    }

    /// A mere transpose keeps negative zeros and NaN payloads, which a sum would not.
    fn lower(&self, op: &Signature, b: &mut Builder, operands: &[Var]) -> Result<Option<Vec<Var>>> {
        let mut equation = Equation::new(&self.einsum_config, op)?;
        let (loops, element) = (Dimensions(equation.operands.remove(0)), op.result(0)?.element);
        if !loops.permutes(equation.result.rank()) || element != op.tensor(0)?.element {
            return Ok(None);
        }
        Ok(Some(vec![b.transpose(&operands[0], &loops.inverse())?]))
    }

    fn prepare(&self, op: &Signature) -> Result<Self::Plan> {
        require_addressable(op)?;
        let (operand, result) = (op.tensor(0)?, op.result(0)?);
        let equation = Equation::new(&self.einsum_config, op)?;
        let indexed = (&operand.sizes()[..], &equation.operands[0][..]);
        let loops = Loops::new(indexed, (&[], &[]), &result.sizes(), equation.summed.rank());
        let product = Product::new([operand.element, operand.element.real()], result.element);
        Ok((product, PlannedLoops::new(loops)))
    }

    fn evaluate(&self, plan: &Self::Plan, io: &mut Io) -> Result<()> {
        times_one(plan, None, io)
    }

    fn fast(&self, plan: &Self::Plan, io: &mut Io) -> Result<()> {
        times_one(plan, Some(io.isa()), io)
    }

    fn cost(&self, op: &Signature) -> Cost {
        Cost::streaming(op).with_flops(op.tensor(0).map_or(0, TensorType::element_count) as f64)
    }

    fn accuracy(&self, op: &Signature) -> Accuracy {
        let terms = Equation::new(&self.einsum_config, op).map_or(1, |equation| equation.terms());
        Product::accuracy(op, None, terms)
    }

    fn gradient(&self, b: &mut Builder, op: &Backward) -> Result<Gradients> {
        einsum_gradient::gradient(&self.einsum_config, b, op)
    }
}

/// The op is `einsum` with a scalar one as its other operand.
fn times_one(
    (product, loops): &(Product, PlannedLoops),
    isa: Option<crate::Isa>,
    io: &mut Io,
) -> Result<()> {
    let one = Tensor::from_scalar(io.operand(0).element_type().real(), Scalar::Integer(1));
    let result = product.compute(loops, isa, [io.operand(0), &one], io.result_type(0)?.1)?;
    io.output(result)
}
