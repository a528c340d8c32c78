//! Transposes a plane in cache-sized tiles of square blocks, each block in registers.

use fearless_simd::{Simd, prelude::*, u8x16, u16x8, u32x4, u64x2};

use super::plane::Plane;
use crate::cache::{CACHE_LINE, prefetch_run};
use crate::{Isa, tuning, with_simd};

/// Bytes of a block's row. Wider vectors gain nothing: their shuffles must cross 16-byte lanes.
const BLOCK: usize = 16;

/// Rows and columns of a tile.
const TILE: (usize, usize) = (64, 64);

/// Copies `N`-byte elements that are adjacent along rows in the source, and along columns in the
/// destination.
pub(super) fn copy<const N: usize>(isa: Isa, plane: Plane, source: &[u8], destination: &mut [u8]) {
    // The lines of a narrow plane follow each other.
    let is_large = source.len().min(destination.len()) > tuning().block_bytes
        && plane.rows.size.min(plane.columns.size) * N >= CACHE_LINE;
    for row in (0..plane.rows.size).step_by(TILE.0) {
        for column in (0..plane.columns.size).step_by(TILE.1) {
            let tile = plane.part((row, column), TILE);
            let side = BLOCK / N;
            let whole = (tile.rows.size / side * side, tile.columns.size / side * side);
            let blocks = tile.part((0, 0), whole);
            let next = match column + TILE.1 {
                _ if !is_large => plane.part((0, 0), (0, 0)),
                next if next < plane.columns.size => plane.part((row, next), TILE),
                _ => plane.part((plane.rows.size.min(row + TILE.0), 0), TILE),
            };
            with_simd!(isa, simd => copy_blocks::<_, N>(simd, [blocks, next], source, destination));
            tile.part((0, whole.1), (whole.0, side)).copy_each(N, source, destination);
            tile.part((whole.0, 0), (side, TILE.1)).copy_each(N, source, destination);
        }
    }
}

/// Copies the first plane, and asks for the memory of the second.
#[inline(always)]
fn copy_blocks<S: Simd, const N: usize>(
    simd: S,
    [plane, next]: [Plane; 2],
    source: &[u8],
    destination: &mut [u8],
) {
    let Plane { rows, columns, at } = plane;
    let side = BLOCK / N;
    for row in 0..rows.size / side {
        // The lines of a tile are too many and too short for the processor to follow.
        for line in row * side..(row + 1) * side {
            if line < next.columns.size {
                let from = source.as_ptr().wrapping_add(columns.advance(next.at, line).0);
                prefetch_run(from, next.rows.size * N + CACHE_LINE);
            }
            if line < next.rows.size {
                let to = destination.as_ptr().wrapping_add(rows.advance(next.at, line).1);
                prefetch_run(to, next.columns.size * N + CACHE_LINE);
            }
        }
        for column in 0..columns.size / side {
            let corner = columns.advance(rows.advance(at, row * side), column * side);
            let mut block = [u8x16::splat(simd, 0); BLOCK];
            for (i, vector) in block[..side].iter_mut().enumerate() {
                let (from, _) = columns.advance(corner, i);
                *vector = u8x16::from_slice(simd, &source[from..from + BLOCK]);
            }
            // Each perfect shuffle rotates the bits of an element's position by one.
            for _ in 0..side.ilog2() {
                let before = block;
                for i in 0..side / 2 {
                    (block[2 * i], block[2 * i + 1]) =
                        interleave::<S, N>(before[i], before[i + side / 2]);
                }
            }
            for (i, vector) in block[..side].iter().enumerate() {
                let (_, to) = rows.advance(corner, i);
                vector.store_slice(&mut destination[to..to + BLOCK]);
            }
        }
    }
}

/// Alternates the `N`-byte elements of two vectors.
#[inline(always)]
fn interleave<S: Simd, const N: usize>(a: u8x16<S>, b: u8x16<S>) -> (u8x16<S>, u8x16<S>) {
    #[inline(always)]
    fn as_lanes<S: Simd, V: SimdBase<S>>(a: V::Bytes, b: V::Bytes) -> (V::Bytes, V::Bytes) {
        let (low, high) = V::from_bytes(a).interleave(V::from_bytes(b));
        (low.to_bytes(), high.to_bytes())
    }
    match N {
        1 => a.interleave(b),
        2 => as_lanes::<S, u16x8<S>>(a, b),
        4 => as_lanes::<S, u32x4<S>>(a, b),
        _ => as_lanes::<S, u64x2<S>>(a, b),
    }
}
