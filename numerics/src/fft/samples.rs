//! Moves points between a transform's lanes and memory, in single or double precision.

use super::lanes::{Lanes, Point};

/// The most lanes that a [`Lanes`] may have.
const MOST_LANES: usize = 8;

/// Real numbers, or complex ones as adjacent pairs.
#[derive(Clone, Copy)]
pub enum Samples<'a> {
    Single(&'a [f32]),
    Double(&'a [f64]),
}

/// Room for [`Samples`].
pub enum SamplesMut<'a> {
    Single(&'a mut [f32]),
    Double(&'a mut [f64]),
}

impl Samples<'_> {
    /// Fills `points`, lane `l` from position `start(l)` on in steps of `stride`. Unless
    /// `pairs`, one number is read for each point and the imaginary parts are zero.
    #[inline(always)]
    pub(super) fn read<L: Lanes>(
        self,
        lanes: L,
        start: impl Fn(usize) -> usize,
        (stride, pairs): (usize, bool),
        points: &mut [Point<L::Vector>],
    ) {
        let mut starts = [0; MOST_LANES];
        (0..L::WIDTH).for_each(|lane| starts[lane] = start(lane));
        match self {
            Self::Single(numbers) => read(lanes, numbers, starts, (stride, pairs), points),
            Self::Double(numbers) => read(lanes, numbers, starts, (stride, pairs), points),
        }
    }
}

#[inline(always)]
fn read<L: Lanes, T: Copy + Into<f64>>(
    lanes: L,
    numbers: &[T],
    starts: [usize; MOST_LANES],
    (stride, pairs): (usize, bool),
    points: &mut [Point<L::Vector>],
) {
    let length = (points.len() - 1) * stride + 1 + usize::from(pairs);
    let lines: [&[T]; MOST_LANES] = starts.map(|start| &numbers[start..][..length]);
    // Adjacent points go two at a time, which compiles to wide loads and a transpose.
    let adjacent = if pairs && stride == 2 { points.len() / 2 * 2 } else { 0 };
    for (k, two) in points[..adjacent].as_chunks_mut::<2>().0.iter_mut().enumerate() {
        let mut tile = [[0.0; 4]; MOST_LANES];
        for lane in 0..L::WIDTH {
            let [a, b, c, d] = lines[lane].as_chunks().0[k];
            tile[lane] = [a.into(), b.into(), c.into(), d.into()];
        }
        two[0] = Point { re: lanes.vector(|l| tile[l][0]), im: lanes.vector(|l| tile[l][1]) };
        two[1] = Point { re: lanes.vector(|l| tile[l][2]), im: lanes.vector(|l| tile[l][3]) };
    }
    for (k, point) in points.iter_mut().enumerate().skip(adjacent) {
        point.re = lanes.vector(|lane| lines[lane][k * stride].into());
        point.im = if pairs {
            lanes.vector(|lane| lines[lane][k * stride + 1].into())
        } else {
            lanes.vector(|_| 0.0)
        };
    }
}

impl SamplesMut<'_> {
    pub(super) fn len(&self) -> usize {
        match self {
            Self::Single(numbers) => numbers.len(),
            Self::Double(numbers) => numbers.len(),
        }
    }

    /// Writes lane after lane of `points` from position `start` on, for as long as there is room.
    /// Unless `pairs`, only the real parts are written.
    #[inline(always)]
    pub(super) fn write<L: Lanes>(
        &mut self,
        start: usize,
        pairs: bool,
        points: &[Point<L::Vector>],
    ) {
        match self {
            Self::Single(numbers) => write::<L, _>(&mut numbers[start..], pairs, points, |x| {
                if x.is_nan() { f32::NAN } else { x as f32 }
            }),
            Self::Double(numbers) => write::<L, _>(&mut numbers[start..], pairs, points, |x| {
                if x.is_nan() { f64::NAN } else { x }
            }),
        }
    }
}

#[inline(always)]
fn write<L: Lanes, T>(
    numbers: &mut [T],
    pairs: bool,
    points: &[Point<L::Vector>],
    round: impl Fn(f64) -> T,
) {
    let lines = numbers.chunks_exact_mut(points.len() * (1 + usize::from(pairs)));
    for (lane, line) in (0..L::WIDTH).zip(lines) {
        if pairs {
            for (pair, point) in line.as_chunks_mut().0.iter_mut().zip(points) {
                *pair = [round(L::lane(&point.re, lane)), round(L::lane(&point.im, lane))];
            }
        } else {
            for (number, point) in line.iter_mut().zip(points) {
                *number = round(L::lane(&point.re, lane));
            }
        }
    }
}
