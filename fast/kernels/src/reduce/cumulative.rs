//! Running folds along one axis, such as cumulative sums.

use super::{Axis, Reducer, Reducible, streaming_nanos};
use crate::threads::for_each_chunk;

impl<T: Reducible> Reducer<T> {
    /// Sets each of `output` to the fold from `init` of the elements of `input` up to its own
    /// position along `axis`, starting at the first or, if `reverse`, at the last.
    pub fn cumulative(&self, input: &[T], axis: Axis, init: T, reverse: bool, output: &mut [T]) {
        let Axis { length, inner, .. } = axis;
        let nanos = if inner == 1 { input.len() / 2 } else { 2 * streaming_nanos(input) };
        for_each_chunk(output, length.saturating_mul(inner), nanos, |start, output| {
            let input = &input[start..][..output.len()];
            // A group of short rows is settled while it is still in the cache.
            let group =
                if inner == 1 { 4 * length.max(256 / length * length) } else { length * inner };
            for (input, output) in input.chunks(group).zip(output.chunks_mut(group)) {
                if inner == 1 {
                    (self.scan_rows)(self.isa, input, length, init, reverse, output);
                } else {
                    self.scan_columns(input, inner, init, reverse, output);
                }
                self.settle(output);
            }
        });
    }

    fn scan_columns(&self, input: &[T], width: usize, init: T, reverse: bool, output: &mut [T]) {
        let mut rows = input.chunks_exact(width).zip(output.chunks_exact_mut(width));
        let mut previous: Option<&[T]> = None;
        while let Some((row, totals)) = if reverse { rows.next_back() } else { rows.next() } {
            match previous {
                Some(previous) => totals.copy_from_slice(previous),
                None => totals.fill(init),
            }
            self.accumulate_row(totals, row);
            previous = Some(totals);
        }
    }
}
