//! The two innermost loops of a copy: runs, fills, reversals and plain strides.

use super::{Axis, transpose};
use crate::Isa;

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
            _ => self.copy_each(run, source, destination),
        }
    }

    /// Inlined, so that a constant `run` becomes one load and one store.
    #[inline(always)]
    pub fn copy_each(self, run: usize, source: &[u8], destination: &mut [u8]) {
        for row in 0..self.rows.size {
            let start = self.rows.advance(self.at, row);
            for column in 0..self.columns.size {
                let (from, to) = self.columns.advance(start, column);
                destination[to..][..run].copy_from_slice(&source[from..][..run]);
            }
        }
    }

    fn copy_elements<const N: usize>(self, isa: Isa, source: &[u8], destination: &mut [u8]) {
        let Self { rows, columns, at } = self;
        let size = N as isize;
        if columns.destination != size {
            return self.copy_each(N, source, destination);
        }
        if rows.source == size && columns.source != 0 && columns.source != -size {
            return transpose::copy::<N>(isa, self, source, destination);
        }
        for row in 0..rows.size {
            let (from, to) = rows.advance(at, row);
            let (line, _) = destination[to..][..columns.size * N].as_chunks_mut::<N>();
            let element = |at: usize| source[at..][..N].as_chunks::<N>().0[0];
            if columns.source == 0 {
                line.fill(element(from));
            } else if columns.source == -size {
                let (backwards, _) = source[from + N - columns.size * N..from + N].as_chunks();
                line.iter_mut().zip(backwards.iter().rev()).for_each(|(to, from)| *to = *from);
            } else {
                for (column, to) in line.iter_mut().enumerate() {
                    *to = element(columns.advance((from, 0), column).0);
                }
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
