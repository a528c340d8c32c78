//! Copies between strided layouts, knowing only the size of an element.

mod interleave;
mod narrow;
mod plane;
#[cfg(test)]
mod tests;
mod transpose;

use smallvec::SmallVec;

pub use self::interleave::interleave;
pub use self::narrow::pick_every;
use crate::{Isa, threads};

/// One loop of a copy, with its strides in bytes.
#[derive(Clone, Copy, Debug)]
struct Axis {
    size: usize,
    source: isize,
    destination: isize,
}

impl Axis {
    const SINGLE: Self = Self { size: 1, source: 0, destination: 0 };

    /// The source and destination positions `steps` along this axis from `at`.
    #[inline(always)]
    fn advance(self, at: (usize, usize), steps: usize) -> (usize, usize) {
        (
            at.0.wrapping_add_signed(self.source * steps as isize),
            at.1.wrapping_add_signed(self.destination * steps as isize),
        )
    }
}

type Axes = SmallVec<[Axis; 4]>;

/// A planned copy of every element of a shape from one strided layout to another.
///
/// Strides and offsets count elements. Strides may be negative, and the source's may be zero. The
/// destination must be a slice, reversal or transposition of a dense array.
#[derive(Clone, Debug)]
pub struct StridedCopy {
    element_size: usize,
    /// The loops as they were given, for the reference.
    given: Axes,
    nest: Nest,
    /// Bytes from the element of index zero to where `nest` starts, in source and destination.
    shift: (isize, isize),
    bytes: usize,
}

/// The fewest loops that do a copy: by falling destination stride, around one contiguous run.
#[derive(Clone, Debug)]
struct Nest {
    axes: Axes,
    /// Bytes that are contiguous on both sides.
    run: usize,
    /// The axis that forms a plane with the last one; the others are plain loops around it.
    rows: Option<usize>,
}

impl StridedCopy {
    pub fn new(
        element_size: usize,
        shape: &[usize],
        source_strides: &[isize],
        destination_strides: &[isize],
    ) -> Self {
        let empty = shape.contains(&0);
        let bytes = if empty { 0 } else { shape.iter().product::<usize>() * element_size };
        // A stride that is never taken may be too large to scale.
        let given: Axes = (0..shape.len())
            .filter(|&d| !empty && shape[d] > 1)
            .map(|d| Axis {
                size: shape[d],
                source: source_strides[d] * element_size as isize,
                destination: destination_strides[d] * element_size as isize,
            })
            .collect();
        let mut shift = (0, 0);
        let mut axes = given.clone();
        for axis in axes.iter_mut().filter(|axis| axis.destination < 0) {
            let last = axis.size as isize - 1;
            shift = (shift.0 + last * axis.source, shift.1 + last * axis.destination);
            (axis.source, axis.destination) = (-axis.source, -axis.destination);
        }
        Self { element_size, given, nest: Nest::new(axes, element_size), shift, bytes }
    }

    /// A copy into a dense row-major destination.
    pub fn to_dense(element_size: usize, shape: &[usize], source_strides: &[isize]) -> Self {
        Self::new(element_size, shape, source_strides, &dense_strides(shape))
    }

    /// A copy out of a dense row-major source.
    pub fn from_dense(element_size: usize, shape: &[usize], destination_strides: &[isize]) -> Self {
        Self::new(element_size, shape, &dense_strides(shape), destination_strides)
    }

    /// Whether the elements are one ascending run on both sides.
    pub fn is_contiguous(&self) -> bool {
        self.nest.axes.is_empty() && self.shift == (0, 0)
    }

    /// Copies. Each offset is the position of the element whose index is all zeros.
    #[inline]
    pub fn run(
        &self,
        isa: Isa,
        source: &[u8],
        source_offset: usize,
        destination: &mut [u8],
        destination_offset: usize,
    ) {
        if self.bytes == 0 {
            return;
        }
        let from = (source_offset * self.element_size).wrapping_add_signed(self.shift.0);
        let to = (destination_offset * self.element_size).wrapping_add_signed(self.shift.1);
        let threads = threads::worth(self.bytes / 16);
        if threads > 1 {
            let mut parts = Vec::new();
            self.nest.clone().split(2 * threads, from, &mut destination[to..], &mut parts);
            threads::for_each_part(threads, parts.into_iter(), &|(nest, from, destination)| {
                nest.walk(isa, 0, source, destination, (from, 0));
            });
        } else if self.nest.axes.is_empty() {
            destination[to..][..self.bytes].copy_from_slice(&source[from..][..self.bytes]);
        } else {
            self.nest.walk(isa, 0, source, destination, (from, to));
        }
    }

    /// The definition of [`run`](Self::run): one element at a time, in index order.
    pub fn run_reference(
        &self,
        source: &[u8],
        source_offset: usize,
        destination: &mut [u8],
        destination_offset: usize,
    ) {
        let size = self.element_size;
        for mut index in 0..self.bytes / size {
            let mut at = (source_offset * size, destination_offset * size);
            for axis in self.given.iter().rev() {
                at = axis.advance(at, index % axis.size);
                index /= axis.size;
            }
            destination[at.1..][..size].copy_from_slice(&source[at.0..][..size]);
        }
    }
}

/// The strides of a dense row-major array. An empty one has no meaningful strides.
pub(crate) fn dense_strides(shape: &[usize]) -> SmallVec<[isize; 6]> {
    let mut strides = SmallVec::<[isize; 6]>::from_elem(1, shape.len());
    for d in (1..shape.len()).rev() {
        strides[d - 1] = strides[d].wrapping_mul(shape[d] as isize);
    }
    strides
}

impl Nest {
    fn new(mut given: Axes, element_size: usize) -> Self {
        given.sort_unstable_by_key(|axis| -axis.destination);
        let mut axes = Axes::new();
        for axis in given {
            let span = (axis.source * axis.size as isize, axis.destination * axis.size as isize);
            match axes.last_mut() {
                Some(outer) if (outer.source, outer.destination) == span => {
                    *outer = Axis { size: outer.size * axis.size, ..axis };
                }
                _ => axes.push(axis),
            }
        }
        let mut run = element_size;
        if let Some(&last) = axes.last()
            && (last.source, last.destination) == (run as isize, run as isize)
        {
            run *= last.size;
            axes.pop();
        }
        let outer = &axes[..axes.len().saturating_sub(1)];
        let transposed = outer.iter().position(|axis| axis.source == run as isize);
        let rows = transposed.or(outer.len().checked_sub(1));
        Self { axes, run, rows }
    }

    /// Runs the loops from `depth` inwards.
    fn walk(
        &self,
        isa: Isa,
        depth: usize,
        source: &[u8],
        destination: &mut [u8],
        at: (usize, usize),
    ) {
        if depth + 1 >= self.axes.len() {
            let rows = self.rows.map_or(Axis::SINGLE, |rows| self.axes[rows]);
            let columns = self.axes.last().copied().unwrap_or(Axis::SINGLE);
            plane::Plane { rows, columns, at }.copy(isa, self.run, source, destination);
        } else if self.rows == Some(depth) {
            self.walk(isa, depth + 1, source, destination, at);
        } else {
            let axis = self.axes[depth];
            for step in 0..axis.size {
                self.walk(isa, depth + 1, source, destination, axis.advance(at, step));
            }
        }
    }

    /// Halves the outermost loop, whose halves write disjoint ranges, until there are `tasks`. Each
    /// part has its loops, where they start in the source, and its destination.
    fn split<'a>(
        self,
        tasks: usize,
        from: usize,
        destination: &'a mut [u8],
        parts: &mut Vec<(Self, usize, &'a mut [u8])>,
    ) {
        if tasks < 2 {
            return parts.push((self, from, destination));
        }
        let (mut first, mut second) = (self.clone(), self.clone());
        let middle = match self.axes.iter().position(|axis| axis.size > 1) {
            Some(d) => {
                let axis = self.axes[d];
                // Whole tiles, where there are enough rows to choose.
                let half = (axis.size / 2).next_multiple_of(16.min(1 << (axis.size / 2).ilog2()));
                (first.axes[d].size, second.axes[d].size) = (half, axis.size - half);
                axis.advance((from, 0), half)
            }
            None => {
                (first.run, second.run) = (self.run / 2, self.run - self.run / 2);
                (from + first.run, first.run)
            }
        };
        let (low, high) = destination.split_at_mut(middle.1);
        first.split(tasks / 2, from, low, parts);
        second.split(tasks - tasks / 2, middle.0, high, parts);
    }
}
