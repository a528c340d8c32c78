//! The inner loops of a body, written plainly for the compiler to vectorise.

use std::array;

use super::body::{Body, Combine, Reducible};
use super::short_rows::{self, TILE_ROWS};
use crate::Isa;

/// The most rows that [`Reducer::columns`] combines into one. A multiple of it gives several rows.
pub(super) const COLUMN_ROWS: usize = 8;

/// The columns that the narrowest vector of f32 holds.
const SHORT: usize = 4;

/// Runs of `length` elements, which start `step` apart.
#[derive(Clone, Copy)]
pub(super) struct Runs {
    pub length: usize,
    pub step: usize,
}

/// See [`Combine::rows`].
pub(super) type Rows<T> = fn(Isa, &[T], usize, T, &mut [T]);

/// The kernels of one body, on one type and instruction set. See [`Reducible::reducer`].
#[derive(Clone, Copy)]
pub struct Reducer<T> {
    pub(super) isa: Isa,
    pub(super) body: Body,
    pub(super) identity: T,
    pub(super) rows: Rows<T>,
    pub(super) squared_rows: Option<Rows<T>>,
    pub(super) columns: fn(Isa, &[T], usize, usize, &mut [T]),
    pub(super) accumulate: fn(Isa, &mut [T], &[T], Runs),
    pub(super) accumulate_one: fn(Isa, &mut [T], T),
    pub(super) scan_rows: fn(Isa, &[T], usize, T, bool, &mut [T]),
}

impl<T: Reducible> Reducer<T> {
    pub(super) fn new<C: Combine<T>>(isa: Isa, body: Body) -> Self {
        Self {
            isa,
            body,
            identity: C::IDENTITY,
            rows: C::rows,
            squared_rows: C::SQUARED_ROWS,
            columns: columns::<T, C>,
            accumulate: accumulate::<T, C>,
            accumulate_one: accumulate_one::<T, C>,
            scan_rows: scan_rows::<T, C>,
        }
    }

    /// The element that leaves every other as it is.
    pub fn identity(&self) -> T {
        self.identity
    }

    /// Combines each of `totals` with the element of `row` at its position.
    pub(super) fn accumulate_row(&self, totals: &mut [T], row: &[T]) {
        let whole = Runs { length: totals.len(), step: totals.len() };
        (self.accumulate)(self.isa, totals, row, whole);
    }

    /// Gives every NaN in `totals` the canonical bits.
    pub(super) fn settle(&self, totals: &mut [T]) {
        self.isa.vectorize(
            #[inline(always)]
            || {
                // Looking is far cheaper than the masked stores of the loop below, on AMD's AVX2.
                #[allow(clippy::eq_op)]
                if totals.iter().fold(false, |any, total| any | (total != total)) {
                    totals.iter_mut().for_each(|total| *total = total.canonical());
                }
            },
        );
    }
}

/// Folds each row in whatever order is fastest.
pub(super) fn fold_rows<T: Reducible, C: Combine<T>>(
    isa: Isa,
    input: &[T],
    length: usize,
    init: T,
    output: &mut [T],
) {
    const LANES: usize = 32;
    if short_rows::are_short::<T>(length, LANES) && output.len() >= 8 {
        return short_rows::for_each_tile(isa, input, length, output, |columns, output| {
            let mut totals = [init; TILE_ROWS];
            isa.vectorize(
                #[inline(always)]
                || {
                    for &column in columns.as_chunks().0 {
                        totals = zip_chunks::<T, C, TILE_ROWS>(totals, column);
                    }
                },
            );
            output.copy_from_slice(&totals[..output.len()]);
        });
    }
    isa.vectorize(
        #[inline(always)]
        || {
            for (row, total) in input.chunks_exact(length).zip(output) {
                let (chunks, rest) = row.as_chunks::<LANES>();
                *total = rest.iter().fold(init, |total, &element| C::combine(total, element));
                let Some((first, chunks)) = chunks.split_first() else { continue };
                let mut lanes = *first;
                for chunk in chunks {
                    lanes = zip_chunks::<T, C, LANES>(lanes, *chunk);
                }
                for half in [16, 8, 4, 2, 1] {
                    let (low, high) = lanes.split_at_mut(half);
                    zip_into::<T, C>(low, high);
                }
                *total = C::combine(*total, lanes[0]);
            }
        },
    );
}

#[inline(always)]
fn zip_into<T: Reducible, C: Combine<T>>(totals: &mut [T], elements: &[T]) {
    for (total, &element) in totals.iter_mut().zip(elements) {
        *total = C::combine(*total, element);
    }
}

/// One turn of a loop over chunks. Left alone, the compiler would vectorise across the turns, by
/// gathering.
#[inline(always)]
fn zip_chunks<T: Reducible, C: Combine<T>, const N: usize>(
    mut totals: [T; N],
    elements: [T; N],
) -> [T; N] {
    std::hint::black_box(());
    zip_into::<T, C>(&mut totals, &elements);
    totals
}

/// Sets `output` to the adjacent-pairs tree of `count` rows that start `step` apart. `count` is
/// 1, 2 or [`COLUMN_ROWS`].
fn columns<T: Reducible, C: Combine<T>>(
    isa: Isa,
    input: &[T],
    step: usize,
    count: usize,
    output: &mut [T],
) {
    if count < COLUMN_ROWS {
        let width = output.len();
        output.copy_from_slice(&input[..width]);
        if count == 2 {
            accumulate::<T, C>(isa, output, &input[step..], Runs { length: width, step: width });
        }
        return;
    }
    let width = output.len() / (count / COLUMN_ROWS);
    isa.vectorize(
        #[inline(always)]
        || {
            let groups = count / COLUMN_ROWS;
            for group in 0..groups {
                let (input, output) =
                    (&input[group * COLUMN_ROWS * step..], &mut output[group * width..]);
                // A short row is one vector, whose spare lanes the next group overwrites.
                if (2..=SHORT).contains(&width) && group + 1 < groups {
                    output[..SHORT].copy_from_slice(&eight_short_rows::<T, C>(input, step));
                } else {
                    eight_rows::<T, C>(input, step, &mut output[..width]);
                }
            }
        },
    );
}

#[inline(always)]
fn eight_rows<T: Reducible, C: Combine<T>>(input: &[T], step: usize, output: &mut [T]) {
    let width = output.len();
    let row = |row: usize| &input[row * step..][..width];
    let (a, b, c, d, e, f, g, h) = (row(0), row(1), row(2), row(3), row(4), row(5), row(6), row(7));
    for i in 0..width {
        let low = C::combine(C::combine(a[i], b[i]), C::combine(c[i], d[i]));
        let high = C::combine(C::combine(e[i], f[i]), C::combine(g[i], h[i]));
        output[i] = C::combine(low, high);
    }
}

/// [`eight_rows`] for [`SHORT`] columns.
#[inline(always)]
fn eight_short_rows<T: Reducible, C: Combine<T>>(input: &[T], step: usize) -> [T; SHORT] {
    let row = |row: usize| *input[row * step..].first_chunk().expect("more rows follow");
    let pair = |a: [T; SHORT], b: [T; SHORT]| array::from_fn(|at| C::combine(a[at], b[at]));
    pair(
        pair(pair(row(0), row(1)), pair(row(2), row(3))),
        pair(pair(row(4), row(5)), pair(row(6), row(7))),
    )
}

/// Combines consecutive runs of `totals` with the `runs` of `input`.
fn accumulate<T: Reducible, C: Combine<T>>(isa: Isa, totals: &mut [T], input: &[T], runs: Runs) {
    isa.vectorize(
        #[inline(always)]
        || accumulate_runs::<T, C>(totals, input, runs),
    );
}

#[inline(always)]
fn accumulate_runs<T: Reducible, C: Combine<T>>(totals: &mut [T], input: &[T], runs: Runs) {
    let Runs { length, step } = runs;
    let length = if length == step { totals.len() } else { length };
    if (length, step) == (1, 2) {
        // Pooling along the last dimension, where a constant step lets the loop be vectorised.
        let Some((last, totals)) = totals.split_last_mut() else { return };
        *last = C::combine(*last, input[2 * totals.len()]);
        for (total, pair) in totals.iter_mut().zip(input.as_chunks::<2>().0) {
            *total = C::combine(*total, pair[0]);
        }
    } else if length == 1 {
        for (index, total) in totals.iter_mut().enumerate() {
            *total = C::combine(*total, input[index * step]);
        }
    } else if length > 0 {
        for (index, totals) in totals.chunks_exact_mut(length).enumerate() {
            // Runs are often short, and whole chunks spare them the set-up of a general loop.
            let (chunks, rest) = input[index * step..][..length].as_chunks::<16>();
            let (total_chunks, total_rest) = totals.as_chunks_mut::<16>();
            for (totals, &chunk) in total_chunks.iter_mut().zip(chunks) {
                *totals = zip_chunks::<T, C, 16>(*totals, chunk);
            }
            zip_into::<T, C>(total_rest, rest);
        }
    }
}

fn accumulate_one<T: Reducible, C: Combine<T>>(isa: Isa, totals: &mut [T], element: T) {
    isa.vectorize(
        #[inline(always)]
        || totals.iter_mut().for_each(|total| *total = C::combine(*total, element)),
    );
}

/// The running fold of each row from `init`, from its first element or from its last.
fn scan_rows<T: Reducible, C: Combine<T>>(
    isa: Isa,
    input: &[T],
    length: usize,
    init: T,
    reverse: bool,
    output: &mut [T],
) {
    // Each step waits for the one before, so four rows take little longer than one.
    const TOGETHER: usize = 4;
    let grouped = input.len() - input.len() % (TOGETHER * length);
    let (input, rest) = input.split_at(grouped);
    let (output, rest_output) = output.split_at_mut(grouped);
    isa.vectorize(
        #[inline(always)]
        || {
            scan_groups::<T, C, TOGETHER>(input, length, init, reverse, output);
            scan_groups::<T, C, 1>(rest, length, init, reverse, rest_output);
        },
    );
}

#[inline(always)]
fn scan_groups<T: Reducible, C: Combine<T>, const ROWS: usize>(
    input: &[T],
    length: usize,
    init: T,
    reverse: bool,
    output: &mut [T],
) {
    const PIECE: usize = 16;
    let group = ROWS * length;
    for (input, output) in input.chunks_exact(group).zip(output.chunks_exact_mut(group)) {
        let mut totals = [init; ROWS];
        // Rows that are a power of two apart compete for the cache, so each is visited for a
        // whole piece at a time.
        let (pieces, rest) = (length / PIECE, length % PIECE);
        for piece in 0..pieces {
            let start = if reverse { length - (piece + 1) * PIECE } else { piece * PIECE };
            for (row, total) in totals.iter_mut().enumerate() {
                let at = row * length + start;
                scan::<T, C>(total, &input[at..][..PIECE], reverse, &mut output[at..][..PIECE]);
            }
        }
        for (row, total) in totals.iter_mut().enumerate() {
            let at = row * length + if reverse { 0 } else { length - rest };
            scan::<T, C>(total, &input[at..][..rest], reverse, &mut output[at..][..rest]);
        }
    }
}

#[inline(always)]
fn scan<T: Reducible, C: Combine<T>>(total: &mut T, input: &[T], reverse: bool, output: &mut [T]) {
    let step = |(output, &element): (&mut T, &T)| {
        *total = C::combine(*total, element);
        *output = *total;
    };
    let pairs = output.iter_mut().zip(input);
    if reverse { pairs.rev().for_each(step) } else { pairs.for_each(step) }
}
