//! Bugs that move each element less than rounding does, but move them all one way.

use shlo_ops::{Result, Tensor};

use super::Expected;
use super::compare::{self, root_mean_square};
use super::wide::{float_of, widened};
use crate::inputs::mix;

/// How many times the scatter of honest scores a result's may be.
const MARGIN: f64 = 6.0;
/// A suspect is dropped if honest results may score this much, where the bug scores 1.
const FAINTEST: f64 = 4.0;
/// About what any element of a 16-bit result may be off by.
const OVERFLOW_ULPS: f64 = 4.0;
/// How many significands are kept, to tell those that repeat.
const REMEMBERED: usize = 1 << 16;

/// A result that is scored by parts has at least so many.
const FEWEST_PARTS: usize = 8;
/// The most that it may be likely for rounding alone to put every part's score into its window.
const COINCIDENCE: f64 = 1e-4;
/// The most likely that normal noise of any size is to lie between a half and one and a half.
const LIKELIEST: f64 = 0.25;

/// A usual bug, and how to measure how much of it a result has.
#[derive(Clone, Debug, PartialEq)]
pub struct Suspect {
    /// What the bug is, and where.
    pub looks_like: String,
    /// A result's score is the sum of each element's error times its weight. The bug adds 1 to it.
    pub weights: Vec<f64>,
    /// The least and the most that an honest result scores.
    pub limits: [f64; 2],
    /// For each of so many equal parts of the result, the scores that the bug gives there. An honest
    /// result is outside at least one: rounding a row's statistic moves each row another way.
    pub windows: Vec<[f64; 2]>,
}

impl Suspect {
    /// An error that is not finite counts for nothing here. It is wrong by itself.
    pub(super) fn score(&self, expected: &Tensor, actual: &Tensor) -> f64 {
        score(&self.weights, compare::errors(expected, actual))
    }

    /// If `actual` is guilty, how far it is from just this bug, which is 1 from an honest result.
    pub(super) fn misfit(&self, expected: &Tensor, actual: &Tensor) -> Option<f64> {
        let scores = part_scores(
            &self.weights,
            self.windows.len().max(1),
            compare::errors(expected, actual),
        );
        let is_within = |(score, [low, high]): (&f64, &[f64; 2])| (low..=high).contains(&score);
        if !self.windows.is_empty() && scores.iter().zip(&self.windows).all(is_within) {
            return Some(0.0);
        }
        let score: f64 = scores.iter().sum();
        (!is_within((&score, &self.limits))).then(|| (score.abs() - 1.0).abs())
    }
}

/// Part `p` ends at element `⌊(p + 1) · count / parts⌋`.
fn part_scores(weights: &[f64], parts: usize, mut errors: impl Iterator<Item = f64>) -> Vec<f64> {
    let start = |part: usize| part * weights.len() / parts;
    (0..parts).map(|part| score(&weights[start(part)..start(part + 1)], errors.by_ref())).collect()
}

/// The weights that best measure `changes` amid errors of the size `noise`, scaled to score them 1.
fn weights(changes: &[f64], noise: impl Fn(usize) -> f64) -> Option<Vec<f64>> {
    let weight = |(at, change): (usize, &f64)| {
        Some(change / noise(at) / noise(at)).filter(|weight| weight.is_finite()).unwrap_or(0.0)
    };
    scoring_one(changes.iter().enumerate().map(weight).collect(), changes)
}

/// Weights that score `changes` 1, and any multiple of `numbers` 0. Each element counts in units of its change.
fn blind_to_scale(changes: &[f64], numbers: &[f64]) -> Option<Vec<f64>> {
    let ratio = |(x, change): (&f64, &f64)| Some(x / change).filter(|ratio| ratio.is_finite());
    let ratios = || numbers.iter().zip(changes).map(ratio);
    let sum = |of: fn(f64) -> f64| ratios().flatten().map(of).sum::<f64>();
    let share = sum(|ratio| ratio) / sum(|ratio| ratio * ratio);
    let weight = |(ratio, change): (Option<f64>, &f64)| {
        ratio.map_or(0.0, |ratio| (1.0 - share * ratio) / change)
    };
    scoring_one(ratios().zip(changes).map(weight).collect(), changes)
}

fn scoring_one(weights: Vec<f64>, changes: &[f64]) -> Option<Vec<f64>> {
    let whole = Some(score(&weights, changes.iter().copied())).filter(|whole| whole.is_normal())?;
    Some(weights.into_iter().map(|weight| weight / whole).collect())
}

/// Whether the bug may well pass it.
fn is_faint(suspect: Option<&Suspect>) -> bool {
    suspect.is_none_or(|suspect| suspect.limits[1] - suspect.limits[0] > 1.5)
}

fn score(weights: &[f64], errors: impl Iterator<Item = f64>) -> f64 {
    let terms = weights.iter().zip(errors).map(|(weight, error)| weight * error);
    terms.filter(|term| term.is_finite()).sum()
}

/// Honest errors of one real result, which tell the suspects that can be told from rounding.
pub(super) struct Innocents {
    /// The result with no rounding at all, from which the errors are counted.
    unrounded: Tensor,
    /// Of the perturbed evaluations.
    perturbed: Vec<Vec<f32>>,
    /// Of shlo's own result.
    plain: Vec<f32>,
    /// Of a result whose constants are as far off as their rounding may have put them.
    constants: Vec<f32>,
}

impl Innocents {
    pub fn new(unrounded: &Tensor, plain: &Tensor) -> Result<Self> {
        let plain = errors(unrounded, &widened(plain)?);
        Ok(Self {
            unrounded: unrounded.clone(),
            perturbed: Vec::new(),
            plain,
            constants: Vec::new(),
        })
    }

    pub fn add(&mut self, perturbed: &Tensor) {
        self.perturbed.push(errors(&self.unrounded, perturbed));
    }

    pub fn add_other_constants(&mut self, result: &Tensor) {
        self.constants = errors(&self.unrounded, result);
    }

    /// Makes undecided the elements that a few roundings can take past the largest number of their type, or back.
    pub fn admit_overflows(&self, expected: &mut Expected) {
        let Some(float) = float_of(expected.tensor.element_type()) else { return };
        let (most, numbers) = (float.max_finite(), self.unrounded.data::<f64>());
        let is_beside = |x: &f64| (x.abs() - most).abs() <= OVERFLOW_ULPS * float.ulp(most);
        // A program that clamps to that number has no overflow.
        let may_overflow = |x: &f64| is_beside(x) && x.abs() != most;
        if float.bits() == 16 && numbers.iter().any(may_overflow) {
            expected
                .loosen(numbers.iter().map(|x| if may_overflow(x) { f64::INFINITY } else { 0.0 }));
        }
    }

    /// A store that drops the bits which do not fit takes half a ULP off each element, on average.
    pub fn truncation(&self, expected: &Expected, looks_like: &str) -> Vec<Suspect> {
        let float = float_of(expected.tensor.element_type()).filter(|float| float.bits() <= 16);
        let (Some(float), numbers) = (float, self.unrounded.data::<f64>()) else {
            return Vec::new();
        };
        let mut recent = vec![0; REMEMBERED];
        let change = |&x: &f64| {
            let ulp = float.ulp(x.abs());
            // Equal significands round alike, so that a clamp's bound would outvote all other results.
            let significand = (x.abs() / ulp).to_bits();
            let slot = &mut recent[mix(significand) as usize % REMEMBERED];
            let is_repeated = std::mem::replace(slot, significand) == significand;
            if is_repeated || float.round(x) == x { 0.0 } else { -(ulp / 2.0).copysign(x) }
        };
        let changes: Vec<_> = numbers.iter().map(change).collect();
        let whole = self.suspect(expected, &changes, looks_like);
        if !is_faint(whole.as_ref()) {
            return Vec::from_iter(whole);
        }
        // A statistic that is stored scales many results at once. But a scale's error grows from one
        // power of two to the next, and a truncation's does not.
        let unscaled = blind_to_scale(&changes, numbers)
            .and_then(|weights| self.scored_by(weights, expected, looks_like));
        whole.into_iter().chain(unscaled.filter(|it| !is_faint(Some(it)))).collect()
    }

    /// The bug that gives `faulty` if nothing is rounded.
    pub fn giving(&self, expected: &Expected, faulty: &Tensor, looks_like: &str) -> Vec<Suspect> {
        let changes: Vec<_> = errors(&self.unrounded, faulty).into_iter().map(f64::from).collect();
        let whole = self.suspect(expected, &changes, looks_like);
        let by_parts =
            is_faint(whole.as_ref()).then(|| self.by_parts(expected, &changes, looks_like));
        whole.into_iter().chain(by_parts.flatten()).collect()
    }

    fn suspect(&self, expected: &Expected, changes: &[f64], looks_like: &str) -> Option<Suspect> {
        self.scored_by(weights(changes, |at| expected.allowance.bound(at))?, expected, looks_like)
    }

    fn scored_by(
        &self,
        weights: Vec<f64>,
        expected: &Expected,
        looks_like: &str,
    ) -> Option<Suspect> {
        let of = |errors: &Vec<f32>| score(&weights, errors.iter().copied().map(f64::from));
        let scatter = root_mean_square(&self.perturbed.iter().map(of).collect::<Vec<_>>());
        let center = of(&errors(&self.unrounded, &widened(&expected.tensor).ok()?));
        let limit = (MARGIN * scatter).max(2.0 * center.abs().max(of(&self.plain).abs())).max(0.5);
        let limits = [-limit - center, limit - center];
        let suspect =
            Suspect { looks_like: looks_like.to_owned(), weights, limits, windows: Vec::new() };
        (limit < FAINTEST && self.perturbed.len() > 4).then_some(suspect)
    }

    /// For a bug that the program's own roundings would hide, but that a kernel which rounds only
    /// its results shows alike in every row. `None` if an honest result might do so by chance.
    fn by_parts(&self, expected: &Expected, changes: &[f64], looks_like: &str) -> Option<Suspect> {
        let float = float_of(expected.tensor.element_type())?;
        let rows = self.unrounded.len().checked_div(*self.unrounded.shape().last()?)?;
        let blocks = (2..=2 * FEWEST_PARTS).rfind(|&blocks| rows.is_multiple_of(blocks))?;
        let relative = |weights: &[f64], parts: usize, errors: &[f32]| -> Vec<f64> {
            let scores = part_scores(weights, parts, errors.iter().copied().map(f64::from));
            let shares = part_scores(weights, parts, changes.iter().copied());
            scores.iter().zip(shares).map(|(score, share)| score / share).collect()
        };

        // The step from one block's score to the next shows the noise that the blocks do not share.
        let even = weights(changes, |at| expected.allowance.bound(at))?;
        let perturbed: Vec<_> =
            self.perturbed.iter().map(|errors| relative(&even, blocks, errors)).collect();
        let steps =
            perturbed.iter().flat_map(|scores| scores.windows(2).map(|pair| pair[1] - pair[0]));
        let own_noise = root_mean_square(&steps.collect::<Vec<_>>()) / std::f64::consts::SQRT_2;
        let is_independent = own_noise > 0.5 * root_mean_square(&perturbed.concat());
        // A kernel that rounds a row's statistics at all has at least a quarter of that noise.
        let chance = (0.4 / (own_noise / 4.0)).min(LIKELIEST);
        let is_unlikely = (0..blocks).map(|_| chance).product::<f64>() < COINCIDENCE;

        let (numbers, parts) =
            (self.unrounded.data::<f64>(), FEWEST_PARTS.next_multiple_of(blocks));
        let last_rounding =
            |at: usize| float.ulp(numbers[at].abs()).max(expected.allowance.bound(at) / 256.0);
        let weights = weights(changes, last_rounding)?;
        let shares = part_scores(&weights, parts, changes.iter().copied());
        let centers =
            relative(&weights, parts, &errors(&self.unrounded, &widened(&expected.tensor).ok()?));
        let is_like = |scores: &[f64]| scores.iter().all(|score| (score - 1.0).abs() <= 0.5);
        let stored: Vec<_> = numbers.iter().map(|&x| (float.round(x) - x) as f32).collect();
        let is_clear = root_mean_square(&relative(&weights, parts, &stored)) < 0.5;
        let tells = shares.iter().all(|share| share.is_normal())
            && is_independent
            && is_unlikely
            && is_clear
            && relative(&weights, parts, &self.constants).iter().any(|score| score.abs() < 0.25)
            && !is_like(&relative(&weights, parts, &self.plain))
            && !is_like(&centers);
        let window = |(share, center): (&f64, f64)| [0.5, 1.5].map(|end| (end - center) * share);
        tells.then(|| Suspect {
            looks_like: looks_like.to_owned(),
            limits: [f64::MIN, f64::MAX],
            windows: shares.iter().zip(centers).map(window).collect(),
            weights,
        })
    }
}

/// Both are wide. With another shape, every error is NaN.
fn errors(center: &Tensor, other: &Tensor) -> Vec<f32> {
    if center.shape() != other.shape() {
        return vec![f32::NAN; center.len()];
    }
    center.data::<f64>().iter().zip(other.data::<f64>()).map(|(a, b)| (b - a) as f32).collect()
}
