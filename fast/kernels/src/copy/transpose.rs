//! Transposes a plane in cache-sized tiles of square blocks, each block in registers.

use fearless_simd::{Simd, prelude::*, u8x16, u16x8, u32x4, u64x2};

use super::narrow;
use super::plane::Plane;
use crate::cache::{CACHE_LINE, prefetch_run};
use crate::{Isa, tuning, with_simd};

/// Bytes of a block's row. Only AVX-512 gains by wider ones: other shuffles stay within 16 bytes.
const BLOCK: usize = 16;
const WIDE_BLOCK: usize = 64;

/// Rows and columns of a tile.
const TILE: (usize, usize) = (64, 64);

/// The length of a tile of a plane that is narrower than a block, or has a few lines.
const NARROW_TILE: usize = 1024;

/// Copies `N`-byte elements that are adjacent along rows in the source, and along columns in the
/// destination.
pub(super) fn copy<const N: usize>(isa: Isa, plane: Plane, source: &[u8], destination: &mut [u8]) {
    let (rows, columns) = (plane.rows.size, plane.columns.size);
    let narrowest = rows.min(columns) * N;
    let is_narrow = narrowest < BLOCK || rows.min(columns) <= 4 && N < BLOCK;
    if is_narrow || N == BLOCK {
        let length = if is_narrow { NARROW_TILE } else { TILE.0 };
        for row in (0..rows).step_by(length) {
            for column in (0..columns).step_by(length) {
                let part = plane.part((row, column), (length, length));
                if !(narrow::pick::<N>(isa, part, source, destination)
                    || narrow::weave::<N>(isa, part, source, destination))
                {
                    part.copy_each(N, source, destination);
                }
            }
        }
        return;
    }
    let is_wide = N >= 4 && narrowest >= WIDE_BLOCK && isa.vector_bytes() == WIDE_BLOCK;
    let side = if is_wide { WIDE_BLOCK } else { BLOCK } / N;
    // The lines of a narrow plane follow each other.
    let prefetches =
        source.len().min(destination.len()) > tuning().block_bytes && narrowest >= CACHE_LINE;
    // The last tile, and the last block of a tile, may overlap the one before.
    let starts = |size: usize, step| (0..size).step_by(step).map(move |at| at.min(size - side));
    let mut tiles = starts(rows, TILE.0)
        .flat_map(|row| starts(columns, TILE.1).map(move |column| plane.part((row, column), TILE)))
        .peekable();
    while let Some(tile) = tiles.next() {
        let tiles = (tile, tiles.peek().copied().filter(|_| prefetches));
        with_simd!(isa, simd => copy_tile::<_, N>(simd, is_wide, tiles, source, destination));
    }
}

#[inline(always)]
fn copy_tile<S: Simd, const N: usize>(
    simd: S,
    is_wide: bool,
    tiles: (Plane, Option<Plane>),
    from: &[u8],
    to: &mut [u8],
) {
    if const { size_of::<S::u8s>() == WIDE_BLOCK && N == 4 } && is_wide {
        copy_blocks::<S, S::u32s, N>(simd, tiles, from, to);
    } else if const { size_of::<S::u8s>() == WIDE_BLOCK && N == 8 } && is_wide {
        copy_blocks::<S, S::u64s, N>(simd, tiles, from, to);
    } else if const { N == 1 } {
        copy_blocks::<S, u8x16<S>, N>(simd, tiles, from, to);
    } else if const { N == 2 } {
        copy_blocks::<S, u16x8<S>, N>(simd, tiles, from, to);
    } else if const { N == 4 } {
        copy_blocks::<S, u32x4<S>, N>(simd, tiles, from, to);
    } else {
        copy_blocks::<S, u64x2<S>, N>(simd, tiles, from, to);
    }
}

/// Copies one tile, and asks for the memory of the next.
#[inline(always)]
fn copy_blocks<S: Simd, V: SimdBase<S>, const N: usize>(
    simd: S,
    (Plane { rows, columns, at }, next): (Plane, Option<Plane>),
    source: &[u8],
    destination: &mut [u8],
) {
    let (side, bytes) = (V::LEN, V::LEN * N);
    let blocks = rows.size.div_ceil(side) * columns.size.div_ceil(side);
    let mut lines = 0..TILE.0.max(TILE.1);
    let share = lines.len().div_ceil(blocks);
    for row in 0..rows.size.div_ceil(side) {
        for column in 0..columns.size.div_ceil(side) {
            if let Some(next) = next {
                lines
                    .by_ref()
                    .take(share)
                    .for_each(|line| prefetch_line::<N>(next, line, source, destination));
            }
            let row = rows.advance(at, (row * side).min(rows.size - side));
            let corner = columns.advance(row, (column * side).min(columns.size - side));
            let mut block = [V::from_bytes(V::Bytes::splat(simd, 0)); BLOCK];
            for (i, vector) in block[..side].iter_mut().enumerate() {
                let (from, _) = columns.advance(corner, i);
                *vector = V::from_bytes(V::Bytes::from_slice(simd, &source[from..from + bytes]));
            }
            // Each perfect shuffle rotates the bits of an element's position by one.
            for _ in 0..side.ilog2() {
                let before = block;
                for i in 0..side / 2 {
                    (block[2 * i], block[2 * i + 1]) = before[i].interleave(before[i + side / 2]);
                }
            }
            for (i, vector) in block[..side].iter().enumerate() {
                let (_, to) = rows.advance(corner, i);
                vector.to_bytes().store_slice(&mut destination[to..to + bytes]);
            }
        }
    }
}

/// The lines of a tile are too many and too short for the processor to follow.
#[inline(always)]
fn prefetch_line<const N: usize>(tile: Plane, line: usize, source: &[u8], destination: &[u8]) {
    let Plane { rows, columns, at } = tile;
    if line < columns.size {
        let from = source.as_ptr().wrapping_add(columns.advance(at, line).0);
        prefetch_run(from, rows.size * N + CACHE_LINE);
    }
    if line < rows.size {
        let to = destination.as_ptr().wrapping_add(rows.advance(at, line).1);
        prefetch_run(to, columns.size * N + CACHE_LINE);
    }
}
