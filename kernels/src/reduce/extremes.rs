//! Finds where a row has its maximum or minimum: the search behind argmax and argmin.

use super::{Reducer, Reducible};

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
