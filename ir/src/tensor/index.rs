//! Multi-dimensional indices, as the spec's formulas use them.

use super::{Scalar, Tensor, Word};
use crate::Result;
use crate::types::ElementType;
use smallvec::{SmallVec, smallvec};
use std::ops::Range;

/// A position in a tensor, one coordinate for each dimension.
pub type Index = SmallVec<[usize; 8]>;

/// The spec's `index_space`: every index of a shape, in row-major order.
#[derive(Clone)]
pub struct IndexSpace {
    shape: Index,
    next: Option<Index>,
}

impl IndexSpace {
    pub fn new(shape: &[usize]) -> Self {
        Self {
            shape: Index::from_slice(shape),
            next: (!shape.contains(&0)).then(|| smallvec![0; shape.len()]),
        }
    }
}

impl Iterator for IndexSpace {
    type Item = Index;

    fn next(&mut self) -> Option<Index> {
        let next = self.next.as_mut()?;
        let current = Index::from_slice(next);
        for (coordinate, &size) in next.iter_mut().zip(&self.shape).rev() {
            *coordinate += 1;
            if *coordinate < size {
                return Some(current);
            }
            *coordinate = 0;
        }
        self.next = None;
        Some(current)
    }
}

/// The row-major position of `index` in a tensor of `shape`.
pub fn linear_index(shape: &[usize], index: &[usize]) -> usize {
    shape.iter().zip(index).fold(0, |position, (size, coordinate)| position * size + coordinate)
}

/// How many elements apart the neighbours along each dimension are.
pub fn row_major_strides(shape: &[usize]) -> Vec<usize> {
    let mut strides = vec![1usize; shape.len()];
    for dimension in (1..shape.len()).rev() {
        strides[dimension - 1] = strides[dimension].saturating_mul(shape[dimension]);
    }
    strides
}

/// The coordinates of an index, or the sizes of a shape, along `dimensions`.
pub fn select(index: &[usize], dimensions: &[usize]) -> Index {
    dimensions.iter().map(|&d| index[d]).collect()
}

#[doc(hidden)]
impl Tensor {
    /// The tensor whose element at each index is `element_at(index)`.
    pub fn from_indices(
        element: ElementType,
        shape: &[usize],
        element_at: &mut dyn FnMut(&Index) -> Word,
    ) -> Result<Self> {
        let mut tensor = Self::allocate(element, shape)?;
        for (position, index) in IndexSpace::new(shape).enumerate() {
            tensor.set_word(position, element_at(&index));
        }
        Ok(tensor)
    }

    /// The spec's `tensor[index]`.
    #[inline]
    pub fn get(&self, index: &[usize]) -> Word {
        debug_assert!(self.contains(index), "{index:?} is outside {}", self.ty());
        self.word(linear_index(self.shape(), index))
    }

    /// The value of the spec's `tensor[index]`.
    #[inline]
    pub fn value(&self, index: &[usize]) -> Scalar {
        self.get(index).decode(self.element)
    }

    #[inline]
    pub fn set(&mut self, index: &[usize], word: Word) {
        debug_assert!(self.contains(index), "{index:?} is outside {}", self.ty());
        self.set_word(linear_index(self.shape(), index), word);
    }

    fn contains(&self, index: &[usize]) -> bool {
        index.len() == self.rank() && index.iter().zip(self.shape()).all(|(i, size)| i < size)
    }

    /// The elements from index `start` that fill `shape`.
    pub fn slice(&self, start: &[usize], shape: &[usize]) -> Result<Self> {
        let mut slice = Self::allocate(self.element, shape)?;
        for (inner, outer) in self.rows(start, shape) {
            slice.bytes_mut()[inner].copy_from_slice(&self.bytes()[outer]);
        }
        Ok(slice)
    }

    /// Overwrites the elements from index `start` with those of `update`.
    pub fn update_slice(&mut self, start: &[usize], update: &Self) {
        for (inner, outer) in self.rows(start, update.shape()) {
            self.bytes_mut()[outer].copy_from_slice(&update.bytes()[inner]);
        }
    }

    /// The bytes of each row of a slice: in the slice, and in this tensor.
    fn rows(
        &self,
        start: &[usize],
        shape: &[usize],
    ) -> impl Iterator<Item = (Range<usize>, Range<usize>)> + use<> {
        let (mut rows, size) = (Index::from_slice(shape), self.element.size());
        let len = size * rows.last_mut().map_or(1, |last| std::mem::replace(last, (*last).min(1)));
        let (start, whole) = (Index::from_slice(start), Index::from_slice(self.shape()));
        IndexSpace::new(&rows).enumerate().map(move |(row, index)| {
            let first: Index = index.iter().zip(&start).map(|(i, start)| i + start).collect();
            let first = size * linear_index(&whole, &first);
            (row * len..(row + 1) * len, first..first + len)
        })
    }
}
