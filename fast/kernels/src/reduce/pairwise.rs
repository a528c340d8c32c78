//! Sums of rows by adjacent pairs, with shuffles that keep the leaves in index order.
//!
//! A missing leaf counts as -0, which changes no sum. So every tree here is complete.

use fearless_simd::{Simd, SimdBase};
use num_traits::float::FloatCore;

/// The lanes of a vector `V`.
const LANES: usize = 8;

/// The longest row that is summed across lanes: one vector for each lane.
const SHORT: usize = LANES * LANES;

/// The longest row. A power of two, so that a block of a longer row is a subtree of it.
pub(super) const ROW_BLOCK: usize = SHORT * SHORT;

/// Sets each of `output` to `init` plus the sum of the next `length` elements of `input`.
#[inline(always)]
pub(super) fn sum_rows<S: Simd, V: SimdBase<S, Element: FloatCore>>(
    simd: S,
    input: &[V::Element],
    length: usize,
    init: V::Element,
    output: &mut [V::Element],
) {
    let zero = V::Element::neg_zero();
    let mut shrunk = [[zero; SHORT]; LANES];
    let mut eighths = [zero; ROW_BLOCK / LANES];
    for (rows, output) in input.chunks(LANES * length).zip(output.chunks_mut(LANES)) {
        let (mut short, mut step, mut short_length) = (rows, length, length);
        if length > SHORT {
            for (row, shrunk) in rows.chunks_exact(length).zip(&mut shrunk) {
                short_length = if length > SHORT * LANES {
                    let count = shrink::<S, V>(simd, row, &mut eighths);
                    shrink::<S, V>(simd, &eighths[..count], shrunk)
                } else {
                    shrink::<S, V>(simd, row, shrunk)
                };
            }
            (short, step) = (shrunk.as_flattened(), SHORT);
            short_length = short_length.next_multiple_of(LANES);
        }
        let sums = sum_short_rows::<S, V>(simd, short, step, short_length) + init;
        output.copy_from_slice(&sums.as_slice()[..output.len()]);
    }
}

/// Writes the sum of each eight elements of `row`, in whole vectors, and returns their number.
#[inline(always)]
fn shrink<S: Simd, V: SimdBase<S, Element: FloatCore>>(
    simd: S,
    row: &[V::Element],
    sums: &mut [V::Element],
) -> usize {
    let (chunks, rest) = row.as_chunks::<SHORT>();
    let mut last = [V::Element::neg_zero(); SHORT];
    let last = if rest.is_empty() {
        None
    } else {
        last[..rest.len()].copy_from_slice(rest);
        Some(&last)
    };
    for (chunk, sums) in chunks.iter().chain(last).zip(sums.as_chunks_mut::<LANES>().0) {
        let mut vectors = [V::splat(simd, chunk[0]); LANES];
        for (vector, lanes) in vectors.iter_mut().zip(chunk.as_chunks::<LANES>().0) {
            *vector = V::from_slice(simd, lanes);
        }
        lane_sums(simd, vectors).store_slice(sums);
    }
    row.len().div_ceil(LANES)
}

/// Lane `i` of the result is the sum of the `length` elements from `rows[i * step]`.
#[inline(always)]
fn sum_short_rows<S: Simd, V: SimdBase<S, Element: FloatCore>>(
    simd: S,
    rows: &[V::Element],
    step: usize,
    length: usize,
) -> V {
    let zero = V::splat(simd, V::Element::neg_zero());
    let mut pieces = [zero; LANES];
    for (start, piece) in (0..length).step_by(LANES).zip(&mut pieces) {
        let present = V::from_fn(simd, |lane| (start + lane < length).into());
        let present = present.simd_gt(zero);
        let mut vectors = [zero; LANES];
        for (row, vector) in vectors.iter_mut().enumerate() {
            let rest = rows.get(row * step + start..).unwrap_or_default();
            let lanes = match rest.first_chunk::<LANES>() {
                Some(lanes) => V::from_slice(simd, lanes),
                None => V::from_fn(simd, |lane| rest.get(lane).copied().unwrap_or_default()),
            };
            *vector = fearless_simd::Select::select(present, lanes, zero);
        }
        *piece = lane_sums(simd, vectors);
    }
    let [a, b, c, d, e, f, g, h] = pieces;
    ((a + b) + (c + d)) + ((e + f) + (g + h))
}

/// Lane `i` of the result is the sum of the lanes of `vectors[i]`. Only the last step moves
/// elements between the halves of a vector, which costs more.
#[inline(always)]
fn lane_sums<S: Simd, V: SimdBase<S>>(simd: S, vectors: [V; LANES]) -> V {
    let [a, b, c, d, e, f, g, h] = vectors;
    let low = add_neighbours(simd, add_neighbours(simd, a, b), add_neighbours(simd, c, d));
    let high = add_neighbours(simd, add_neighbours(simd, e, f), add_neighbours(simd, g, h));
    shuffle(simd, low, high, [0, 1, 2, 3, 8, 9, 10, 11])
        + shuffle(simd, low, high, [4, 5, 6, 7, 12, 13, 14, 15])
}

/// In each half: the two pair sums from that half of `a`, then the two from that half of `b`.
#[inline(always)]
fn add_neighbours<S: Simd, V: SimdBase<S>>(simd: S, a: V, b: V) -> V {
    shuffle(simd, a, b, [0, 2, 8, 10, 4, 6, 12, 14])
        + shuffle(simd, a, b, [1, 3, 9, 11, 5, 7, 13, 15])
}

/// The lanes `from` of `a` followed by `b`.
#[inline(always)]
fn shuffle<S: Simd, V: SimdBase<S>>(simd: S, a: V, b: V, from: [usize; LANES]) -> V {
    V::from_fn(
        simd,
        #[inline(always)]
        |lane| if from[lane] < LANES { a[from[lane]] } else { b[from[lane] - LANES] },
    )
}
