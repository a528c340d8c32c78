//! Where the elements of a view of a tensor lie.

use shlo_ops::tensor::{element_count, memory, row_major_strides};
use shlo_ops::{Error, Result, TensorType};

/// The element at `index` lies at `offset + Σ index[d] * strides[d]`, counted in elements.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Layout {
    pub shape: Vec<usize>,
    pub strides: Vec<isize>,
    pub offset: usize,
}

impl Layout {
    /// A whole tensor, in row-major order.
    pub fn dense(shape: &[usize]) -> Self {
        // An empty tensor may have other dimensions whose product overflows.
        let step = |stride: usize| if shape.contains(&0) { 0 } else { stride as isize };
        Self {
            shape: shape.to_vec(),
            strides: row_major_strides(shape).into_iter().map(step).collect(),
            offset: 0,
        }
    }

    /// [`Layout::dense`] for a static type, unless a tensor of it could never be allocated. Offsets
    /// within it then cannot overflow.
    pub fn allocatable(ty: &TensorType) -> Result<Self> {
        let unknown = || Error::runtime(format!("the operands do not determine the shape of {ty}"));
        let layout = Self::dense(&ty.shape.sizes().ok_or_else(unknown)?);
        memory::check_fits(layout.element_count().saturating_mul(ty.element.size()))?;
        Ok(layout)
    }

    pub fn element_count(&self) -> usize {
        element_count(&self.shape)
    }

    /// Whether the elements are one ascending run.
    pub fn is_contiguous(&self) -> bool {
        matches!(self.coalesced().strides[..], [] | [1])
    }

    /// Dimension `d` of the result is dimension `permutation[d]` of this.
    pub fn permuted(&self, permutation: &[usize]) -> Self {
        let (shape, strides) =
            permutation.iter().map(|&from| (self.shape[from], self.strides[from])).unzip();
        Self { shape, strides, offset: self.offset }
    }

    /// Dimension `d` of this becomes dimension `dimensions[d]` of `shape`; the rest repeat it.
    pub fn broadcast(&self, dimensions: &[usize], shape: &[usize]) -> Self {
        let mut strides = vec![0; shape.len()];
        for (from, &to) in dimensions.iter().enumerate().filter(|&(from, _)| self.shape[from] != 1)
        {
            strides[to] = self.strides[from];
        }
        Self { shape: shape.to_vec(), strides, offset: self.offset }
    }

    /// The view of `shape` whose first element is at `start`, and which moves by `steps`.
    pub fn sliced(&self, start: &[usize], steps: &[isize], shape: &[usize]) -> Self {
        if shape.contains(&0) {
            return Self::dense(shape);
        }
        let stride =
            |d: usize| if shape[d] == 1 { 0 } else { self.strides[d].wrapping_mul(steps[d]) };
        let strides = (0..shape.len()).map(stride).collect();
        Self { shape: shape.to_vec(), strides, offset: self.position(start) }
    }

    /// The `size` positions from `start` along `dimension`.
    pub fn narrowed(mut self, dimension: usize, start: usize, size: usize) -> Self {
        self.offset = self.offset.wrapping_add_signed(start as isize * self.strides[dimension]);
        self.shape[dimension] = size;
        self
    }

    /// Where the element at `index` lies.
    #[inline]
    pub fn position(&self, index: &[usize]) -> usize {
        let steps = index.iter().zip(&self.strides).map(|(&i, s)| s.wrapping_mul(i as isize));
        steps.fold(self.offset, usize::wrapping_add_signed)
    }

    /// The same elements in the same order under another shape, if strides can describe that.
    pub fn reshaped(&self, shape: &[usize]) -> Option<Self> {
        if shape.contains(&0) {
            return Some(Self::dense(shape));
        }
        let coalesced = self.coalesced();
        let mut runs = coalesced.shape.iter().copied().zip(coalesced.strides).rev();
        let mut strides = vec![0; shape.len()];
        let (mut left, mut stride) = (1, 0);
        for (dimension, &size) in shape.iter().enumerate().rev().filter(|&(_, &size)| size != 1) {
            if left == 1 {
                (left, stride) = runs.next()?;
            }
            strides[dimension] = left.is_multiple_of(size).then_some(stride)?;
            (left, stride) = (left / size, stride.wrapping_mul(size as isize));
        }
        Some(Self { shape: shape.to_vec(), strides, offset: self.offset })
    }

    /// The same elements in the same order, in as few dimensions as possible.
    pub fn coalesced(&self) -> Self {
        let mut merged = Self { shape: Vec::new(), strides: Vec::new(), offset: self.offset };
        for (&size, &stride) in self.shape.iter().zip(&self.strides).filter(|&(&size, _)| size != 1)
        {
            match merged.shape.last_mut().zip(merged.strides.last_mut()) {
                Some((outer_size, outer_stride))
                    if *outer_stride == stride.wrapping_mul(size as isize) =>
                {
                    (*outer_size, *outer_stride) = (outer_size.saturating_mul(size), stride);
                }
                _ => {
                    merged.shape.push(size);
                    merged.strides.push(stride);
                }
            }
        }
        merged
    }
}
