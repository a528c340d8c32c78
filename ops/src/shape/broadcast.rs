//! `broadcast`: repeats a tensor along new leading dimensions. Deprecated, and not in the spec.

use super::ViewCopy;
use super::operands::require_data;
use crate::prelude::*;

attributes! {
    pub struct Broadcast { broadcast_sizes: Vec<i64> }
}

impl Op for Broadcast {
    const NAME: &'static str = "stablehlo.broadcast";
    const SYNTAX: Syntax = Syntax::new(
        &[Piece::Operands, Piece::Named("sizes", "broadcast_sizes", Form::Integers)],
        Types::Function,
    );
    const TYPES: TypeSet = TypeSet::PLAIN_OR_PER_TENSOR;
    const CONSTRAINTS: &'static [&'static str] = &[];

    type Plan = ViewCopy;

    fn infer(&self, op: &Signature) -> Result<Vec<Inferred>> {
        let ([operand], sizes) = (op.tensors()?, &self.broadcast_sizes);
        require_data("", operand)?;
        require!(_, sizes.iter().all(|&size| size >= 0), "sizes {sizes:?} must not be negative");
        let leading = sizes.iter().map(|&size| Dim::Static(size as usize));
        let shape: Shape = leading.chain(operand.shape.iter().copied()).collect();
        Ok(vec![Inferred::new("", operand.with_shape(shape))])
    }

    fn view(&self, op: &Signature, operand: &Layout) -> Option<Layout> {
        let shape = op.result(0).ok()?.sizes();
        let dimensions: Dimensions = (self.broadcast_sizes.len()..shape.len()).collect();
        Some(operand.broadcast(&dimensions, &shape))
    }

    fn prepare(&self, op: &Signature) -> Result<ViewCopy> {
        ViewCopy::of(self, op)
    }

    fn evaluate(&self, plan: &ViewCopy, io: &mut Io) -> Result<()> {
        plan.evaluate(io)
    }

    fn fast(&self, plan: &ViewCopy, io: &mut Io) -> Result<()> {
        plan.fast(io)
    }

    fn domain(&self, _: &Signature, _: usize) -> Domain {
        Domain::AsResult
    }

    fn gradient(&self, b: &mut Builder, op: &Backward) -> Result<Gradients> {
        let leading: Dimensions = (0..self.broadcast_sizes.len()).collect();
        Ok(vec![Some(b.sum(op.cotangent(), &leading)?)])
    }
}
