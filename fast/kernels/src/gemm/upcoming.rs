//! The memory that the next blocks will read. Tiles ask for it a little at a time, so that waiting
//! for it overlaps their arithmetic.

use super::axes::runs;
use super::pack::{View, starts_adjacent};
use crate::cache::{CACHE_LINE, prefetch_run};

/// What a tile asks for at once.
const PIECE_BYTES: usize = 4 * CACHE_LINE;

/// Shorter runs are parts of windows or of scattered lines, which would be asked for many times over.
const SHORTEST_RUN: usize = CACHE_LINE;

/// Adds the addresses of the pieces that cover `block`.
pub(super) fn list_pieces<T>(block: View<T>, pieces: &mut Vec<usize>) {
    list_pieces_from(
        block.data.as_ptr().wrapping_offset(block.origin),
        [block.lines, block.depth],
        pieces,
    );
}

/// The same for the elements at each sum of two offsets from `origin`.
pub(super) fn list_pieces_from<T>(
    origin: *const T,
    [lines, depth]: [&[isize]; 2],
    pieces: &mut Vec<usize>,
) {
    let (inner, outer) = if starts_adjacent(lines) { (lines, depth) } else { (depth, lines) };
    // A wrong guess only asks for the wrong memory.
    let seems_one = matches!(inner, [first, .., last] if last - first + 1 == inner.len() as isize);
    let (whole, rest) = inner.split_at(if seems_one { inner.len() } else { 0 });
    let runs = seems_one.then_some(whole).into_iter().chain(runs(rest));
    for run in runs.take_while(|run| size_of::<T>() * run.len() >= SHORTEST_RUN) {
        // The runs of a packed panel, or of whole rows, continue each other.
        let is_one = outer.windows(2).all(|pair| pair[1] - pair[0] == run.len() as isize);
        let (outer, runs) =
            if is_one { (&outer[..outer.len().min(1)], outer.len()) } else { (outer, 1) };
        for offset in outer {
            let start = origin.wrapping_offset(offset + run[0]).addr();
            let bytes = size_of::<T>() * run.len() * runs;
            let count = (start % CACHE_LINE + bytes).div_ceil(PIECE_BYTES);
            pieces.extend((0..count).map(|at| start + at * PIECE_BYTES));
        }
    }
}

/// The pieces that are left, and each tile's share of them.
pub(super) struct Upcoming<'a> {
    pieces: &'a [usize],
    per_tile: usize,
}

impl<'a> Upcoming<'a> {
    pub fn new(pieces: &'a [usize], tiles: usize) -> Self {
        Self { pieces, per_tile: pieces.len().div_ceil(tiles) }
    }

    #[inline(always)]
    pub fn next_share(&mut self) -> &'a [usize] {
        let share;
        (share, self.pieces) = self.pieces.split_at(self.per_tile.min(self.pieces.len()));
        share
    }
}

#[inline(always)]
pub(super) fn prefetch_piece(address: usize) {
    prefetch_run(std::ptr::without_provenance(address), PIECE_BYTES);
}
