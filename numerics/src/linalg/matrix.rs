//! A dense matrix, stored by columns.

use std::ops::{Index, IndexMut};

use super::Field;

/// A dense matrix, indexed by `(row, column)`.
#[derive(Clone, Debug, PartialEq)]
pub struct Matrix<T> {
    rows: usize,
    columns: usize,
    elements: Vec<T>,
}

impl<T: Field> Matrix<T> {
    pub fn from_fn(rows: usize, columns: usize, element: impl Fn(usize, usize) -> T) -> Self {
        let mut elements = Vec::with_capacity(rows * columns);
        for column in 0..columns {
            elements.extend((0..rows).map(|row| element(row, column)));
        }
        Self { rows, columns, elements }
    }

    pub(super) fn identity(rows: usize, columns: usize) -> Self {
        Self::from_fn(rows, columns, |i, j| if i == j { T::ONE } else { T::ZERO })
    }

    pub fn rows(&self) -> usize {
        self.rows
    }

    pub fn columns(&self) -> usize {
        self.columns
    }

    /// The elements, a row after a row.
    pub fn row_major(&self) -> impl Iterator<Item = T> {
        (0..self.rows).flat_map(move |i| (0..self.columns).map(move |j| self[(i, j)]))
    }

    /// The conjugate transpose.
    pub fn adjoint(&self) -> Self {
        Self::from_fn(self.columns, self.rows, |i, j| self[(j, i)].conjugate())
    }

    pub(super) fn transposed(&self) -> Self {
        Self::from_fn(self.columns, self.rows, |i, j| self[(j, i)])
    }

    /// The elements on and above the diagonal of the first `rows` rows, and zeros below.
    pub fn upper_triangle(&self, rows: usize) -> Self {
        Self::from_fn(rows, self.columns, |i, j| if i <= j { self[(i, j)] } else { T::ZERO })
    }

    /// Reverses the order of both the rows and the columns.
    pub(super) fn reverse(&mut self) {
        self.elements.reverse();
    }

    pub(super) fn column(&self, j: usize) -> &[T] {
        &self.elements[j * self.rows..][..self.rows]
    }

    pub(super) fn column_mut(&mut self, j: usize) -> &mut [T] {
        &mut self.elements[j * self.rows..][..self.rows]
    }

    /// The elements of the columns before `j`, and column `j`.
    pub(super) fn split_at_column(&mut self, j: usize) -> (&[T], &mut [T]) {
        let (before, rest) = self.elements.split_at_mut(j * self.rows);
        (before, &mut rest[..self.rows])
    }

    /// Two different columns.
    pub(super) fn column_pair(&mut self, j: usize, k: usize) -> [&mut [T]; 2] {
        let span = |column| column * self.rows..(column + 1) * self.rows;
        self.elements.get_disjoint_mut([span(j), span(k)]).expect("two different columns")
    }

    pub(super) fn swap_rows(&mut self, i: usize, k: usize) {
        for j in 0..self.columns {
            self.column_mut(j).swap(i, k);
        }
    }

    pub(super) fn swap_columns(&mut self, j: usize, k: usize) {
        if j != k {
            let [first, second] = self.column_pair(j, k);
            first.swap_with_slice(second);
        }
    }

    pub(super) fn scale_row(&mut self, i: usize, factor: T) {
        for j in 0..self.columns {
            self[(i, j)] *= factor;
        }
    }

    pub(super) fn scale_column(&mut self, j: usize, factor: T) {
        self.column_mut(j).iter_mut().for_each(|element| *element *= factor);
    }

    pub(super) fn scale(&mut self, factor: f64) {
        self.elements.iter_mut().for_each(|element| *element = *element * factor);
    }

    /// Divides by a power of two where products of elements could overflow or underflow, and
    /// returns that divisor. `None` if an element is NaN or infinite.
    pub(super) fn bring_into_range(&mut self) -> Option<f64> {
        let mut parts = self.elements.iter().flat_map(|x| [x.real().abs(), x.imaginary().abs()]);
        let largest = parts.try_fold(0.0, |most, x| x.is_finite().then_some(x.max(most)))?;
        if largest == 0.0 || (1e-50..1e50).contains(&largest) {
            return Some(1.0);
        }
        let divisor = libm::scalbn(1.0, libm::ilogb(largest).clamp(-1022, 1022));
        self.scale(1.0 / divisor);
        Some(divisor)
    }
}

impl<T> Index<(usize, usize)> for Matrix<T> {
    type Output = T;

    fn index(&self, (row, column): (usize, usize)) -> &T {
        &self.elements[column * self.rows + row]
    }
}

impl<T> IndexMut<(usize, usize)> for Matrix<T> {
    fn index_mut(&mut self, (row, column): (usize, usize)) -> &mut T {
        &mut self.elements[column * self.rows + row]
    }
}
