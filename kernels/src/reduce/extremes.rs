//! Finds where a line has its maximum or minimum: the search behind argmax and argmin.

use std::hint::select_unpredictable;

use super::short_rows::{self, TILE_ROWS};
use super::{Axis, Body, Reducer, Reducible, streaming_nanos};
use crate::Isa;
use crate::scratch::with_scratch;
use crate::threads::for_each_chunk;

/// The position given for a line whose outcome may depend on how ties are broken.
pub const UNDECIDED: u32 = u32::MAX;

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
                let width = (inner - column).min(Search::<T>::WIDEST).min(found.len());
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
            extremes.copy_from_slice(&rows[..found.len()]);
            found.fill(0);
            self.isa.vectorize(
                #[inline(always)]
                || {
                    let row = |position: usize| (&rows[position * step..], position as u32);
                    for position in (1..count).step_by(2) {
                        let pair = [row(position), row((position + 1).min(count - 1))];
                        match self.is_maximum {
                            true => challenge(extremes, found, pair, T::gt),
                            false => challenge(extremes, found, pair, T::lt),
                        }
                    }
                    for (found, &extreme) in found.iter_mut().zip(&*extremes) {
                        *found = self.outcome(extreme, *found);
                    }
                },
            );
        });
    }
}

/// A NaN takes the lead, and only another can take it away.
///
/// It takes two rows because one alone compiles to masked stores, which are slow on AMD's AVX2.
#[inline(always)]
#[allow(clippy::eq_op)]
fn challenge<T: Reducible>(
    extremes: &mut [T],
    found: &mut [u32],
    rows: [(&[T], u32); 2],
    beats: impl Fn(&T, &T) -> bool,
) {
    let [(first, first_position), (second, second_position)] = rows;
    for ((extreme, found), (&a, &b)) in extremes.iter_mut().zip(found).zip(first.iter().zip(second))
    {
        for (element, position) in [(a, first_position), (b, second_position)] {
            let leads = beats(&element, extreme) | (element != element);
            *extreme = select_unpredictable(leads, element, *extreme);
            *found = select_unpredictable(leads, position, *found);
        }
    }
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
