//! Finds where a line has its maximum or minimum: the search behind argmax and argmin.

use crate::tuning;
use std::hint::select_unpredictable;
use std::ops::Range;

use super::short_rows::{self, TILE_ROWS};
use super::{Axis, Body, Reducer, Reducible, streaming_nanos};
use crate::Isa;
use crate::scratch::with_scratch;
use crate::threads::for_each_chunk;

/// The position given for a line whose outcome may depend on how ties are broken.
pub const UNDECIDED: u32 = u32::MAX;

/// More would be too many streams for the processor to prefetch.
const ROWS_AT_ONCE: usize = 16;

/// Sets each of `found`, of shape `[outer, inner]`, to the position of the first extreme of its
/// line. It is [`UNDECIDED`] if that is a NaN or a float's zero, or does not beat `init`.
pub fn locate_extremes<T: Reducible>(
    reducer: &Reducer<T>,
    input: &[T],
    Axis { length, inner, .. }: Axis,
    init: T,
    found: &mut [u32],
) {
    let search = Search { isa: reducer.isa, is_maximum: reducer.body == Body::Maximum, init };
    let unit = if inner == 1 && length >= 64 { 1 } else { TILE_ROWS };
    for_each_chunk(found, unit, 3 * streaming_nanos(input), |mut start, mut found| {
        let rows = || &input[start * length..][..found.len() * length];
        if inner == 1 && short_rows::are_short::<T>(length, 64) {
            short_rows::for_each_tile(search.isa, rows(), length, found, |columns, found| {
                search.down_columns(columns, TILE_ROWS, length, found);
            });
        } else if inner == 1 {
            for (row, found) in rows().chunks_exact(length).zip(found) {
                let mut first = usize::MAX;
                for_each_extreme(reducer, row, &mut |position| first = first.min(position));
                *found = search.outcome(row[first], first as u32);
            }
        } else {
            while !found.is_empty() {
                let (slice, column) = (start / inner, start % inner);
                let width = (inner - column)
                    .min(tuning().searched_columns.min(Search::<T>::WIDEST))
                    .min(found.len());
                let tile = found.split_off_mut(..width).expect("it is no longer than the rest");
                search.down_columns(&input[slice * length * inner + column..], inner, length, tile);
                start += width;
            }
        }
    });
}

struct Search<T> {
    isa: Isa,
    is_maximum: bool,
    init: T,
}

impl<T: Reducible> Search<T> {
    const WIDEST: usize = 512;

    #[inline(always)]
    fn outcome(&self, extreme: T, position: u32) -> u32 {
        let beats_init = if self.is_maximum { extreme > self.init } else { extreme < self.init };
        let is_zero = T::HAS_TWO_ZEROS & (extreme == T::zeroed());
        if beats_init & !is_zero { position } else { UNDECIDED }
    }

    /// Searches `count` rows that start `step` apart, and are as long as `found`.
    fn down_columns(&self, rows: &[T], step: usize, count: usize, found: &mut [u32]) {
        with_scratch(found.len(), |extremes: &mut [T]| {
            self.isa.vectorize(
                #[inline(always)]
                || {
                    for first in (0..count).step_by(ROWS_AT_ONCE) {
                        let positions = first..count.min(first + ROWS_AT_ONCE);
                        let pass = Pass { rows, step, is_last: positions.end == count, positions };
                        match self.is_maximum {
                            true => self.across(&pass, extremes, found, T::gt),
                            false => self.across(&pass, extremes, found, T::lt),
                        }
                    }
                },
            );
        });
    }

    #[inline(always)]
    fn across(
        &self,
        pass: &Pass<T>,
        extremes: &mut [T],
        found: &mut [u32],
        beats: impl Fn(&T, &T) -> bool + Copy,
    ) {
        let wide = self.blocks::<16>(pass, 0, extremes, found, beats);
        let narrow = self.blocks::<4>(pass, wide, extremes, found, beats);
        self.blocks::<1>(pass, narrow, extremes, found, beats);
    }

    /// Searches whole blocks of `N` columns from `column` on, and gives the first that is left.
    /// A NaN takes the lead, and only another can take it away.
    ///
    /// The leaders are local: selecting in memory compiles to masked stores, slow on AMD's AVX2.
    #[inline(always)]
    #[allow(clippy::eq_op)]
    fn blocks<const N: usize>(
        &self,
        pass: &Pass<T>,
        mut column: usize,
        extremes: &mut [T],
        found: &mut [u32],
        beats: impl Fn(&T, &T) -> bool,
    ) -> usize {
        let extremes = extremes[column..].as_chunks_mut::<N>().0;
        for (extremes, found) in extremes.iter_mut().zip(found[column..].as_chunks_mut::<N>().0) {
            let row = |position: usize| -> [T; N] {
                *pass.rows[position * pass.step + column..].first_chunk().expect("rows are whole")
            };
            let is_first = pass.positions.start == 0;
            let (mut leaders, mut places) =
                if is_first { (row(0), [0; N]) } else { (*extremes, *found) };
            for position in pass.positions.start.max(1)..pass.positions.end {
                let row = row(position);
                for lane in 0..N {
                    let leads = beats(&row[lane], &leaders[lane]) | (row[lane] != row[lane]);
                    leaders[lane] = select_unpredictable(leads, row[lane], leaders[lane]);
                    places[lane] = select_unpredictable(leads, position as u32, places[lane]);
                }
            }
            if pass.is_last {
                for lane in 0..N {
                    places[lane] = self.outcome(leaders[lane], places[lane]);
                }
            }
            (*extremes, *found) = (leaders, places);
            column += N;
        }
        column
    }
}

/// The rows at `positions`, of those that start `step` apart.
struct Pass<'a, T> {
    rows: &'a [T],
    step: usize,
    positions: Range<usize>,
    is_last: bool,
}

/// Calls `found` in ascending order with each position of `row` whose element equals the extreme
/// that `reducer` computes, or is a NaN if there is one.
pub fn for_each_extreme<T: Reducible>(
    reducer: &Reducer<T>,
    row: &[T],
    found: &mut dyn FnMut(usize),
) {
    const CHUNK: usize = 64;
    if row.is_empty() {
        return;
    }
    let mut extreme = [reducer.identity];
    (reducer.rows)(reducer.isa, row, row.len(), reducer.identity, &mut extreme);
    let [extreme] = extreme;
    // Without a NaN in the row, no element differs from itself.
    #[allow(clippy::eq_op)]
    let is_extreme = |element: T| (element == extreme) | (element != element);
    let mut search = |start: usize, elements: &[T]| {
        (start..).zip(elements).filter(|(_, x)| is_extreme(**x)).for_each(|(at, _)| found(at));
    };
    let (chunks, rest) = row.as_chunks::<CHUNK>();
    reducer.isa.vectorize(
        #[inline(always)]
        || {
            for (index, chunk) in chunks.iter().enumerate() {
                if chunk.iter().fold(false, |any, &element| any | is_extreme(element)) {
                    search(index * CHUNK, chunk);
                }
            }
        },
    );
    search(row.len() - rest.len(), rest);
}
