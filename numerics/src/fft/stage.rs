//! Decimation in frequency: splits each transform of `span` points into `radix` shorter ones.

use num_complex::Complex64;

use super::dft::root_of_unity;
use super::lanes::{Lanes, MOST_LANES, Point, Vector};

/// Beyond this, a butterfly's quadratic cost is more than that of Bluestein's convolution.
pub(super) const LARGEST_RADIX: usize = 61;

pub(super) struct Stage {
    radix: usize,
    pub span: usize,
    roots: Vec<Complex64>,
    /// For each output of a butterfly but the first, one for each butterfly of a span.
    twiddles: Vec<Point<f64>>,
}

/// Calls a stage's method with a constant radix where that is a common one, which unrolls it.
macro_rules! with_radix {
    ($stage:ident.$method:ident::<$ty:ty>($($argument:expr),*)) => {
        match $stage.radix {
            2 => $stage.$method::<$ty, 2>($($argument),*, 2),
            3 => $stage.$method::<$ty, 3>($($argument),*, 3),
            4 => $stage.$method::<$ty, 4>($($argument),*, 4),
            5 => $stage.$method::<$ty, 5>($($argument),*, 5),
            radix => $stage.$method::<$ty, LARGEST_RADIX>($($argument),*, radix),
        }
    };
}

/// Each of `stages` with each part of a line of `length`, in an order that is kind to a cache of
/// `cached` points: as soon as a span fits, it goes through all the stages that remain.
#[inline(always)]
pub(super) fn depth_first(
    stages: &[Stage],
    length: usize,
    cached: usize,
) -> impl Iterator<Item = (&Stage, std::ops::Range<usize>)> {
    let fitting = stages.iter().find(|stage| stage.span <= cached).map_or(length, |it| it.span);
    (0..length).step_by(fitting).flat_map(move |start| {
        let begun = stages.iter().filter(move |stage| start.is_multiple_of(stage.span));
        begun.map(move |stage| (stage, start..start + stage.span.max(fitting)))
    })
}

impl Stage {
    pub fn new(radix: usize, span: usize) -> Self {
        let roots = (0..radix).map(|k| root_of_unity(k, radix)).collect();
        let powers = (1..radix).flat_map(|q| (0..span / radix).map(move |j| j * q));
        let twiddles = powers.map(|k| root_of_unity(k, span).into()).collect();
        Self { radix, span, roots, twiddles }
    }

    /// Runs on whole spans of a line in each lane.
    #[inline(always)]
    pub fn run<V: Vector>(&self, line: &mut [Point<V>]) {
        with_radix!(self.run_with::<V>(line));
    }

    #[inline(always)]
    fn run_with<V: Vector, const ROOM: usize>(&self, line: &mut [Point<V>], radix: usize) {
        let (mut x, mut y) = ([line[0]; ROOM], [line[0]; ROOM]);
        let (x, y, roots) = (&mut x[..radix], &mut y[..radix], &self.roots[..radix]);
        let stride = self.span / radix;
        for block in line.chunks_exact_mut(self.span) {
            for j in 0..stride {
                for q in 0..radix {
                    x[q] = block[j + q * stride];
                }
                butterfly(x, y, roots);
                block[j] = y[0];
                for q in 1..radix {
                    let twiddle = self.twiddles[j + (q - 1) * stride];
                    block[j + q * stride] = if j == 0 { y[q] } else { y[q].times::<f64>(twiddle) };
                }
            }
        }
    }

    /// Runs on whole spans of one line, with adjacent butterflies in the lanes, which they must fill.
    ///
    /// With a `filter`, the line is one span, and each point is first multiplied by its factor and
    /// [swapped](Point::swapped). That spares a convolution a pass over memory.
    #[inline(always)]
    pub fn run_along<L: Lanes>(
        &self,
        lanes: L,
        line: &mut [Point<f64>],
        filter: Option<&[Point<f64>]>,
    ) {
        with_radix!(self.run_along_with::<L>(lanes, line, filter));
    }

    #[inline(always)]
    fn run_along_with<L: Lanes, const ROOM: usize>(
        &self,
        lanes: L,
        line: &mut [Point<f64>],
        filter: Option<&[Point<f64>]>,
        radix: usize,
    ) {
        let zero = Point::zero(lanes);
        let (mut x, mut y) = ([zero; ROOM], [zero; ROOM]);
        let (x, y, roots) = (&mut x[..radix], &mut y[..radix], &self.roots[..radix]);
        let (stride, width) = (self.span / radix, L::WIDTH);
        // The last vector may overlap the one before it, so it works on a copy.
        let (last, mut tail) = (stride - width, [[line[0]; MOST_LANES]; ROOM]);
        let overlaps = !stride.is_multiple_of(width);
        for block in line.chunks_exact_mut(self.span) {
            for q in 0..radix * usize::from(overlaps) {
                tail[q][..width].copy_from_slice(&block[q * stride + last..][..width]);
            }
            for j in (0..stride).step_by(width) {
                let (points, pitch) = match j > last {
                    true => (tail.as_flattened_mut(), MOST_LANES),
                    false => (&mut block[j..], stride),
                };
                for q in 0..radix {
                    x[q] = Point::load(lanes, &points[q * pitch..]);
                    if let Some(filter) = filter {
                        let factor = Point::load(lanes, &filter[q * stride + j.min(last)..]);
                        x[q] = x[q].times::<L::Vector>(factor).swapped();
                    }
                }
                butterfly(x, y, roots);
                y[0].store::<L>(points);
                for q in 1..radix {
                    let twiddles = &self.twiddles[(q - 1) * stride + j.min(last)..];
                    let product = y[q].times::<L::Vector>(Point::load(lanes, twiddles));
                    product.store::<L>(&mut points[q * pitch..]);
                    if j == 0 {
                        points[q * pitch] = y[q].lane::<L>(0);
                    }
                }
            }
            for q in 0..radix * usize::from(overlaps) {
                block[q * stride + last..][..width].copy_from_slice(&tail[q][..width]);
            }
        }
    }
}

/// The transform of 2, 4 or an odd number of points. Spoils `x`.
#[inline(always)]
fn butterfly<V: Vector>(x: &mut [Point<V>], y: &mut [Point<V>], roots: &[Complex64]) {
    let radix = x.len();
    if radix == 2 {
        (y[0], y[1]) = (x[0] + x[1], x[0] - x[1]);
    } else if radix == 4 {
        let (even, odd) = (x[0] + x[2], x[1] + x[3]);
        (y[0], y[2]) = (even + odd, even - odd);
        (y[3], y[1]) = (x[0] - x[2]).plus_minus_i(x[1] - x[3]);
    } else {
        // Opposite points have conjugate roots: sums meet the cosines, differences the sines.
        let half = radix / 2 + 1;
        y[0] = x[0];
        for q in 1..half {
            (x[q], x[radix - q]) = (x[q] + x[radix - q], x[q] - x[radix - q]);
            y[0] = y[0] + x[q];
        }
        for k in 1..half {
            let (mut cosines, mut sines) = (x[0] + x[1] * roots[k].re, x[radix - 1] * roots[k].im);
            let mut power = k;
            for q in 2..half {
                power = if power + k < radix { power + k } else { power + k - radix };
                cosines = cosines + x[q] * roots[power].re;
                sines = sines + x[radix - q] * roots[power].im;
            }
            (y[k], y[radix - k]) = cosines.plus_minus_i(sines);
        }
    }
}
