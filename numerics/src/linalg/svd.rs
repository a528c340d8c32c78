//! The singular value decomposition (`gesdd`, `gesvd`), by reduction to bidiagonal form.

use super::bidiagonal::Bidiagonal;
use super::bisection::singular_values;
use super::householder::{Reflector, product};
use super::rotation::Rotated;
use super::{Field, Matrix, Processor, multiply_by_q, qr};

/// How many singular vectors to compute.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SingularVectors {
    /// The results have no rows.
    None,
    /// One pair for each singular value.
    Thin,
    /// Whole unitary matrices.
    Full,
}

/// `a = u · diag(values) · vᴴ`, with the values in descending order.
#[derive(Clone, Debug)]
pub struct Svd<T> {
    pub u: Matrix<T>,
    pub values: Vec<f64>,
    pub v: Matrix<T>,
}

impl<T> Svd<T> {
    fn adjoint_if(self, adjoint: bool) -> Self {
        if adjoint { Self { u: self.v, values: self.values, v: self.u } } else { self }
    }
}

/// Decomposes `a`. `None` if it is not finite.
pub fn svd<T: Field>(
    p: impl Processor<T>,
    mut a: Matrix<T>,
    vectors: SingularVectors,
) -> Option<Svd<T>> {
    let scale = a.bring_into_range()?;
    let wide = a.rows() < a.columns();
    let tall = if wide { a.adjoint(p) } else { a };
    // From LAPACK's threshold on, it is cheaper to factor out a square matrix first.
    let mut result = if tall.rows() > tall.columns() && tall.rows() >= tall.columns() * 11 / 6 {
        by_qr(p, tall, wide, vectors)?
    } else {
        by_bidiagonal(p, tall, wide, vectors)?
    };
    result.values.iter_mut().for_each(|value| *value *= scale);
    Some(result)
}

/// Decomposes `tall`, or its adjoint if `wide`.
fn by_qr<T: Field>(
    p: impl Processor<T>,
    mut tall: Matrix<T>,
    wide: bool,
    vectors: SingularVectors,
) -> Option<Svd<T>> {
    let (m, n) = (tall.rows(), tall.columns());
    let taus = qr(p, &mut tall);
    let r = tall.upper_triangle(n);
    let square = if wide { r.adjoint(p) } else { r };
    let mut result = by_bidiagonal(p, square, false, vectors)?.adjoint_if(wide);
    if vectors != SingularVectors::None {
        let mut u = Matrix::identity(m, if vectors == SingularVectors::Full { m } else { n });
        for j in 0..n {
            u.column_mut(j)[..n].copy_from_slice(result.u.column(j));
        }
        result.u = multiply_by_q(p, &tall, &taus, u, true, false);
    }
    Some(result.adjoint_if(wide))
}

/// Decomposes `tall`, or its adjoint if `wide`.
fn by_bidiagonal<T: Field>(
    p: impl Processor<T>,
    mut tall: Matrix<T>,
    wide: bool,
    vectors: SingularVectors,
) -> Option<Svd<T>> {
    let (m, n) = (tall.rows(), tall.columns());
    let (mut left, mut right, mut d, mut e) = (Vec::new(), Vec::new(), Vec::new(), Vec::new());
    // A column gets the last reflector from the right when the next one from the left reads it.
    let mut row_product = Vec::new();
    for i in 0..n {
        let pending = right.last().filter(|last: &&Reflector<T>| last.tau != T::ZERO);
        let first = &mut tall.column_mut(i)[i..];
        if let Some(last) = pending {
            last.finish_on_right(0, first, &row_product);
        }
        let reflector = Reflector::annihilating(p, first, i);
        d.push(first[0].real());
        tall.part(i..m, i + 1..n).for_each_column(
            p,
            3,
            #[inline(always)]
            |j, column| {
                if let Some(last) = pending {
                    last.finish_on_right(j + 1, column, &row_product);
                }
                reflector.reflect(column, true);
            },
        );
        left.push(reflector);
        if i + 1 < n {
            let mut row: Vec<T> = (i + 1..n).map(|j| tall[(i, j)].conjugate()).collect();
            let reflector = Reflector::annihilating(p, &mut row, i + 1);
            row_product = tall.part(i + 1..m, i + 1..n).shared().times(p, &reflector.v);
            right.push(reflector);
            e.push(row[0].real());
        }
    }
    let (u, v) = match vectors {
        SingularVectors::None => (Matrix::identity(0, n), Matrix::identity(0, n)),
        SingularVectors::Thin => (product(p, &left, m, n), product(p, &right, n, n)),
        SingularVectors::Full => (product(p, &left, m, m), product(p, &right, n, n)),
    };
    // The values are the same with and without the vectors.
    let values = singular_values(p, &d, &e);
    if vectors == SingularVectors::None
        && let Some(values) = values
    {
        return Some(Svd { u, values, v });
    }
    let mut bidiagonal = Bidiagonal { d, e, u: Rotated::new(p, &u), v: Rotated::new(p, &v) };
    if wide {
        bidiagonal.take_adjoint();
    }
    let svd = bidiagonal.diagonalize()?;
    Some(Svd { values: values.unwrap_or(svd.values), ..svd })
}
