//! `concatenate` as one strided copy for each input.

use shlo_kernels::copy::{StridedCopy, interleave};
use shlo_ops::shape::concatenate::Concatenate;

use crate::prelude::*;

pub enum Plan {
    /// For each input, its copy and where that starts in the result.
    Copies(Vec<(StridedCopy, usize)>),
    /// Two inputs give one element each in turn, of this size.
    Alternate(usize),
}

impl Plan {
    #[inline]
    fn write<'a>(&self, isa: Isa, input: impl Fn(usize) -> &'a [u8], result: &mut [u8]) {
        match self {
            Self::Alternate(size) => interleave(isa, *size, [input(0), input(1)], result),
            Self::Copies(copies) => {
                for (k, (copy, offset)) in copies.iter().enumerate() {
                    copy.run(isa, input(k), 0, result, *offset);
                }
            }
        }
    }
}

impl FastPath for Concatenate {
    type Plan = Plan;

    fn plan(&self, op: &Signature, _: Isa) -> Result<Option<Plan>> {
        let (result, d) = (Layout::allocatable(op.result(0)?)?, self.dimension as usize);
        let (inputs, size) = (op.all_tensors()?, op.result(0)?.element.size());
        let is_single = |input: &&TensorType| input.sizes()[d..].iter().all(|&size| size == 1);
        if inputs.len() == 2 && inputs.iter().all(is_single) && size <= 4 {
            return Ok(Some(Plan::Alternate(size)));
        }
        let mut start = 0;
        let place = |input: &TensorType| {
            let (shape, offset) = (input.sizes(), start * result.strides[d] as usize);
            start += shape[d];
            (StridedCopy::from_dense(size, &shape, &result.strides), offset)
        };
        Ok(Some(Plan::Copies(inputs.into_iter().map(place).collect())))
    }

    fn run(&self, plan: &Plan, isa: Isa, io: &mut Io) -> Result<()> {
        let mut result = io.new_result(0)?;
        plan.write(isa, |k| io.operand(k).bytes(), result.bytes_mut());
        io.output(result)
    }

    fn byte_kernel(&self, op: &Signature, isa: Isa) -> Option<ByteKernel> {
        let plan = self.plan(op, isa).ok()??;
        Some(ByteKernel::compute(move |inputs, to| plan.write(isa, |k| inputs[k], to[0])))
    }
}
