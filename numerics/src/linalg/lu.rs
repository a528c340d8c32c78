//! The LU factorization with partial pivoting (`getrf`).

use std::convert::Infallible;

use super::field::{divide, first_largest, subtract_multiple};
use super::strips::Strip;
use super::triangular::substitute;
use super::{Block, Field, Processor, Row, Strips, WIDTH};

/// Overwrites `a` with `U` and, below the diagonal, the unit triangular `L`, where `P a = L U`.
///
/// Returns the row that each step swapped its own with, and the first zero pivot if there is one.
pub fn lu<T: Field>(p: impl Processor<T>, a: &mut Strips<T>) -> (Vec<usize>, Option<usize>) {
    let Ok(swaps) = a.eliminate(
        p,
        |strip| Ok::<_, Infallible>(factor(p, strip)),
        |l, pivots, Strip { rows, width, .. }| {
            swap_rows(rows, pivots);
            substitute(p, (l, 0..pivots.len()), (rows, 0..width), true);
        },
    );
    let each = || (0..).step_by(WIDTH).zip(&swaps);
    p.for_each(4 * a.count(), a.strips.iter_mut().enumerate(), &|(number, strip)| {
        each().skip(number + 1).for_each(|(first, pivots)| swap_rows(&mut strip[first..], pivots));
    });
    let pivots = each().flat_map(|(first, pivots)| pivots.iter().map(move |row| first + row));
    let pivots = Vec::from_iter(pivots);
    let singular = (0..pivots.len()).find(|&j| a.strips[j / WIDTH][j][j % WIDTH] == T::ZERO);
    (pivots, singular)
}

/// Gives the pivots, counted from the strip's diagonal.
fn factor<T: Field>(p: impl Processor<T>, mut strip: Strip<T>) -> Vec<usize> {
    let mut pivots = vec![0; strip.width.min(strip.rows.len())];
    for lanes in strip.blocks() {
        let steps = lanes.start..lanes.end.min(pivots.len());
        let (mut columns, own) = (strip.columns(&lanes), &mut pivots[steps.clone()]);
        p.vectorize(
            #[inline(always)]
            || factor_columns(columns.whole_mut(), own),
        );
        swap_rows(&mut strip.rows[lanes.start..], own);
        own.iter_mut().for_each(|row| *row += lanes.start);
        strip.set_columns(&lanes, columns.whole());
        if lanes.end < strip.width {
            // The factors share their rows with the lanes that change.
            let l = strip.rows.to_vec();
            substitute(p, (&l, steps), (strip.rows, lanes.end..strip.width), true);
        }
    }
    pivots
}

#[inline(always)]
fn factor_columns<T: Field>(mut a: Block<&mut [T]>, pivots: &mut [usize]) {
    for (j, row) in pivots.iter_mut().enumerate() {
        *row = j + first_largest(a.column_mut(j)[j..].iter().map(|x| x.taxicab()));
        (0..a.columns).for_each(|k| a.column_mut(k).swap(j, *row));
        let [mut done, mut rest] = a.split(j + 1);
        let (pivot, below) =
            done.column_mut(j)[j..].split_first_mut().expect("there is a row for each pivot");
        if *pivot != T::ZERO {
            divide(below, *pivot);
        }
        for k in 0..rest.columns {
            let column = rest.column_mut(k);
            let factor = column[j];
            subtract_multiple(&mut column[j + 1..], factor, below);
        }
    }
}

fn swap_rows<T>(rows: &mut [Row<T>], pivots: &[usize]) {
    pivots.iter().enumerate().for_each(|(i, &row)| rows.swap(i, row));
}
