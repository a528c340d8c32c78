//! Copies of strided parts of a tensor, for ops that move data as one step of their work.

use shlo_kernels::Isa;
use shlo_kernels::copy::StridedCopy;

use super::{Layout, Tensor};
use crate::Result;

impl Layout {
    /// The `size` positions from `start` along `dimension`.
    pub(crate) fn narrowed(mut self, dimension: usize, start: usize, size: usize) -> Self {
        self.offset = self.offset.wrapping_add_signed(start as isize * self.strides[dimension]);
        self.shape[dimension] = size;
        self
    }
}

/// `isa` is `None` for the reference backend.
impl Tensor {
    /// The elements at `layout`, as a tensor of its shape.
    pub(crate) fn part(&self, layout: &Layout, isa: Option<Isa>) -> Result<Self> {
        if layout.shape.contains(&0) {
            return Self::allocate(self.element, &layout.shape);
        }
        if layout.is_contiguous() {
            return Ok(self.window(layout.offset, &layout.shape));
        }
        let mut part = Self::allocate(self.element, &layout.shape)?;
        let copy = StridedCopy::to_dense(self.element.size(), &layout.shape, &layout.strides);
        match isa {
            Some(isa) => copy.run(isa, self.bytes(), layout.offset, part.bytes_mut(), 0),
            None => copy.run_reference(self.bytes(), layout.offset, part.bytes_mut(), 0),
        }
        Ok(part)
    }

    /// Overwrites the elements at `layout` with those of `part`.
    pub(crate) fn set_part(&mut self, layout: &Layout, part: &Self, isa: Option<Isa>) {
        if part.is_empty() {
            return;
        }
        let copy = StridedCopy::from_dense(self.element.size(), &layout.shape, &layout.strides);
        match isa {
            Some(isa) => copy.run(isa, part.bytes(), 0, self.bytes_mut(), layout.offset),
            None => copy.run_reference(part.bytes(), 0, self.bytes_mut(), layout.offset),
        }
    }

    /// The spec's `transpose`.
    pub(crate) fn transposed(&self, permutation: &[usize], isa: Option<Isa>) -> Result<Self> {
        if permutation.is_sorted() {
            return Ok(self.clone());
        }
        self.part(&Layout::dense(self.shape()).permuted(permutation), isa)
    }
}
