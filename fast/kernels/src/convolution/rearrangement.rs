//! A temporary copy of an operand, padded or in another order.

use crate::copy::StridedCopy;
use crate::gemm::{Element, Operand};
use crate::scratch::with_scratch;
use crate::{Isa, threads};

/// Where the copied elements lie in an array of `length`.
pub(super) struct Place<'a> {
    pub length: usize,
    pub origin: usize,
    pub strides: &'a [isize],
}

pub(super) struct Rearrangement {
    /// For elements of four bytes and of eight.
    copies: [StridedCopy; 2],
    /// In the operand and in its copy.
    origins: [usize; 2],
    lengths: [usize; 2],
    /// Whether there are elements that the copy does not reach, and that are zero.
    has_gaps: bool,
}

impl Rearrangement {
    pub fn new(shape: &[usize], from: Place, to: Place) -> Self {
        Self {
            copies: [4, 8].map(|size| StridedCopy::new(size, shape, from.strides, to.strides)),
            origins: [from.origin, to.origin],
            lengths: [from.length, to.length],
            has_gaps: shape.iter().product::<usize>() < to.length,
        }
    }
}

/// Lends `body` the copy of `operand`, or `operand` itself if there is no `rearrangement`.
pub(super) fn rearranged<T: Element>(
    rearrangement: Option<&Rearrangement>,
    isa: Isa,
    operand: Operand<T>,
    body: &mut dyn FnMut(Operand<T>),
) {
    let Some(Rearrangement { copies, origins, lengths, has_gaps }) = rearrangement else {
        return body(operand);
    };
    with_scratch(lengths[1], |copy: &mut [T]| {
        if *has_gaps {
            let nanos = size_of_val(copy) / 16;
            threads::for_each_chunk(copy, 64, nanos, |_, chunk| chunk.fill(T::zeroed()));
        }
        operand.with_whole(lengths[0], &mut |source| {
            let (source, copy) = (bytemuck::cast_slice(source), bytemuck::cast_slice_mut(copy));
            copies[size_of::<T>() / 8].run(isa, source, origins[0], copy, origins[1]);
        });
        body(Operand::Direct(copy));
    });
}
