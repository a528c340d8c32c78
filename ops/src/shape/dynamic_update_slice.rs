//! `dynamic_update_slice`: replaces a slice at a place that operands give.

use super::dynamic_slice::{adjusted_start_indices, start_domain};
use super::operands::{require_data, require_start_indices};
use crate::prelude::*;

attributes! {
    pub struct DynamicUpdateSlice;
}

impl Op for DynamicUpdateSlice {
    const NAME: &'static str = "stablehlo.dynamic_update_slice";
    const SYNTAX: Syntax = Syntax::FUNCTIONAL;
    const TYPES: TypeSet = TypeSet::PLAIN_OR_PER_TENSOR;
    const CONSTRAINTS: &'static [&'static str] = &["I1", "I3", "C1", "C2", "C3", "C4", "C5", "C6"];

    fn infer(&self, op: &Signature) -> Result<Vec<Inferred>> {
        let (operand, update) = (op.tensor(0)?, op.tensor(1)?);
        require_data("I1", operand)?;
        require!(
            C2,
            update.element == operand.element,
            "{operand} and {update} must have one element type"
        );
        require!(C3, update.rank() == operand.rank(), "{operand} and {update} must have one rank");
        require_start_indices(operand, &op.all_tensors()?[2..], ["I3", "C4", "C5"])?;
        let fits =
            |(part, whole): (&Dim, &Dim)| part.allows(|part| whole.allows(|whole| part <= whole));
        require!(
            C6,
            update.shape.iter().zip(operand.shape.iter()).all(fits),
            "the update, {update}, must fit in {operand}"
        );
        Ok(vec![Inferred::new("C1", operand.clone())])
    }

    fn evaluate(&self, io: &mut Io) -> Result<()> {
        let start = adjusted_start_indices(io, io.operand(1).shape());
        let mut result = io.take(0).into_writable()?;
        result.update_slice(&start, io.operand(1));
        io.output(result)
    }
}

impl Costed for DynamicUpdateSlice {
    fn cost(&self, op: &Signature) -> Cost {
        Cost { flops: 0.0, bytes: 2.0 * Cost::bytes_of(&op.operands[1..2]) }
    }
}

impl Accurate for DynamicUpdateSlice {
    fn domain(&self, op: &Signature, operand: usize) -> Domain {
        match (op.tensor(0), op.tensor(1)) {
            (Ok(whole), Ok(slice)) if operand > 1 => start_domain(whole, slice, operand - 2),
            _ => Domain::AsResult,
        }
    }
}

impl Differentiable for DynamicUpdateSlice {
    fn gradient(&self, b: &mut Builder, op: &Backward) -> Result<Gradients> {
        let (update, starts) = (op.operand(1), &op.forward.operands[2..]);
        let zeros = b.splat_like(update, 0.0)?;
        let cleared: Vec<_> = [op.cotangent(), &zeros].into_iter().chain(starts).collect();
        let sliced: Vec<_> = [op.cotangent()].into_iter().chain(starts).collect();
        let sizes = [("slice_sizes", Attribute::dimensions(&update.tensor().sizes()))];
        Ok(vec![
            Some(b.op("dynamic_update_slice", &cleared)?),
            Some(b.op_with("dynamic_slice", &sliced, sizes)?),
        ])
    }
}
