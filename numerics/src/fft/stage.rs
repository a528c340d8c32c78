//! Decimation in frequency: splits each transform of `span` points into `radix` shorter ones.

use std::ops::Range;

use super::butterfly::Roots;
use super::dft::root_of_unity;
use super::lanes::{Lanes, Point, Vector};
use super::twiddles::{ColumnTwiddles, Factors, Twiddles};

/// Beyond this, a butterfly's quadratic cost is more than that of Bluestein's convolution.
pub(super) const LARGEST_RADIX: usize = 61;

pub(super) struct Stage {
    radix: usize,
    pub span: usize,
    roots: Roots,
    /// For each butterfly of a span, one for each of its outputs but the first.
    twiddles: Vec<Point<f64>>,
}

/// Each of `stages` with each part of a line of `length`, in an order that is kind to a cache of
/// `cached` points: as soon as a span fits, it goes through all the stages that remain. The line
/// holds one of every `step` points.
#[inline(always)]
pub(super) fn depth_first(
    stages: &[Stage],
    step: usize,
    length: usize,
    cached: usize,
) -> impl Iterator<Item = (&Stage, Range<usize>)> {
    let spans = stages.iter().map(move |stage| (stage, stage.span / step));
    // After a large radix, the first span that fits may be too short to be worth a turn of its own.
    let long = spans.clone().rfind(|&(_, span)| span > cached / 4);
    let fitting = long.map_or(length, |(_, span)| span);
    (0..length).step_by(fitting).flat_map(move |start| {
        let begun = spans.clone().filter(move |&(_, span)| start.is_multiple_of(span));
        begun.map(move |(stage, span)| (stage, start..start + span.max(fitting)))
    })
}

impl Stage {
    pub fn new(radix: usize, span: usize) -> Self {
        let roots = Roots::new(radix);
        let powers = (0..span / radix).flat_map(|j| (1..radix).map(move |q| j * q));
        let twiddles = powers.map(|k| root_of_unity(k, span).into()).collect();
        Self { radix, span, roots, twiddles }
    }

    /// Runs on whole spans of a line in each lane.
    #[inline(always)]
    pub fn run<L: Lanes>(&self, lanes: L, line: &mut [Point<L::Vector>]) {
        lanes.out_of_line(
            #[inline(always)]
            || self.run_with(line, self.span, self.twiddles.as_slice()),
        );
    }

    /// Adds to `table` the twiddles that the `chosen` columns meet, if a span has rows of `columns`.
    pub fn tabulate_columns(&self, columns: usize, chosen: Range<usize>, table: &mut Factors) {
        let count = self.radix - 1;
        for row in self.twiddles.chunks_exact(columns * count) {
            for q in 0..count {
                table.push(chosen.clone().map(|column| row[column * count + q]));
            }
        }
    }

    /// Runs on a column in each lane, of which a span has `rows`.
    #[inline(always)]
    pub fn run_columns<L: Lanes>(
        &self,
        column: &mut [Point<L::Vector>],
        rows: usize,
        twiddles: ColumnTwiddles<L>,
    ) {
        twiddles.lanes.out_of_line(
            #[inline(always)]
            || self.run_with(column, rows, twiddles),
        );
    }

    /// Makes the radix a constant where it is a common one, which unrolls the butterflies.
    #[inline(always)]
    fn run_with<V: Vector>(&self, line: &mut [Point<V>], span: usize, twiddles: impl Twiddles<V>) {
        match self.radix {
            2 => self.butterflies::<V, 1>(2, line, span, twiddles),
            3 => self.butterflies::<V, 1>(3, line, span, twiddles),
            4 => self.butterflies::<V, 2>(4, line, span, twiddles),
            5 => self.butterflies::<V, 2>(5, line, span, twiddles),
            7 => self.butterflies::<V, 3>(7, line, span, twiddles),
            11 => self.butterflies::<V, 5>(11, line, span, twiddles),
            13 => self.butterflies::<V, 6>(13, line, span, twiddles),
            radix => self.butterflies::<V, { LARGEST_RADIX / 2 }>(radix, line, span, twiddles),
        }
    }

    #[inline(always)]
    fn butterflies<V: Vector, const PAIRS: usize>(
        &self,
        radix: usize,
        line: &mut [Point<V>],
        span: usize,
        twiddles: impl Twiddles<V>,
    ) {
        let (mut room, stride) = ([[line[0]; 2]; PAIRS], span / radix);
        for block in line.chunks_exact_mut(span) {
            for (j, twiddles) in (0..stride).zip(twiddles.groups(radix - 1)) {
                self.roots.butterfly(
                    &mut block[j..][..(radix - 1) * stride + 1],
                    (radix, stride),
                    &mut room,
                    #[inline(always)]
                    |q, output| twiddles.apply(q - 1, output, j == 0),
                );
            }
        }
    }
}
