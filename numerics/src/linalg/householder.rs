//! Householder reflectors (`larfg`, `larf`).

use std::ops::Range;

use super::field::{inner_product, norm, subtract_multiple};
use super::{Field, Matrix};

/// `H = I - tau v vᴴ`, acting on the coordinates from `start` on. `v` begins with 1.
pub(super) struct Reflector<T> {
    pub start: usize,
    pub v: Vec<T>,
    pub tau: T,
}

impl<T: Field> Reflector<T> {
    /// The reflector whose adjoint takes `x` to a real multiple of the first unit vector.
    /// Overwrites `x` with that multiple, followed by the rest of `v`.
    pub fn annihilating(x: &mut [T], start: usize) -> Self {
        let alpha = x[0];
        if alpha.imaginary() == 0.0 && x[1..].iter().all(|&element| element == T::ZERO) {
            return Self::stored(x, start, T::ZERO);
        }
        // A subnormal norm has too few bits to give an orthogonal reflector.
        let scale = if norm(x) < 1e-290 { libm::scalbn(1.0, 600) } else { 1.0 };
        x.iter_mut().for_each(|element| *element = *element * scale);
        let (alpha, beta) = (x[0], -norm(x).copysign(alpha.real()));
        let divisor = alpha - T::from(beta);
        x[1..].iter_mut().for_each(|element| *element = element.over(divisor));
        x[0] = (beta / scale).into();
        Self::stored(x, start, -divisor / beta)
    }

    /// Reads back what [`Self::annihilating`] left in `x`.
    pub fn stored(x: &[T], start: usize, tau: T) -> Self {
        let mut v = x.to_vec();
        v[0] = T::ONE;
        Self { start, v, tau }
    }

    /// `a = H a`, or `Hᴴ a`, in the given columns.
    pub fn apply_on_left(&self, a: &mut Matrix<T>, columns: Range<usize>, adjoint: bool) {
        let tau = if adjoint { self.tau.conjugate() } else { self.tau };
        if tau == T::ZERO {
            return;
        }
        for j in columns {
            let column = &mut a.column_mut(j)[self.start..];
            subtract_multiple(column, tau * inner_product(&self.v, column), &self.v);
        }
    }

    /// `a = a H`, in the given rows.
    pub fn apply_on_right(&self, a: &mut Matrix<T>, rows: Range<usize>) {
        if self.tau == T::ZERO {
            return;
        }
        let mut product = vec![T::ZERO; rows.len()];
        for (j, &v) in (self.start..).zip(&self.v) {
            subtract_multiple(&mut product, -v, &a.column(j)[rows.clone()]);
        }
        for (j, &v) in (self.start..).zip(&self.v) {
            let column = &mut a.column_mut(j)[rows.clone()];
            subtract_multiple(column, self.tau * v.conjugate(), &product);
        }
    }
}

/// The first columns of the product of reflectors whose starts ascend.
pub(super) fn product<T: Field>(
    factors: &[Reflector<T>],
    rows: usize,
    columns: usize,
) -> Matrix<T> {
    let mut q = Matrix::identity(rows, columns);
    for factor in factors.iter().rev() {
        factor.apply_on_left(&mut q, factor.start..columns, false);
    }
    q
}
