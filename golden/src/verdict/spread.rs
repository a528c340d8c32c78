//! Turns the scatter of perturbed evaluations around the truth into an allowance.

use shlo_numerics::binade;
use shlo_ops::{Result, Tensor};

use super::compare::{
    BLOCK, at_least, at_most, deviations, deviations_from, errors, larger, largest,
    magnitudes_from, root_mean_square, roughness,
};
use super::wide::float_of;
use super::{Allowance, Expected, Profile};

/// How many times its spread an element may be off.
const ELEMENT_MARGIN: f64 = 16.0;
/// How many times the spread the RMS error may be; half as many in types of 16 bits or fewer.
const RMS_MARGIN: f64 = 4.0;

/// With fewer evaluations than this, some of a million spreads are far too small by chance.
const ENOUGH_RUNS: usize = 5;
/// So each may be raised by this factor, towards half of the largest in its block.
const RAISE: f64 = 8.0;

/// How many standard deviations of the perturbed evaluations' roughness a result's may be above theirs.
const ROUGHNESS_MARGIN: f64 = 4.0;
/// In fewer elements, the roughness varies too much by chance.
const FEWEST_ROUGH: usize = 1024;
/// A median is taken of at most so many elements.
const SAMPLED: usize = 1 << 16;

/// What the evaluations so far say about one result.
pub(super) struct Spread {
    /// The expected result.
    center: Tensor,
    /// The same before it was rounded.
    truth: Tensor,
    /// shlo's own result, which is a right one too, and shows overflow and absorption.
    plain: Tensor,
    /// Deviations are squared as multiples of this, to stay within range.
    unit: f64,
    /// Each element's sum of squared deviations.
    squares: Vec<f64>,
    /// Each element's largest change that is above its spread, and not in proportion to the rounding
    /// errors. Empty until there is one.
    jumps: Vec<f64>,
    /// Each evaluation's sum of squared deviations.
    totals: Vec<f64>,
    /// That of each perturbed evaluation, if it is to be limited.
    roughnesses: Option<Vec<f64>>,
}

impl Spread {
    pub fn new(expected: &Tensor, truth: &Tensor, plain: &Tensor, is_deep: bool) -> Self {
        let size = largest(expected);
        let is_steady = expected.element_type().is_float() && expected.len() >= FEWEST_ROUGH;
        Self {
            center: expected.clone(),
            truth: truth.clone(),
            plain: plain.clone(),
            unit: if size > 0.0 { size } else { 1.0 },
            squares: vec![0.0; expected.len()],
            jumps: Vec::new(),
            totals: Vec::new(),
            roughnesses: (is_deep && is_steady).then(Vec::new),
        }
    }

    /// Takes in a perturbed evaluation.
    pub fn add(&mut self, sample: &Tensor) {
        let (mut total, mut block) = (0.0, [0.0; BLOCK]);
        for (start, sums) in (0..).step_by(BLOCK).zip(self.squares.chunks_mut(BLOCK)) {
            let squares = &mut block[..sums.len()];
            deviations_from(&self.center, sample, start, squares);
            squares.iter_mut().for_each(|gap| *gap = (*gap / self.unit) * (*gap / self.unit));
            total += squares.iter().filter(|square| square.is_finite()).sum::<f64>();
            if self.totals.is_empty() {
                // Reading fresh memory before writing it would fault each page in twice.
                sums.copy_from_slice(squares);
            } else {
                sums.iter_mut().zip(squares).for_each(|(sum, square)| *sum += *square);
            }
        }
        self.totals.push(total);
        self.roughnesses
            .iter_mut()
            .for_each(|all| all.push(roughness(errors(&self.center, sample))));
    }

    /// Takes in two evaluations with large and opposite perturbations, whose effects cancel unless
    /// something flips or bends. Tells whether that widens any allowance.
    pub fn add_amplified(&mut self, up: Tensor, down: &Tensor, flips: bool) -> Result<bool> {
        let has_middle =
            float_of(self.center.element_type()).is_some() && up.shape() == down.shape();
        let mut up = up.into_writable()?;
        if has_middle {
            let pairs = up.data_mut::<f64>().iter_mut().zip(down.data::<f64>());
            pairs.for_each(|(up, down)| *up = *up / 2.0 + down / 2.0);
        }
        let (first, second) = (deviations(&self.truth, &up), deviations(&self.truth, down));
        let jump = |at| if has_middle { 2.0 * first(at) } else { first(at).max(second(at)) };
        // If most elements jump though nothing flipped, the perturbations were large enough to bend a
        // deep program as no rounding does. Only what stands out from that counts.
        let count = self.squares.len();
        let (usual_spread, usual_jump) =
            (median(count, &|at| self.spread_of(self.squares[at])), median(count, &jump));
        if !flips && usual_spread > 0.0 && usual_jump > usual_spread {
            // It is no flip, so the spread need only be wide enough for it.
            let scale = usual_spread / usual_jump * 2.0 / ELEMENT_MARGIN / self.unit;
            let runs = self.totals.len() as f64;
            for (at, sum) in self.squares.iter_mut().enumerate() {
                let least = scale * jump(at);
                *sum = sum.max(least * least * runs);
            }
            return Ok(false);
        }

        let (mut widens, mut block, mut spreads) = (false, [0.0; BLOCK], [0.0; BLOCK]);
        for start in (0..count).step_by(BLOCK) {
            let jumps = &mut block[..BLOCK.min(count - start)];
            deviations_from(&self.truth, &up, start, jumps);
            let least = if self.totals.len() < ENOUGH_RUNS { usual_spread } else { 0.0 };
            for (spread, &sum) in spreads.iter_mut().zip(&self.squares[start..]) {
                let own = self.spread_of(sum);
                *spread = at_least(own, at_most(RAISE * own, least));
            }
            for (at, (&middle, &spread)) in (start..).zip(jumps.iter().zip(&spreads)) {
                let jump = if has_middle { 2.0 * middle } else { jump(at) };
                if jump > spread {
                    widens |= 2.0 * jump > ELEMENT_MARGIN * spread;
                    self.jumps.resize(count, 0.0);
                    self.jumps[at] = self.jumps[at].max(jump);
                }
            }
        }
        Ok(widens)
    }

    #[inline(always)]
    fn spread_of(&self, squares: f64) -> f64 {
        (squares / self.totals.len().max(1) as f64).sqrt() * self.unit
    }

    /// For a deep program, where a few shared errors make the RMS vary too much to hold it tightly.
    pub fn roughness_limit(&self) -> Option<f64> {
        let perturbed = self.roughnesses.as_ref().filter(|all| all.len() > 3)?;
        let mean = perturbed.iter().sum::<f64>() / perturbed.len() as f64;
        let scatter = root_mean_square(&perturbed.iter().map(|own| own - mean).collect::<Vec<_>>());
        Some(
            (mean + ROUGHNESS_MARGIN * scatter)
                .max(1.5 * roughness(errors(&self.center, &self.plain))),
        )
    }

    /// Gives `expected` its allowance and its RMS limit.
    pub fn settle(mut self, is_narrow: bool, profile: Profile, expected: &mut Expected) {
        if self.totals.is_empty() {
            expected.allowance = Allowance::Any;
            return;
        }
        // Each sum of squares gives way to its spread, and that to its bound.
        let (mut bounds, count) = (std::mem::take(&mut self.squares), expected.tensor.len());
        bounds.iter_mut().for_each(|sum| *sum = self.spread_of(*sum));
        let (room, typical) =
            (profile.room_in_rows(&expected.tensor), median(count, &|at| bounds[at]));
        // One addition is exact about half of the time, so the median does not tell.
        let often_rounds = bounds.iter().filter(|&&spread| spread > 0.0).count() > count / 4;
        let (floor, float) =
            (profile.underflow(&expected.tensor), float_of(self.center.element_type()));
        let spacing = float.map(|float| [float.min_normal(), float.epsilon()]);
        let (mut decided, mut squares, mut plain_squares) = (0usize, 0.0, 0.0);
        let square = |size: f64| (size / self.unit) * (size / self.unit);
        let (mut before, mut largest_near) = (f64::INFINITY, 0.0);
        let (mut sizes, mut plains) = ([0.0; BLOCK], [0.0; BLOCK]);
        for start in (0..count).step_by(BLOCK) {
            let len = BLOCK.min(count - start);
            magnitudes_from(&self.center, start, &mut sizes[..len]);
            deviations_from(&self.center, &self.plain, start, &mut plains[..len]);
            if self.totals.len() < ENOUGH_RUNS && (start == 0 || len > BLOCK / 2) {
                largest_near = bounds[start..][..len].iter().copied().fold(0.0, larger);
            }
            for (at, (&size, &plain)) in (start..).zip(sizes.iter().zip(&plains[..len])) {
                let spread = bounds[at];
                let far = if plain > ELEMENT_MARGIN / 2.0 * spread { plain } else { 0.0 };
                let jump = self.jumps.get(at).map_or(far, |&jump| at_least(jump, far));
                // Among millions of elements, a few runs happen to agree on some. Their neighbours tell.
                let beside = bounds.get(at + 1).map_or(before, |&after| at_most(before, after));
                let raised = at_least(spread, at_most(beside, 2.0 * spread));
                let raised = at_least(raised, at_most(RAISE * spread, largest_near / 2.0));
                let bound = self.bound(spacing, size, [spread, raised, typical], jump);
                // Among results that round, one that is exact in the program's order need not be in another.
                let has_room = bound > 0.0 || often_rounds && size > 0.0;
                bounds[at] =
                    if has_room { at_least(at_least(bound, room(at)), floor) } else { bound };
                before = spread;
                if bound.is_finite() {
                    decided += 1;
                    squares += square(at_least(spread, jump / RMS_MARGIN));
                    plain_squares += square(plain);
                }
            }
        }
        let margin = self.rms_margin(if is_narrow { RMS_MARGIN / 2.0 } else { RMS_MARGIN });
        let limit = (margin * squares.sqrt()).max(1.5 * plain_squares.sqrt());
        expected.rms_limit = float.map(|_| limit / (decided.max(1) as f64).sqrt() * self.unit);
        expected.allowance = Allowance::Within { bounds, signed_zeros: false };
    }

    /// A floating-point type's `spacing` is its least normal number and its epsilon.
    #[inline(always)]
    fn bound(
        &self,
        spacing: Option<[f64; 2]>,
        size: f64,
        [spread, raised, typical]: [f64; 3],
        jump: f64,
    ) -> f64 {
        let Some([min_normal, epsilon]) = spacing else {
            return (2.0 * spread).max(jump).ceil();
        };
        let ulp = if size.is_finite() { binade(size, min_normal) * epsilon } else { 0.0 };
        let noise = at_least(typical, ulp);
        let flips = jump > spread
            && jump > ELEMENT_MARGIN * noise
            && jump > (self.unit / 64.0).min(64.0 * ELEMENT_MARGIN * noise);
        if flips {
            return f64::INFINITY;
        }
        let bound = at_least(ELEMENT_MARGIN * raised, 2.0 * jump);
        if bound > 0.0 { at_least(bound, ulp) } else { 0.0 }
    }

    /// The RMS of few elements, or of elements that err together, varies as much as one element
    /// does. That shows in how it varies between the evaluations, if they are enough.
    fn rms_margin(&self, least: f64) -> f64 {
        let runs = self.totals.len() as f64;
        let mean = self.totals.iter().sum::<f64>() / runs;
        let relative = self.totals.iter().map(|total| total / mean - 1.0);
        let variance = relative.map(|change| change * change).sum::<f64>() / runs;
        let by_count =
            if self.totals.len() < ENOUGH_RUNS { 2.0 / self.center.len() as f64 } else { 0.0 };
        least + (ELEMENT_MARGIN - least) * variance.min(1.0).max(by_count.min(1.0))
    }
}

/// Of the finite ones among `count` values. The odd step keeps a sample from lying in a few columns.
fn median(count: usize, value: &dyn Fn(usize) -> f64) -> f64 {
    let positions = (0..count).step_by(count.div_ceil(SAMPLED) | 1);
    let mut values: Vec<_> = positions.map(value).filter(|value| value.is_finite()).collect();
    let middle = values.len() / 2;
    if values.is_empty() { 0.0 } else { *values.select_nth_unstable_by(middle, f64::total_cmp).1 }
}
