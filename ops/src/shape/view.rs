//! The plan of an op whose result is a strided view of its operand.

use shlo_kernels::copy::StridedCopy;

use crate::prelude::*;

/// Copies a view of operand 0 into the result.
pub struct ViewCopy {
    copy: StridedCopy,
    offset: usize,
    /// The result is a run of the operand, and so much of it that sharing wastes little memory.
    shares: bool,
}

impl ViewCopy {
    /// The plan of an op that has a `view`.
    pub fn of(instance: &impl Op, op: &Signature) -> Result<Self> {
        let layout = instance.view(op, &Layout::dense(&op.tensor(0)?.sizes()));
        let unknown = || Error::runtime("the operands do not determine the shape of the result");
        Self::new(op.tensor(0)?, &layout.ok_or_else(unknown)?)
    }

    pub fn new(operand: &TensorType, layout: &Layout) -> Result<Self> {
        let (size, count) = (operand.element.size(), layout.element_count());
        crate::tensor::memory::check_fits(count.saturating_mul(size))?;
        Ok(Self {
            copy: StridedCopy::to_dense(size, &layout.shape, &layout.strides),
            offset: layout.offset,
            shares: layout.is_contiguous() && count > operand.element_count() / 4,
        })
    }

    pub fn evaluate(&self, io: &mut Io) -> Result<()> {
        let mut result = io.new_result(0)?;
        self.copy.run_reference(io.operand(0).bytes(), self.offset, result.bytes_mut(), 0);
        io.output(result)
    }

    pub fn fast(&self, io: &mut Io) -> Result<()> {
        if self.shares {
            let (element, shape) = io.result_type(0)?;
            return io
                .output(io.operand(0).window(self.offset, shape).reinterpreted(element, shape));
        }
        let mut result = io.new_result(0)?;
        self.copy.run(io.isa(), io.operand(0).bytes(), self.offset, result.bytes_mut(), 0);
        io.output(result)
    }
}
