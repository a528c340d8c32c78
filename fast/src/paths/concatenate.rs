//! `concatenate` as one strided copy for each input.

use shlo_kernels::copy::StridedCopy;
use shlo_ops::shape::concatenate::Concatenate;

use crate::prelude::*;

impl FastPath for Concatenate {
    /// For each input, its copy and where that starts in the result.
    type Plan = Vec<(StridedCopy, usize)>;

    fn plan(&self, op: &Signature, _: Isa) -> Result<Option<Self::Plan>> {
        let (result, d) = (Layout::allocatable(op.result(0)?)?, self.dimension as usize);
        let mut start = 0;
        let place = |input: &TensorType| {
            let (shape, offset) = (input.sizes(), start * result.strides[d] as usize);
            start += shape[d];
            (StridedCopy::from_dense(input.element.size(), &shape, &result.strides), offset)
        };
        Ok(Some(op.all_tensors()?.into_iter().map(place).collect()))
    }

    fn run(&self, plan: &Self::Plan, isa: Isa, io: &mut Io) -> Result<()> {
        let mut result = io.new_result(0)?;
        let bytes = result.bytes_mut();
        for (k, (copy, offset)) in plan.iter().enumerate() {
            copy.run(isa, io.operand(k).bytes(), 0, bytes, *offset);
        }
        io.output(result)
    }

    fn byte_kernel(&self, op: &Signature, isa: Isa) -> Option<ByteKernel> {
        let plan = self.plan(op, isa).ok()??;
        Some(ByteKernel::compute(move |inputs, to| {
            for ((copy, offset), input) in plan.iter().zip(inputs) {
                copy.run(isa, input, 0, to[0], *offset);
            }
        }))
    }
}
