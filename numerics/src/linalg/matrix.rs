//! A dense matrix, stored by columns.

use std::ops::{Index, IndexMut, Range};

use super::{Block, Field, Processor};

/// A dense matrix, indexed by `(row, column)`.
#[derive(Clone, Debug, PartialEq)]
pub struct Matrix<T> {
    rows: usize,
    columns: usize,
    elements: Vec<T>,
}

impl<T: Field> Matrix<T> {
    pub fn from_fn(rows: usize, columns: usize, element: impl Fn(usize, usize) -> T) -> Self {
        let element = &element;
        Self::from_columns(rows, columns, |j| (0..rows).map(move |i| element(i, j)))
    }

    pub(super) fn from_columns<C: Iterator<Item = T>>(
        rows: usize,
        columns: usize,
        column: impl Fn(usize) -> C,
    ) -> Self {
        let mut elements = Vec::with_capacity(rows * columns);
        (0..columns).for_each(|j| elements.extend(column(j)));
        Self { rows, columns, elements }
    }

    /// From the elements of a row after a row, each of which is converted.
    pub fn from_rows<S: Copy + Sync>(
        p: impl Processor<T>,
        [rows, columns]: [usize; 2],
        elements: &[S],
        convert: impl Fn(S) -> T + Sync,
    ) -> Self {
        let mut matrix = Self::zeros(rows, columns);
        transpose(p, elements, rows, &mut matrix.elements, convert);
        matrix
    }

    pub(super) fn zeros(rows: usize, columns: usize) -> Self {
        Self { rows, columns, elements: vec![T::ZERO; rows * columns] }
    }

    pub(super) fn identity(rows: usize, columns: usize) -> Self {
        let mut identity = Self::zeros(rows, columns);
        (0..rows.min(columns)).for_each(|i| identity[(i, i)] = T::ONE);
        identity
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
    pub fn adjoint(&self, p: impl Processor<T>) -> Self {
        Self::from_rows(p, [self.columns, self.rows], &self.elements, T::conjugate)
    }

    /// The elements, a column after a column.
    pub fn column_major(&self) -> &[T] {
        &self.elements
    }

    pub(super) fn whole(&self) -> Block<&[T]> {
        Block {
            elements: &self.elements,
            rows: self.rows,
            columns: self.columns,
            stride: self.rows,
        }
    }

    pub(super) fn whole_mut(&mut self) -> Block<&mut [T]> {
        self.part(0..self.rows, 0..self.columns)
    }

    pub(super) fn part(&mut self, rows: Range<usize>, columns: Range<usize>) -> Block<&mut [T]> {
        let elements =
            self.elements.get_mut(rows.start + columns.start * self.rows..).unwrap_or_default();
        Block { elements, rows: rows.len(), columns: columns.len(), stride: self.rows }
    }

    /// `self · b`.
    pub(super) fn times(&self, p: impl Processor<T>, b: Block<&[T]>) -> Self {
        let mut product = Self::zeros(self.rows, b.columns);
        p.add_product(product.whole_mut(), self.whole(), b);
        product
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
        // The bits of magnitudes are in their order, with NaN last.
        let bits = self
            .elements
            .iter()
            .map(|x| x.real().abs().to_bits().max(x.imaginary().abs().to_bits()));
        let largest =
            Some(f64::from_bits(bits.max().unwrap_or(0))).filter(|largest| largest.is_finite())?;
        if largest == 0.0 || (1e-50..1e50).contains(&largest) {
            return Some(1.0);
        }
        let divisor = libm::scalbn(1.0, libm::ilogb(largest).clamp(-1022, 1022));
        self.scale(1.0 / divisor);
        Some(divisor)
    }
}

/// Writes to `to` the converted transpose of `from`, which is so many `lines` one after another.
pub fn transpose<T: Field, A: Copy + Sync, B: Send>(
    p: impl Processor<T>,
    from: &[A],
    lines: usize,
    to: &mut [B],
    convert: impl Fn(A) -> B + Sync,
) {
    /// A tile's lines stay in the cache even if they all fall into one set.
    const TILE: usize = 8;
    const BAND: usize = 4 * TILE;
    let Some(length) = from.len().checked_div(lines) else { return };
    p.for_each(8 * from.len(), (0..).step_by(BAND).zip(to.chunks_mut(BAND * lines)), &|(
        first,
        band,
    )| {
        let (positions, whole) = (band.len() / lines, lines / TILE * TILE);
        for line in (0..whole).step_by(TILE) {
            let tile: [_; TILE] =
                std::array::from_fn(|at| &from[(line + at) * length + first..][..positions]);
            for (position, to) in band.chunks_exact_mut(lines).enumerate() {
                to[line..line + TILE]
                    .iter_mut()
                    .zip(tile)
                    .for_each(|(to, from)| *to = convert(from[position]));
            }
        }
        for (position, to) in (first..).zip(band.chunks_exact_mut(lines)) {
            (whole..lines).for_each(|line| to[line] = convert(from[line * length + position]));
        }
    });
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
