//! Looks for the first op that a backend gets wrong when it runs alone.

use std::collections::HashSet;

use shlo_interpreter::passes::Effects;
use shlo_ops::Result;

use super::report::Unjudged;
use super::walk::{Evaluation, MAX_ENTRIES, walk};
use super::{Answer, Case, Coverage, Culprit, Fault, Prober, Search};

pub(super) fn sweep(
    whole: &Case,
    prober: &mut Prober,
    search: &Search,
    coverage: &mut Coverage,
) -> Result<Option<Culprit>> {
    let (effects, options) = (Effects::of(whole.program.module()), prober.options().clone());
    let mut sweep =
        Sweep { whole, effects, prober, search, coverage, refused: HashSet::new(), found: None };
    let max_entries = if search.is_thorough { usize::MAX } else { MAX_ENTRIES };
    let mut unseen = walk(whole, &options, max_entries, &mut |op| sweep.check(&op))?;
    // An op is named only once all before it are checked. The prober remembers its answers.
    if unseen > 0 && sweep.found.is_some() {
        sweep.coverage.right = 0;
        unseen = walk(whole, &options, usize::MAX, &mut |op| sweep.check(&op))?;
    }
    sweep.coverage.passed_over = unseen;
    Ok(sweep.found)
}

struct Sweep<'a, 'b> {
    whole: &'a Case,
    effects: Effects,
    prober: &'a mut Prober<'b>,
    search: &'a Search<'a>,
    coverage: &'a mut Coverage,
    /// The text of each op that the backend does not run alone.
    refused: HashSet<String>,
    found: Option<Culprit>,
}

impl Sweep<'_, '_> {
    /// Asks about one evaluation, and tells whether to go on.
    fn check(&mut self, &Evaluation { op, case, results, path }: &Evaluation) -> Result<bool> {
        let kind = case.text();
        if case.passes_tuples() || self.effects.has_any(op) || self.refused.contains(&kind) {
            return Ok(true);
        }
        (self.search.progress)(&format!("{} at {}", op.name, op.location));
        let answer = self.prober.ask_knowing(case, results)?;
        let has_run = matches!(answer, Answer::Right | Answer::Undecided(_));
        let reason = match answer {
            Answer::Right => {
                self.coverage.right += 1;
                return Ok(true);
            }
            Answer::Undecided(reason) => reason,
            Answer::Unsupported(reason) => format!("not supported: {reason}"),
            Answer::Faulty(fault) if matches!(fault, Fault::Wrong(_)) || !self.whole_runs()? => {
                self.found = Some(Culprit { case: case.clone(), fault, path: path.to_vec() });
                return Ok(false);
            }
            Answer::Faulty(fault) => {
                format!("{} alone, but not in the program: {}", fault.name(), fault.details())
            }
        };
        self.refused.extend((!has_run).then_some(kind));
        self.coverage.add(Unjudged { op: op.name.clone(), location: op.location.clone(), reason });
        Ok(true)
    }

    fn whole_runs(&mut self) -> Result<bool> {
        let answer = self.prober.ask(self.whole)?;
        Ok(matches!(answer, Answer::Right | Answer::Undecided(_) | Answer::Faulty(Fault::Wrong(_))))
    }
}
