//! Sums of rows by adjacent pairs, with shuffles that keep the leaves in index order.
//!
//! A missing leaf counts as -0, which changes no sum. So every tree here is complete.
#![allow(unsafe_code)]

use fearless_simd::{Select, Simd, SimdBase};
use num_traits::float::FloatCore;

use crate::cache::prefetch;
use crate::{Isa, taken};

/// The longest row. A power of two, so that a block of a longer row is a subtree of it.
pub(super) const ROW_BLOCK: usize = 4096;

/// The longest row of [`sum_tiny_rows`].
pub(super) const TINY_ROW: usize = 4;

/// Sets each of `output` to `init` plus the sum of the next `length` elements of `input`.
///
/// `V` has `LANES` lanes, which are 8 or 16. Rows of up to `LANES²` are summed side by side, one in
/// each lane. Longer ones are first shrunk to 64 elements at most. With `SQUARED`, the leaves are the
/// squares of the elements.
#[inline(always)]
pub(super) fn sum_rows<
    S: Simd,
    V: SimdBase<S, Element: FloatCore>,
    const LANES: usize,
    const SQUARED: bool,
>(
    simd: S,
    input: &[V::Element],
    length: usize,
    init: V::Element,
    output: &mut [V::Element],
) {
    const SHRUNK: usize = 64;
    let zero = V::Element::neg_zero();
    let mut shrunk = [[zero; SHRUNK]; LANES];
    let mut halfway = [zero; ROW_BLOCK / 8];
    for (first, output) in (0..).step_by(LANES).zip(output.chunks_mut(LANES)) {
        let rows = &input[first * length..];
        let (mut short, mut step, mut short_length) = (rows, length, length);
        if length > LANES * LANES {
            for (row, shrunk) in shrunk.iter_mut().enumerate().take(output.len()) {
                let row = &rows[row * length..];
                short_length = if length > SHRUNK * LANES {
                    let count = shrink::<S, V, LANES, SQUARED>(simd, row, length, &mut halfway);
                    shrink::<S, V, LANES, false>(simd, &halfway, count, shrunk)
                } else {
                    shrink::<S, V, LANES, SQUARED>(simd, row, length, shrunk)
                };
            }
            (short, step) = (shrunk.as_flattened(), SHRUNK);
        }
        let sums = match SQUARED && length <= LANES * LANES {
            true => sum_short_rows::<S, V, LANES, true>(simd, short, step, short_length),
            false => sum_short_rows::<S, V, LANES, false>(simd, short, step, short_length),
        } + init;
        match output.first_chunk_mut::<LANES>() {
            Some(output) => sums.store_slice(output),
            None => output.copy_from_slice(&sums.as_slice()[..output.len()]),
        }
    }
}

/// [`sum_rows`] for rows of `N`, from 2 to 4, such as points in space. A constant `N` makes the loads shuffles.
pub(super) fn sum_tiny_rows<T: FloatCore, const N: usize>(
    isa: Isa,
    input: &[T],
    init: T,
    output: &mut [T],
) {
    taken("reduce.tiny_rows");
    isa.vectorize(
        #[inline(always)]
        || {
            for (total, row) in output.iter_mut().zip(input.as_chunks::<N>().0) {
                let leaf = |at: usize| row.get(at).copied().unwrap_or(T::neg_zero());
                *total = (leaf(0) + leaf(1)) + (leaf(2) + leaf(3)) + init;
            }
        },
    );
}

/// Writes the sum of each `LANES` of the first `length` elements, in whole vectors, and returns their number.
#[inline(always)]
fn shrink<S: Simd, V: SimdBase<S, Element: FloatCore>, const LANES: usize, const SQUARED: bool>(
    simd: S,
    elements: &[V::Element],
    length: usize,
    sums: &mut [V::Element],
) -> usize {
    let (zero, sums) = (V::splat(simd, V::Element::neg_zero()), sums.as_chunks_mut::<LANES>().0);
    let (squares, rest) = elements[..length].as_chunks::<LANES>().0.as_chunks::<LANES>();
    for (square, sums) in squares.iter().zip(&mut *sums) {
        lane_sums(
            simd,
            #[inline(always)]
            |at| leaves::<S, V, SQUARED>(V::from_slice(simd, &square[at])),
        )
        .store_slice(sums);
    }
    if !length.is_multiple_of(LANES * LANES) {
        let (start, count) = (length / LANES * LANES, length % LANES);
        let last = leaves::<S, V, SQUARED>(load::<S, V, LANES>(simd, elements, start));
        let last = first_lanes::<S, V>(simd, count).select(last, zero);
        let sum = lane_sums(
            simd,
            #[inline(always)]
            |at| match rest.get(at) {
                Some(lanes) => leaves::<S, V, SQUARED>(V::from_slice(simd, lanes)),
                None if at == rest.len() => last,
                None => zero,
            },
        );
        sum.store_slice(&mut sums[squares.len()]);
    }
    length.div_ceil(LANES)
}

/// Lane `i` of the result is the sum of the `length` elements from `rows[i * step]`.
#[inline(always)]
fn sum_short_rows<
    S: Simd,
    V: SimdBase<S, Element: FloatCore>,
    const LANES: usize,
    const SQUARED: bool,
>(
    simd: S,
    rows: &[V::Element],
    step: usize,
    length: usize,
) -> V {
    let zero = V::splat(simd, V::Element::neg_zero());
    let (mut pieces, mut count) = ([zero; LANES], length.div_ceil(LANES));
    for (start, piece) in (0..length).step_by(LANES).zip(&mut pieces) {
        let present = first_lanes::<S, V>(simd, length - start);
        // Checked once, and not for each lane.
        if let Some(square) = rows.get(start..start + (LANES - 1) * step + LANES) {
            // SAFETY: the last row's vector ends where `square` does.
            let whole =
                |row: usize| unsafe { square.get_unchecked(row * step..row * step + LANES) };
            *piece = lane_sums(
                simd,
                #[inline(always)]
                |row| {
                    prefetch(square.as_ptr().wrapping_add((LANES + row) * step));
                    present.select(leaves::<S, V, SQUARED>(V::from_slice(simd, whole(row))), zero)
                },
            );
            continue;
        }
        *piece = lane_sums(
            simd,
            #[inline(always)]
            |row| {
                let elements = load::<S, V, LANES>(simd, rows, row * step + start);
                present.select(leaves::<S, V, SQUARED>(elements), zero)
            },
        );
    }
    while count > 1 {
        for at in 0..count.div_ceil(2) {
            pieces[at] =
                pieces[2 * at] + if 2 * at + 1 < count { pieces[2 * at + 1] } else { zero };
        }
        count = count.div_ceil(2);
    }
    pieces[0]
}

#[inline(always)]
fn leaves<S: Simd, V: SimdBase<S>, const SQUARED: bool>(elements: V) -> V {
    if SQUARED { elements * elements } else { elements }
}

#[inline(always)]
fn first_lanes<S: Simd, V: SimdBase<S, Element: FloatCore>>(simd: S, count: usize) -> V::Mask {
    let number = |lane: usize| num_traits::cast(lane as u8).expect("a float holds a byte");
    V::from_fn(simd, number).simd_lt(V::splat(simd, number(count.min(V::LEN))))
}

/// The vector at `start`. Its lanes past the end of `elements` are arbitrary.
#[inline(always)]
fn load<S: Simd, V: SimdBase<S, Element: FloatCore>, const LANES: usize>(
    simd: S,
    elements: &[V::Element],
    start: usize,
) -> V {
    #[inline(never)]
    fn padded<T: FloatCore, const LANES: usize>(rest: &[T]) -> [T; LANES] {
        let mut lanes = [T::zero(); LANES];
        lanes[..rest.len()].copy_from_slice(rest);
        lanes
    }
    match elements.get(start..start + LANES) {
        Some(lanes) => V::from_slice(simd, lanes),
        None if start >= elements.len() => V::splat(simd, V::Element::neg_zero()),
        None => V::from_slice(simd, &padded::<_, LANES>(&elements[start..])),
    }
}

/// Lane `i` of the result is the sum of the lanes of `vector(i)`.
#[inline(always)]
fn lane_sums<S: Simd, V: SimdBase<S>>(simd: S, vector: impl Fn(usize) -> V) -> V {
    macro_rules! four {
        ($first:expr) => {{
            let low = add_pairs(simd, vector($first), vector($first + 1), NEIGHBOURS);
            let high = add_pairs(simd, vector($first + 2), vector($first + 3), NEIGHBOURS);
            add_pairs(simd, low, high, NEIGHBOURS)
        }};
    }
    let eight = add_pairs(simd, four!(0), four!(4), HALVES);
    if const { V::LEN == 8 } {
        return eight;
    }
    add_pairs(simd, eight, add_pairs(simd, four!(8), four!(12), HALVES), HALVES)
}

/// The lanes of two vectors of eight that make pairs. Only the last of three steps moves elements
/// between the halves of a vector, which costs more.
type Pairs = [[usize; 8]; 2];
const NEIGHBOURS: Pairs = [[0, 2, 8, 10, 4, 6, 12, 14], [1, 3, 9, 11, 5, 7, 13, 15]];
const HALVES: Pairs = [[0, 1, 2, 3, 8, 9, 10, 11], [4, 5, 6, 7, 12, 13, 14, 15]];

/// Sums of `pairs` of the lanes of `a` followed by `b`. In sixteen lanes the pairs are always adjacent.
#[inline(always)]
fn add_pairs<S: Simd, V: SimdBase<S>>(simd: S, a: V, b: V, pairs: Pairs) -> V {
    if const { V::LEN == 16 } {
        return a.unzip_low(b) + a.unzip_high(b);
    }
    shuffle(simd, a, b, pairs[0]) + shuffle(simd, a, b, pairs[1])
}

#[inline(always)]
fn shuffle<S: Simd, V: SimdBase<S>>(simd: S, a: V, b: V, from: [usize; 8]) -> V {
    V::from_fn(
        simd,
        #[inline(always)]
        |lane| if from[lane] < 8 { a[from[lane]] } else { b[from[lane] - 8] },
    )
}
