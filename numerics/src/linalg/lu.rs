//! The LU factorization with partial pivoting (`getrf`).

use super::block::{NARROW, middle};
use super::field::{divide, first_largest, subtract_multiple};
use super::triangular::substitute;
use super::{Block, Field, Matrix, Processor};

/// Overwrites `a` with `U` and, below the diagonal, the unit triangular `L`, where `P a = L U`.
///
/// Returns the row that each step swapped its own with, and the first zero pivot if there is one.
pub fn lu<T: Field>(p: impl Processor<T>, a: &mut Matrix<T>) -> (Vec<usize>, Option<usize>) {
    let mut pivots = vec![0; a.rows().min(a.columns())];
    factor(p, a.whole_mut(), &mut pivots);
    let singular = (0..pivots.len()).find(|&j| a[(j, j)] == T::ZERO);
    (pivots, singular)
}

/// Factors the left half, brings the right half up to date, and factors what remains of that.
fn factor<T: Field>(p: impl Processor<T>, mut a: Block<&mut [T]>, pivots: &mut [usize]) {
    let (rows, columns, rank) = (a.rows, a.columns, pivots.len());
    if rank == 0 || rank == columns && columns <= NARROW {
        return p.vectorize(
            #[inline(always)]
            || factor_columns(a, pivots),
        );
    }
    let half = if rank <= NARROW { rank } else { middle(rank) };
    let ([mut left, mut right], (early, late)) = (a.split(half), pivots.split_at_mut(half));
    let rest = 0..columns - half;
    factor(p, left.part(0..rows, 0..half), early);
    swap_rows(p, right.part(0..rows, rest.clone()), early);
    substitute(p, left.shared().part(0..half, 0..half), right.part(0..half, rest.clone()), true);
    let u = right.shared().part(0..half, rest.clone()).negated();
    p.add_product(
        right.part(half..rows, rest.clone()),
        left.shared().part(half..rows, 0..half),
        u.whole(),
    );
    factor(p, right.part(half..rows, rest), late);
    swap_rows(p, left.part(half..rows, 0..half), late);
    late.iter_mut().for_each(|row| *row += half);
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

fn swap_rows<T: Field>(p: impl Processor<T>, a: Block<&mut [T]>, pivots: &[usize]) {
    p.for_each(8 * pivots.len() * a.columns, a.groups(), &|(_, mut group)| {
        for j in (0..group.columns).filter(|_| !pivots.is_empty()) {
            let column = group.column_mut(j);
            pivots.iter().enumerate().for_each(|(i, &row)| column.swap(i, row));
        }
    });
}
