//! A rectangle within a matrix.

use super::field::subtract_multiple;
use super::{Field, Processor};

/// The columns that one thread takes at a time. A sum across columns is made for each group, and then
/// over the groups.
pub(super) const GROUP: usize = 32;

/// A routine works column by column on a block that is no wider than this, and by products beyond it.
pub(super) const NARROW: usize = 8;

/// Element `(i, j)` is `elements[i + j * stride]`.
#[derive(Clone, Copy)]
pub struct Block<S> {
    pub elements: S,
    pub rows: usize,
    pub columns: usize,
    pub stride: usize,
}

impl<T: Field> Block<&[T]> {
    #[inline(always)]
    pub(super) fn column(&self, j: usize) -> &[T] {
        &self.elements[j * self.stride..][..self.rows]
    }

    /// `self · v`.
    pub(super) fn times(self, p: impl Processor<T>, v: &[T]) -> Vec<T> {
        let mut sums = vec![T::ZERO; self.rows * self.columns.div_ceil(GROUP)];
        let groups = (0..).step_by(GROUP).zip(sums.chunks_mut(self.rows));
        p.for_each(self.rows * self.columns, groups, &|(first, sum)| {
            p.vectorize(
                #[inline(always)]
                || {
                    for (j, &factor) in v.iter().enumerate().skip(first).take(GROUP) {
                        subtract_multiple(sum, -factor, self.column(j));
                    }
                },
            )
        });
        add_groups(p, sums, self.rows)
    }
}

/// The sum of the vectors of `length` that lie one after another in `sums`.
pub(super) fn add_groups<T: Field>(
    p: impl Processor<T>,
    mut sums: Vec<T>,
    length: usize,
) -> Vec<T> {
    let (total, others) = sums.split_at_mut(length);
    p.vectorize(
        #[inline(always)]
        || {
            for other in others.chunks(length) {
                for (total, &x) in total.iter_mut().zip(other) {
                    *total += x;
                }
            }
        },
    );
    sums.truncate(length);
    sums
}

impl<T: Field> Block<&mut [T]> {
    #[inline(always)]
    pub(super) fn column_mut(&mut self, j: usize) -> &mut [T] {
        &mut self.elements[j * self.stride..][..self.rows]
    }

    #[inline(always)]
    pub(super) fn shared(&self) -> Block<&[T]> {
        Block {
            elements: self.elements,
            rows: self.rows,
            columns: self.columns,
            stride: self.stride,
        }
    }

    /// The columns before `j`, and the others.
    #[inline(always)]
    pub(super) fn split(&mut self, j: usize) -> [Block<&mut [T]>; 2] {
        let Self { rows, columns, stride, .. } = *self;
        let (left, right) = self.elements.split_at_mut((j * stride).min(self.elements.len()));
        [
            Block { elements: left, rows, columns: j, stride },
            Block { elements: right, rows, columns: columns - j, stride },
        ]
    }

    /// Each [`GROUP`] of columns, with the number of its first.
    pub(super) fn groups(self) -> impl Iterator<Item = (usize, Self)> {
        let Self { elements, rows, columns, stride } = self;
        let groups = (0..columns).step_by(GROUP).zip(elements.chunks_mut((GROUP * stride).max(1)));
        groups.map(move |(first, elements)| {
            (first, Self { elements, rows, columns: GROUP.min(columns - first), stride })
        })
    }

    /// Does `change` to each column, given its number. It visits each element so many `times`.
    #[inline(always)]
    pub(super) fn for_each_column(
        self,
        p: impl Processor<T>,
        times: usize,
        change: impl Fn(usize, &mut [T]) + Sync,
    ) {
        p.for_each(times * self.rows * self.columns, self.groups(), &|(first, mut group)| {
            p.vectorize(
                #[inline(always)]
                || {
                    for j in 0..group.columns {
                        change(first + j, group.column_mut(j));
                    }
                },
            )
        });
    }
}
