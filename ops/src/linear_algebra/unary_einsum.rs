//! `unary_einsum` (deprecated): transposes, diagonals and sums of a tensor, as an equation gives them.

use super::arithmetic;
use super::equation::Equation;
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

    fn evaluate(&self, io: &mut Io) -> Result<()> {
        // The op is `einsum` with a scalar one as its other operand.
        let mut equation = Equation::new(&self.einsum_config, &io.signature())?;
        equation.operands.push(Vec::new());
        let one = Tensor::from_scalar(io.operand(0).element_type().real(), Scalar::Integer(1));
        equation.evaluate([io.operand(0).clone(), one], io)
    }
}

impl Costed for UnaryEinsum {
    fn cost(&self, op: &Signature) -> Cost {
        Cost::streaming(op).with_flops(op.tensor(0).map_or(0, TensorType::element_count) as f64)
    }
}

impl Accurate for UnaryEinsum {
    fn accuracy(&self, op: &Signature) -> Accuracy {
        let terms = Equation::new(&self.einsum_config, op).map_or(1, |equation| equation.terms());
        arithmetic::accuracy(op, None, terms)
    }
}

impl Differentiable for UnaryEinsum {
    fn gradient(&self, b: &mut Builder, op: &Backward) -> Result<Gradients> {
        einsum_gradient::gradient(&self.einsum_config, b, op)
    }
}
