//! Looks for the first op that a backend gets wrong when it runs alone.
//!
//! A model repeats a few kinds of op many times, and a backend picks its kernel by the kind. So the
//! first pass asks about each kind once and about a few repeats. A second asks about the other
//! repeats: those of a wrong op's name that come before it, or all of them if none was wrong.

use std::collections::{BTreeMap, HashMap, HashSet};

use shlo_interpreter::passes::Effects;
use shlo_ops::Result;

use super::report::Unjudged;
use super::walk::{Evaluation, walk};
use super::{Answer, Case, Coverage, Culprit, Fault, Prober, Search};
use crate::files::flatten;

/// What the first pass may spend on repeats, in bytes of tensors.
const REPEAT_BYTES: usize = 64 << 20;
/// A request costs about as much as sending this many.
const REQUEST_BYTES: usize = 128 << 10;
/// The most repeats in the second pass. Nested loops can have millions.
const LATE_REPEATS: usize = 4096;

pub(super) fn sweep(
    whole: &Case,
    prober: &mut Prober,
    search: &Search,
    coverage: &mut Coverage,
) -> Result<Option<Culprit>> {
    let (kinds, deferred) = Default::default();
    let effects = Effects::of(whole.program.module());
    let mut sweep =
        Sweep { whole, effects, prober, search, coverage, kinds, deferred, found: None };
    let options = sweep.prober.options().clone();

    let mut budget = if search.is_thorough { usize::MAX } else { REPEAT_BYTES };
    let has_skipped = walk(whole, &options, &mut |evaluation| {
        if sweep.kinds.get(&evaluation.case.text()) == Some(&true) {
            let tensors = [flatten(&evaluation.case.inputs), flatten(evaluation.results)].concat();
            let cost =
                tensors.iter().fold(REQUEST_BYTES, |cost, tensor| cost + tensor.bytes().len());
            let Some(left) = budget.checked_sub(cost) else {
                sweep.deferred.insert(evaluation.position, evaluation.op.name.clone());
                return Ok(true);
            };
            budget = left;
        }
        sweep.check(&evaluation)
    })?;
    sweep.coverage.has_unseen_turns = has_skipped;

    let suspect = sweep.found.as_ref().map(|(_, name, _)| name);
    let is_wanted = |name: &String| suspect.is_none_or(|suspect| suspect == name);
    let mut wanted: HashSet<usize> = sweep
        .deferred
        .iter()
        .filter(|(_, name)| is_wanted(name))
        .map(|(&position, _)| position)
        .take(if search.is_thorough { usize::MAX } else { LATE_REPEATS })
        .collect();
    if !wanted.is_empty() {
        walk(whole, &options, &mut |evaluation| {
            if !wanted.remove(&evaluation.position) {
                return Ok(true);
            }
            sweep.deferred.remove(&evaluation.position);
            Ok(sweep.check(&evaluation)? && !wanted.is_empty())
        })?;
    }
    let end = sweep.found.as_ref().map_or(usize::MAX, |&(position, ..)| position);
    sweep.coverage.passed_over = sweep.deferred.keys().filter(|&&position| position < end).count();
    Ok(sweep.found.map(|(.., culprit)| culprit))
}

struct Sweep<'a, 'b> {
    whole: &'a Case,
    effects: Effects,
    prober: &'a mut Prober<'b>,
    search: &'a Search<'a>,
    coverage: &'a mut Coverage,
    /// The text of each op that was asked about, and whether the backend ran it.
    kinds: HashMap<String, bool>,
    /// The name of the op at each position that was not asked about.
    deferred: BTreeMap<usize, String>,
    found: Option<(usize, String, Culprit)>,
}

impl Sweep<'_, '_> {
    /// Asks about one evaluation, and tells whether to go on.
    fn check(
        &mut self,
        &Evaluation { position, op, case, results, path }: &Evaluation,
    ) -> Result<bool> {
        let kind = case.text();
        if case.passes_tuples() || self.effects.has_any(op) || self.kinds.get(&kind) == Some(&false)
        {
            return Ok(true);
        }
        (self.search.progress)(&format!("{} at {}", op.name, op.location));
        let answer = self.prober.ask_knowing(case, results)?;
        self.kinds.insert(kind, matches!(answer, Answer::Right | Answer::Undecided(_)));
        let reason = match answer {
            Answer::Right => {
                self.coverage.right += 1;
                return Ok(true);
            }
            Answer::Undecided(reason) => reason,
            Answer::Unsupported(reason) => format!("not supported: {reason}"),
            Answer::Faulty(fault) if matches!(fault, Fault::Wrong(_)) || !self.whole_runs()? => {
                let culprit = Culprit { case: case.clone(), fault, path: path.to_vec() };
                self.found = Some((position, op.name.clone(), culprit));
                return Ok(false);
            }
            Answer::Faulty(fault) => {
                format!("{} alone, but not in the program: {}", fault.name(), fault.details())
            }
        };
        self.coverage.add(Unjudged { op: op.name.clone(), location: op.location.clone(), reason });
        Ok(true)
    }

    fn whole_runs(&mut self) -> Result<bool> {
        let answer = self.prober.ask(self.whole)?;
        Ok(matches!(answer, Answer::Right | Answer::Undecided(_) | Answer::Faulty(Fault::Wrong(_))))
    }
}
