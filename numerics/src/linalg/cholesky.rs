//! The Cholesky factorization (`potrf`).

use super::block::{NARROW, middle};
use super::field::subtract_multiple;
use super::{Block, Field, Matrix, Processor};

/// The columns that one product updates. It computes their whole square on the diagonal.
const STRIP: usize = 96;

/// Overwrites the lower triangle of `a` with `L`, where `a = L Lᴴ`, or the upper one with `Lᴴ`.
/// The other triangle does not matter, and stays as it is.
///
/// Returns the first column whose pivot is not positive, if there is one.
pub fn cholesky<T: Field>(p: impl Processor<T>, a: &mut Matrix<T>, lower: bool) -> Option<usize> {
    if lower {
        return factor(p, a.whole_mut()).err();
    }
    let mut adjoint = a.adjoint(p);
    let failure = factor(p, adjoint.whole_mut()).err();
    *a = adjoint.adjoint(p);
    failure
}

/// Factors columns that start on the diagonal.
fn factor<T: Field>(p: impl Processor<T>, mut a: Block<&mut [T]>) -> Result<(), usize> {
    let Block { rows, columns, .. } = a;
    if columns <= NARROW {
        return p.vectorize(
            #[inline(always)]
            || factor_columns(a),
        );
    }
    let half = middle(columns);
    factor(p, a.part(0..rows, 0..half))?;
    for first in (half..columns).step_by(STRIP) {
        let ([done, mut rest], width) = (a.split(first), STRIP.min(columns - first));
        let (below, mut strip) =
            (done.shared().part(first..rows, 0..half), rest.part(first..rows, 0..width));
        let square = strip.shared();
        let kept =
            Matrix::from_columns(width, width, |j| square.column(j)[..width].iter().copied());
        let factors = below.part(0..width, 0..half).negated().adjoint(p);
        p.add_product(strip.part(0..rows - first, 0..width), below, factors.whole());
        (0..width).for_each(|j| strip.column_mut(j)[..j].copy_from_slice(&kept.column(j)[..j]));
    }
    factor(p, a.part(half..rows, half..columns)).map_err(|column| half + column)
}

#[inline(always)]
fn factor_columns<T: Field>(mut a: Block<&mut [T]>) -> Result<(), usize> {
    for j in 0..a.columns {
        let [done, mut rest] = a.split(j);
        let (done, column) = (done.shared(), &mut rest.column_mut(0)[j..]);
        for k in 0..j {
            subtract_multiple(column, done.column(k)[j].conjugate(), &done.column(k)[j..]);
        }
        let pivot = column[0].real();
        if pivot <= 0.0 || pivot.is_nan() {
            return Err(j);
        }
        column[0] = pivot.sqrt().into();
        for element in &mut column[1..] {
            *element = *element / pivot.sqrt();
        }
    }
    Ok(())
}
