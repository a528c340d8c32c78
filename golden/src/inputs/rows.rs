//! Floats with a pattern along each row, each aimed at a kind of bug that even data hides.

use shlo_ops::types::FloatType;

use super::Kind;
use super::uses::{Sought, Uses};

/// Along a dimension no longer than this, a kernel is not expected to have a loop.
pub(super) const SHORTEST_LOOP: usize = 8;
/// Beside a mean of this size, a variance taken in one pass loses most of its bits in f32.
const FAR: f64 = 256.0;
/// Rows this many times further down are below the -1e4 that some kernels start a maximum from.
const FURTHER: f64 = 512.0;
/// Scores that share minus its square have no exponential in f32, even after attention has scaled them.
const FAR_FACTOR: f64 = 64.0;

/// A prime, so that the values fall into every lane and column.
const NONFINITE_PERIOD: usize = 13;

/// An argument that the program lets be any real number.
pub(super) struct Rows<'a> {
    pub shape: &'a [usize],
    pub float: FloatType,
    pub uses: &'a Uses,
    pub is_weight: bool,
}

impl Rows<'_> {
    /// Whether trials of this kind have a pattern for it.
    pub fn suits(&self, kind: Kind) -> bool {
        let is_data = !self.is_weight && self.columns() > SHORTEST_LOOP;
        let is_wide = self.float.bits() > 8;
        match kind {
            Kind::Edges | Kind::Shifted if self.ranked().is_some() => true,
            Kind::Shifted if self.uses.is_pooled => is_wide && !self.is_weight,
            Kind::Edges => is_data && (self.shape.len() > 1 || self.uses.sought.is_some()),
            Kind::Shifted => {
                is_data && is_wide && (self.uses.is_reduced || self.uses.sought.is_some())
            }
            Kind::Masked => is_data && is_wide && self.uses.is_score,
            Kind::Nonfinite(value) => is_wide && self.uses.guards.is_tested_for[value as usize],
            Kind::Spikes => {
                is_wide && (self.contracted().is_some() || is_data && self.uses.is_reduced)
            }
            _ => false,
        }
    }

    /// The element at a row-major position, given the one that ordinary inputs would have.
    pub fn element(&self, kind: Kind, at: usize, usual: f64) -> f64 {
        let (columns, stride) = (self.columns(), self.row().map_or(1, |(_, stride)| stride));
        let (row, column) = (at / stride / columns * stride + at % stride, at / stride % columns);
        match kind {
            Kind::Edges if let Some((axis, _)) = self.ranked() => self.winning(axis, at, usual),
            // In the last product, the shift leaves the partial sums small.
            Kind::Shifted if let Some((axis, side)) = self.ranked() => {
                if self.place(axis, at) + 1 == self.shape[axis] {
                    [-FAR_FACTOR, FAR_FACTOR][side]
                } else {
                    usual
                }
            }
            // A window may span many rows, so all of them are negative.
            Kind::Shifted if self.uses.is_pooled && !self.uses.is_reduced => {
                let is_early = 2 * at < self.shape.iter().product();
                self.shifted(if is_early { 0 } else { 2 }, column, usual)
            }
            Kind::Edges => self.edge(row, column, usual),
            Kind::Shifted => match self.uses.sought {
                Some(Sought::Least) => -self.shifted(row, column, usual),
                // Rows far from zero would have ties, which kernels break in other orders.
                Some(Sought::Several) if !self.uses.is_reduced => -usual.abs(),
                _ => self.shifted(row, column, usual),
            },
            Kind::Masked if self.is_masked(row, column) => f64::NEG_INFINITY,
            Kind::Nonfinite(value) if self.is_nonfinite(at) => value.value(),
            Kind::Spikes => {
                self.cancelling(at, usual).unwrap_or_else(|| self.spike(row, column, usual))
            }
            _ => usual,
        }
    }

    /// A row is what one reduction combines, unless that is everything. By default it is the last dimension.
    fn row(&self) -> Option<(usize, usize)> {
        self.uses
            .row
            .filter(|&(size, _)| size > SHORTEST_LOOP && size < self.shape.iter().product())
    }

    fn columns(&self) -> usize {
        self.row().map(|(size, _)| size).or(self.shape.last().copied()).unwrap_or(1)
    }

    /// The last element outweighs the rest. Where extremes are sought, every other row has another place for it.
    fn edge(&self, row: usize, column: usize, usual: f64) -> f64 {
        let last = self.columns() - 1;
        let place = match row / 2 {
            _ if row.is_multiple_of(2) || self.uses.sought.is_none() => last,
            0 => 0,
            back => last - back % self.columns(),
        };
        let weight = (self.columns() as f64).sqrt().min(self.float.max_finite() / 4.0);
        let large = weight * (1.0 + usual.abs()) / 2.0;
        let (is_at, is_before) = (column == place, (column + 1) % self.columns() == place);
        match self.uses.sought {
            Some(Sought::Least) if is_at => -large,
            // Either end may be sought, so both take turns at the place.
            Some(Sought::Place | Sought::Several) if is_at || is_before => {
                if is_at == (row % 4 != 2) { large } else { -large }
            }
            _ if is_at => large,
            _ => usual,
        }
    }

    fn shifted(&self, row: usize, column: usize, usual: f64) -> f64 {
        // The type must still tell the elements of a row apart.
        let mean = FAR.min(1.0 / (16.0 * self.float.epsilon()));
        let has_room = self.float.max_finite() > f32::MAX.sqrt().into();
        match row % 4 {
            0 => (usual - mean) * FAR / mean,
            1 => usual + mean,
            2 if has_room => (usual - mean) * FURTHER * FAR / mean,
            // Extremes are not squared, so f16 has room for them too.
            2 if self.uses.sought.is_some() || self.uses.is_pooled => {
                (usual - mean) * (self.float.max_finite() / 4.0 / mean).ceil()
            }
            // In a narrow type, a mean this far needs a row that is nearly constant. The type holds this mean.
            3 if mean < FAR => {
                FAR * (1.5 + self.float.epsilon() * [1.0, -1.0].get(column).unwrap_or(&0.0))
            }
            _ => usual,
        }
    }

    fn is_masked(&self, row: usize, column: usize) -> bool {
        let columns = self.columns();
        match row % 4 {
            0 => column < columns - columns / 4,
            1 => column >= columns / 4,
            2 => column != columns / 2,
            _ => false,
        }
    }

    /// Where one flag may sum up all elements, only the last is, so that it cannot hide among others.
    fn is_nonfinite(&self, at: usize) -> bool {
        let from_end = self.shape.iter().product::<usize>() - 1 - at;
        let is_summed_up = self.uses.is_reduced && self.row().is_none();
        from_end == 0 || !is_summed_up && from_end.is_multiple_of(NONFINITE_PERIOD)
    }

    /// After the first element, each square and each exponential is just under half of its ULP, so
    /// a sum in this type loses them all. Every other row is for a sum that takes a block at a time.
    fn spike(&self, row: usize, column: usize, usual: f64) -> f64 {
        let half_ulp = self.float.epsilon() / 2.0;
        let gap = f64::from(self.float.mantissa_bits() + 1) * std::f64::consts::LN_2 + 0.45;
        match column {
            0 if row.is_multiple_of(2) => gap,
            0 => gap + 4.0 * std::f64::consts::LN_2,
            _ => gap * half_ulp.sqrt() * (0.55f64.copysign(usual) + 0.2 * usual),
        }
    }

    /// The first and last products are large and cancel. A sum in this type loses those between.
    fn cancelling(&self, at: usize, usual: f64) -> Option<f64> {
        let (axis, side) = self.contracted()?;
        let large = f64::from(2 << (self.float.mantissa_bits().div_ceil(2)));
        Some(match self.place(axis, at) {
            0 => large,
            place if place + 1 < self.shape[axis] => usual,
            _ => [large, -large][side],
        })
    }

    /// The last product of each sum outweighs the others, and most of all in the last row or column of the
    /// dot's result, which so has the largest element of every other line.
    fn winning(&self, axis: usize, at: usize, usual: f64) -> f64 {
        let last = self.shape.len() - 1;
        let free = if axis == last { last.saturating_sub(1) } else { last };
        let (weight, line) = ((self.shape[axis] as f64).sqrt(), self.place(free, at));
        match line {
            _ if self.place(axis, at) + 1 < self.shape[axis] => usual,
            _ if line + 1 == self.shape[free] => 2.0 * weight,
            _ => [weight, -weight][line % 2] * (1.0 + usual.abs()) / 2.0,
        }
    }

    /// The index along `axis` of a row-major position.
    fn place(&self, axis: usize, at: usize) -> usize {
        at / self.shape[axis + 1..].iter().product::<usize>() % self.shape[axis]
    }

    /// The same as [`Self::contracted`], for a pattern that belongs in the dot's result.
    fn ranked(&self) -> Option<(usize, usize)> {
        self.uses
            .ranked
            .filter(|&(axis, _)| self.shape[axis] > SHORTEST_LOOP && self.float.bits() > 8)
    }

    /// The dimension that a dot sums over, and the side.
    fn contracted(&self) -> Option<(usize, usize)> {
        self.uses.contracted.filter(|&(axis, _)| self.shape[axis] > SHORTEST_LOOP)
    }
}
