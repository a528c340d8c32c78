//! A matrix as elimination wants it: cut into strips of a few columns, each stored a row after a row.
//!
//! A row of a strip is a few vectors. Updating one strip from another needs no packing, and is one thread's job.

use std::ops::Range;
use std::sync::OnceLock;

use super::block::NARROW;
use super::rows::{Row, Rows, WIDTH};
use super::{Block, Field, Matrix, Processor};

/// How a routine sees a matrix, so that one routine serves both triangles and both sides.
#[derive(Clone, Copy, Default)]
pub struct Orientation {
    pub transposed: bool,
    pub conjugated: bool,
    /// The order of both the rows and the columns is reversed.
    pub mirrored: bool,
}

/// A matrix in some [`Orientation`], which is undone when it is written out.
pub struct Strips<T> {
    pub(super) rows: usize,
    pub(super) columns: usize,
    pub(super) strips: Vec<Rows<T>>,
    orientation: Orientation,
}

impl<T: Field> Strips<T> {
    /// From the elements of a row after a row, each of which is converted.
    pub fn from_rows<S: Copy + Sync>(
        p: impl Processor<T>,
        (shape @ [_, length], orientation): ([usize; 2], Orientation),
        elements: &[S],
        convert: impl Fn(S) -> T + Sync,
    ) -> Self {
        let Orientation { transposed, conjugated, mirrored } = orientation;
        let [rows, columns] = if transposed { [shape[1], shape[0]] } else { shape };
        let mut strips = vec![Rows::EMPTY; columns.div_ceil(WIDTH)];
        let parts = (0..).step_by(WIDTH).zip(&mut strips);
        p.for_each(8 * elements.len(), parts, &|(first, strip)| {
            let width = WIDTH.min(columns - first);
            let first = if mirrored { columns - first - width } else { first };
            *strip = Rows::with_capacity(rows);
            p.vectorize(
                #[inline(always)]
                || {
                    for i in 0..rows {
                        let (lanes, i) =
                            (&mut strip.push()[..width], if mirrored { rows - 1 - i } else { i });
                        if transposed {
                            let from = elements[first * length + i..].iter().step_by(length);
                            lanes.iter_mut().zip(from).for_each(|(lane, &x)| *lane = convert(x));
                        } else {
                            let from = &elements[i * length + first..][..width];
                            lanes.iter_mut().zip(from).for_each(|(lane, &x)| *lane = convert(x));
                        }
                        if mirrored {
                            lanes.reverse();
                        }
                        if conjugated {
                            lanes.iter_mut().for_each(|lane| *lane = lane.conjugate());
                        }
                    }
                },
            );
        });
        Self { rows, columns, strips, orientation }
    }

    /// The number of elements.
    pub fn count(&self) -> usize {
        self.rows * self.columns
    }

    /// The opposite of [`Self::from_rows`].
    pub fn write_rows<B: Send>(
        &self,
        p: impl Processor<T>,
        to: &mut [B],
        convert: impl Fn(T) -> B + Sync,
    ) {
        let Orientation { transposed, conjugated, mirrored } = self.orientation;
        let length = if transposed { self.rows } else { self.columns };
        let Some(lines) = to.len().checked_div(length) else { return };
        let convert = |x: T| convert(if conjugated { x.conjugate() } else { x });
        let bands = (0..).step_by(WIDTH).zip(to.chunks_mut(WIDTH * length));
        p.for_each(8 * self.count(), bands, &|(first, band)| {
            p.vectorize(
                #[inline(always)]
                || {
                    for (i, line) in (first..).zip(band.chunks_mut(length)) {
                        let i = if mirrored { lines - 1 - i } else { i };
                        if transposed {
                            let column = self.strips[i / WIDTH].iter().map(|row| row[i % WIDTH]);
                            line.iter_mut().zip(column).for_each(|(to, x)| *to = convert(x));
                        } else {
                            for (to, strip) in line.chunks_mut(WIDTH).zip(&self.strips) {
                                to.iter_mut().zip(&strip[i]).for_each(|(to, &x)| *to = convert(x));
                            }
                        }
                        if mirrored {
                            line.reverse();
                        }
                    }
                },
            );
        });
    }

    /// Sets the elements above the diagonal to zero.
    pub fn keep_lower_triangle(&mut self) {
        // One that is conjugated on its way out must still become +0.
        let zero = if self.orientation.conjugated { T::ZERO.conjugate() } else { T::ZERO };
        for (first, strip) in (0..).step_by(WIDTH).zip(&mut self.strips) {
            for (i, row) in strip.iter_mut().enumerate().take(first + WIDTH - 1) {
                row[(i + 1).saturating_sub(first)..].fill(zero);
            }
        }
    }

    /// Takes each strip that meets the diagonal in turn: `factor` finishes it, and `update` brings each later
    /// strip up to date with it. Both see only the rows from the finished strip's diagonal on.
    ///
    /// The next strip is factored as soon as it is up to date, while other threads update the rest.
    pub(super) fn eliminate<S: Send + Sync, E: Send + Sync>(
        &mut self,
        p: impl Processor<T>,
        factor: impl Fn(Strip<T>) -> Result<S, E> + Sync,
        update: impl Fn(&[Row<T>], &S, Strip<T>) + Sync,
    ) -> Result<Vec<S>, E> {
        let Self { rows, columns, .. } = *self;
        let (mut steps, width) = (Vec::new(), |first: usize| WIDTH.min(columns - first));
        let has_work = self.strips.first_mut().filter(|_| rows > 0);
        let mut next = has_work.map(|rows| factor(Strip { first: 0, width: width(0), rows }));
        while let Some(step) = next {
            let (step, start, following) = (step?, steps.len() * WIDTH, OnceLock::new());
            let (done, later) = self.strips.split_at_mut(steps.len() + 1);
            let (done, visits) = (&done[steps.len()][start..], (rows - start) * (columns - start));
            let parts = (start + WIDTH..).step_by(WIDTH).zip(later);
            p.for_each(8 * visits, parts, &|(first, strip)| {
                let width = width(first);
                update(
                    done,
                    &step,
                    Strip { first: first - start, width, rows: &mut strip[start..] },
                );
                if first == start + WIDTH && first < rows {
                    following
                        .get_or_init(|| factor(Strip { first, width, rows: &mut strip[first..] }));
                }
            });
            steps.push(step);
            next = following.into_inner();
        }
        Ok(steps)
    }
}

/// The last rows of a strip.
pub(super) struct Strip<'a, T> {
    /// The number of its first column; in an update, counted from that of the finished strip.
    pub first: usize,
    pub width: usize,
    pub rows: &'a mut [Row<T>],
}

impl<T: Field> Strip<'_, T> {
    /// Each [`NARROW`] lanes that meet the diagonal.
    pub fn blocks(&self) -> impl Iterator<Item = Range<usize>> + use<T> {
        let width = self.width;
        (0..width.min(self.rows.len())).step_by(NARROW).map(move |at| at..width.min(at + NARROW))
    }

    /// A copy of `lanes` from their diagonal down, so that vectors can run along columns.
    pub fn columns(&self, lanes: &Range<usize>) -> Matrix<T> {
        let below = &self.rows[lanes.start..];
        let column = |j: usize| {
            let lane = lanes.start + j;
            below.iter().map(move |row| row[lane])
        };
        Matrix::from_columns(below.len(), lanes.len(), column)
    }

    /// The opposite of [`Self::columns`].
    pub fn set_columns(&mut self, lanes: &Range<usize>, columns: Block<&[T]>) {
        for (j, lane) in lanes.clone().enumerate() {
            let pairs = self.rows[lanes.start..].iter_mut().zip(columns.column(j));
            pairs.for_each(|(row, &x)| row[lane] = x);
        }
    }
}
