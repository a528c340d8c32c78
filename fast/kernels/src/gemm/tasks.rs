//! Cuts a contraction's output into blocks, and shares them among threads.

use crate::tuning;
use std::ops::Range;

use super::tile::Stretch;
use crate::threads;

const MAX_TASKS_PER_THREAD: usize = 4;

/// A range of indices cut into near-equal parts, each a whole number of units.
#[derive(Clone, Copy)]
pub(super) struct Cut {
    length: usize,
    unit: usize,
    parts: usize,
}

impl Cut {
    /// The fewest parts that are no longer than `longest`, or than one unit.
    pub fn new(length: usize, unit: usize, longest: usize) -> Self {
        Self { length, unit, parts: length.div_ceil((longest / unit).max(1) * unit) }
    }

    /// One part, which may be cut further.
    pub fn whole(length: usize, unit: usize) -> Self {
        Self { length, unit, parts: 1 }
    }

    pub fn part_length(self) -> usize {
        self.length.div_ceil(self.parts)
    }

    fn part(self, index: usize) -> Range<usize> {
        let units = self.length.div_ceil(self.unit);
        let (each, extra) = (units / self.parts, units % self.parts);
        let start = |index: usize| ((index * each + index.min(extra)) * self.unit).min(self.length);
        start(index)..start(index + 1)
    }

    pub fn parts(self) -> impl Iterator<Item = Range<usize>> {
        (0..self.parts).map(move |index| self.part(index))
    }

    /// The parts in order, as stretches of a chain.
    pub fn stretches(self) -> impl Iterator<Item = (Range<usize>, Stretch)> {
        (0..self.parts).map(move |index| {
            (self.part(index), Stretch { is_first: index == 0, is_last: index + 1 == self.parts })
        })
    }

    fn can_be_finer(self) -> bool {
        self.parts < self.length.div_ceil(self.unit)
    }
}

/// A part of the output that one thread computes from start to finish.
#[derive(Clone)]
pub(super) struct Block {
    pub batch: Range<usize>,
    pub rows: Range<usize>,
    pub columns: Range<usize>,
}

/// Runs `task` on blocks no larger than the cuts allow, which together take `nanos` on one thread.
pub(super) fn for_each_block(cuts: [Cut; 3], nanos: usize, task: &(dyn Fn(Block) + Sync)) {
    let [mut batch, mut rows, mut columns] = cuts;
    let threads = threads::worth(nanos);
    if threads == 1 && cuts.iter().all(|cut| cut.parts == 1) {
        let [batch, rows, columns] = cuts.map(|cut| 0..cut.length);
        return task(Block { batch, rows, columns });
    }
    let wanted =
        threads * (nanos / threads / tuning().nanos_per_task).clamp(1, MAX_TASKS_PER_THREAD);
    let count = loop {
        let count = batch.parts * rows.parts * columns.parts;
        let is_even = count.is_multiple_of(threads) || count > 2 * MAX_TASKS_PER_THREAD * threads;
        // Each part of the rows packs the right operand again, which costs more than reading the
        // left one again for each part of the columns.
        let is_tall = rows.part_length() > 3 * columns.part_length();
        if threads == 1 || (count >= wanted && is_even) {
            break count;
        } else if batch.can_be_finer() {
            batch.parts += 1;
        } else if rows.can_be_finer() && (is_tall || !columns.can_be_finer()) {
            rows.parts += 1;
        } else if columns.can_be_finer() {
            columns.parts += 1;
        } else {
            break count;
        }
    };
    threads::for_each_task(threads, count, &|index| {
        task(Block {
            batch: batch.part(index / columns.parts / rows.parts),
            rows: rows.part(index / columns.parts % rows.parts),
            columns: columns.part(index % columns.parts),
        })
    });
}
