//! The values that an honest run can give to an undecided element, from those that evaluations gave.

use shlo_ops::{ElementType, Result, Tensor};

use super::compare::BLOCK;
use super::wide::{Reader, float_of, narrowed, parts, wide_element};
use super::{Allowance, Expected};
use crate::threads::map_in_parallel;

/// How many times the largest change that was seen in a result one of its floats may be off.
const FLOAT_MARGIN: f64 = 4.0;
/// The same for an integer, which may count the last places of a float.
const INTEGER_MARGIN: f64 = 16.0;
const ANYTHING: [f64; 2] = [f64::NEG_INFINITY, f64::INFINITY];

/// What the evaluations so far gave for each result. The first is the truth.
#[derive(Default)]
pub(super) struct Ranges(Vec<Seen>);

struct Seen {
    /// As f64, or pairs of them.
    truth: Tensor,
    freedoms: Vec<Freedom>,
    /// The largest finite change in any element.
    change: f64,
    /// The least finite value of any element.
    least: f64,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Freedom {
    /// It changes about as much as the evaluations show.
    Measured,
    /// It depends on a value that the spec does not limit.
    Unlimited,
    /// An evaluation made it infinite or NaN.
    Exceptional,
}

impl Ranges {
    /// Takes in an evaluation. If it `invents` values that the spec leaves open, it tells which
    /// elements depend on them, but not by how much.
    pub fn add(&mut self, results: &[Tensor], invents: bool) -> Result<()> {
        for (position, result) in results.iter().enumerate() {
            let element = result.element_type();
            let wide = if element.is_complex() { wide_element(element) } else { ElementType::F64 };
            if position == self.0.len() {
                let freedoms = vec![Freedom::Measured; result.len()];
                self.0.push(Seen {
                    truth: narrowed(result, wide)?,
                    freedoms,
                    change: 0.0,
                    least: 0.0,
                });
            }
        }
        map_in_parallel(self.0.iter_mut().zip(results), |(seen, result)| seen.add(result, invents));
        Ok(())
    }

    /// Gives each undecided element of `results` its range. An index or a count can move along a
    /// whole dimension, of which the program's longest has `longest_dimension` elements.
    pub fn confine(self, results: &mut [Expected], longest_dimension: usize) {
        for (seen, result) in self.0.into_iter().zip(results) {
            let is_undecided = |at: usize| result.allowance.bound(at) == f64::INFINITY;
            let (count, element) = (result.tensor.len(), result.tensor.element_type());
            if !result.allowance.has_undecided() {
                continue;
            }
            let roughness_limit = result.roughness_limit.take();
            if result.allowance == Allowance::Any || count != seen.truth.len() {
                continue;
            }
            let range = |at| match is_undecided(at) {
                true => seen.range(at, element, longest_dimension as f64),
                false => ANYTHING,
            };
            result.ranges = (0..count).map(range).collect();
            // An undecided element adds at most half of its range to each of the two steps beside it.
            let widths = (0..count)
                .filter(|&at| is_undecided(at))
                .map(|at| result.ranges[at][1] - result.ranges[at][0]);
            let room = widths.sum::<f64>() / count as f64;
            result.roughness_limit =
                roughness_limit.map(|limit| limit + room).filter(|limit| limit.is_finite());
        }
    }
}

impl Seen {
    fn add(&mut self, result: &Tensor, invents: bool) {
        if result.shape() != self.truth.shape() {
            return self.freedoms.fill(Freedom::Exceptional);
        }
        let (parts, reader, mut block) =
            (parts(result.element_type()), Reader::of_parts(result), [0.0; BLOCK]);
        for (start, truths) in (0..).step_by(BLOCK).zip(self.truth.data::<f64>().chunks(BLOCK)) {
            let numbers = &mut block[..truths.len()];
            reader.read(start, numbers);
            let pairs = || numbers.iter().zip(truths).map(|(&x, truth)| (x, (x - truth).abs()));
            let is_known = |(x, change)| (change <= self.change) & (x >= self.least);
            if !invents && pairs().fold(true, |all, pair| all & is_known(pair)) {
                continue;
            }
            for (at, (x, change)) in (start..).zip(pairs()) {
                let freedom = &mut self.freedoms[at / parts];
                if !change.is_finite() {
                    *freedom = Freedom::Exceptional;
                } else if !invents {
                    (self.change, self.least) = (self.change.max(change), self.least.min(x));
                } else if change > 0.0 {
                    *freedom = Freedom::Unlimited.max(*freedom);
                }
            }
        }
    }

    fn range(&self, at: usize, element: ElementType, longest_dimension: f64) -> [f64; 2] {
        let truth = &self.truth.data::<f64>()[at * parts(element)..][..parts(element)];
        let (low, high) =
            (truth[0].min(truth[truth.len() - 1]), truth[0].max(truth[truth.len() - 1]));
        match (self.freedoms[at], float_of(element)) {
            (Freedom::Exceptional, _) | (Freedom::Unlimited, None) => ANYTHING,
            (Freedom::Unlimited, Some(_)) => [f64::MIN, f64::MAX],
            (Freedom::Measured, Some(float)) => {
                let width = FLOAT_MARGIN * self.change + float.ulp(low.abs().max(high.abs()));
                let overflows = (low - width).abs().max((high + width).abs()) > float.max_finite();
                if overflows { ANYTHING } else { [low - width, high + width] }
            }
            (Freedom::Measured, None) => {
                let width = (INTEGER_MARGIN * self.change).max(longest_dimension);
                let is_index = self.least >= 0.0 && high < longest_dimension;
                [if is_index { 0.0 } else { low - width }, high + width]
            }
        }
    }
}
