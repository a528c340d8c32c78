//! `reverse`: reverses the order of elements along some dimensions.

use super::ViewCopy;
use super::operands::require_data;
use crate::prelude::*;

attributes! {
    pub struct Reverse { dimensions: Dimensions }
}

impl Op for Reverse {
    const NAME: &'static str = "stablehlo.reverse";
    const SYNTAX: Syntax = Syntax::new(
        &[Piece::Operands, Piece::Named("dims", "dimensions", Form::Integers)],
        Types::Same,
    );
    const TYPES: TypeSet = TypeSet::PLAIN_OR_PER_TENSOR;
    const CONSTRAINTS: &'static [&'static str] = &["I1", "C1", "C2", "C3"];

    type Plan = ViewCopy;

    fn infer(&self, op: &Signature) -> Result<Vec<Inferred>> {
        let ([operand], Self { dimensions }) = (op.tensors()?, self);
        require_data("I1", operand)?;
        require!(C2, dimensions.are_unique(), "{dimensions} must not repeat a dimension");
        require!(
            C3,
            dimensions.are_below(operand.rank()),
            "{dimensions} must be dimensions of {operand}"
        );
        Ok(vec![Inferred::new("C1", operand.clone())])
    }

    fn view(&self, _: &Signature, operand: &Layout) -> Option<Layout> {
        let (mut start, mut steps) = (vec![0; operand.shape.len()], vec![1; operand.shape.len()]);
        for &d in self.dimensions.iter() {
            (start[d], steps[d]) = (operand.shape[d].saturating_sub(1), -1);
        }
        Some(operand.sliced(&start, &steps, &operand.shape))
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
        let dimensions = [("dimensions", Attribute::dimensions(&self.dimensions))];
        Ok(vec![Some(b.op_with("reverse", &[op.cotangent()], dimensions)?)])
    }
}
