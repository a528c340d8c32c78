//! The loops of a contraction, and tables of the offsets that they visit.

use std::ops::Range;

/// Indices into [`Axis::strides`].
pub(crate) const LHS: usize = 0;
pub(crate) const RHS: usize = 1;
pub(crate) const OUT: usize = 2;

/// One loop of a contraction.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Axis {
    pub size: usize,
    /// How many elements one step moves in the left operand, the right operand and the output.
    pub strides: [isize; 3],
}

impl Axis {
    /// The same loop over a copy of the right operand, in which it moves by `stride`.
    pub(super) fn with_rhs_stride(self, stride: usize) -> Self {
        let [lhs, _, out] = self.strides;
        Self { strides: [lhs, stride as isize, out], ..self }
    }
}

/// Nested loops, outermost first, counted through as one.
#[derive(Clone, Debug, Default)]
pub(super) struct Axes(Vec<Axis>);

impl Axes {
    /// Drops the loops of one step and joins those that continue each other.
    pub fn new(axes: impl IntoIterator<Item = Axis>) -> Self {
        let mut joined: Vec<Axis> = Vec::new();
        for axis in axes.into_iter().filter(|axis| axis.size != 1) {
            match joined.last_mut() {
                Some(outer) if outer.strides == axis.strides.map(|s| s * axis.size as isize) => {
                    *outer = Axis { size: outer.size * axis.size, ..axis };
                }
                _ => joined.push(axis),
            }
        }
        Self(joined)
    }

    pub fn as_slice(&self) -> &[Axis] {
        &self.0
    }

    /// The innermost loop, or one of a single step.
    pub fn innermost(&self) -> Axis {
        self.0.last().copied().unwrap_or(Axis { size: 1, strides: [0; 3] })
    }

    /// The loop, unless there are several.
    pub fn single(&self) -> Option<Axis> {
        (self.0.len() <= 1).then(|| self.innermost())
    }

    pub fn count(&self) -> usize {
        self.0.iter().map(|axis| axis.size).product()
    }

    /// Whether the loops visit adjacent elements of `array`, in ascending order.
    pub fn is_contiguous(&self, array: usize) -> bool {
        let mut extent = 1;
        self.0.iter().rev().all(|axis| {
            let adjacent = axis.strides[array] == extent;
            extent *= axis.size as isize;
            adjacent
        })
    }

    /// The offsets in the three arrays at step `index`.
    pub fn offsets_at(&self, mut index: usize) -> [isize; 3] {
        let mut offsets = [0; 3];
        for axis in self.0.iter().rev() {
            for (offset, stride) in offsets.iter_mut().zip(axis.strides) {
                *offset += (index % axis.size) as isize * stride;
            }
            index /= axis.size;
        }
        offsets
    }

    /// Replaces `table` with the offsets in `array` of the given steps.
    pub fn tabulate(&self, array: usize, steps: Range<usize>, table: &mut Vec<isize>) {
        table.clear();
        let inner = self.innermost();
        let (mut step, stride) = (steps.start, inner.strides[array]);
        while step < steps.end {
            let first = self.offsets_at(step)[array];
            let length = (inner.size - step % inner.size).min(steps.end - step);
            table.extend((0..length as isize).map(|index| first + index * stride));
            step += length;
        }
    }
}

/// The stretches of `table` whose offsets are adjacent.
pub(super) fn runs(table: &[isize]) -> impl Iterator<Item = &[isize]> {
    table.chunk_by(|&offset, &next| next == offset + 1)
}
