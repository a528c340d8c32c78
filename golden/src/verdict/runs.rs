//! The evaluations of one set of inputs that follow the truth.

use std::collections::BTreeMap;

use super::ranges::Ranges;
use super::wide::{Attempt, Evaluation, Mode, Session};

/// How many perturbed evaluations measure a program's sensitivity.
pub(super) const PERTURBED_RUNS: u64 = 8;
/// How many evaluations make other choices where the spec leaves one.
pub(super) const ALTERNATIVE_RUNS: u64 = 8;

pub(super) struct Runs<'a> {
    pub session: Session<'a>,
    pub truth: &'a Evaluation,
    /// Those of all evaluations.
    pub hazards: BTreeMap<usize, &'static str>,
    ranges: &'a mut Ranges,
    side_by_side: usize,
    /// Made beside an earlier one. They count only once they are asked for, so no verdict depends on the cores.
    ahead: Vec<(Mode, Attempt)>,
}

impl<'a> Runs<'a> {
    pub fn new(
        session: Session<'a>,
        truth: &'a Evaluation,
        ranges: &'a mut Ranges,
        side_by_side: usize,
    ) -> Self {
        let hazards = truth.hazards(truth).collect();
        Self { session, truth, hazards, ranges, side_by_side, ahead: Vec::new() }
    }

    pub fn attempt(&mut self, mode: Mode) -> Attempt {
        let place = self.ahead.iter().position(|(made, _)| *made == mode);
        if place.is_none() {
            let modes = std::iter::successors(Some(mode), usual_successor);
            let modes = Vec::from_iter(modes.take(self.side_by_side));
            let attempts = self.session.attempt_each(&modes, self.truth)?;
            self.ahead = modes.into_iter().zip(attempts).collect();
        }
        let evaluation = self.ahead.swap_remove(place.unwrap_or(0)).1?;
        self.hazards.extend(evaluation.iter().flat_map(|run| run.hazards(self.truth)));
        evaluation.iter().try_for_each(|run| self.ranges.add(&run.results, run.invents))?;
        Ok(evaluation)
    }
}

/// The evaluation that is likely to be asked for after `mode`.
fn usual_successor(mode: &Mode) -> Option<Mode> {
    match *mode {
        Mode::Perturbed(run) if run + 1 < PERTURBED_RUNS => Some(Mode::Perturbed(run + 1)),
        Mode::Perturbed(_) => Some(Mode::Amplified(0, 1.0)),
        Mode::Amplified(pair, 1.0) => Some(Mode::Amplified(pair, -1.0)),
        Mode::Alternative(run) if run + 1 < ALTERNATIVE_RUNS => Some(Mode::Alternative(run + 1)),
        _ => None,
    }
}
