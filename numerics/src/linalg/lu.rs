//! The LU factorization with partial pivoting (`getrf`).

use super::field::{first_largest, subtract_multiple};
use super::{Field, Matrix};

/// Overwrites `a` with `U` and, below the diagonal, the unit triangular `L`, where `P a = L U`.
///
/// Returns the row that each step swapped its own with, and the first zero pivot if there is one.
pub fn lu<T: Field>(a: &mut Matrix<T>) -> (Vec<usize>, Option<usize>) {
    let mut pivots = Vec::new();
    let mut singular = None;
    for j in 0..a.columns() {
        for k in 0..pivots.len() {
            let [done, column] = a.column_pair(k, j);
            let factor = column[k];
            subtract_multiple(&mut column[k + 1..], factor, &done[k + 1..]);
        }
        if j >= a.rows() {
            continue;
        }
        let row = j + first_largest(a.column(j)[j..].iter().map(|x| x.taxicab()));
        pivots.push(row);
        a.swap_rows(j, row);
        let pivot = a[(j, j)];
        if pivot == T::ZERO {
            singular.get_or_insert(j);
        } else {
            a.column_mut(j)[j + 1..].iter_mut().for_each(|element| *element = element.over(pivot));
        }
    }
    (pivots, singular)
}
