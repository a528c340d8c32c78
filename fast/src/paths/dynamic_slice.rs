//! `dynamic_slice` and `dynamic_update_slice` as a strided copy with a moving start.

use std::sync::Arc;

use shlo_kernels::copy::StridedCopy;
use shlo_ops::op::{AnyOp, Prepared};
use shlo_ops::shape::dynamic_slice::DynamicSlice;
use shlo_ops::shape::dynamic_update_slice::DynamicUpdateSlice;

use super::writable::writable;
use crate::prelude::*;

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
}

/// Whether the elements of `slice` lie side by side in `operand`, wherever it starts.
pub(crate) fn is_run(operand: &TensorType, slice: &TensorType) -> bool {
    let sizes = slice.sizes().into_iter().zip(operand.sizes());
    sizes.skip_while(|&(part, _)| part == 1).skip(1).all(|(part, whole)| part == whole)
}

/// A `dynamic_slice` whose result is a run of its operand, and shares those bytes.
pub(crate) fn prepare_lent_slice(instance: &Arc<dyn AnyOp>, op: &Signature) -> Result<Prepared> {
    Prepared::with(instance, op, &|| {
        taken("dynamic_slice.lent");
        let slice = MovingSlice::new(op.tensor(0)?, op.result(0)?, StridedCopy::to_dense)?;
        Ok(Some(Box::new(move |io| {
            let window = io.operand(0).window(slice.start(io, 1), io.result_type(0)?.1);
            io.output(window)
        })))
    })
}

impl FastPath for DynamicSlice {
    type Plan = MovingSlice;

    fn plan(&self, op: &Signature, _: Isa) -> Result<Option<Self::Plan>> {
        MovingSlice::new(op.tensor(0)?, op.result(0)?, StridedCopy::to_dense).map(Some)
    }

    fn run(&self, slice: &Self::Plan, isa: Isa, io: &mut Io) -> Result<()> {
        let mut result = io.new_result(0)?;
        slice.copy.run(isa, io.operand(0).bytes(), slice.start(io, 1), result.bytes_mut(), 0);
        io.output(result)
    }

    fn byte_kernel(&self, op: &Signature, isa: Isa) -> Option<ByteKernel> {
        let (slice, index) = (self.plan(op, isa).ok()??, op.tensor(1).ok()?.element);
        Some(ByteKernel::compute(move |from, to| {
            slice.copy.run(isa, from[0], slice.start_in(index, &from[1..]), to[0], 0);
        }))
    }
}

impl FastPath for DynamicUpdateSlice {
    type Plan = MovingSlice;

    fn plan(&self, op: &Signature, _: Isa) -> Result<Option<Self::Plan>> {
        MovingSlice::new(op.tensor(0)?, op.tensor(1)?, StridedCopy::from_dense).map(Some)
    }

    fn run(&self, slice: &Self::Plan, isa: Isa, io: &mut Io) -> Result<()> {
        let mut result = writable(io.take(0))?;
        slice.copy.run(isa, io.operand(1).bytes(), 0, result.bytes_mut(), slice.start(io, 2));
        io.output(result)
    }

    fn byte_kernel(&self, op: &Signature, isa: Isa) -> Option<ByteKernel> {
        let (slice, index) = (self.plan(op, isa).ok()??, op.tensor(2).ok()?.element);
        Some(ByteKernel::Update(Box::new(move |from, to| {
            slice.copy.run(isa, from[0], 0, to[0], slice.start_in(index, &from[1..]));
        })))
    }
}
