//! Tridiagonal systems, by elimination with partial pivoting (`gtsv`).

use super::{Field, Matrix};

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
            self.substitute(b);
        }
        singular
    }

    /// Solves as inverse iteration needs: pivots that are small beside the largest coefficient
    /// are raised to `epsilon` times it, so that a singular system has a finite solution.
    pub fn solve_perturbed(&mut self, b: &mut Matrix<T>, epsilon: f64) {
        let off_diagonal = self.lower.iter().skip(1).chain(self.upper.iter().rev().skip(1));
        let largest = off_diagonal.chain(&self.diagonal).map(|x| x.modulus()).fold(0.0, f64::max);
        let floor = if largest > 0.0 { epsilon * largest } else { epsilon };
        self.eliminate(b);
        for pivot in self.diagonal.iter_mut().filter(|pivot| pivot.modulus() < floor) {
            *pivot = floor.copysign(pivot.real()).into();
        }
        self.substitute(b);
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

    fn substitute(&self, b: &mut Matrix<T>) {
        let n = self.diagonal.len();
        for j in 0..b.columns() {
            let x = b.column_mut(j);
            for i in (0..n).rev() {
                let mut rest = x[i];
                if i + 1 < n {
                    rest -= self.upper[i] * x[i + 1];
                }
                if i + 2 < n {
                    rest -= self.lower[i + 1] * x[i + 2];
                }
                x[i] = rest.over(self.diagonal[i]);
            }
        }
    }
}
