//! Reduction along one axis, tiled and threaded without changing the tree.

use super::loops::COLUMN_ROWS;
use super::pairwise::{ROW_BLOCK, TINY_ROW};
use super::{Axis, Reducer, Reducible, streaming_nanos};
use crate::scratch::with_scratch;
use crate::taken;
use crate::threads::for_each_chunk;
use crate::tuning;

impl<T: Reducible> Reducer<T> {
    /// Sets each of `output`, of shape `[outer, inner]`, to `init` combined with its elements.
    ///
    /// A float sum is `init + tree`, where the tree adds adjacent pairs, then pairs of those, and
    /// carries an odd one up. Any other body is regrouped freely, so it must be associative.
    pub fn reduce(&self, input: &[T], axis: Axis, init: T, output: &mut [T]) {
        self.reduce_with(self, input, axis, init, output);
    }

    /// [`Self::reduce`] of the squares of `input`, as in a norm. False if there is no kernel for that.
    pub fn reduce_squares(&self, input: &[T], axis: Axis, init: T, output: &mut [T]) -> bool {
        let suits = axis.inner == 1 && axis.length > TINY_ROW;
        let Some(rows) = self.squared_rows.filter(|_| suits) else { return false };
        taken("reduce.squares");
        self.reduce_with(&Self { rows, ..*self }, input, axis, init, output);
        true
    }

    /// `first` reads `input`, and gives the totals of its blocks.
    fn reduce_with(&self, first: &Self, input: &[T], axis: Axis, init: T, output: &mut [T]) {
        if input.is_empty() {
            return output.fill(init);
        }
        let block =
            if axis.inner == 1 { tuning().row_block.min(ROW_BLOCK) } else { tuning().column_block };
        if axis.length <= block {
            first.reduce_blocks(input, axis, axis.length, init, output);
            return self.settle(output);
        }
        taken("reduce.blocks");
        let blocks = Axis { length: axis.length.div_ceil(block), ..axis };
        with_scratch(output.len() * blocks.length, |partial| {
            first.reduce_blocks(input, axis, block, self.identity, partial);
            self.reduce(partial, blocks, init, output);
        });
    }

    /// Reduces each `block` elements along the axis; the last block may be shorter.
    fn reduce_blocks(&self, input: &[T], axis: Axis, block: usize, init: T, output: &mut [T]) {
        let Axis { length, inner, .. } = axis;
        let blocks = length.div_ceil(block);
        let nanos = streaming_nanos(input) + output.len();
        if inner == 1 && length.is_multiple_of(block) {
            return for_each_chunk(output, 1, nanos, |start, output| {
                let rows = &input[start * block..][..output.len() * block];
                (self.rows)(self.isa, rows, block, init, output);
            });
        }
        // Threads share a row only in pieces that are long enough to stream.
        let unit = if inner == 1 || inner > 512 { inner.min(256) } else { inner };
        for_each_chunk(output, unit, nanos, |mut start, mut output| {
            while !output.is_empty() {
                let (line, column) = (start / inner, start % inner);
                let first = line % blocks * block;
                let count = block.min(length - first);
                let rows = &input[(line / blocks * length + first) * inner + column..];
                let width = (inner - column).min(tuning().column_tile_bytes / size_of::<T>());
                let (tile, rest) = output.split_at_mut(width.min(output.len()));
                if inner == 1 {
                    (self.rows)(self.isa, &rows[..count], count, init, tile);
                } else {
                    with_scratch(tile.len() * count.ilog2() as usize, |spare| {
                        self.column_tree(rows, inner, count, tile, spare);
                    });
                    (self.accumulate_one)(self.isa, tile, init);
                }
                start += tile.len();
                output = rest;
            }
        });
    }

    /// Sets `output` to the tree of `count` rows that start `step` apart.
    fn column_tree(
        &self,
        rows: &[T],
        step: usize,
        count: usize,
        output: &mut [T],
        spare: &mut [T],
    ) {
        if matches!(count, 1 | 2 | COLUMN_ROWS) {
            return (self.columns)(self.isa, rows, step, count, output);
        }
        let (width, groups) = (output.len(), count / COLUMN_ROWS);
        // Short rows do not repay a call for each few, so one call does the lowest levels of the tree.
        if groups > 1 && count.is_multiple_of(COLUMN_ROWS) && width <= tuning().short_columns {
            taken("reduce.short_columns");
            return with_scratch(groups * width, |totals| {
                (self.columns)(self.isa, rows, step, count, totals);
                self.column_tree(totals, width, groups, output, spare);
            });
        }
        let left = count.next_power_of_two() / 2;
        self.column_tree(rows, step, left, output, spare);
        let (right, spare) = spare.split_at_mut(output.len());
        self.column_tree(&rows[left * step..], step, count - left, right, spare);
        self.accumulate_row(output, right);
    }
}
