//! Tridiagonal systems, by elimination with partial pivoting (`gtsv`).

use super::{Field, Matrix};
use crate::FloatType;

/// Three diagonals of one length, aligned by row: `lower[0]` and the last of `upper` are unused.
#[derive(Clone, Debug)]
pub struct TridiagonalSystem<T> {
    pub lower: Vec<T>,
    pub diagonal: Vec<T>,
    pub upper: Vec<T>,
}

impl<T: Field> TridiagonalSystem<T> {
    /// Overwrites `b` with the solution and the diagonals with the triangular factor, whose second
    /// superdiagonal goes to `lower`. Returns the first zero pivot instead, if there is one.
    pub fn solve(&mut self, b: &mut Matrix<T>) -> Option<usize> {
        self.eliminate(b);
        let singular = self.diagonal.iter().position(|&pivot| pivot == T::ZERO);
        if singular.is_none() {
            self.substitute(b, |pivot, _| pivot);
        }
        singular
    }

    /// Solves as inverse iteration needs, where the system may be singular. As in `lagts`, a pivot
    /// is moved away from zero only if dividing by it would overflow `precision`.
    pub fn solve_perturbed(&mut self, b: &mut Matrix<T>, precision: FloatType) {
        self.eliminate(b);
        let inside = self.upper.iter().rev().skip(1).chain(self.lower.iter().skip(1));
        let largest = inside.chain(&self.diagonal).map(|x| x.modulus()).fold(0.0, f64::max);
        let least = precision.min_normal();
        let first_step = (precision.epsilon() * largest).max(least);
        self.substitute(b, |mut pivot, numerator| {
            let mut step = first_step.copysign(pivot.real());
            let overflows = |size: f64| size < 1.0 && (size == 0.0 || numerator * least > size);
            while overflows(pivot.modulus()) {
                (pivot, step) = (pivot + step.into(), 2.0 * step);
            }
            pivot
        });
    }

    fn eliminate(&mut self, b: &mut Matrix<T>) {
        let Self { lower, diagonal, upper } = self;
        let n = diagonal.len();
        for i in 1..n {
            // The two rows, from the pivot's column on.
            let mut pivot = [diagonal[i - 1], upper[i - 1], T::ZERO];
            let mut other = [lower[i], diagonal[i], if i + 1 < n { upper[i] } else { T::ZERO }];
            if pivot[0].taxicab() < other[0].taxicab() {
                std::mem::swap(&mut pivot, &mut other);
                b.swap_rows(i - 1, i);
            }
            let factor = if other[0] == T::ZERO { T::ZERO } else { other[0].over(pivot[0]) };
            [diagonal[i - 1], upper[i - 1], lower[i]] = pivot;
            diagonal[i] = other[1] - factor * pivot[1];
            if i + 1 < n {
                upper[i] = other[2] - factor * pivot[2];
            }
            for j in 0..b.columns() {
                b[(i, j)] = b[(i, j)] - factor * b[(i - 1, j)];
            }
        }
    }

    /// `divisor` gives what to divide by, from a pivot and the largest modulus that it must divide.
    fn substitute(&self, b: &mut Matrix<T>, divisor: impl Fn(T, f64) -> T) {
        let n = self.diagonal.len();
        for i in (0..n).rev() {
            let mut largest = 0.0;
            for j in 0..b.columns() {
                let x = b.column_mut(j);
                if i + 1 < n {
                    x[i] -= self.upper[i] * x[i + 1];
                }
                if i + 2 < n {
                    x[i] -= self.lower[i + 1] * x[i + 2];
                }
                largest = x[i].modulus().max(largest);
            }
            let divisor = divisor(self.diagonal[i], largest);
            (0..b.columns()).for_each(|j| b[(i, j)] = b[(i, j)].over(divisor));
        }
    }
}
