//! The Cholesky factorization (`potrf`).

use super::field::subtract_multiples;
use super::{Field, Matrix};

/// Overwrites the lower triangle of `a` with `L`, where `a = L Lᴴ`, or the upper one with `Lᴴ`.
/// The other triangle is neither read nor written.
///
/// Returns the first column whose pivot is not positive, if there is one.
pub fn cholesky<T: Field>(a: &mut Matrix<T>, lower: bool) -> Option<usize> {
    if !lower {
        let mut adjoint = a.adjoint();
        let failure = cholesky(&mut adjoint, true);
        *a = adjoint.adjoint();
        return failure;
    }
    for j in 0..a.columns() {
        let (rows, (done, column)) = (a.rows(), a.split_at_column(j));
        let below = |k: usize| &done[k * rows + j..];
        subtract_multiples(&mut column[j..], 0..j, |k| (below(k)[0].conjugate(), below(k)));
        let pivot = a[(j, j)].real();
        if pivot <= 0.0 || pivot.is_nan() {
            return Some(j);
        }
        let root = pivot.sqrt();
        a[(j, j)] = root.into();
        a.column_mut(j)[j + 1..].iter_mut().for_each(|element| *element = *element / root);
    }
    None
}
