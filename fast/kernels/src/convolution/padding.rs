//! A temporary copy of a convolution's input among zeros.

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

pub(super) struct Padding {
    /// For elements of four bytes and of eight.
    copies: [StridedCopy; 2],
    /// In the input and in its copy.
    origins: [usize; 2],
    lengths: [usize; 2],
}

impl Padding {
    pub fn new(shape: &[usize], from: Place, to: Place) -> Self {
        Self {
            copies: [4, 8].map(|size| StridedCopy::new(size, shape, from.strides, to.strides)),
            origins: [from.origin, to.origin],
            lengths: [from.length, to.length],
        }
    }

    /// Lends `body` the padded copy of `input`.
    pub fn lend<T: Element>(&self, isa: Isa, input: Operand<T>, body: &mut dyn FnMut(Operand<T>)) {
        let Self { copies, origins, lengths } = self;
        with_scratch(lengths[1], |copy: &mut [T]| {
            let nanos = size_of_val(copy) / 16;
            threads::for_each_chunk(copy, 64, nanos, |_, chunk| chunk.fill(T::zeroed()));
            input.with_whole(lengths[0], &mut |source| {
                let (source, copy) = (bytemuck::cast_slice(source), bytemuck::cast_slice_mut(copy));
                copies[size_of::<T>() / 8].run(isa, source, origins[0], copy, origins[1]);
            });
            body(Operand::Direct(copy));
        });
    }
}
