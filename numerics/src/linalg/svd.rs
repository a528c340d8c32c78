//! The singular value decomposition (`gesdd`, `gesvd`), by reduction to bidiagonal form.

use super::bidiagonal::Bidiagonal;
use super::householder::{Reflector, product};
use super::qr::reduce_column;
use super::{Field, Matrix, multiply_by_q, qr};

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
pub fn svd<T: Field>(mut a: Matrix<T>, vectors: SingularVectors) -> Option<Svd<T>> {
    let scale = a.bring_into_range()?;
    let wide = a.rows() < a.columns();
    let tall = if wide { a.adjoint() } else { a };
    // From LAPACK's threshold on, it is cheaper to factor out a square matrix first.
    let mut result = if tall.rows() > tall.columns() && tall.rows() >= tall.columns() * 11 / 6 {
        by_qr(tall, wide, vectors)?
    } else {
        by_bidiagonal(tall, wide, vectors)?
    };
    result.values.iter_mut().for_each(|value| *value *= scale);
    Some(result)
}

/// Decomposes `tall`, or its adjoint if `wide`.
fn by_qr<T: Field>(mut tall: Matrix<T>, wide: bool, vectors: SingularVectors) -> Option<Svd<T>> {
    let (m, n) = (tall.rows(), tall.columns());
    let taus = qr(&mut tall);
    let r = tall.upper_triangle(n);
    let square = if wide { r.adjoint() } else { r };
    let mut result = by_bidiagonal(square, false, vectors)?.adjoint_if(wide);
    if vectors != SingularVectors::None {
        let mut u = Matrix::identity(m, if vectors == SingularVectors::Full { m } else { n });
        for j in 0..n {
            u.column_mut(j)[..n].copy_from_slice(result.u.column(j));
        }
        result.u = multiply_by_q(&tall, &taus, u, true, false);
    }
    Some(result.adjoint_if(wide))
}

/// Decomposes `tall`, or its adjoint if `wide`.
fn by_bidiagonal<T: Field>(
    mut tall: Matrix<T>,
    wide: bool,
    vectors: SingularVectors,
) -> Option<Svd<T>> {
    let (m, n) = (tall.rows(), tall.columns());
    let (mut left, mut right, mut d, mut e) = (Vec::new(), Vec::new(), Vec::new(), Vec::new());
    for i in 0..n {
        left.push(reduce_column(&mut tall, i));
        d.push(tall[(i, i)].real());
        if i + 1 < n {
            let mut row: Vec<T> = (i + 1..n).map(|j| tall[(i, j)].conjugate()).collect();
            let reflector = Reflector::annihilating(&mut row, i + 1);
            reflector.apply_on_right(&mut tall, i + 1..m);
            right.push(reflector);
            e.push(row[0].real());
        }
    }
    let (u, v) = match vectors {
        SingularVectors::None => (Matrix::identity(0, n), Matrix::identity(0, n)),
        SingularVectors::Thin => (product(&left, m, n), product(&right, n, n)),
        SingularVectors::Full => (product(&left, m, m), product(&right, n, n)),
    };
    let mut bidiagonal = Bidiagonal { d, e, u, v };
    if wide {
        bidiagonal.take_adjoint();
    }
    bidiagonal.diagonalize()
}
