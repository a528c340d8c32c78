//! Multi-dimensional indices, as the spec's formulas use them.

use smallvec::{SmallVec, smallvec};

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
