//! Validates a plugin inside a program: each call on the operands that it got, then the results.

use std::collections::{BTreeSet, HashMap};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use shlo_interpreter::Program;
use shlo_interpreter::passes::extract::isolate;
use shlo_ops::types::joined;
use shlo_ops::{Result, Tensor};

use crate::verdict::{
    Evidence, Expectation, Oracle, Outcome, Settings, Validation, Verdict, validate_against,
};
use shlo_backends::plugin::{Attached, Plugin, Taken, Tally};
use shlo_backends::runner::{Backend, Reply, Request, execute};
use shlo_files::flatten;

/// The most lines named of those at which a kernel is wrong.
const NAMED_LINES: usize = 8;

/// Judges `plugin` on `program` in each of `trials`. The validation has one more verdict for each
/// kernel that took a call: that of its first wrong call, or else of its closest.
pub fn validate(
    plugin: &Plugin,
    program: &Program,
    trials: impl Iterator<Item = Result<(String, Expectation)>>,
    settings: &Settings,
) -> Result<(Validation, Vec<Tally>)> {
    let mut options = settings.options.clone();
    // The plugin times each call; judging them may take much longer.
    options.timeout = None;
    let mut alone = settings.clone();
    (alone.options.entry, alone.options.timeout) = (None, None);
    alone.skipped_results.clear();
    let checker =
        Arc::new(Checker { program: program.clone(), settings: alone, log: Mutex::default() });
    let watcher = checker.clone();
    let watcher = Arc::new(move |taken: Taken| watcher.check(&taken));
    let attached = Attached::with(plugin, plugin.kernels(), program, &options, Some(watcher))?;

    let trials = trials.inspect(|trial| {
        if let Ok((name, _)) = trial {
            let mut log = checker.log();
            log.trial.clone_from(name);
            log.calls.clear();
        }
    });
    let mut backend = InPlace { name: plugin.name(), attached: &attached };
    let whole = validate_against(program, options.entry.as_deref(), trials, &mut backend)?;
    let Log { kernels, is_judged, .. } = std::mem::take(&mut *checker.log());
    let tallies = attached.tallies();
    let mut validation = join(kernels, &tallies, whole);
    // shlo itself ran all the other ops.
    if is_judged.values().all(|&is_judged| is_judged) {
        validation.unjudged.clear();
    }
    let idle = tallies.iter().filter(|tally| tally.taken == 0);
    validation.untested.extend(idle.map(|tally| format!("a kernel took no call: {tally}")));
    Ok((validation, tallies))
}

/// Runs the program as it was read, so that errors keep its lines, and not a request's copy.
struct InPlace<'a> {
    name: &'a str,
    attached: &'a Attached,
}

impl Backend for InPlace<'_> {
    fn name(&self) -> &str {
        self.name
    }

    fn run(&mut self, request: &Request) -> Reply {
        let outcome = self.attached.conclude(execute(&self.attached.executable, request));
        outcome.map_err(|error| match error.location().map(|place| place.line()) {
            Some(line) => error.context(format_args!("line {line}")),
            None => error,
        })
    }
}

struct Checker {
    program: Program,
    /// For a program of one op.
    settings: Settings,
    log: Mutex<Log>,
}

#[derive(Default)]
struct Log {
    trial: String,
    /// For each site, its calls in this trial.
    calls: HashMap<String, usize>,
    /// For the sites whose program does not depend on the operands.
    oracles: HashMap<String, Arc<Oracle>>,
    /// For each site, whether one of its calls has passed.
    is_judged: HashMap<String, bool>,
    kernels: Vec<Calls>,
}

/// The verdicts on one kernel's calls.
struct Calls {
    kernel: String,
    wrong: usize,
    undecided: usize,
    wrong_lines: BTreeSet<usize>,
    shown: Call,
}

struct Call {
    place: String,
    verdict: Verdict,
    expectation: Expectation,
    results: Vec<Tensor>,
}

impl Checker {
    fn log(&self) -> MutexGuard<'_, Log> {
        self.log.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn check(&self, taken: &Taken) -> Result<()> {
        let expectation =
            self.expect(taken).map_err(|error| error.context("cannot judge a call"))?;
        let (verdict, line) = (expectation.judge(taken.results), taken.op.location.line());
        let outcome = verdict.outcome();

        let Log { trial, calls, is_judged, kernels, .. } = &mut *self.log();
        *is_judged.entry(taken.site.to_owned()).or_default() |= outcome == Outcome::Pass;
        let number = calls.entry(taken.site.to_owned()).or_default();
        *number += 1;
        let place = format!("call {number} at line {line}, on {trial}");
        let call = Call { place, verdict, expectation, results: taken.results.to_vec() };
        let kernel = taken.kernel.to_string();
        let calls = match kernels.iter().position(|calls| calls.kernel == kernel) {
            Some(known) => {
                if call.interest() > kernels[known].shown.interest() {
                    kernels[known].shown = call;
                }
                &mut kernels[known]
            }
            None => {
                let wrong_lines = BTreeSet::new();
                kernels.push(Calls { kernel, wrong: 0, undecided: 0, wrong_lines, shown: call });
                kernels.last_mut().expect("one has just been added")
            }
        };
        calls.wrong += usize::from(outcome == Outcome::Fail);
        calls.undecided += usize::from(outcome == Outcome::Undecided);
        calls.wrong_lines.extend((outcome == Outcome::Fail).then_some(line));
        Ok(())
    }

    fn expect(&self, Taken { site, op, used, .. }: &Taken) -> Result<Expectation> {
        let known = self.log().oracles.get(*site).cloned();
        if let Some(oracle) = known {
            return oracle.expect(&flatten(used));
        }
        let alone = isolate(&self.program, op, Some(used.to_vec()))?;
        let oracle = Arc::new(Oracle::new(&alone.program, &self.settings.for_given_inputs())?);
        let inputs = alone.inputs.unwrap_or_default();
        if inputs.len() == used.len() && op.uses().all(|var| var.ty().is_static()) {
            self.log().oracles.insert((*site).to_owned(), oracle.clone());
        }
        oracle.expect(&flatten(&inputs))
    }
}

impl Call {
    /// Higher for the call that tells more. All wrong ones are equal, so that the first stays.
    fn interest(&self) -> f64 {
        match self.verdict.outcome() {
            Outcome::Fail => f64::INFINITY,
            Outcome::Pass => {
                self.verdict.results.iter().map(|result| result.used).fold(0.0, f64::max)
            }
            Outcome::Undecided => -1.0,
        }
    }
}

impl Calls {
    fn describe(&self, tally: &Tally) -> String {
        let mut text = format!("each call of {tally}");
        if self.undecided > 0 {
            text += &format!(", {} undecided", self.undecided);
        }
        if self.wrong == 0 {
            return format!("{text}; the closest is {}", self.shown.place);
        }
        text += &format!(", {} wrong", self.wrong);
        if let count @ 2.. = self.wrong_lines.len() {
            let more = if count > NAMED_LINES { ", …" } else { "" };
            text +=
                &format!(" (lines {}{more})", joined(self.wrong_lines.iter().take(NAMED_LINES)));
        }
        format!("{text}; the first is {}", self.shown.place)
    }
}

/// The kernels' verdicts, then those of the whole program. A wrong call is the better evidence.
fn join(kernels: Vec<Calls>, tallies: &[Tally], whole: Validation) -> Validation {
    let mut trials = Vec::new();
    let mut wrong_call = None;
    for calls in kernels {
        let tally = tallies.iter().find(|tally| tally.kernel == calls.kernel);
        let name = calls.describe(tally.expect("a call is counted before it is checked"));
        let Call { verdict, expectation, results, .. } = calls.shown;
        if calls.wrong > 0 {
            wrong_call.get_or_insert(Evidence { trial: trials.len(), expectation, results });
        }
        trials.push((name, verdict));
    }
    let shifted =
        |evidence: Evidence| Evidence { trial: evidence.trial + trials.len(), ..evidence };
    let evidence = wrong_call.or(whole.evidence.map(shifted));
    trials.extend(whole.trials);
    Validation { trials, evidence, ..whole }
}
