//! Fast paths that see only bytes, for a caller that owns the buffers.

use shlo_kernels::Isa;
use shlo_kernels::copy::StridedCopy;
use smallvec::SmallVec;

use crate::lanes::Source;
use crate::{elementwise, paths};
use shlo_interpreter::passes::{Layout, view};
use shlo_ops::op::{AnyOp, Signature};
use shlo_ops::tensor::Word;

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

    /// That of a view, of an op whose fast path has one, or of an elementwise op.
    pub fn of(instance: &dyn AnyOp, op: &Signature, isa: Isa) -> Option<Self> {
        let operand = op.tensor(0).ok().filter(|_| op.operands.len() == 1);
        match operand.and_then(|ty| view(instance, op, &Layout::dense(&ty.sizes()))) {
            Some(layout) => Self::of_view(op, &layout, isa),
            None => {
                paths::byte_kernel(instance, op, isa).or_else(|| Self::of_lanes(instance, op, isa))
            }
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

    fn of_lanes(instance: &dyn AnyOp, op: &Signature, isa: Isa) -> Option<Self> {
        let (operands, len) = (op.all_tensors().ok()?, op.result(0).ok()?.element_count());
        let program = elementwise::program(instance, op)?;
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
