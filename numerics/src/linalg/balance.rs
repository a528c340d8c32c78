//! Balancing: a similarity that isolates eigenvalues and evens out norms (`gebal`, `gebak`).

use std::ops::Range;

use super::field::norm;
use super::{Field, Matrix};

/// Row `i` of the balanced matrix is row `origins[i]` of the original, divided by `scales[i]`.
pub(super) struct Balance {
    origins: Vec<usize>,
    scales: Vec<f64>,
    /// The rows and columns outside this range are already triangular.
    coupled: Range<usize>,
}

impl Balance {
    /// Moves rows that hold an eigenvalue alone to the bottom, and such columns to the left.
    pub fn permute<T: Field>(a: &mut Matrix<T>) -> Self {
        let n = a.rows();
        let mut origins: Vec<usize> = (0..n).collect();
        let mut swap = |a: &mut Matrix<T>, i: usize, k: usize| {
            a.swap_rows(i, k);
            a.swap_columns(i, k);
            origins.swap(i, k);
        };
        let (mut first, mut end) = (0, n);
        while let Some(i) = (0..end).rfind(|&i| (0..end).all(|j| i == j || a[(i, j)] == T::ZERO)) {
            end -= 1;
            swap(a, i, end);
        }
        while let Some(j) =
            (first..end).find(|&j| (first..end).all(|i| i == j || a[(i, j)] == T::ZERO))
        {
            swap(a, j, first);
            first += 1;
        }
        Self { origins, scales: vec![1.0; n], coupled: first..end }
    }

    /// Scales by powers of two until each row is about as long as its column.
    pub fn scale<T: Field>(&mut self, a: &mut Matrix<T>) {
        while self.coupled.clone().filter(|&i| self.scale_one(a, i)).count() > 0 {}
    }

    fn scale_one<T: Field>(&mut self, a: &mut Matrix<T>, i: usize) -> bool {
        let column = norm(&a.column(i)[self.coupled.clone()]);
        let row = norm(&self.coupled.clone().map(|j| a[(i, j)]).collect::<Vec<_>>());
        if column == 0.0 || row == 0.0 {
            return false;
        }
        let mut factor = 1.0;
        while column * factor < row / factor / 2.0 {
            factor *= 2.0;
        }
        while column * factor / 2.0 >= row / factor {
            factor /= 2.0;
        }
        let worthwhile = column * factor + row / factor < 0.95 * (column + row)
            && (1e-100..1e100).contains(&(self.scales[i] * factor));
        if worthwhile {
            self.scales[i] *= factor;
            a.scale_row(i, (1.0 / factor).into());
            a.scale_column(i, factor.into());
        }
        worthwhile
    }

    /// Takes right (or `left`) eigenvectors of the balanced matrix to those of the original.
    pub fn undo<T: Field>(&self, vectors: &Matrix<T>, left: bool) -> Matrix<T> {
        let mut original = vectors.clone();
        for j in 0..vectors.columns() {
            for (i, (&origin, &scale)) in self.origins.iter().zip(&self.scales).enumerate() {
                original[(origin, j)] = vectors[(i, j)] * if left { 1.0 / scale } else { scale };
            }
        }
        original
    }
}
