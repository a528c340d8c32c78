//! `dot` (deprecated): the product of two vectors or matrices.

use super::algorithm::{Precision, check_precision_config};
use super::arithmetic;
use super::dot_dimensions::DotDimensions;
use super::quantized;
use crate::prelude::*;

attributes! {
    pub struct Dot { precision_config: Vec<Precision> = Vec::new() }
}

/// The last dimension of `lhs` meets the first of `rhs`.
pub fn dimensions(lhs: &Type) -> DotDimensions {
    DotDimensions {
        lhs_contracting_dimensions: Dimensions(vec![lhs.as_tensor().map_or(0, |ty| ty.rank() - 1)]),
        rhs_contracting_dimensions: Dimensions(vec![0]),
        ..DotDimensions::default()
    }
}

impl Op for Dot {
    const NAME: &'static str = "stablehlo.dot";
    const KIND: Kind = Kind::Contraction;
    const SYNTAX: Syntax = Syntax::new(&[Piece::Operands, Piece::PRECISION], Types::Function);
    const TYPES: TypeSet = TypeSet::ANY;
    const CONSTRAINTS: &'static [&'static str] = &[];
    const DEQUANTIZES: bool = true;

    fn infer(&self, op: &Signature) -> Result<Vec<Inferred>> {
        let [lhs, rhs] = op.tensors()?;
        require!(
            _,
            matches!((lhs.rank(), rhs.rank()), (1 | 2, 1 | 2)),
            "the operands must be vectors or matrices, not {lhs} and {rhs}; use dot_general"
        );
        check_precision_config("dot_general.C11", &self.precision_config)?;
        quantized::check_per_tensor("dot_general.I1", lhs.element)?;
        let shape = dimensions(&op.operands[0]).result_shape(&lhs.shape, &rhs.shape);
        let shape = shape.map_err(|error| error.in_op("dot_general"))?;
        let element = op.result_element_or(0, lhs.element);
        Ok(vec![Inferred::new("", TensorType { shape, element })])
    }

    fn evaluate(&self, io: &mut Io) -> Result<()> {
        super::dot_general::evaluate(&dimensions(&io.operand(0).ty().into()), None, io)
    }
}

impl Costed for Dot {
    fn cost(&self, op: &Signature) -> Cost {
        arithmetic::cost(op, None, dimensions(&op.operands[0]).terms(op))
    }
}

impl Accurate for Dot {
    fn accuracy(&self, op: &Signature) -> Accuracy {
        arithmetic::accuracy(op, None, dimensions(&op.operands[0]).terms(op))
    }
}

impl Differentiable for Dot {
    fn gradient(&self, b: &mut Builder, op: &Backward) -> Result<Gradients> {
        dimensions(op.operand(0).ty()).gradient(b, op)
    }
}
