//! `dynamic_update_slice`: replaces a slice at a place that operands give.

use shlo_kernels::copy::StridedCopy;

use super::dynamic_slice::MovingSlice;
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

    type Plan = MovingSlice;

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

    fn prepare(&self, op: &Signature) -> Result<MovingSlice> {
        MovingSlice::new(op.tensor(0)?, op.tensor(1)?, StridedCopy::from_dense)
    }

    fn evaluate(&self, slice: &MovingSlice, io: &mut Io) -> Result<()> {
        let mut result = io.take(0).into_writable()?;
        slice.copy.run_reference(io.operand(1).bytes(), 0, result.bytes_mut(), slice.start(io, 2));
        io.output(result)
    }

    fn fast(&self, slice: &MovingSlice, io: &mut Io) -> Result<()> {
        let mut result = io.take(0).into_writable()?;
        slice.copy.run(io.isa(), io.operand(1).bytes(), 0, result.bytes_mut(), slice.start(io, 2));
        io.output(result)
    }

    fn byte_kernel(&self, op: &Signature, isa: Isa) -> Option<ByteKernel> {
        let (slice, index) = (self.prepare(op).ok()?, op.tensor(2).ok()?.element);
        Some(ByteKernel::Update(Box::new(move |from, to| {
            slice.copy.run(isa, from[0], 0, to[0], slice.start_in(index, &from[1..]));
        })))
    }

    fn cost(&self, op: &Signature) -> Cost {
        Cost { flops: 0.0, bytes: 2.0 * Cost::bytes_of(&op.operands[1..2]) }
    }

    fn domain(&self, op: &Signature, operand: usize) -> Domain {
        match (op.tensor(0), op.tensor(1)) {
            (Ok(whole), Ok(slice)) if operand > 1 => MovingSlice::domain(whole, slice, operand - 2),
            _ => Domain::AsResult,
        }
    }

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
