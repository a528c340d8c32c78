//! The QR factorization (`geqrf`, `geqp3`), and uses of its reflectors (`orgqr`, `ormqr`).

use super::field::{first_largest, norm};
use super::householder::{PANEL, Reflector, apply_panel, product};
use super::{Field, Matrix, Processor};

/// Overwrites `a` with `R` and, below the diagonal, the reflectors whose product is `Q`.
/// Returns each reflector's `tau`.
pub fn qr<T: Field>(p: impl Processor<T>, a: &mut Matrix<T>) -> Vec<T> {
    let (rank, mut taus) = (a.rows().min(a.columns()), Vec::new());
    for first in (0..rank).step_by(PANEL) {
        let end = rank.min(first + PANEL);
        let panel: Vec<_> = (first..end).map(|j| reduce_column(p, a, j, end)).collect();
        apply_panel(p, &panel, a, end..a.columns(), true);
        taus.extend(panel.iter().map(|reflector| reflector.tau));
    }
    taus
}

/// As [`qr`], but takes the `leading` columns first and then always the longest that remains.
/// Also returns where each column came from.
pub fn pivoted_qr<T: Field>(
    p: impl Processor<T>,
    a: &mut Matrix<T>,
    leading: &[bool],
) -> (Vec<T>, Vec<usize>) {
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
            let length = |k: usize| {
                p.vectorize(
                    #[inline(always)]
                    || norm(&a.column(k)[j..]),
                )
            };
            let longest = j + first_largest((j..a.columns()).map(length));
            a.swap_columns(j, longest);
            order.swap(j, longest);
        }
        taus.push(reduce_column(p, a, j, a.columns()).tau);
    }
    (taus, order)
}

/// The first columns of `Q`, from what [`qr`] left: as many as `factored` has.
pub fn form_q<T: Field>(p: impl Processor<T>, factored: &Matrix<T>, taus: &[T]) -> Matrix<T> {
    product(p, &reflectors(factored, taus), factored.rows(), factored.columns())
}

/// `Q c` or `c Q`, or the same with `Qᴴ`, from what [`qr`] left.
pub fn multiply_by_q<T: Field>(
    p: impl Processor<T>,
    factored: &Matrix<T>,
    taus: &[T],
    mut c: Matrix<T>,
    left: bool,
    adjoint: bool,
) -> Matrix<T> {
    if !left {
        return multiply_by_q(p, factored, taus, c.adjoint(p), true, !adjoint).adjoint(p);
    }
    let (factors, columns) = (reflectors(factored, taus), c.columns());
    let mut panels: Vec<_> = factors.chunks(PANEL).collect();
    if !adjoint {
        panels.reverse();
    }
    panels.into_iter().for_each(|panel| apply_panel(p, panel, &mut c, 0..columns, adjoint));
    c
}

/// Clears column `j` below the diagonal, and updates the columns after it, up to `end`.
fn reduce_column<T: Field>(
    p: impl Processor<T>,
    a: &mut Matrix<T>,
    j: usize,
    end: usize,
) -> Reflector<T> {
    let reflector = Reflector::annihilating(p, &mut a.column_mut(j)[j..], j);
    reflector.apply_on_left(p, a, j + 1..end, true);
    reflector
}

fn reflectors<T: Field>(factored: &Matrix<T>, taus: &[T]) -> Vec<Reflector<T>> {
    let stored = |(j, &tau)| Reflector::stored(&factored.column(j)[j..], j, tau);
    taus.iter().enumerate().map(stored).collect()
}
