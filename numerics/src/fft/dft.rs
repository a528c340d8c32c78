//! The forward complex transform of one line: mixed radix, or Bluestein's for a large prime factor.

use num_complex::Complex64;

use super::lanes::{Point, Vector};

/// Beyond this, a butterfly's quadratic cost is more than that of Bluestein's convolution.
const LARGEST_RADIX: usize = 61;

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
        let mut filter = vec![Point { re: 0.0, im: 0.0 }; padded];
        for (k, root) in chirp.iter().enumerate() {
            filter[k] = Point { re: root.re, im: -root.im };
            filter[(padded - k) % padded] = filter[k];
        }
        dft.run_stages(&mut filter);
        let scaled = |&at: &usize| Complex64::new(filter[at].re, filter[at].im) / padded as f64;
        let filter = dft.positions.iter().map(scaled).collect();
        Self { convolution: Some(Bluestein { chirp, filter }), ..dft }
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

    #[inline(always)]
    fn run_stages<V: Vector>(&self, line: &mut [Point<V>]) {
        for stage in &self.stages {
            // A constant radix unrolls the butterfly.
            match stage.radix {
                2 => stage.run::<V, 2>(line, 2),
                3 => stage.run::<V, 3>(line, 3),
                4 => stage.run::<V, 4>(line, 4),
                5 => stage.run::<V, 5>(line, 5),
                radix => stage.run::<V, LARGEST_RADIX>(line, radix),
            }
        }
    }
}

/// Decimation in frequency: splits each transform of `span` points into `radix` shorter ones.
struct Stage {
    radix: usize,
    span: usize,
    roots: Vec<Complex64>,
    /// `radix - 1` for each butterfly of a span.
    twiddles: Vec<Complex64>,
}

impl Stage {
    fn new(radix: usize, span: usize) -> Self {
        let roots = (0..radix).map(|k| root_of_unity(k, radix)).collect();
        let powers = (0..span / radix).flat_map(|j| (1..radix).map(move |q| j * q));
        Self { radix, span, roots, twiddles: powers.map(|k| root_of_unity(k, span)).collect() }
    }

    #[inline(always)]
    fn run<V: Vector, const ROOM: usize>(&self, line: &mut [Point<V>], radix: usize) {
        let (mut x, mut y) = ([line[0]; ROOM], [line[0]; ROOM]);
        let (x, y, roots) = (&mut x[..radix], &mut y[..radix], &self.roots[..radix]);
        let stride = self.span / radix;
        for block in line.chunks_exact_mut(self.span) {
            for (j, twiddles) in self.twiddles.chunks_exact(radix - 1).enumerate() {
                for q in 0..radix {
                    x[q] = block[j + q * stride];
                }
                butterfly(x, y, roots);
                block[j] = y[0];
                for q in 1..radix {
                    block[j + q * stride] = if j == 0 { y[q] } else { y[q] * twiddles[q - 1] };
                }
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
