//! Triangular systems with many right-hand sides (`trsm`).

use super::field::subtract_multiple;
use super::{Field, Matrix};

/// What is done to the coefficient matrix before it is used.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Transpose {
    None,
    Plain,
    Adjoint,
}

/// The form of a system: `op(a) x = b` on the left side, or else `x op(a) = b`.
#[derive(Clone, Copy, Debug)]
pub struct TriangularSystem {
    pub left_side: bool,
    pub lower: bool,
    pub unit_diagonal: bool,
    pub transpose: Transpose,
}

impl TriangularSystem {
    /// Returns `x`. Only the named triangle of `a` matters, less its diagonal if that is a unit one.
    pub fn solve<T: Field>(&self, a: &Matrix<T>, b: Matrix<T>) -> Matrix<T> {
        // `x op(a) = b` is `op(a)ᵀ xᵀ = bᵀ`, so every form becomes a plain one on the left side.
        let transposed = (self.transpose != Transpose::None) == self.left_side;
        let a = Matrix::from_fn(a.rows(), a.rows(), |i, j| {
            let element = if transposed { a[(j, i)] } else { a[(i, j)] };
            if self.transpose == Transpose::Adjoint { element.conjugate() } else { element }
        });
        let mut x = if self.left_side { b } else { b.transposed() };
        for column in 0..x.columns() {
            self.substitute(&a, self.lower != transposed, x.column_mut(column));
        }
        if self.left_side { x } else { x.transposed() }
    }

    fn substitute<T: Field>(&self, a: &Matrix<T>, lower: bool, x: &mut [T]) {
        let n = x.len();
        for step in 0..n {
            let k = if lower { step } else { n - 1 - step };
            if !self.unit_diagonal {
                x[k] = x[k].over(a[(k, k)]);
            }
            let (solved, rest) = (x[k], if lower { k + 1..n } else { 0..k });
            subtract_multiple(&mut x[rest.clone()], solved, &a.column(k)[rest]);
        }
    }
}
