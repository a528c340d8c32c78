//! `dynamic_slice`: takes a slice of fixed size from a place that operands give.

use super::operands::{require_data, require_start_indices};
use crate::prelude::*;

attributes! {
    pub struct DynamicSlice { slice_sizes: Vec<i64> }
}

/// The spec's `adjusted_start_indices`, for a slice of `slice_sizes`. They are the last operands.
pub(super) fn adjusted_start_indices(io: &Io, slice_sizes: &[usize]) -> Index {
    let (shape, first) = (io.operand(0).shape(), io.operands.len() - slice_sizes.len());
    let adjusted = |d: usize| {
        io.operand(first + d).integer(0).clamp(0, (shape[d] - slice_sizes[d]) as i64) as usize
    };
    (0..shape.len()).map(adjusted).collect()
}

/// The start indices along `d` that need no adjusting.
pub(super) fn start_domain(operand: &TensorType, slice: &TensorType, d: usize) -> Domain {
    Domain::Range { low: 0.0, high: (operand.sizes()[d] - slice.sizes()[d]) as f64 }
}

impl Op for DynamicSlice {
    const NAME: &'static str = "stablehlo.dynamic_slice";
    const SYNTAX: Syntax = Syntax::new(
        &[Piece::Operands, Piece::Named("sizes", "slice_sizes", Form::Integers)],
        Types::Function,
    );
    const TYPES: TypeSet = TypeSet::PLAIN_OR_PER_TENSOR;
    const CONSTRAINTS: &'static [&'static str] = &["I1", "I2", "C1", "C2", "C3", "C4", "C5"];

    fn infer(&self, op: &Signature) -> Result<Vec<Inferred>> {
        let (operand, sizes) = (op.tensor(0)?, &self.slice_sizes);
        require_data("I1", operand)?;
        require_start_indices(operand, &op.all_tensors()?[1..], ["I2", "C2", "C3"])?;
        require!(
            C2,
            sizes.len() == operand.rank(),
            "sizes {sizes:?} must have one entry for each dimension of {operand}"
        );
        let fits =
            |(&size, dim): (&i64, &Dim)| size >= 0 && dim.allows(|whole| size as usize <= whole);
        require!(
            C4,
            sizes.iter().zip(operand.shape.iter()).all(fits),
            "sizes {sizes:?} must be from 0 to those of {operand}"
        );
        let shape = sizes.iter().map(|&size| size as usize).collect();
        Ok(vec![Inferred::tensor(("C5", shape), ("C1", operand.element))])
    }

    fn evaluate(&self, io: &mut Io) -> Result<()> {
        let (_, slice_sizes) = io.result_type(0)?;
        let result = io.operand(0).slice(&adjusted_start_indices(io, slice_sizes), slice_sizes)?;
        io.output(result)
    }
}

impl Costed for DynamicSlice {
    fn cost(&self, op: &Signature) -> Cost {
        Cost::copying_results(op)
    }
}

impl Accurate for DynamicSlice {
    fn domain(&self, op: &Signature, operand: usize) -> Domain {
        match (op.tensor(0), op.result(0)) {
            (Ok(whole), Ok(slice)) if operand > 0 => start_domain(whole, slice, operand - 1),
            _ => Domain::AsResult,
        }
    }
}

impl Differentiable for DynamicSlice {
    fn gradient(&self, b: &mut Builder, op: &Backward) -> Result<Gradients> {
        let zeros = b.splat_like(op.operand(0), 0.0)?;
        let operands: Vec<_> =
            [&zeros, op.cotangent()].into_iter().chain(&op.forward.operands[1..]).collect();
        Ok(vec![Some(b.op("dynamic_update_slice", &operands)?)])
    }
}
