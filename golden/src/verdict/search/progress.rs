//! Which cases the runs of a search have met, in a way that would show a bug.

use shlo_ops::{Result, Tensor};

use super::cases::Cases;
use super::meter::{Meter, Reading};
use crate::inputs::Trial;
use crate::verdict::compare::{deviations, magnitude};
use crate::verdict::wide::{Depth, Reader, Wide, float_of, parts};

/// The cases of a run as a whole, which follow those of the targets: that there is one,
const ANY: Cases = 1;
/// and that some result is not just the one number that the ordinary inputs fill it with.
pub(super) const DIFFERS: Cases = 2;

/// The elements that all runs on new inputs may read together, unless that makes fewer runs than the second number.
const BUDGET: (usize, usize) = (1 << 26, 24);
/// A run is given up after this many times the work of the ordinary one.
const LONGEST_RUN: usize = 16;
/// Where rounding moves results by more ULPs than this, or by more than this share, the allowance hides bugs.
const NOISIEST: (f64, f64) = (1024.0, 1.0 / 32.0);

pub(super) struct Progress<'a> {
    wide: &'a Wide,
    meter: &'a Meter,
    /// Of the ordinary inputs.
    results: Vec<Tensor>,
    most_work: usize,
    /// Of the budget.
    left: usize,
    /// For each target and then for the whole, the cases that no [clear](Self::is_clear) run has met.
    pub wanted: Vec<Cases>,
    /// The same for the usual trials, clear or not.
    pub unseen: Vec<Cases>,
}

impl<'a> Progress<'a> {
    pub fn start(wide: &'a Wide, meter: &'a Meter, ordinary: &[Tensor]) -> Result<Self> {
        let whole = if meter.variable_results.is_empty() { 0 } else { ANY | DIFFERS };
        let wanted = Vec::from_iter(meter.targets.iter().map(|it| it.wanted).chain([whole]));
        let first = meter.read(ordinary, &wanted, usize::MAX)?;
        let mut progress = Self {
            wide,
            meter,
            results: first.results.clone(),
            most_work: LONGEST_RUN * first.work,
            left: BUDGET.0.max(BUDGET.1 * first.work),
            unseen: wanted.clone(),
            wanted,
        };
        progress.take_usual(Trial::ORDINARY, ordinary, first);
        Ok(progress)
    }

    pub fn is_over(&self) -> bool {
        self.left == 0 || self.wanted.iter().all(|&cases| cases == 0)
    }

    /// Inputs on which the program fails meet nothing. If they are a usual trial's, that reports the error.
    fn read(&self, inputs: &[Tensor]) -> Option<Reading> {
        self.meter.read(inputs, &self.wanted, self.most_work).ok()
    }

    pub fn add_usual(&mut self, trial: Trial, inputs: &[Tensor]) {
        self.read(inputs).into_iter().for_each(|reading| self.take_usual(trial, inputs, reading));
    }

    fn take_usual(&mut self, trial: Trial, inputs: &[Tensor], reading: Reading) {
        let met = self.met(&reading);
        without(&mut self.unseen, &met);
        if trial.is_exceptional() {
            without(&mut self.wanted, &reading.met);
        }
        self.take(inputs, &reading.results, &met);
    }

    /// The cases that `inputs` meet, if they are worth a trial.
    pub fn try_new(&mut self, inputs: &[Tensor]) -> Option<Vec<Cases>> {
        let reading = self.read(inputs);
        let work = reading.as_ref().map_or(self.most_work, |reading| reading.work);
        self.left = self.left.saturating_sub(work);
        let reading = reading?;
        let met = self.met(&reading);
        self.take(inputs, &reading.results, &met).then_some(met)
    }

    fn met(&self, reading: &Reading) -> Vec<Cases> {
        let differs = |&at: &usize| {
            let bytes = reading.results[at].bytes();
            let width = bytes.len() / reading.results[at].len().max(1);
            bytes != self.results[at].bytes() || bytes[width..] != bytes[..bytes.len() - width]
        };
        let whole = if self.meter.variable_results.iter().any(differs) { DIFFERS } else { 0 };
        [&reading.met[..], &[ANY | whole]].concat()
    }

    /// Tells whether the run has met anything new.
    fn take(&mut self, inputs: &[Tensor], results: &[Tensor], met: &[Cases]) -> bool {
        let counts = shared(&self.wanted, met) > 0 && self.is_clear(inputs, results);
        if counts {
            without(&mut self.wanted, met);
        }
        counts
    }

    /// Whether the results are numbers, and so little moved by rounding that a bug would show.
    fn is_clear(&self, inputs: &[Tensor], results: &[Tensor]) -> bool {
        let judged = || self.meter.variable_results.iter().copied();
        let rounded = Vec::from_iter(judged().filter(|&at| self.wide.depths()[at] == Depth::Many));
        let is_steady = || {
            let truth =
                self.wide.session(inputs).and_then(|it| it.truth_within(self.most_work as u64));
            truth.is_ok_and(|truth| {
                rounded.iter().all(|&at| is_near(&results[at], &truth.results[at]))
            })
        };
        judged().all(|at| has_only_numbers(&results[at])) && (rounded.is_empty() || is_steady())
    }
}

/// A mask's -∞ counts as one.
fn has_only_numbers(result: &Tensor) -> bool {
    let (element, reader) = (result.element_type(), Reader::of_parts(result));
    let mut numbers = (0..result.len() * parts(element)).map(|at| reader.number(at));
    float_of(element).is_none() || numbers.all(|x| x < f64::INFINITY)
}

/// In half of the elements.
fn is_near(result: &Tensor, truth: &Tensor) -> bool {
    let epsilon = float_of(result.element_type()).map_or(0.0, |float| float.epsilon());
    let share = (NOISIEST.0 * epsilon).min(NOISIEST.1).max(epsilon);
    let (error, sizes) = (deviations(truth, result), Reader::of(truth));
    let near = (0..truth.len()).filter(|&at| error(at) <= share * magnitude(sizes.scalar(at)));
    2 * near.count() >= truth.len()
}

pub(super) fn without(cases: &mut [Cases], met: &[Cases]) {
    cases.iter_mut().zip(met).for_each(|(cases, met)| *cases &= !met);
}

pub(super) fn shared(a: &[Cases], b: &[Cases]) -> u32 {
    a.iter().zip(b).map(|(a, b)| (a & b).count_ones()).sum()
}
