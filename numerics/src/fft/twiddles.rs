//! The factors that a stage applies to its outputs: one for all lanes, or one for each.

use super::lanes::{Lanes, MOST_LANES, Point, Vector};

pub(super) trait Twiddles<V: Vector>: Copy {
    /// Those of each butterfly, which has `count`.
    fn groups(self, count: usize) -> impl Iterator<Item = Self>;

    /// The product of `output` and twiddle number `index`. The first butterfly of a span has no
    /// products: its twiddles are 1, and would only spoil infinities and zeros.
    fn apply(self, index: usize, output: Point<V>, is_first: bool) -> Point<V>;
}

impl<V: Vector> Twiddles<V> for &[Point<f64>] {
    #[inline(always)]
    fn groups(self, count: usize) -> impl Iterator<Item = Self> {
        self.chunks_exact(count)
    }

    #[inline(always)]
    fn apply(self, index: usize, output: Point<V>, is_first: bool) -> Point<V> {
        if is_first { output } else { output.times::<f64>(self[index]) }
    }
}

/// Those of adjacent columns of a grid, one in each lane.
#[derive(Clone, Copy)]
pub(super) struct ColumnTwiddles<'a, L> {
    pub lanes: L,
    /// From a table of [`Factors`].
    pub numbers: &'a [f64],
    /// Only the grid's first column has the first butterflies.
    pub has_first_column: bool,
}

impl<L: Lanes> Twiddles<L::Vector> for ColumnTwiddles<'_, L> {
    #[inline(always)]
    fn groups(self, count: usize) -> impl Iterator<Item = Self> {
        self.numbers.chunks_exact(count * 2 * L::WIDTH).map(move |numbers| Self { numbers, ..self })
    }

    #[inline(always)]
    fn apply(self, index: usize, output: Point<L::Vector>, is_first: bool) -> Point<L::Vector> {
        let twiddles = Point::load_parts(self.lanes, &self.numbers[index * 2 * L::WIDTH..]);
        let product = output.times::<L::Vector>(twiddles);
        if is_first && self.has_first_column {
            rarely();
            return product.with_first_lane_of(self.lanes, output);
        }
        product
    }
}

/// Keeps a branch from becoming a selection that every butterfly pays for.
#[cold]
fn rarely() {}

/// A table of complex numbers in vectors, aligned for [`Point::load_parts`].
pub(super) struct Factors {
    numbers: Vec<f64>,
    padding: usize,
}

impl Factors {
    /// With room for `count` complex numbers. More would move it, and only make it slower.
    pub fn with_capacity(count: usize) -> Self {
        let mut numbers = Vec::<f64>::with_capacity(2 * count + MOST_LANES);
        let padding = (numbers.as_ptr().addr() / size_of::<f64>()).wrapping_neg() % MOST_LANES;
        numbers.resize(padding, 0.0);
        Self { numbers, padding }
    }

    /// Adds a complex number for each lane.
    pub fn push(&mut self, points: impl Iterator<Item = Point<f64>> + Clone) {
        self.numbers.extend(points.clone().map(|point| point.re));
        self.numbers.extend(points.map(|point| point.im));
    }

    /// All but the first `count` complex numbers, which are whole vectors.
    #[inline(always)]
    pub fn after(&self, count: usize) -> &[f64] {
        &self.numbers[self.padding + 2 * count..]
    }
}
