//! The innermost kernel: a tile of sums held in registers while it runs through the depth.

use std::mem::MaybeUninit;

use super::element::{Element, MAX_LANES};
use super::pack::View;
use super::registers::{Registers, with_registers};
use super::upcoming::{Upcoming, prefetch_piece};
use crate::isa::Isa;

/// The rows of a full tile.
pub(super) const TILE_ROWS: usize = 6;

/// The vectors across a full tile: as many as the registers hold.
pub(super) const fn tile_vectors(vector_bytes: usize) -> usize {
    if vector_bytes == 64 || cfg!(target_arch = "aarch64") { 4 } else { 2 }
}

/// The columns of a full tile.
pub(super) fn tile_columns<T>(isa: Isa) -> usize {
    panel_columns(isa, size_of::<T>())
}

/// The width of the panels in which so many `rows` are fastest to read a right operand. One row needs
/// four vectors of sums to hide their latency.
pub fn fixed_panel_columns(isa: Isa, sum_bytes: usize, rows: usize) -> usize {
    match rows <= crate::tuning().few_rows {
        true => 4 * isa.register_bytes() / sum_bytes,
        false => panel_columns(isa, sum_bytes),
    }
}

/// [`tile_columns`] for sums of `sum_bytes` each: the width of a panel of a right operand that needs no packing.
pub(crate) fn panel_columns(isa: Isa, sum_bytes: usize) -> usize {
    tile_vectors(isa.register_bytes()) * isa.register_bytes() / sum_bytes
}

/// The rows of the next strip, when so many are `left`.
#[inline(always)]
pub(super) fn strip_height(left: usize) -> usize {
    // Two tiles of four keep the multipliers busy; one of one or two would not.
    if matches!(left, 7 | 8) { 4 } else { left.min(TILE_ROWS) }
}

/// Where a stretch of depth lies in its chain.
#[derive(Clone, Copy)]
pub(super) struct Stretch {
    /// The sums start from zero, not from the output.
    pub is_first: bool,
    /// The sums are final.
    pub is_last: bool,
}

/// The sums of a block: that of `(row, column)` is at `origin + rows[row] + columns[column]`.
#[derive(Clone, Copy)]
pub(super) struct Sums<'a, T> {
    pub origin: *mut T,
    pub rows: &'a [isize],
    /// Ascending.
    pub columns: &'a [isize],
    pub stretch: Stretch,
}

/// Continues each of `sums` with the products of its row of `lhs` and its column of `rhs`.
///
/// # Safety
/// The views must lie within their data, and have one depth and as many lines as `sums`. In `rhs`,
/// each panel of [`tile_columns`] lines must be adjacent and whole, and the panels evenly spaced.
/// Nothing else may use the sums.
pub(super) unsafe fn accumulate<T: Element>(
    isa: Isa,
    [lhs, rhs]: [View<T>; 2],
    sums: Sums<T>,
    upcoming: &mut Upcoming,
) {
    let mut row = 0;
    while row < sums.rows.len() {
        let height = strip_height(sums.rows.len() - row);
        let lhs = View { lines: &lhs.lines[row..][..height], ..lhs };
        let sums = Sums { rows: &sums.rows[row..][..height], ..sums };
        // SAFETY: the caller's promise covers any of the rows.
        unsafe {
            match height {
                1 => strip::<T, 1>(isa, &lhs, &rhs, &sums, upcoming),
                2..=4 => strip::<T, 4>(isa, &lhs, &rhs, &sums, upcoming),
                _ => strip::<T, TILE_ROWS>(isa, &lhs, &rhs, &sums, upcoming),
            }
        }
        row += height;
    }
}

/// One row of tiles. With fewer than `ROWS` rows, the last is computed more than once.
#[inline(never)]
unsafe fn strip<T: Element, const ROWS: usize>(
    isa: Isa,
    lhs: &View<T>,
    rhs: &View<T>,
    sums: &Sums<T>,
    upcoming: &mut Upcoming,
) {
    #[cfg(target_arch = "x86_64")]
    if const { matches!(T::ARITHMETIC, Some(super::element::Arithmetic::Bf16Pairs)) } {
        // SAFETY: the promise made to `accumulate`.
        return super::bf16_pairs::vectorize(
            isa,
            #[inline(always)]
            |simd| unsafe { strip_on::<T, _, ROWS>(simd, *lhs, *rhs, *sums, upcoming) },
        );
    } else if const { matches!(T::ARITHMETIC, Some(super::element::Arithmetic::ByteQuads)) } {
        // SAFETY: the promise made to `accumulate`.
        return super::byte_quads::vectorize(
            isa,
            #[inline(always)]
            |simd| unsafe { strip_on::<T, _, ROWS>(simd, *lhs, *rhs, *sums, upcoming) },
        );
    }
    // SAFETY: the promise made to `accumulate`.
    with_registers!(isa, T, simd => unsafe { strip_on::<T, _, ROWS>(simd, *lhs, *rhs, *sums, upcoming) })
}

#[inline(always)]
unsafe fn strip_on<T: Element, S: Registers, const ROWS: usize>(
    simd: S,
    lhs: View<T>,
    rhs: View<T>,
    sums: Sums<T>,
    upcoming: &mut Upcoming,
) {
    let lanes = S::lanes::<T>();
    let width = tile_vectors(S::BYTES) * lanes;
    let row = |index: usize| index.min(sums.rows.len() - 1);
    let lhs_rows: [_; ROWS] =
        std::array::from_fn(|r| lhs.data.as_ptr().wrapping_offset(lhs.origin + lhs.lines[row(r)]));
    let sum_rows: [_; ROWS] =
        std::array::from_fn(|r| sums.origin.wrapping_offset(sums.rows[row(r)]));
    let rhs_panel =
        |column: usize| rhs.data.as_ptr().wrapping_offset(rhs.origin + rhs.lines[column]);
    let is_adjacent =
        |columns: &[isize]| (columns[columns.len() - 1] - columns[0]) as usize + 1 == columns.len();
    let mut spare = [[MaybeUninit::<T>::uninit(); 4 * MAX_LANES]; ROWS];

    let mut column = 0;
    while column < sums.columns.len() {
        let rest = &sums.columns[column..];
        let columns = &rest[..width.min(rest.len())];
        let vectors = columns.len().div_ceil(lanes);
        let in_place = is_adjacent(columns) && columns.len() == vectors * lanes;
        let panels = if is_adjacent(rest) { (rest.len() / width).max(1) } else { 1 };
        // SAFETY: the promise made to `accumulate`. A tile whose vectors are not exactly its sums
        // works on `spare`, which is large enough for any tile and is filled before it is read.
        unsafe {
            let spare = spare.each_mut().map(|row| row.as_mut_ptr().cast::<T>());
            if !in_place && !sums.stretch.is_first {
                for (spare, row) in spare.into_iter().zip(sum_rows) {
                    spare.write_bytes(0, width);
                    columns.iter().enumerate().for_each(|(i, &at)| *spare.add(i) = *row.offset(at));
                }
            }
            let tiles = Tiles {
                lhs_rows,
                lhs_depth: lhs.depth,
                rhs: rhs_panel(column),
                rhs_depth: rhs.depth,
                panels,
                pitch: rhs.lines.get(width).map_or(0, |second| second - rhs.lines[0]),
                sums: if in_place { sum_rows.map(|row| row.offset(columns[0])) } else { spare },
                stretch: sums.stretch,
            };
            match vectors {
                1 => tiles.accumulate::<S, 1>(simd, upcoming),
                3 if const { tile_vectors(S::BYTES) == 4 } => {
                    tiles.accumulate::<S, 3>(simd, upcoming)
                }
                4 if const { tile_vectors(S::BYTES) == 4 } => {
                    tiles.accumulate::<S, 4>(simd, upcoming)
                }
                _ => tiles.accumulate::<S, 2>(simd, upcoming),
            }
            if !in_place {
                for (spare, row) in spare.into_iter().zip(sum_rows) {
                    columns.iter().enumerate().for_each(|(i, &at)| *row.offset(at) = *spare.add(i));
                }
            }
        }
        column += panels * width;
    }
}

/// Tiles side by side, whose sums are adjacent.
///
/// The depth is walked through tables of offsets, so one kernel serves packed and unpacked
/// operands, several contracting dimensions and the windows of a convolution.
struct Tiles<'a, T, const ROWS: usize> {
    lhs_rows: [*const T; ROWS],
    lhs_depth: &'a [isize],
    rhs: *const T,
    rhs_depth: &'a [isize],
    panels: usize,
    /// The distance from one panel of `rhs` to the next.
    pitch: isize,
    sums: [*mut T; ROWS],
    stretch: Stretch,
}

impl<T: Element, const ROWS: usize> Tiles<'_, T, ROWS> {
    #[inline(always)]
    unsafe fn accumulate<S: Registers, const VECTORS: usize>(
        &self,
        simd: S,
        upcoming: &mut Upcoming,
    ) {
        let width = VECTORS * S::lanes::<T>();
        for panel in 0..self.panels {
            let rhs = self.rhs.wrapping_offset(panel as isize * self.pitch);
            // SAFETY: `strip_on` gives this many whole panels.
            unsafe { self.tile::<S, VECTORS>(simd, rhs, panel * width, upcoming.next_share()) };
        }
    }

    #[inline(always)]
    #[expect(clippy::needless_range_loop, reason = "plain indices unroll into registers")]
    unsafe fn tile<S: Registers, const VECTORS: usize>(
        &self,
        simd: S,
        rhs: *const T,
        column: usize,
        pieces: &[usize],
    ) {
        let lanes = S::lanes::<T>();
        let zeros = [simd.splat(T::zeroed()); VECTORS];
        let mut sums = [zeros; ROWS];
        // SAFETY: `strip_on` gives rows of `VECTORS` whole vectors, and offsets within the operands.
        unsafe {
            if !self.stretch.is_first {
                for r in 0..ROWS {
                    for v in 0..VECTORS {
                        sums[r][v] = simd.read(self.sums[r].add(column + v * lanes));
                    }
                }
            }
            // Prefetches that come all at once are dropped, so they are spread over the depth.
            let (steps, mut step) = (self.lhs_depth.len().min(self.rhs_depth.len()), 0);
            let (interval, mut pieces) = ((steps / pieces.len().max(1)).max(1), pieces.iter());
            while step < steps {
                let end = pieces.next().map_or(steps, |&piece| {
                    prefetch_piece(piece);
                    steps.min(step + interval)
                });
                for step in std::mem::replace(&mut step, end)..end {
                    let lhs_step = *self.lhs_depth.get_unchecked(step);
                    let rhs_step = *self.rhs_depth.get_unchecked(step);
                    let mut b = zeros;
                    for v in 0..VECTORS {
                        b[v] = simd.read(rhs.wrapping_offset(rhs_step).add(v * lanes));
                    }
                    for r in 0..ROWS {
                        let a = simd.splat(*self.lhs_rows[r].wrapping_offset(lhs_step));
                        for v in 0..VECTORS {
                            sums[r][v] = simd.multiply_add::<T>([a, b[v], sums[r][v]]);
                        }
                    }
                }
            }
            if self.stretch.is_last {
                for r in 0..ROWS {
                    for v in 0..VECTORS {
                        sums[r][v] = simd.canonical::<T>(sums[r][v]);
                    }
                }
            }
            for r in 0..ROWS {
                for v in 0..VECTORS {
                    simd.write(sums[r][v], self.sums[r].add(column + v * lanes));
                }
            }
        }
    }
}
