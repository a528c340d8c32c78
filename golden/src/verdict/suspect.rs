//! Bugs that move each element less than rounding does, but move them all one way.

use shlo_ops::{Result, Tensor};

use super::Expected;
use super::compare::root_mean_square;
use super::wide::{float_of, widened};

/// How many times the scatter of honest scores a result's may be.
const MARGIN: f64 = 6.0;
/// A suspect is dropped if honest results may score this much, where the bug scores 1.
const FAINTEST: f64 = 2.0;

/// A usual bug, and how to measure how much of it a result has.
#[derive(Clone, Debug, PartialEq)]
pub struct Suspect {
    /// What the bug is, and where.
    pub looks_like: String,
    /// A result's score is the sum of each element's error times its weight. The bug adds 1 to it.
    pub weights: Vec<f64>,
    /// The least and the most that an honest result scores.
    pub limits: [f64; 2],
}

impl Suspect {
    /// An error that is not finite counts for nothing here. It is wrong by itself.
    pub(super) fn score(&self, expected: &Tensor, actual: &Tensor) -> f64 {
        let errors = expected.scalars().zip(actual.scalars());
        score(&self.weights, errors.map(|(want, got)| got.to_f64() - want.to_f64()))
    }

    pub(super) fn accuses(&self, score: f64) -> bool {
        !(self.limits[0]..=self.limits[1]).contains(&score)
    }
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
}

impl Innocents {
    pub fn new(unrounded: &Tensor, plain: &Tensor) -> Result<Self> {
        let plain = errors(unrounded, &widened(plain)?);
        Ok(Self { unrounded: unrounded.clone(), perturbed: Vec::new(), plain })
    }

    pub fn add(&mut self, perturbed: &Tensor) {
        self.perturbed.push(errors(&self.unrounded, perturbed));
    }

    /// A store that drops the bits which do not fit takes half a ULP off each element, on average.
    pub fn truncation(&self, expected: &Expected, looks_like: String) -> Option<Suspect> {
        let float = float_of(expected.tensor.element_type()).filter(|float| float.bits() <= 16)?;
        let change = |&x: &f64| {
            if float.round(x) == x { 0.0 } else { -(float.ulp(x.abs()) / 2.0).copysign(x) }
        };
        let changes: Vec<_> = self.unrounded.data::<f64>().iter().map(change).collect();
        self.suspect(expected, &changes, looks_like)
    }

    /// The bug that gives `faulty` if nothing is rounded.
    pub fn giving(
        &self,
        expected: &Expected,
        faulty: &Tensor,
        looks_like: String,
    ) -> Option<Suspect> {
        let changes: Vec<_> = errors(&self.unrounded, faulty).into_iter().map(f64::from).collect();
        self.suspect(expected, &changes, looks_like)
    }

    fn suspect(&self, expected: &Expected, changes: &[f64], looks_like: String) -> Option<Suspect> {
        let weight = |(at, change): (usize, &f64)| {
            let bound = expected.allowance.bound(at);
            Some(change / bound / bound).filter(|weight| weight.is_finite()).unwrap_or(0.0)
        };
        let mut weights: Vec<_> = changes.iter().enumerate().map(weight).collect();
        let whole =
            Some(score(&weights, changes.iter().copied())).filter(|whole| whole.is_normal())?;
        weights.iter_mut().for_each(|weight| *weight /= whole);

        let of = |errors: &Vec<f32>| score(&weights, errors.iter().copied().map(f64::from));
        let scatter = root_mean_square(&self.perturbed.iter().map(of).collect::<Vec<_>>());
        let center = of(&errors(&self.unrounded, &widened(&expected.tensor).ok()?));
        let limit = (MARGIN * scatter).max(2.0 * center.abs().max(of(&self.plain).abs())).max(0.5);
        let limits = [-limit - center, limit - center];
        (limit < FAINTEST && self.perturbed.len() > 4).then_some(Suspect {
            looks_like,
            weights,
            limits,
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
