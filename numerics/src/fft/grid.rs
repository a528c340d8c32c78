//! The transform of one long line, with lanes along it, in two passes over memory.
//!
//! The line is read as a grid. The first stages mix only the points of a column, and the others
//! only those of a row, so a column or a row in each lane goes through them all in the cache.
//! Between the passes, a *band* is as many rows as there are lanes.

use std::ptr;

use bytemuck::cast_slice;
use num_complex::Complex64;

use super::dft::{Dft, NEAR_POINTS};
use super::lanes::{Lanes, MOST_LANES, OneLane, Point, transposed};
use super::stage::{Stage, depth_first};
use super::twiddles::{ColumnTwiddles, Factors};

/// How many rows ahead a column is prefetched: they are too far apart for the processor to foresee.
const AHEAD: usize = 16;

/// The plan for lanes of one width. Its tables are in the order in which they are read.
pub(super) struct Grid {
    /// How many stages run on columns.
    split: usize,
    rows: usize,
    columns: usize,
    /// The row where the stages leave the frequencies of each remainder by `rows`.
    row_positions: Vec<usize>,
    /// The column where they leave those of each quotient.
    column_positions: Vec<usize>,
    /// For each vector of columns, those of each stage.
    twiddles: Factors,
    /// For each vector of columns, a convolution's chirp in each row that it fills.
    chirp: Factors,
    /// Likewise its filter.
    filter: Factors,
}

/// Where each run of `width` out of `count` starts. The last may overlap the one before it.
#[inline(always)]
fn runs(count: usize, width: usize) -> impl Iterator<Item = usize> + Clone {
    (0..count).step_by(width).map(move |start| start.min(count - width))
}

impl Grid {
    /// The squarest grid that fills `width` lanes, if there is one.
    pub fn new(dft: &Dft, width: usize) -> Option<Self> {
        let positions = dft.positions();
        let shapes = dft.stages.iter().map(|stage| (positions.len() / stage.span, stage.span));
        let shapes = shapes.enumerate().filter(|&(_, (rows, columns))| match dft.convolution {
            // A band of the first transform must hold whole columns of the second.
            Some(_) => rows.is_multiple_of(width) && columns.is_multiple_of(rows),
            None => rows.min(columns) >= width,
        });
        let (split, (rows, columns)) = shapes.min_by_key(|&(_, shape)| shape.0.max(shape.1))?;
        let vectors = runs(columns, width);
        let mut twiddles = Factors::with_capacity(columns.next_multiple_of(width) * rows);
        for first in vectors.clone() {
            for stage in &dft.stages[..split] {
                stage.tabulate_columns(columns, first..first + width, &mut twiddles);
            }
        }
        let tabulate = |factors: &[Complex64]| {
            let mut table = Factors::with_capacity(factors.len());
            for first in vectors.clone() {
                for row in factors.chunks_exact(columns) {
                    table.push(row[first..][..width].iter().map(|&factor| factor.into()));
                }
            }
            table
        };
        let chirp = tabulate(dft.convolution.as_ref().map_or(&[], |it| &it.chirp));
        let filter = tabulate(dft.convolution.as_ref().map_or(&[], |it| &it.filter));
        let row_positions = positions[..rows].iter().map(|at| at / columns).collect();
        let column_positions = positions.iter().step_by(rows).copied().collect();
        Some(Self {
            split,
            rows,
            columns,
            row_positions,
            column_positions,
            twiddles,
            chirp,
            filter,
        })
    }

    /// How many vectors of points there are from one band to the next. The odd one keeps the bands
    /// from competing for a few sets of the cache.
    #[inline(always)]
    fn pitch(&self) -> usize {
        self.columns + 1
    }

    /// How many points [`Self::run`] needs to work in: more than the line has.
    pub fn work_length(&self) -> usize {
        (self.rows.next_multiple_of(MOST_LANES) + MOST_LANES) * self.pitch()
            + self.rows * MOST_LANES
    }

    /// [`Dft::run`], but only for the first `wanted` frequencies, which it leaves in order. `line`
    /// has room for the padded length, and `work` is aligned for vectors.
    #[inline(always)]
    pub fn run<L: Lanes>(
        &self,
        lanes: L,
        dft: &Dft,
        line: &mut [Point<f64>],
        work: &mut [Point<f64>],
        wanted: usize,
    ) {
        let (on_columns, on_rows) = dft.stages.split_at(self.split);
        let steps = Steps { lanes, grid: self, on_columns, on_rows };
        let (column, rest) = Point::vectors(lanes, work).split_at_mut(self.rows);
        let (pitch, remainders) = (self.pitch(), runs(self.rows, L::WIDTH));
        // Room for one more band comes before the first.
        let (mut free, bands) = rest.split_at_mut(pitch);
        let chirp = dft.convolution.as_ref().map(|convolution| cast_slice(&convolution.chirp));
        for first in runs(self.columns, L::WIDTH) {
            match chirp {
                None => steps.read(line, first, column),
                Some(chirp) => steps.read_chirped(line, chirp, first, column),
            }
            steps.transform_columns(column, first);
            steps.deal(column, &mut bands[first..], pitch);
        }
        let bands = bands.chunks_exact_mut(pitch).zip(remainders.clone());
        let Some(chirp) = chirp else {
            for (band, remainder) in bands {
                steps.transform_rows(band);
                steps.write(band, remainder, line, wanted);
            }
            return;
        };
        // The second transform's columns go where the band before theirs was, still in the cache.
        let share = self.columns / self.rows * L::WIDTH;
        for (band, remainder) in bands {
            steps.transform_rows(band);
            for (quotient, first) in (remainder..self.columns).step_by(self.rows).enumerate() {
                steps.read_filtered(band, first, column);
                steps.transform_columns(column, first);
                steps.deal(column, &mut free[quotient * L::WIDTH..], share);
            }
            free = band;
        }
        let (shares, band) = rest.split_at_mut(self.rows / L::WIDTH * pitch);
        for (index, remainder) in remainders.enumerate() {
            steps.collect(&shares[index * share..], &mut band[..self.columns]);
            steps.transform_rows(band);
            steps.write(band, remainder, line, wanted);
        }
        for (point, &root) in line[..wanted].iter_mut().zip(chirp) {
            *point = point.swapped().times::<f64>(root);
        }
    }
}

/// The steps of [`Grid::run`]. In them, `column` has the columns from `first` on, one in each lane.
struct Steps<'a, L> {
    lanes: L,
    grid: &'a Grid,
    on_columns: &'a [Stage],
    on_rows: &'a [Stage],
}

impl<L: Lanes> Steps<'_, L> {
    #[inline(always)]
    fn load(&self, line: &[Point<f64>], at: usize) -> Point<L::Vector> {
        L::prefetch(line.as_ptr().wrapping_add(at + AHEAD * self.grid.columns).cast());
        Point::load(self.lanes, &line[at..])
    }

    #[inline(always)]
    fn read(&self, line: &[Point<f64>], first: usize, column: &mut [Point<L::Vector>]) {
        for (row, point) in column.iter_mut().enumerate() {
            *point = self.load(line, row * self.grid.columns + first);
        }
    }

    /// Reads the product of `line` and `chirp`, padded with zeros.
    #[inline(always)]
    fn read_chirped(
        &self,
        line: &[Point<f64>],
        chirp: &[Point<f64>],
        first: usize,
        column: &mut [Point<L::Vector>],
    ) {
        let columns = self.grid.columns;
        let (filled, rest) = column.split_at_mut(chirp.len() / columns);
        let roots = self.grid.chirp.after(first * filled.len()).chunks_exact(2 * L::WIDTH);
        for ((row, point), roots) in filled.iter_mut().enumerate().zip(roots) {
            let roots = Point::load_parts(self.lanes, roots);
            *point = self.load(line, row * columns + first).times::<L::Vector>(roots);
        }
        let mut last = [Point::zero(OneLane); MOST_LANES];
        for (product, k) in last.iter_mut().zip(filled.len() * columns + first..chirp.len()) {
            *product = line[k].times::<f64>(chirp[k]);
        }
        rest.fill(Point::zero(self.lanes));
        rest[0] = Point::load(self.lanes, &last);
    }

    /// Reads the product of the filter and a transformed `band`, [swapped](Point::swapped).
    #[inline(always)]
    fn read_filtered(
        &self,
        band: &[Point<L::Vector>],
        first: usize,
        column: &mut [Point<L::Vector>],
    ) {
        let Grid { rows, columns, ref filter, ref column_positions, .. } = *self.grid;
        let filter = filter.after(first * rows).chunks_exact(2 * L::WIDTH);
        let positions = column_positions[first / rows..].chunks(columns / rows);
        for ((point, factors), at) in column.iter_mut().zip(filter).zip(positions) {
            let factors = Point::load_parts(self.lanes, factors);
            *point = band[at[0]].times::<L::Vector>(factors).swapped();
        }
    }

    #[inline(always)]
    fn transform_columns(&self, column: &mut [Point<L::Vector>], first: usize) {
        let Grid { rows, columns, ref twiddles, .. } = *self.grid;
        for (stage, part) in depth_first(self.on_columns, columns, rows, NEAR_POINTS) {
            // A stage has as many twiddles as it shortens the span by.
            let span = stage.span / columns;
            let earlier = first.next_multiple_of(L::WIDTH) * (rows - 1) + L::WIDTH * (rows - span);
            let (numbers, has_first_column) = (twiddles.after(earlier), first == 0);
            let twiddles = ColumnTwiddles { lanes: self.lanes, numbers, has_first_column };
            stage.run_columns(&mut column[part], span, twiddles);
        }
    }

    /// Writes each band's share of `column`, the rows of adjacent remainders, `pitch` after the last.
    #[inline(always)]
    fn deal(&self, column: &[Point<L::Vector>], bands: &mut [Point<L::Vector>], pitch: usize) {
        for (band, remainder) in bands.chunks_mut(pitch).zip(runs(self.grid.rows, L::WIDTH)) {
            let positions = &self.grid.row_positions[remainder..][..L::WIDTH];
            let (mut re, mut im) = ([column[0].re; MOST_LANES], [column[0].im; MOST_LANES]);
            for lane in 0..L::WIDTH {
                let point = column[positions[lane]];
                (re[lane], im[lane]) = (point.re, point.im);
            }
            let (re, im) = (transposed::<L>(re), transposed::<L>(im));
            for (lane, point) in band[..L::WIDTH].iter_mut().enumerate() {
                L::prefetch(ptr::from_ref(point).wrapping_add(L::WIDTH).cast());
                *point = Point::new(re[lane], im[lane]);
            }
        }
    }

    /// Puts a `band` of a convolution's second transform together from `shares`, a pitch apart.
    #[inline(always)]
    fn collect(&self, shares: &[Point<L::Vector>], band: &mut [Point<L::Vector>]) {
        let (rows, pitch) = (self.grid.rows, self.grid.pitch());
        for (share, remainder) in shares.chunks(pitch).zip(runs(rows, L::WIDTH)) {
            for (run, points) in band.chunks_exact_mut(rows).zip(share.chunks_exact(L::WIDTH)) {
                for (place, point) in run[remainder..][..L::WIDTH].iter_mut().zip(points) {
                    L::prefetch(ptr::from_ref(point).wrapping_add(2 * pitch).cast());
                    *place = *point;
                }
            }
        }
    }

    #[inline(always)]
    fn transform_rows(&self, band: &mut [Point<L::Vector>]) {
        for (stage, part) in depth_first(self.on_rows, 1, self.grid.columns, NEAR_POINTS) {
            stage.run(self.lanes, &mut band[part]);
        }
    }

    /// Writes the frequencies of a transformed `band` to their places, at least those below `wanted`.
    #[inline(always)]
    fn write(
        &self,
        band: &[Point<L::Vector>],
        remainder: usize,
        line: &mut [Point<f64>],
        wanted: usize,
    ) {
        let rows = self.grid.rows;
        let positions = &self.grid.column_positions[..wanted.div_ceil(rows)];
        for (run, &at) in line.chunks_exact_mut(rows).zip(positions) {
            L::prefetch(run.as_ptr().wrapping_add(AHEAD * rows + remainder).cast());
            band[at].store::<L>(&mut run[remainder..]);
        }
    }
}
