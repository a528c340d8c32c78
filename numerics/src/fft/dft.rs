//! The forward complex transform of one line: mixed radix, or Bluestein's for a large prime factor.

use num_complex::Complex64;

use super::lanes::{Lanes, OneLane, Point};
use super::stage::{LARGEST_RADIX, Stage, depth_first};

/// So many points in the widest vectors fill the first-level cache.
pub(super) const NEAR_POINTS: usize = 256;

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
    pub stages: Vec<Stage>,
    /// Where the stages leave each frequency.
    positions: Vec<usize>,
    pub convolution: Option<Bluestein>,
}

/// Writes a transform as a convolution with a chirp, which may be padded to a convenient length.
pub(super) struct Bluestein {
    pub chirp: Vec<Complex64>,
    /// The transform of the conjugate chirp, divided by its length.
    pub filter: Vec<Complex64>,
    /// The [`cycles`] of the positions, to put the first transform in order without a second array.
    cycles: Vec<usize>,
}

impl Dft {
    /// Only the first `wanted` frequencies will be right.
    pub fn new(length: usize, wanted: usize) -> Self {
        Self::mixed_radix(length).unwrap_or_else(|| Self::bluestein(length, wanted))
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

    fn bluestein(length: usize, wanted: usize) -> Self {
        let padded =
            |factor: usize| (length + wanted).div_ceil(factor).next_power_of_two() * factor;
        let padded = padded(1).min(padded(3)).min(padded(5));
        let dft = Self::mixed_radix(padded).expect("its factors are small");
        let square = |k: usize| (k as u128 * k as u128 % (2 * length) as u128) as usize;
        let chirp: Vec<_> = (0..length).map(|k| root_of_unity(square(k), 2 * length)).collect();
        let mut filter = vec![Point::new(0.0, 0.0); padded];
        for (k, root) in chirp.iter().enumerate() {
            filter[(padded - k) % padded] = Point::new(root.re, -root.im);
            if k < wanted {
                filter[k] = Point::new(root.re, -root.im);
            }
        }
        dft.run_stages(OneLane, &mut filter);
        let scaled = |&at: &usize| Complex64::new(filter[at].re, filter[at].im) / padded as f64;
        let filter = dft.positions.iter().map(scaled).collect();
        Self {
            convolution: Some(Bluestein { chirp, filter, cycles: cycles(&dft.positions) }),
            ..dft
        }
    }

    /// The length of the mixed-radix transform, which [`Self::run`] needs room for.
    pub fn padded_length(&self) -> usize {
        self.positions.len()
    }

    /// Where [`Self::run`] leaves each frequency. There may be more entries than frequencies.
    pub fn positions(&self) -> &[usize] {
        &self.positions
    }

    /// Transforms the points at the start of `work`, as far as the first `wanted` frequencies need.
    #[inline(always)]
    pub fn run<L: Lanes>(&self, lanes: L, work: &mut [Point<L::Vector>], wanted: usize) {
        let line = &mut work[..self.padded_length()];
        let Some(Bluestein { chirp, filter, cycles }) = &self.convolution else {
            return self.run_stages(lanes, line);
        };
        for (point, &root) in line.iter_mut().zip(chirp) {
            *point = *point * root;
        }
        line[chirp.len()..].fill(Point::zero(lanes));
        self.run_stages(lanes, line);
        let mut rest = cycles.iter();
        while let Some(&start) = rest.next() {
            let (first, mut k) = (line[start], start);
            for &next in rest.by_ref().take_while(|&&next| next != start) {
                line[k] = (line[next] * filter[k]).swapped();
                k = next;
            }
            line[k] = (first * filter[k]).swapped();
        }
        self.run_stages(lanes, line);
        for (&at, &root) in self.positions[..wanted].iter().zip(chirp) {
            line[at] = line[at].swapped() * root;
        }
    }

    #[inline(always)]
    fn run_stages<L: Lanes>(&self, lanes: L, line: &mut [Point<L::Vector>]) {
        for (stage, part) in depth_first(&self.stages, 1, line.len(), NEAR_POINTS) {
            stage.run(lanes, &mut line[part]);
        }
    }
}

/// Each cycle of a permutation in turn: `k`, `positions[k]` and so on, up to `k` again.
fn cycles(positions: &[usize]) -> Vec<usize> {
    let (mut cycles, mut is_seen) = (Vec::new(), vec![false; positions.len()]);
    for start in 0..positions.len() {
        if is_seen[start] {
            continue;
        }
        let mut k = start;
        while !std::mem::replace(&mut is_seen[k], true) {
            cycles.push(k);
            k = positions[k];
        }
        cycles.push(start);
    }
    cycles
}
