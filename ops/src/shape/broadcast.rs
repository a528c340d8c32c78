//! `broadcast`: repeats a tensor along new leading dimensions. Deprecated, and not in the spec.

use super::operands::require_data;
use crate::prelude::*;

attributes! {
    pub struct Broadcast { broadcast_sizes: Vec<i64> }
}

impl Op for Broadcast {
    const NAME: &'static str = "stablehlo.broadcast";
    const KIND: Kind = Kind::Broadcast;
    const SYNTAX: Syntax = Syntax::new(
        &[Piece::Operands, Piece::Named("sizes", "broadcast_sizes", Form::Integers)],
        Types::Function,
    );
    const TYPES: TypeSet = TypeSet::PLAIN_OR_PER_TENSOR;
    const CONSTRAINTS: &'static [&'static str] = &[];

    fn infer(&self, op: &Signature) -> Result<Vec<Inferred>> {
        let ([operand], sizes) = (op.tensors()?, &self.broadcast_sizes);
        require_data("", operand)?;
        require!(_, sizes.iter().all(|&size| size >= 0), "sizes {sizes:?} must not be negative");
        let leading = sizes.iter().map(|&size| Dim::Static(size as usize));
        let shape: Shape = leading.chain(operand.shape.iter().copied()).collect();
        Ok(vec![Inferred::new("", operand.with_shape(shape))])
    }

    fn evaluate(&self, io: &mut Io) -> Result<()> {
        let ([operand], added) = (io.tensors(), self.broadcast_sizes.len());
        io.output_with(|result_index| operand.get(&result_index[added..]))
    }
}

impl Costed for Broadcast {}

impl Accurate for Broadcast {
    fn domain(&self, _: &Signature, _: usize) -> Domain {
        Domain::AsResult
    }
}

impl Differentiable for Broadcast {
    fn gradient(&self, b: &mut Builder, op: &Backward) -> Result<Gradients> {
        let leading: Dimensions = (0..self.broadcast_sizes.len()).collect();
        Ok(vec![Some(b.sum(op.cotangent(), &leading)?)])
    }
}
