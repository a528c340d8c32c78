//! The error that honest orders of adding make, found by adding each element's terms in several.

use shlo_kernels::Isa;
use shlo_ops::types::FloatType;

use super::terms::{Factors, Terms, nested};
use crate::threads::map_in_parallel;

/// How many elements are followed side by side.
const STRIP: usize = 32;

/// What the orders show about one element.
#[derive(Clone, Copy, Default)]
pub struct Partials {
    /// The most that the squares of the partial sums add up to. An addition errs in proportion to its sum.
    pub squares: f64,
    /// The largest error on the way. Equal terms all err to one side, so it can be far above the usual.
    pub drift: f64,
}

/// One for each element of the result.
pub fn partials(terms: &Terms, accumulator: FloatType) -> Vec<Partials> {
    let Terms { rows, columns, places: [batches, down, across], innermost } = terms;
    // Interleaved lanes part terms whose signs alternate. The last adds one column after another.
    let mut lanes = vec![1, 2, 16, *innermost];
    lanes.retain(|&lanes| lanes == 1 || lanes < rows.terms.len());
    lanes.sort_unstable();
    lanes.dedup();
    let mut sides = [(rows, down), (columns, across)];
    sides.sort_by_key(|(_, places)| places.len());
    let [(short, short_places), (long, long_places)] = sides;
    let follow = Follower { short, long, lanes, accumulator };
    let found =
        if long.lines.len() < STRIP / 4 { follow.all::<1>() } else { follow.all::<STRIP>() };
    let mut partials = vec![Partials::default(); found.len()];
    for (at, found) in nested(&nested(batches, short_places), long_places).into_iter().zip(found) {
        partials[at] = found;
    }
    partials
}

struct Follower<'a> {
    short: &'a Factors,
    long: &'a Factors,
    lanes: Vec<usize>,
    accumulator: FloatType,
}

impl Follower<'_> {
    /// By batch, then by the lines of the short side, then by those of the long one.
    fn all<const N: usize>(&self) -> Vec<Partials> {
        let Self { short, long, .. } = self;
        let batch = |(short_start, long_start): (&usize, &usize)| -> Vec<Partials> {
            let strip = |lines: &[usize]| -> Vec<[Partials; N]> {
                let numbers = long.numbers.data::<f64>();
                let factors = |term: &usize| {
                    let factor = |line: &usize| numbers[long_start + line + term];
                    std::array::from_fn(|at| lines.get(at).map_or(0.0, factor))
                };
                let strip: Vec<[f64; N]> = long.terms.iter().map(factors).collect();
                map_in_parallel(&short.lines, |line| self.line(short_start + line, &strip))
            };
            let strips = map_in_parallel(long.lines.chunks(N), strip);
            let (height, width) = (short.lines.len(), long.lines.len());
            let element = |at: usize| strips[at % width / N][at / width][at % width % N];
            (0..height * width).map(element).collect()
        };
        map_in_parallel(short.batches.iter().zip(&long.batches), batch)
            .into_iter()
            .flatten()
            .collect()
    }

    fn line<const N: usize>(&self, start: usize, strip: &[[f64; N]]) -> [Partials; N] {
        let numbers = self.short.numbers.data::<f64>();
        let factors: Vec<_> = self.short.terms.iter().map(|term| numbers[start + term]).collect();
        match self.accumulator {
            FloatType::F32 => Isa::detect().vectorize(
                #[inline(always)]
                || self.orders(&factors, strip, |a, b| rounded(a + b, f64::from((a + b) as f32))),
            ),
            FloatType::F64 => self.orders(&factors, strip, two_sum),
            float => self.orders(&factors, strip, |a, b| rounded(a + b, float.round(a + b))),
        }
    }

    /// `add` gives a rounded sum and its error.
    #[inline(always)]
    fn orders<const N: usize>(
        &self,
        factors: &[f64],
        strip: &[[f64; N]],
        add: impl Fn(f64, f64) -> (f64, f64) + Copy,
    ) -> [Partials; N] {
        let mut most = [Partials::default(); N];
        let forwards = self.lanes.iter().map(|&lanes| (lanes, false));
        for (lanes, is_backward) in forwards.chain([(1, true)]) {
            let (mut walk, mut total) = (Walk::START, [0.0; N]);
            for lane in 0..lanes {
                let mut sums = [0.0; N];
                for step in (lane..strip.len()).step_by(lanes) {
                    let at = if is_backward { strip.len() - 1 - step } else { step };
                    walk.add(&mut sums, factors[at], &strip[at], add);
                }
                walk.add(&mut total, 1.0, &sums, add);
            }
            for (at, most) in most.iter_mut().enumerate() {
                most.squares = most.squares.max(walk.squares[at]);
                most.drift = most.drift.max(walk.drift[at]);
            }
        }
        most
    }
}

/// One order, for `N` elements.
struct Walk<const N: usize> {
    squares: [f64; N],
    error: [f64; N],
    drift: [f64; N],
}

impl<const N: usize> Walk<N> {
    const START: Self = Self { squares: [0.0; N], error: [0.0; N], drift: [0.0; N] };

    #[inline(always)]
    fn add(
        &mut self,
        sums: &mut [f64; N],
        factor: f64,
        factors: &[f64; N],
        add: impl Fn(f64, f64) -> (f64, f64),
    ) {
        for at in 0..N {
            let (sum, error) = add(sums[at], factor * factors[at]);
            sums[at] = sum;
            self.squares[at] += sum * sum;
            self.error[at] += error;
            let size = self.error[at].abs();
            self.drift[at] = if size > self.drift[at] { size } else { self.drift[at] };
        }
    }
}

#[inline(always)]
fn rounded(exact: f64, sum: f64) -> (f64, f64) {
    (sum, sum - exact)
}

#[inline(always)]
fn two_sum(a: f64, b: f64) -> (f64, f64) {
    let sum = a + b;
    let part = sum - a;
    (sum, (sum - part - a) + (part - b))
}
