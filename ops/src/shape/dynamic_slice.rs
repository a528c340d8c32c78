//! `dynamic_slice`: takes a slice of fixed size from a place that operands give.

use shlo_kernels::copy::StridedCopy;

use super::operands::{require_data, require_start_indices};
use crate::prelude::*;

attributes! {
    pub struct DynamicSlice { slice_sizes: Vec<i64> }
}

/// A slice of fixed size that can lie anywhere in an operand.
pub struct MovingSlice {
    operand: Layout,
    /// The last index at which it can start.
    last: Index,
    pub copy: StridedCopy,
}

impl MovingSlice {
    /// `copy` plans the copy, given the element size, the slice's shape and the operand's strides.
    pub fn new(
        operand: &TensorType,
        slice: &TensorType,
        copy: fn(usize, &[usize], &[isize]) -> StridedCopy,
    ) -> Result<Self> {
        let (operand, shape) = (Layout::allocatable(operand)?, slice.sizes());
        let last = operand.shape.iter().zip(&shape).map(|(whole, part)| whole - part).collect();
        Ok(Self { copy: copy(slice.element.size(), &shape, &operand.strides), operand, last })
    }

    /// The position of the spec's `adjusted_start_indices`, which are the operands from `first`.
    #[inline]
    pub fn start(&self, io: &Io, first: usize) -> usize {
        self.position(|d| io.operand(first + d).integer(0))
    }

    /// The same from the bytes of the `indices`.
    #[inline]
    pub fn start_in(&self, element: ElementType, indices: &[&[u8]]) -> usize {
        self.position(|d| Word::from_bytes(indices[d]).to_index(element))
    }

    #[inline(always)]
    fn position(&self, index: impl Fn(usize) -> i64) -> usize {
        let adjust = |(d, &last): (usize, &usize)| {
            let start = if last == 0 { 0 } else { index(d) };
            (start.max(0) as usize).min(last) * self.operand.strides[d] as usize
        };
        self.last.iter().enumerate().map(adjust).sum()
    }

    /// The start indices along `d` that need no adjusting.
    pub fn domain(operand: &TensorType, slice: &TensorType, d: usize) -> Domain {
        Domain::Range { low: 0.0, high: (operand.sizes()[d] - slice.sizes()[d]) as f64 }
    }
}

impl Op for DynamicSlice {
    const NAME: &'static str = "stablehlo.dynamic_slice";
    const SYNTAX: Syntax = Syntax::new(
        &[Piece::Operands, Piece::Named("sizes", "slice_sizes", Form::Integers)],
        Types::Function,
    );
    const TYPES: TypeSet = TypeSet::PLAIN_OR_PER_TENSOR;
    const CONSTRAINTS: &'static [&'static str] = &["I1", "I2", "C1", "C2", "C3", "C4", "C5"];

    type Plan = MovingSlice;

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

    fn forwarded_operand(&self, op: &Signature) -> Option<usize> {
        // The start of a slice of the whole operand is clamped to 0.
        op.is_static().then_some(0)
    }

    fn prepare(&self, op: &Signature) -> Result<MovingSlice> {
        MovingSlice::new(op.tensor(0)?, op.result(0)?, StridedCopy::to_dense)
    }

    fn evaluate(&self, slice: &MovingSlice, io: &mut Io) -> Result<()> {
        let mut result = io.new_result(0)?;
        slice.copy.run_reference(io.operand(0).bytes(), slice.start(io, 1), result.bytes_mut(), 0);
        io.output(result)
    }

    // Always a copy: a shared operand could not be updated in place by the loop around this op.
    fn fast(&self, slice: &MovingSlice, io: &mut Io) -> Result<()> {
        let mut result = io.new_result(0)?;
        slice.copy.run(io.isa(), io.operand(0).bytes(), slice.start(io, 1), result.bytes_mut(), 0);
        io.output(result)
    }

    fn byte_kernel(&self, op: &Signature, isa: Isa) -> Option<ByteKernel> {
        let (slice, index) = (self.prepare(op).ok()?, op.tensor(1).ok()?.element);
        Some(ByteKernel::compute(move |from, to| {
            slice.copy.run(isa, from[0], slice.start_in(index, &from[1..]), to[0], 0);
        }))
    }

    fn cost(&self, op: &Signature) -> Cost {
        Cost::copying_results(op)
    }

    fn domain(&self, op: &Signature, operand: usize) -> Domain {
        match (op.tensor(0), op.result(0)) {
            (Ok(whole), Ok(slice)) if operand > 0 => MovingSlice::domain(whole, slice, operand - 1),
            _ => Domain::AsResult,
        }
    }

    fn gradient(&self, b: &mut Builder, op: &Backward) -> Result<Gradients> {
        let zeros = b.splat_like(op.operand(0), 0.0)?;
        let operands: Vec<_> =
            [&zeros, op.cotangent()].into_iter().chain(&op.forward.operands[1..]).collect();
        Ok(vec![Some(b.op("dynamic_update_slice", &operands)?)])
    }
}
