//! Rows too short to fill a vector, turned into columns a tile at a time.

use bytemuck::{Pod, cast_slice, cast_slice_mut};

use crate::Isa;
use crate::gemm::transpose_rows;
use crate::scratch::with_scratch;

/// The rows of a tile, and so the distance from one of its columns to the next.
pub(super) const TILE_ROWS: usize = 64;

/// Whether rows of `length`, shorter than `limit`, can be turned.
pub(super) fn are_short<T>(length: usize, limit: usize) -> bool {
    matches!(size_of::<T>(), 4 | 8) && length < limit
}

/// Calls `visit(columns, output)` for each tile of the rows, with that tile's part of `output`.
pub(super) fn for_each_tile<T: Pod, R>(
    isa: Isa,
    input: &[T],
    length: usize,
    output: &mut [R],
    mut visit: impl FnMut(&[T], &mut [R]),
) {
    with_scratch(length * TILE_ROWS, |columns: &mut [T]| {
        for (rows, output) in input.chunks(TILE_ROWS * length).zip(output.chunks_mut(TILE_ROWS)) {
            if size_of::<T>() == 4 {
                transpose_rows::<i32>(isa, cast_slice(rows), length, cast_slice_mut(columns));
            } else {
                transpose_rows::<i64>(isa, cast_slice(rows), length, cast_slice_mut(columns));
            }
            visit(columns, output);
        }
    });
}
