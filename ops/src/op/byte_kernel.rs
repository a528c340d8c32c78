//! Fast paths that see only bytes, for a caller that owns the buffers.

use shlo_kernels::Isa;
use shlo_kernels::copy::StridedCopy;
use smallvec::SmallVec;

use super::{Op, Signature};
use crate::lanes::{Lane, LaneBuilder, Source};
use crate::tensor::{Layout, Word};

/// Reads an op's operands and writes its results.
pub type ByteFunction = Box<dyn Fn(&[&[u8]], &mut [&mut [u8]]) + Send + Sync>;

/// How an op with static, non-empty tensors gives its results. It cannot fail.
pub enum ByteKernel {
    /// The one result has the bytes of the first operand.
    Same,
    Compute(ByteFunction),
    /// The function finds the first operand in the one result, and is given only the others.
    Update(ByteFunction),
}

impl ByteKernel {
    pub fn compute(function: impl Fn(&[&[u8]], &mut [&mut [u8]]) + Send + Sync + 'static) -> Self {
        Self::Compute(Box::new(function))
    }

    /// That of an op that has a `view` or `lanes`.
    pub(super) fn derived(instance: &impl Op, op: &Signature, isa: Isa) -> Option<Self> {
        let operand = op.tensor(0).ok().filter(|_| op.operands.len() == 1);
        match operand.and_then(|ty| instance.view(op, &Layout::dense(&ty.sizes()))) {
            Some(layout) => Self::of_view(op, &layout, isa),
            None => Self::of_lanes(op, &|lanes, operands| instance.lanes(op, lanes, operands), isa),
        }
    }

    fn of_view(op: &Signature, layout: &Layout, isa: Isa) -> Option<Self> {
        let (operand, offset) = (op.tensor(0).ok()?, layout.offset);
        if layout.is_contiguous() && layout.element_count() == operand.element_count() {
            return Some(Self::Same);
        }
        let copy = StridedCopy::to_dense(operand.element.size(), &layout.shape, &layout.strides);
        Some(Self::compute(move |from, to| copy.run(isa, from[0], offset, to[0], 0)))
    }

    fn of_lanes(
        op: &Signature,
        steps: &dyn Fn(&mut LaneBuilder, &[Lane]) -> Option<Lane>,
        isa: Isa,
    ) -> Option<Self> {
        let (operands, len) = (op.all_tensors().ok()?, op.result(0).ok()?.element_count());
        let mut lanes = LaneBuilder::default();
        let inputs: Vec<_> = operands.iter().map(|ty| lanes.input(ty.element)).collect();
        let output = steps(&mut lanes, &inputs)?;
        let program = lanes.finish(&[output]);
        let counts: Vec<_> = operands.iter().map(|ty| ty.element_count()).collect();
        counts.iter().all(|&count| count == 1 || count == len).then_some(())?;
        Some(Self::compute(move |operands, results| {
            let mut sources = SmallVec::<[Source; 3]>::new();
            for (bytes, &count) in operands.iter().zip(&counts) {
                let is_dense = count == len;
                sources.push(if is_dense {
                    Source::Dense(bytes)
                } else {
                    Source::Splat(Word::from_bytes(bytes))
                });
            }
            program.run(isa, len, &sources, results);
        }))
    }
}
