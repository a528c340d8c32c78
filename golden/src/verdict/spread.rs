//! Turns the scatter of perturbed evaluations around the truth into an allowance.

use shlo_ops::{ElementType, Result, Tensor};

use super::compare::{distance, errors, gap, largest, magnitude, root_mean_square, roughness};
use super::wide::{float_of, parts, widened};
use super::{Allowance, Expected, Profile};

/// How many times its spread an element may be off.
const ELEMENT_MARGIN: f64 = 16.0;
/// How many times the spread the RMS error may be; half as many in types of 16 bits or fewer.
const RMS_MARGIN: f64 = 4.0;

/// How many standard deviations of the perturbed evaluations' roughness a result's may be above theirs.
const ROUGHNESS_MARGIN: f64 = 4.0;
/// In fewer elements, the roughness varies too much by chance.
const FEWEST_ROUGH: usize = 1024;

/// How far each element of `other` is from that of `center`. Another integer is infinitely far,
/// since no index is nearly right; so is everything, if the shapes differ.
pub(super) fn deviations(center: &Tensor, other: &Tensor) -> Result<Vec<f64>> {
    let element = center.element_type();
    if center.shape() != other.shape() {
        return Ok(vec![f64::INFINITY; center.len()]);
    }
    if float_of(element).is_none() {
        let step = if element.is_quantized() { 1.0 } else { f64::INFINITY };
        let distances = center.scalars().zip(other.scalars()).map(|(a, b)| distance(a, b));
        return Ok(distances.map(|steps| if steps > 0.0 { steps * step } else { 0.0 }).collect());
    }
    let (center, other) = (widened(center)?, widened(other)?);
    let [center, other] =
        [&center, &other].map(|wide| wide.data::<f64>().chunks_exact(parts(element)));
    let distance =
        |(a, b): (&[f64], &[f64])| a.iter().zip(b).map(|(&a, &b)| gap(a, b)).fold(0.0, f64::max);
    Ok(center.zip(other).map(distance).collect())
}

/// What the evaluations so far say about one result.
pub(super) struct Spread {
    /// The expected result, widened.
    center: Tensor,
    /// The same before it was rounded.
    truth: Tensor,
    element: ElementType,
    /// Deviations are squared as multiples of this, to stay within range.
    unit: f64,
    /// Each element's sum of squared deviations.
    squares: Vec<f64>,
    /// Each element's largest change that is not in proportion to the rounding errors.
    jumps: Vec<f64>,
    /// Each evaluation's sum of squared deviations.
    totals: Vec<f64>,
    /// The deviations of shlo's own result, which is a right one too.
    plain: Vec<f64>,
    /// That of each perturbed evaluation, and then of shlo's own result.
    roughnesses: Vec<f64>,
}

impl Spread {
    pub fn new(expected: &Tensor, truth: &Tensor) -> Result<Self> {
        let size = largest(expected);
        Ok(Self {
            center: widened(expected)?,
            truth: truth.clone(),
            element: expected.element_type(),
            unit: if size > 0.0 { size } else { 1.0 },
            squares: vec![0.0; expected.len()],
            jumps: vec![0.0; expected.len()],
            totals: Vec::new(),
            plain: Vec::new(),
            roughnesses: Vec::new(),
        })
    }

    /// Takes in a perturbed evaluation.
    pub fn add(&mut self, sample: &Tensor) -> Result<()> {
        let mut total = 0.0;
        for (sum, deviation) in self.squares.iter_mut().zip(deviations(&self.center, sample)?) {
            let square = (deviation / self.unit) * (deviation / self.unit);
            *sum += square;
            total += if square.is_finite() { square } else { 0.0 };
        }
        self.totals.push(total);
        self.roughnesses.push(roughness(errors(&self.center, sample)));
        Ok(())
    }

    /// Takes in the evaluation in the program's own types, which shows overflow and absorption.
    pub fn add_plain(&mut self, plain: &Tensor) -> Result<()> {
        self.plain = deviations(&self.center, plain)?;
        self.roughnesses.push(roughness(errors(&self.center, plain)));
        for at in 0..self.plain.len() {
            if self.plain[at] > ELEMENT_MARGIN / 2.0 * self.spread(at) {
                self.jumps[at] = self.jumps[at].max(self.plain[at]);
            }
        }
        Ok(())
    }

    /// Takes in two evaluations with large and opposite perturbations, whose effects cancel unless
    /// something flips or bends. Tells whether that widens any allowance.
    pub fn add_amplified(&mut self, up: &Tensor, down: &Tensor, flips: bool) -> Result<bool> {
        let jumps: Vec<f64> = if float_of(self.element).is_some() && up.shape() == down.shape() {
            let mut middle = up.clone().into_writable()?;
            let pairs = middle.data_mut::<f64>().iter_mut().zip(down.data::<f64>());
            pairs.for_each(|(up, down)| *up = *up / 2.0 + down / 2.0);
            deviations(&self.truth, &middle)?.into_iter().map(|half| 2.0 * half).collect()
        } else {
            let sides =
                deviations(&self.truth, up)?.into_iter().zip(deviations(&self.truth, down)?);
            sides.map(|(up, down)| up.max(down)).collect()
        };
        // If most elements jump though nothing flipped, the perturbations were large enough to bend a
        // deep program as no rounding does. Only what stands out from that counts.
        let usual_spread = median((0..jumps.len()).map(|at| self.spread(at)).collect());
        let usual_jump = median(jumps.clone());
        let is_bent = !flips && usual_spread > 0.0 && usual_jump > usual_spread;
        let weight = if is_bent { usual_spread / usual_jump } else { 1.0 };

        let mut widens = false;
        for (at, jump) in jumps.into_iter().map(|jump| jump * weight).enumerate() {
            widens |= 2.0 * jump > ELEMENT_MARGIN * self.spread(at);
            self.jumps[at] = self.jumps[at].max(jump);
        }
        Ok(widens)
    }

    fn spread(&self, at: usize) -> f64 {
        (self.squares[at] / self.totals.len().max(1) as f64).sqrt() * self.unit
    }

    /// For a deep program, where a few shared errors make the RMS vary too much to hold it tightly.
    pub fn roughness_limit(&self) -> Option<f64> {
        let (plain, perturbed) = self.roughnesses.split_last()?;
        let mean = perturbed.iter().sum::<f64>() / perturbed.len() as f64;
        let scatter = root_mean_square(&perturbed.iter().map(|own| own - mean).collect::<Vec<_>>());
        let is_steady = self.element.is_float() && self.center.len() >= FEWEST_ROUGH;
        (is_steady && perturbed.len() > 4)
            .then(|| (mean + ROUGHNESS_MARGIN * scatter).max(1.5 * plain))
    }

    /// Gives `expected` its allowance and its RMS limit.
    pub fn settle(self, is_narrow: bool, profile: Profile, expected: &mut Expected) {
        if self.totals.is_empty() {
            expected.allowance = Allowance::Any;
            return;
        }
        let spreads: Vec<_> = (0..self.squares.len()).map(|at| self.spread(at)).collect();
        let room = profile.room_in_rows(&expected.tensor);
        let typical = median(spreads.clone());
        let (mut decided, mut squares, mut plain_squares) = (0usize, 0.0, 0.0);
        let square = |size: f64| (size / self.unit) * (size / self.unit);
        let mut bounds = Vec::with_capacity(spreads.len());
        for (at, &spread) in spreads.iter().enumerate() {
            let bound = self.bound(at, &spreads, typical);
            let bound = if bound > 0.0 { bound.max(room(at)) } else { bound };
            if bound.is_finite() {
                decided += 1;
                squares += square(spread.max(self.jumps[at] / RMS_MARGIN));
                plain_squares += square(self.plain[at]);
            }
            bounds.push(bound);
        }
        let margin = self.rms_margin(if is_narrow { RMS_MARGIN / 2.0 } else { RMS_MARGIN });
        let limit = (margin * squares.sqrt()).max(1.5 * plain_squares.sqrt());
        expected.rms_limit =
            float_of(self.element).map(|_| limit / (decided.max(1) as f64).sqrt() * self.unit);
        expected.allowance = Allowance::Within { bounds, signed_zeros: false };
    }

    fn bound(&self, at: usize, spreads: &[f64], typical: f64) -> f64 {
        let (spread, jump) = (spreads[at], self.jumps[at]);
        let Some(float) = float_of(self.element) else {
            return (2.0 * spread).max(jump).ceil();
        };
        let size = magnitude(self.center.scalar(at));
        let ulp = if size.is_finite() { float.ulp(size) } else { 0.0 };
        let noise = typical.max(ulp);
        let flips = jump > spread
            && jump > ELEMENT_MARGIN * noise
            && jump > (self.unit / 64.0).min(64.0 * ELEMENT_MARGIN * noise);
        if flips {
            return f64::INFINITY;
        }
        // Among millions of elements, a few runs happen to agree on some. Their neighbours tell.
        let beside =
            |at: Option<usize>| at.and_then(|at| spreads.get(at)).copied().unwrap_or(f64::INFINITY);
        let neighbours = beside(at.checked_sub(1)).min(beside(Some(at + 1)));
        let bound = (ELEMENT_MARGIN * spread.max(neighbours.min(2.0 * spread))).max(2.0 * jump);
        if bound > 0.0 { bound.max(ulp) } else { 0.0 }
    }

    /// The RMS of few elements, or of elements that err together, varies as much as one element
    /// does. That shows in how it varies between the evaluations.
    fn rms_margin(&self, least: f64) -> f64 {
        let runs = self.totals.len() as f64;
        let mean = self.totals.iter().sum::<f64>() / runs;
        let relative = self.totals.iter().map(|total| total / mean - 1.0);
        let variance = relative.map(|change| change * change).sum::<f64>() / runs;
        least + (ELEMENT_MARGIN - least) * variance.min(1.0)
    }
}

fn median(mut values: Vec<f64>) -> f64 {
    values.retain(|value| value.is_finite());
    let middle = values.len() / 2;
    if values.is_empty() { 0.0 } else { *values.select_nth_unstable_by(middle, f64::total_cmp).1 }
}
