//! The ops whose result is a strided view of their operand.

use shlo_interpreter::passes::view;
use shlo_kernels::copy::StridedCopy;
use shlo_ops::op::AnyOp;
use shlo_ops::shape::dynamic_broadcast_in_dim::DynamicBroadcastInDim;
use shlo_ops::shape::real_dynamic_slice::{self, RealDynamicSlice};

use crate::prelude::*;

/// Copies a view of operand 0 into the result.
pub struct ViewCopy {
    copy: StridedCopy,
    offset: usize,
    /// The result is a run of the operand, and so much of it that sharing wastes little memory.
    shares: bool,
}

impl ViewCopy {
    /// The plan of an op that is a `view`.
    pub fn of(instance: &dyn AnyOp, op: &Signature) -> Option<Self> {
        let operand = op.tensor(0).ok().filter(|_| op.operands.len() == 1 && op.is_static())?;
        Some(Self::new(operand, &view(instance, op, &Layout::dense(&operand.sizes()))?))
    }

    fn new(operand: &TensorType, layout: &Layout) -> Self {
        taken("view");
        Self {
            copy: StridedCopy::to_dense(operand.element.size(), &layout.shape, &layout.strides),
            offset: layout.offset,
            shares: layout.is_contiguous() && layout.element_count() > operand.element_count() / 4,
        }
    }

    pub fn run(&self, isa: Isa, io: &mut Io) -> Result<()> {
        if self.shares {
            let (element, shape) = io.result_type(0)?;
            return io
                .output(io.operand(0).window(self.offset, shape).reinterpreted(element, shape));
        }
        let mut result = io.new_result(0)?;
        self.copy.run(isa, io.operand(0).bytes(), self.offset, result.bytes_mut(), 0);
        io.output(result)
    }
}

impl FastPath for DynamicBroadcastInDim {
    type Plan = ViewCopy;

    fn plan(&self, op: &Signature, _: Isa) -> Result<Option<Self::Plan>> {
        let (operand, shape) = (op.tensor(0)?, op.result(0)?.sizes());
        let layout = Layout::dense(&operand.sizes()).broadcast(&self.broadcast_dimensions, &shape);
        Ok(Some(ViewCopy::new(operand, &layout)))
    }

    fn run(&self, copy: &Self::Plan, isa: Isa, io: &mut Io) -> Result<()> {
        copy.run(isa, io)
    }
}

impl FastPath for RealDynamicSlice {
    type Plan = ViewCopy;

    fn plan(&self, op: &Signature, _: Isa) -> Result<Option<Self::Plan>> {
        let (slice, operand) =
            (real_dynamic_slice::as_static(op).expect("shape operands are known"), op.tensor(0)?);
        let start: Index = slice.start_indices.iter().map(|&start| start as usize).collect();
        let steps: Vec<_> = slice.strides.iter().map(|&stride| stride as isize).collect();
        let layout = Layout::dense(&operand.sizes()).sliced(&start, &steps, &op.result(0)?.sizes());
        Ok(Some(ViewCopy::new(operand, &layout)))
    }

    fn run(&self, copy: &Self::Plan, isa: Isa, io: &mut Io) -> Result<()> {
        copy.run(isa, io)
    }
}
