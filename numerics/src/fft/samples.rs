//! Moves points between a transform's lanes and memory, in single or double precision.

use super::lanes::{Lanes, MOST_LANES, Point, transposed};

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
    let (zero, width) = (lanes.vector(|_| 0.0), 1 + usize::from(pairs));
    // Adjacent numbers go a square at a time.
    let squares = if stride == width && L::WIDTH > 1 { length / L::WIDTH } else { 0 };
    for index in 0..squares {
        let mut square = [zero; MOST_LANES];
        for lane in 0..L::WIDTH {
            let numbers = &lines[lane][index * L::WIDTH..][..L::WIDTH];
            square[lane] = lanes.vector(|at| numbers[at].into());
        }
        let square = transposed::<L>(square);
        if pairs {
            for (k, point) in points[index * L::WIDTH / 2..][..L::WIDTH / 2].iter_mut().enumerate()
            {
                *point = Point::new(square[2 * k], square[2 * k + 1]);
            }
        } else {
            for (point, re) in points[index * L::WIDTH..][..L::WIDTH].iter_mut().zip(square) {
                *point = Point::new(re, zero);
            }
        }
    }
    if L::WIDTH == 1 && (stride, pairs) == (2, true) {
        for (point, &[re, im]) in points.iter_mut().zip(lines[0].as_chunks().0) {
            *point = Point::new(lanes.vector(|_| re.into()), lanes.vector(|_| im.into()));
        }
        return;
    }
    if L::WIDTH == 1 && stride == 1 {
        for (point, &re) in points.iter_mut().zip(lines[0]) {
            *point = Point::new(lanes.vector(|_| re.into()), zero);
        }
        return;
    }
    let adjacent = squares * L::WIDTH / width;
    for (k, point) in points.iter_mut().enumerate().skip(adjacent) {
        let re = lanes.vector(|lane| lines[lane][k * stride].into());
        let im = if pairs { lanes.vector(|lane| lines[lane][k * stride + 1].into()) } else { zero };
        *point = Point::new(re, im);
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
        lanes: L,
        start: usize,
        pairs: bool,
        points: &[Point<L::Vector>],
    ) {
        match self {
            Self::Single(numbers) => write(lanes, &mut numbers[start..], pairs, points, |x| {
                if x.is_nan() { f32::NAN } else { x as f32 }
            }),
            Self::Double(numbers) => write(lanes, &mut numbers[start..], pairs, points, |x| {
                if x.is_nan() { f64::NAN } else { x }
            }),
        }
    }
}

#[inline(always)]
fn write<L: Lanes, T>(
    lanes: L,
    numbers: &mut [T],
    pairs: bool,
    points: &[Point<L::Vector>],
    round: impl Fn(f64) -> T,
) {
    let length = points.len() * (1 + usize::from(pairs));
    let is_full = pairs && L::WIDTH > 1 && numbers.len() >= L::WIDTH * length;
    let squares = if is_full { length / L::WIDTH } else { 0 };
    for index in 0..squares {
        let mut square = [lanes.vector(|_| 0.0); MOST_LANES];
        for (k, point) in points[index * L::WIDTH / 2..][..L::WIDTH / 2].iter().enumerate() {
            (square[2 * k], square[2 * k + 1]) = (point.re, point.im);
        }
        for (lane, vector) in transposed::<L>(square)[..L::WIDTH].iter().enumerate() {
            let line = &mut numbers[lane * length + index * L::WIDTH..][..L::WIDTH];
            line.iter_mut().enumerate().for_each(|(at, x)| *x = round(L::lane(vector, at)));
        }
    }
    let done = squares * L::WIDTH / 2;
    for (lane, line) in (0..L::WIDTH).zip(numbers.chunks_exact_mut(length)) {
        if pairs {
            for (pair, point) in line[2 * done..].as_chunks_mut().0.iter_mut().zip(&points[done..])
            {
                *pair = [round(L::lane(&point.re, lane)), round(L::lane(&point.im, lane))];
            }
        } else {
            for (number, point) in line.iter_mut().zip(points) {
                *number = round(L::lane(&point.re, lane));
            }
        }
    }
}
