//! Arithmetic on the finished sums of a block, while they are still in the cache.

use fearless_simd::prelude::*;

use super::pack::View;
use super::tile::Sums;
use super::upcoming::list_pieces;
use crate::chain::{Operator, apply, canonical};
use crate::{Isa, with_simd};

/// The rows that go through the links together, one vector of each.
const ROWS: usize = 8;

/// The other operand of a link.
#[derive(Clone, Copy)]
pub enum Term<'a> {
    Uniform(f32),
    /// One row, which stands for all.
    Row(&'a [f32]),
    /// One element for each of the output.
    Whole(&'a [f32]),
}

/// What each sum goes through before it is the output, rounding after every link.
pub type Epilogue<'a> = &'a [(Operator, Term<'a>)];

/// Adds the pieces of the terms that `sums`, which start at `origin` in the output, will need.
pub(super) fn list_terms(links: Epilogue, origin: isize, sums: Sums<f32>, pieces: &mut Vec<usize>) {
    for (_, term) in links {
        if let Term::Whole(data) = term {
            list_pieces(View { data, origin, lines: sums.columns, depth: sums.rows }, pieces);
        }
    }
}

/// Takes `sums`, which start at `origin` in the output, through `links`.
///
/// # Safety
/// The sums must lie within the output, and nothing else may use them. Their columns must be adjacent,
/// and whole vectors.
pub(super) unsafe fn finish(isa: Isa, links: Epilogue, origin: isize, sums: Sums<f32>) {
    // SAFETY: the caller's promise.
    with_simd!(isa, simd => unsafe { finish_on(simd, links, origin, sums) });
}

#[inline(always)]
unsafe fn finish_on<S: Simd>(simd: S, links: Epilogue, origin: isize, sums: Sums<f32>) {
    let lanes = S::f32s::LEN;
    let read = |data: &[f32], at: usize| S::f32s::from_slice(simd, &data[at..at + lanes]);
    let row_length = links.iter().find_map(|(_, term)| match term {
        Term::Row(row) => Some(row.len()),
        _ => None,
    });
    let origin_in_row = origin as usize % row_length.unwrap_or(1);
    for rows in sums.rows.chunks(ROWS) {
        // With fewer rows, the last is computed more than once.
        let rows: [_; ROWS] = std::array::from_fn(|row| rows[row.min(rows.len() - 1)]);
        for &column in sums.columns.iter().step_by(lanes) {
            let place = |row: usize| sums.origin.wrapping_offset(rows[row] + column);
            let mut values = [S::f32s::splat(simd, 0.0); ROWS];
            for (row, value) in values.iter_mut().enumerate() {
                // SAFETY: the promise made to `finish`.
                *value = read(unsafe { std::slice::from_raw_parts(place(row), lanes) }, 0);
            }
            for &(operator, term) in links {
                let y = match term {
                    Term::Uniform(y) => S::f32s::splat(simd, y),
                    Term::Row(row) => read(row, origin_in_row + column as usize),
                    Term::Whole(data) => {
                        let y = |row: usize| read(data, (origin + rows[row] + column) as usize);
                        apply(operator, &mut values, y);
                        continue;
                    }
                };
                apply(
                    operator,
                    &mut values,
                    #[inline(always)]
                    |_| y,
                );
            }
            for (row, value) in values.into_iter().enumerate() {
                // SAFETY: the promise made to `finish`.
                let to = unsafe { std::slice::from_raw_parts_mut(place(row), lanes) };
                canonical(simd, value).store_slice(to);
            }
        }
    }
}
