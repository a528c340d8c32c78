//! `reverse`: reverses the order of elements along some dimensions.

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

    fn evaluate(&self, io: &mut Io) -> Result<()> {
        let [operand] = io.tensors();
        io.output_with(|result_index| {
            let mut operand_index = result_index.clone();
            for &d in self.dimensions.iter() {
                operand_index[d] = operand.shape()[d] - result_index[d] - 1;
            }
            operand.get(&operand_index)
        })
    }
}

impl Costed for Reverse {}

impl Accurate for Reverse {
    fn domain(&self, _: &Signature, _: usize) -> Domain {
        Domain::AsResult
    }
}

impl Differentiable for Reverse {
    fn gradient(&self, b: &mut Builder, op: &Backward) -> Result<Gradients> {
        let dimensions = [("dimensions", Attribute::dimensions(&self.dimensions))];
        Ok(vec![Some(b.op_with("reverse", &[op.cotangent()], dimensions)?)])
    }
}
