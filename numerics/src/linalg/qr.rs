//! The QR factorization (`geqrf`, `geqp3`), and uses of its reflectors (`orgqr`, `ormqr`).

use super::field::{first_largest, norm};
use super::householder::{Reflector, product};
use super::{Field, Matrix};

/// Overwrites `a` with `R` and, below the diagonal, the reflectors whose product is `Q`.
/// Returns each reflector's `tau`.
pub fn qr<T: Field>(a: &mut Matrix<T>) -> Vec<T> {
    (0..a.rows().min(a.columns())).map(|j| reduce_column(a, j).tau).collect()
}

/// As [`qr`], but takes the `leading` columns first and then always the longest that remains.
/// Also returns where each column came from.
pub fn pivoted_qr<T: Field>(a: &mut Matrix<T>, leading: &[bool]) -> (Vec<T>, Vec<usize>) {
    let mut order: Vec<usize> = (0..a.columns()).collect();
    let mut fixed = 0;
    for j in (0..a.columns()).filter(|&j| leading[j]) {
        a.swap_columns(fixed, j);
        order.swap(fixed, j);
        fixed += 1;
    }
    let mut taus = Vec::new();
    for j in 0..a.rows().min(a.columns()) {
        if j >= fixed {
            let longest = j + first_largest((j..a.columns()).map(|k| norm(&a.column(k)[j..])));
            a.swap_columns(j, longest);
            order.swap(j, longest);
        }
        taus.push(reduce_column(a, j).tau);
    }
    (taus, order)
}

/// The first columns of `Q`, from what [`qr`] left: as many as `factored` has.
pub fn form_q<T: Field>(factored: &Matrix<T>, taus: &[T]) -> Matrix<T> {
    product(&reflectors(factored, taus), factored.rows(), factored.columns())
}

/// `Q c` or `c Q`, or the same with `Qᴴ`, from what [`qr`] left.
pub fn multiply_by_q<T: Field>(
    factored: &Matrix<T>,
    taus: &[T],
    mut c: Matrix<T>,
    left: bool,
    adjoint: bool,
) -> Matrix<T> {
    if !left {
        return multiply_by_q(factored, taus, c.adjoint(), true, !adjoint).adjoint();
    }
    let mut factors = reflectors(factored, taus);
    if !adjoint {
        factors.reverse();
    }
    let columns = c.columns();
    for factor in factors {
        factor.apply_on_left(&mut c, 0..columns, adjoint);
    }
    c
}

/// Clears column `j` below the diagonal, and updates the columns after it.
pub(super) fn reduce_column<T: Field>(a: &mut Matrix<T>, j: usize) -> Reflector<T> {
    let reflector = Reflector::annihilating(&mut a.column_mut(j)[j..], j);
    reflector.apply_on_left(a, j + 1..a.columns(), true);
    reflector
}

fn reflectors<T: Field>(factored: &Matrix<T>, taus: &[T]) -> Vec<Reflector<T>> {
    let stored = |(j, &tau)| Reflector::stored(&factored.column(j)[j..], j, tau);
    taus.iter().enumerate().map(stored).collect()
}
