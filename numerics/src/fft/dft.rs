//! The forward complex transform of one line: mixed radix, or Bluestein's for a large prime factor.

use num_complex::Complex64;

use super::lanes::{AnyOrder, Lanes, MOST_LANES, OneLane, Point, Vector, transposed};
use super::stage::{LARGEST_RADIX, Stage, depth_first};

/// So many points in the widest vectors fill the first-level cache.
const NEAR_POINTS: usize = 256;

/// `exp(-2πi · k / n)`. The angle is reduced in integers, so that symmetries hold exactly.
pub(super) fn root_of_unity(k: usize, n: usize) -> Complex64 {
    let (quadrant, rest) = (4 * k / n, 4 * k % n);
    let (sin, cos) = pxfm::f_sincospi(rest.min(n - rest) as f64 / (2 * n) as f64);
    let (sin, cos) = if 2 * rest > n { (cos, sin) } else { (sin, cos) };
    match quadrant % 4 {
        0 => Complex64::new(cos, -sin),
        1 => Complex64::new(-sin, -cos),
        2 => Complex64::new(-cos, sin),
        _ => Complex64::new(sin, cos),
    }
}

/// A transform in place, which leaves its results in an order of its own.
pub(super) struct Dft {
    stages: Vec<Stage>,
    /// Where the stages leave each frequency.
    positions: Vec<usize>,
    convolution: Option<Bluestein>,
}

/// Writes a transform as a convolution with a chirp, which may be padded to a convenient length.
struct Bluestein {
    chirp: Vec<Complex64>,
    /// The transform of the conjugate chirp, divided by its length.
    filter: Vec<Complex64>,
}

impl Dft {
    pub fn new(length: usize) -> Self {
        Self::mixed_radix(length).unwrap_or_else(|| Self::bluestein(length))
    }

    fn mixed_radix(length: usize) -> Option<Self> {
        let (mut stages, mut positions, mut span) = (Vec::new(), vec![0], length);
        for radix in [4, 2].into_iter().chain((3..=LARGEST_RADIX).step_by(2)) {
            while span > 1 && span.is_multiple_of(radix) {
                stages.push(Stage::new(radix, span));
                span /= radix;
                let digits = (0..radix).flat_map(|q| positions.iter().map(move |at| at + q * span));
                positions = digits.collect();
            }
        }
        (span == 1).then_some(Self { stages, positions, convolution: None })
    }

    fn bluestein(length: usize) -> Self {
        let padded = |factor: usize| (2 * length).div_ceil(factor).next_power_of_two() * factor;
        let padded = padded(1).min(padded(3)).min(padded(5));
        let dft = Self::mixed_radix(padded).expect("its factors are small");
        let square = |k: usize| (k as u128 * k as u128 % (2 * length) as u128) as usize;
        let chirp: Vec<_> = (0..length).map(|k| root_of_unity(square(k), 2 * length)).collect();
        let mut filter = vec![Point::new(0.0, 0.0); padded];
        for (k, root) in chirp.iter().enumerate() {
            filter[k] = Point::new(root.re, -root.im);
            filter[(padded - k) % padded] = filter[k];
        }
        dft.run_stages(&mut filter);
        let scaled = |&at: &usize| Complex64::new(filter[at].re, filter[at].im) / padded as f64;
        let filter = dft.positions.iter().map(scaled).collect();
        Self { convolution: Some(Bluestein { chirp, filter }), ..dft }
    }

    /// The length of the mixed-radix transform.
    pub fn padded_length(&self) -> usize {
        self.positions.len()
    }

    /// How many points [`Self::run`] needs room for.
    pub fn work_length(&self) -> usize {
        self.positions.len() * if self.convolution.is_some() { 2 } else { 1 }
    }

    /// Where [`Self::run`] leaves each frequency. There may be more entries than frequencies.
    pub fn positions(&self) -> &[usize] {
        &self.positions
    }

    /// Transforms the points at the start of `work`.
    #[inline(always)]
    pub fn run<V: Vector>(&self, work: &mut [Point<V>], zero: Point<V>) {
        let (line, spare) = work.split_at_mut(self.positions.len());
        if let Some(Bluestein { chirp, filter }) = &self.convolution {
            let spare = &mut spare[..line.len()];
            spare.fill(zero);
            for (k, &root) in chirp.iter().enumerate() {
                spare[k] = line[k] * root;
            }
            self.run_stages(spare);
            for (k, &at) in self.positions.iter().enumerate() {
                line[k] = (spare[at] * filter[k]).swapped();
            }
        }
        self.run_stages(line);
        if let Some(Bluestein { chirp, .. }) = &self.convolution {
            for (&at, &root) in self.positions.iter().zip(chirp) {
                line[at] = line[at].swapped() * root;
            }
        }
    }

    /// Whether [`Self::run_along`] can keep `width` lanes busy.
    pub fn can_run_along(&self, width: usize) -> bool {
        self.inner_stages(width).is_some()
    }

    /// The stages whose spans are short enough for one in each lane to stay in the cache.
    fn inner_stages(&self, width: usize) -> Option<usize> {
        let longest = NEAR_POINTS.min(self.positions.len() / (2 * width));
        self.stages.iter().position(|stage| (width..=longest).contains(&stage.span))
    }

    /// [`Self::run`] for one line, with lanes along it. Both arrays must have room for
    /// [`Self::padded_length`]. Gives the one that then has the first `wanted` frequencies, in order,
    /// and the other. They must fill a vector.
    #[inline(always)]
    pub fn run_along<'a, L: Lanes>(
        &self,
        lanes: L,
        [line, spare]: [&'a mut [Point<f64>]; 2],
        wanted: usize,
    ) -> [&'a mut [Point<f64>]; 2] {
        let length = self.padded_length();
        let transforms = match &self.convolution {
            None => [Some((None, wanted)), None],
            Some(Bluestein { chirp, filter }) => {
                scale(
                    AnyOrder(lanes),
                    line,
                    chirp,
                    #[inline(always)]
                    |x, root| x.times::<L::Vector>(root),
                );
                line[chirp.len()..length].fill(Point::zero(OneLane));
                [Some((None, length)), Some((Some(bytemuck::cast_slice(filter)), wanted))]
            }
        };
        // One call for both transforms of a convolution, so that it is compiled once.
        let (mut from, mut to) = (line, spare);
        for (filter, wanted) in transforms.into_iter().flatten() {
            self.run_stages_along(lanes, &mut from[..length], filter, &mut to[..length], wanted);
            (from, to) = (to, from);
        }
        if let Some(Bluestein { chirp, .. }) = &self.convolution {
            scale(
                AnyOrder(lanes),
                from,
                &chirp[..wanted],
                #[inline(always)]
                |x, root| x.swapped().times::<L::Vector>(root),
            );
        }
        [from, to]
    }

    /// The outer stages leave blocks, each of which holds the frequencies with one remainder. Those
    /// of adjacent remainders go through the inner stages side by side.
    #[inline(always)]
    fn run_stages_along<L: Lanes>(
        &self,
        lanes: L,
        line: &mut [Point<f64>],
        mut filter: Option<&[Point<f64>]>,
        output: &mut [Point<f64>],
        wanted: usize,
    ) {
        let split = self.inner_stages(L::WIDTH).expect("the caller has checked");
        let (outer, inner) = self.stages.split_at(split);
        for (stage, part) in depth_first(outer, line.len(), NEAR_POINTS * MOST_LANES) {
            stage.run_along(AnyOrder(lanes), &mut line[part], filter.take());
        }
        let (span, zero) = (inner[0].span, Point::zero(lanes));
        let (blocks, mut work) = (line.len() / span, [zero; NEAR_POINTS]);
        let mut order = [0; NEAR_POINTS];
        for (at, &position) in order.iter_mut().zip(self.positions.iter().step_by(blocks)) {
            *at = position;
        }
        // The last vector overlaps the one before it.
        let vectors = |count| (0..count).step_by(L::WIDTH).map(move |at| at.min(count - L::WIDTH));
        for first in vectors(blocks) {
            for j in vectors(span) {
                let (mut re, mut im) = ([zero.re; MOST_LANES], [zero.im; MOST_LANES]);
                for lane in 0..L::WIDTH {
                    let block = self.positions[first + lane];
                    let point = Point::load(lanes, &line[block + j..]);
                    (re[lane], im[lane]) = (point.re, point.im);
                }
                let (re, im) = (transposed::<L>(re), transposed::<L>(im));
                for lane in 0..L::WIDTH {
                    work[j + lane] = Point::new(re[lane], im[lane]);
                }
            }
            for stage in inner {
                stage.run(&mut work[..span]);
            }
            let rows = output.chunks_exact_mut(blocks).take(wanted.div_ceil(blocks));
            for (row, &at) in rows.zip(&order) {
                // The rows are too far apart for the processor to foresee.
                L::prefetch(row.as_ptr().wrapping_add(8 * blocks + first).cast());
                work[at].store::<L>(&mut row[first..]);
            }
        }
    }

    #[inline(always)]
    fn run_stages<V: Vector>(&self, line: &mut [Point<V>]) {
        for (stage, part) in depth_first(&self.stages, line.len(), NEAR_POINTS) {
            stage.run(&mut line[part]);
        }
    }
}

/// Replaces each of the first points with its `product` with one of `factors`.
#[inline(always)]
fn scale<L: Lanes>(
    lanes: L,
    points: &mut [Point<f64>],
    factors: &[Complex64],
    product: impl Fn(Point<L::Vector>, Point<L::Vector>) -> Point<L::Vector>,
) {
    let (factors, last) = (bytemuck::cast_slice(factors), factors.len() - L::WIDTH);
    // The last vector may overlap the one before it, so it is read first.
    let tail = product(Point::load(lanes, &points[last..]), Point::load(lanes, &factors[last..]));
    let whole = points[..factors.len()].chunks_exact_mut(L::WIDTH);
    for (points, factors) in whole.zip(factors.chunks_exact(L::WIDTH)) {
        product(Point::load(lanes, points), Point::load(lanes, factors)).store::<L>(points);
    }
    tail.store::<L>(&mut points[last..]);
}
