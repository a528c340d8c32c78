//! The two innermost loops of a copy: runs, fills, reversals and plain strides.

use super::{Axis, narrow, transpose};
use crate::Isa;

/// With shorter rows, a copy goes down the columns.
const SHORTEST_LINE: usize = 8;

/// A matrix of runs, and where its first one is in the source and in the destination.
#[derive(Clone, Copy)]
pub(super) struct Plane {
    pub rows: Axis,
    pub columns: Axis,
    pub at: (usize, usize),
}

impl Plane {
    /// Copies runs of `run` bytes.
    pub fn copy(self, isa: Isa, run: usize, source: &[u8], destination: &mut [u8]) {
        match run {
            1 => self.copy_elements::<1>(isa, source, destination),
            2 => self.copy_elements::<2>(isa, source, destination),
            4 => self.copy_elements::<4>(isa, source, destination),
            8 => self.copy_elements::<8>(isa, source, destination),
            16 => self.copy_elements::<16>(isa, source, destination),
            3 if narrow::mirror(isa, self, source, destination) => {}
            _ => self.copy_each(run, source, destination),
        }
    }

    /// Inlined, so that a constant `run` becomes one load and one store.
    #[inline(always)]
    pub fn copy_each(self, run: usize, source: &[u8], destination: &mut [u8]) {
        // A few runs do not repay the divisions below.
        if self.rows.size == 1 && self.columns.size < SHORTEST_LINE {
            for (from, to) in (0..self.columns.size).map(|at| self.columns.advance(self.at, at)) {
                copy_run(&source[from..][..run], &mut destination[to..][..run]);
            }
            return;
        }
        let is_narrow = self.columns.size < SHORTEST_LINE.min(self.rows.size);
        let (lines, along) =
            if is_narrow { (self.columns, self.rows) } else { (self.rows, self.columns) };
        // Short enough for the other lines to find these in the cache.
        let stretch = if is_narrow { 256 } else { along.size.max(1) };
        for first in (0..along.size).step_by(stretch) {
            let (corner, last) =
                (along.advance(self.at, first), stretch.min(along.size - first) - 1);
            for line in 0..lines.size {
                let start = lines.advance(corner, line);
                let (end, steps) = (along.advance(start, last), (along.source, along.destination));
                let rest = if steps.0.min(steps.1) >= run as isize {
                    let from = source[start.0..end.0].chunks_exact(steps.0 as usize);
                    let to = destination[start.1..end.1].chunks_exact_mut(steps.1 as usize);
                    // A closure might not be inlined, and would then call `memcpy` for each element.
                    for (to, from) in to.zip(from) {
                        copy_run(&from[..run], &mut to[..run]);
                    }
                    last
                } else {
                    0
                };
                for (from, to) in (rest..=last).map(|step| along.advance(start, step)) {
                    copy_run(&source[from..][..run], &mut destination[to..][..run]);
                }
            }
        }
    }

    fn copy_elements<const N: usize>(self, isa: Isa, source: &[u8], destination: &mut [u8]) {
        let Self { rows, columns, at } = self;
        let size = N as isize;
        let is_fill_or_reversal = columns.source == 0 || columns.source == -size;
        if columns.destination == size && rows.source == size && !is_fill_or_reversal {
            return transpose::copy::<N>(isa, self, source, destination);
        }
        if narrow::pick::<N>(isa, self, source, destination)
            || narrow::reverse_channels::<N>(isa, self, source, destination)
        {
            return;
        }
        if columns.destination != size || !is_fill_or_reversal || columns.size < SHORTEST_LINE {
            return self.copy_each(N, source, destination);
        }
        for row in 0..rows.size {
            let (from, to) = rows.advance(at, row);
            let (line, _) = destination[to..][..columns.size * N].as_chunks_mut::<N>();
            if columns.source == 0 {
                line.fill(source[from..][..N].as_chunks::<N>().0[0]);
            } else {
                let (backwards, _) = source[from + N - columns.size * N..from + N].as_chunks();
                line.iter_mut().zip(backwards.iter().rev()).for_each(|(to, from)| *to = *from);
            }
        }
    }

    /// The part of this plane that starts at `(row, column)` and is at most `size`.
    #[inline(always)]
    pub fn part(self, (row, column): (usize, usize), size: (usize, usize)) -> Self {
        Self {
            rows: Axis { size: size.0.min(self.rows.size - row), ..self.rows },
            columns: Axis { size: size.1.min(self.columns.size - column), ..self.columns },
            at: self.columns.advance(self.rows.advance(self.at, row), column),
        }
    }
}

/// `copy_from_slice`, with two overlapping moves in place of a call for a short run.
#[inline(always)]
fn copy_run(from: &[u8], to: &mut [u8]) {
    #[inline(always)]
    fn both_ends<const N: usize>(from: &[u8], to: &mut [u8]) {
        let last = from.len() - N;
        to[..N].copy_from_slice(&from[..N]);
        to[last..][..N].copy_from_slice(&from[last..][..N]);
    }
    match from.len() {
        2..4 => both_ends::<2>(from, to),
        4..8 => both_ends::<4>(from, to),
        8..16 => both_ends::<8>(from, to),
        16..32 => both_ends::<16>(from, to),
        32..=64 => both_ends::<32>(from, to),
        65..=128 => both_ends::<64>(from, to),
        _ => to.copy_from_slice(from),
    }
}
