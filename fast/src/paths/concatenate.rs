//! `concatenate` as one strided copy for each input.

use shlo_kernels::copy::{StridedCopy, interleave};
use shlo_ops::op::Attributes;
use shlo_ops::shape::concatenate::Concatenate;

use crate::plan::fusion::{fused_op, trace};
use crate::prelude::*;

attributes! {
    /// Its region ends with a `concatenate`, each of whose operands is an argument or a slice of one.
    pub(crate) struct FusedConcatenate;
}

fused_op!(FusedConcatenate, "shlo.fusion.concatenate");

pub enum Plan {
    Copies(Vec<Part>),
    /// Two inputs give one element each in turn, of this size.
    Alternate(usize),
}

pub struct Part {
    operand: usize,
    copy: StridedCopy,
    /// Where it starts in the operand and in the result.
    offsets: [usize; 2],
}

impl Plan {
    /// Each input is the elements at a layout in the operand with a number.
    fn copies(d: usize, inputs: Vec<(usize, Layout)>, result: &TensorType) -> Result<Self> {
        let (size, result, mut start) = (result.element.size(), Layout::allocatable(result)?, 0);
        let place = |(operand, Layout { shape, strides, offset }): (usize, Layout)| {
            let offsets = [offset, start * result.strides[d] as usize];
            start += shape[d];
            Part {
                operand,
                copy: StridedCopy::new(size, &shape, &strides, &result.strides),
                offsets,
            }
        };
        Ok(Self::Copies(inputs.into_iter().map(place).collect()))
    }

    #[inline]
    fn write<'a>(&self, isa: Isa, input: impl Fn(usize) -> &'a [u8], result: &mut [u8]) {
        match self {
            Self::Alternate(size) => interleave(isa, *size, [input(0), input(1)], result),
            Self::Copies(copies) => {
                for Part { operand, copy, offsets: [from, to] } in copies {
                    copy.run(isa, input(*operand), *from, result, *to);
                }
            }
        }
    }

    fn run(&self, isa: Isa, io: &mut Io) -> Result<()> {
        let mut result = io.new_result(0)?;
        self.write(isa, |k| io.operand(k).bytes(), result.bytes_mut());
        io.output(result)
    }

    fn into_byte_kernel(self, isa: Isa) -> ByteKernel {
        ByteKernel::compute(move |inputs, to| self.write(isa, |k| inputs[k], to[0]))
    }
}

/// Whether `inputs` are two that give one small element each in turn, which has a kernel of its own.
pub(crate) fn alternates(Concatenate { dimension }: &Concatenate, inputs: &[&TensorType]) -> bool {
    let is_single =
        |input: &&TensorType| input.sizes()[*dimension as usize..].iter().all(|&size| size == 1);
    inputs.len() == 2 && inputs.iter().all(is_single) && inputs[0].element.size() <= 4
}

impl FastPath for Concatenate {
    type Plan = Plan;

    fn plan(&self, op: &Signature, _: Isa) -> Result<Option<Plan>> {
        let inputs = op.all_tensors()?;
        if alternates(self, &inputs) {
            return Ok(Some(Plan::Alternate(inputs[0].element.size())));
        }
        let inputs = inputs.iter().map(|input| Layout::dense(&input.sizes())).enumerate();
        Plan::copies(self.dimension as usize, inputs.collect(), op.result(0)?).map(Some)
    }

    fn run(&self, plan: &Plan, isa: Isa, io: &mut Io) -> Result<()> {
        plan.run(isa, io)
    }

    fn byte_kernel(&self, op: &Signature, isa: Isa) -> Option<ByteKernel> {
        Some(self.plan(op, isa).ok()??.into_byte_kernel(isa))
    }
}

impl FastPath for FusedConcatenate {
    type Plan = Plan;

    fn plan(&self, op: &Signature, _: Isa) -> Result<Option<Plan>> {
        let region = &op.regions[0];
        let joined = region.operations.last().expect("there is a concatenate");
        let input = |var: &Var| {
            let (source, layout) = trace(var, op).expect("the planner has checked the views");
            let operand = region.arguments.iter().position(|argument| argument == source);
            (operand.expect("a slice is of an argument"), layout)
        };
        let inputs = joined.operands.iter().map(input).collect();
        let d = Concatenate::create(&joined.attributes)?.dimension as usize;
        Plan::copies(d, inputs, op.result(0)?).map(Some)
    }

    fn run(&self, plan: &Plan, isa: Isa, io: &mut Io) -> Result<()> {
        plan.run(isa, io)
    }

    fn byte_kernel(&self, op: &Signature, isa: Isa) -> Option<ByteKernel> {
        Some(self.plan(op, isa).ok()??.into_byte_kernel(isa))
    }
}
