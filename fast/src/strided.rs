//! Copies of strided parts of a tensor, for ops that move data as one step of their work.

use shlo_kernels::copy::StridedCopy;

use crate::prelude::*;

/// No tensor may be empty.
pub(crate) trait Strided: Sized {
    /// The elements at `layout`, as a tensor of its shape.
    fn part(&self, layout: &Layout, isa: Isa) -> Result<Self>;

    /// Overwrites the elements at `layout` with those of `part`.
    fn set_part(&mut self, layout: &Layout, part: &Self, isa: Isa);

    /// The spec's `transpose`.
    fn transposed(&self, permutation: &[usize], isa: Isa) -> Result<Self>;
}

impl Strided for Tensor {
    fn part(&self, layout: &Layout, isa: Isa) -> Result<Self> {
        if layout.is_contiguous() {
            return Ok(self.window(layout.offset, &layout.shape));
        }
        let mut part = Self::allocate(self.element_type(), &layout.shape)?;
        let copy =
            StridedCopy::to_dense(self.element_type().size(), &layout.shape, &layout.strides);
        copy.run(isa, self.bytes(), layout.offset, part.bytes_mut(), 0);
        Ok(part)
    }

    fn set_part(&mut self, layout: &Layout, part: &Self, isa: Isa) {
        let copy =
            StridedCopy::from_dense(self.element_type().size(), &layout.shape, &layout.strides);
        copy.run(isa, part.bytes(), 0, self.bytes_mut(), layout.offset);
    }

    fn transposed(&self, permutation: &[usize], isa: Isa) -> Result<Self> {
        if permutation.is_sorted() {
            return Ok(self.clone());
        }
        self.part(&Layout::dense(self.shape()).permuted(permutation), isa)
    }
}
