//! Judges a backend on a program, over several trials of inputs.

use shlo_ops::setting;
use std::fmt;

use serde_json::{Value as Json, json};
use shlo_interpreter::passes::callees;
use shlo_interpreter::syntax::print;
use shlo_interpreter::{Program, with_large_stack};
use shlo_ops::ir::Module;
use shlo_ops::tensor::Scalar;
use shlo_ops::{Error, ErrorKind, Result, Tensor, TensorType};

use super::search::{Found, SECOND_ANSWER};
use super::{Expectation, Expected, Finding, Method, Oracle, Outcome, Settings, Verdict};
use crate::inputs::Trial;
use shlo_backends::runner::{Backend, Request, quoted};

/// The name of the one trial of a program whose inputs are all given.
pub(super) const GIVEN: &str = "the given inputs";
pub(crate) const VOID: &str = "the generated inputs make a result all NaN, which shows nothing; give inputs, or ranges for them";
pub(crate) const ONE_ANSWER: &str = "all generated inputs fill each result with the same number, which shows nothing; give inputs, or ranges for them";

/// The verdicts of all trials.
#[derive(Clone, Debug)]
pub struct Validation {
    /// Each trial's name and verdict.
    pub trials: Vec<(String, Verdict)>,
    /// The tensors of the first trial that failed, or else of the first.
    pub evidence: Option<Evidence>,
    /// The results that no trial has judged, by position.
    pub(crate) unjudged: Vec<usize>,
    /// What else a pass would speak for, but was never tested.
    pub(crate) untested: Vec<String>,
    /// The branches, loop bodies and cases of ops that no trial reached.
    pub(crate) unreached: Vec<String>,
    /// Whether a bundle has trials for which no results came.
    pub(crate) has_unseen_trials: bool,
}

/// What one trial expected and got.
#[derive(Clone, Debug)]
pub struct Evidence {
    /// Its place in [`Validation::trials`].
    pub trial: usize,
    pub expectation: Expectation,
    /// Empty if the backend gave none.
    pub results: Vec<Tensor>,
}

/// Judges `backend` on `program`. `given` holds the inputs that are not to be generated, by
/// position; if those are all, there is one trial. A backend's failure fails the trial, but a
/// program that it does not support is an error.
pub fn validate(
    program: &Program,
    given: &[Option<Tensor>],
    backend: &mut dyn Backend,
    settings: &Settings,
) -> Result<Validation> {
    let (oracle, entry) = (Oracle::new(program, settings)?, settings.options.entry.as_deref());
    validate_against(program, entry, oracle.expectations(given), backend)
}

/// [`validate`] on named trials whose expectations are at hand, with their inputs.
pub fn validate_against(
    program: &Program,
    entry: Option<&str>,
    trials: impl Iterator<Item = Result<(String, Expectation)>>,
    backend: &mut dyn Backend,
) -> Result<Validation> {
    let text = with_large_stack(|| as_main(program, entry))?;
    run_trials(trials, |inputs, types| {
        let request =
            Request { program: &text, inputs, result_types: Some(types), ..Request::default() };
        match backend.run(&request) {
            Ok(outputs) => Ok(Ok(outputs.results)),
            Err(error) if error.kind() == ErrorKind::Unsupported => {
                Err(Error::unsupported(quoted(error.message())).context(backend.name()))
            }
            Err(error) => {
                Ok(Err(format!("{} gave no results: {}", backend.name(), error.message())))
            }
        }
    })
}

/// [`validate`] for a function from inputs to results. Its first error ends the validation.
pub fn validate_with(
    program: &Program,
    given: &[Option<Tensor>],
    mut kernel: impl FnMut(&[Tensor]) -> Result<Vec<Tensor>>,
    settings: &Settings,
) -> Result<Validation> {
    validate_or_fail(program, given, |inputs| kernel(inputs).map(Ok), settings)
}

/// [`validate_with`], where the inner error fails a trial for that reason.
pub fn validate_or_fail(
    program: &Program,
    given: &[Option<Tensor>],
    mut kernel: impl FnMut(&[Tensor]) -> Result<Result<Vec<Tensor>, String>>,
    settings: &Settings,
) -> Result<Validation> {
    let oracle = Oracle::new(program, settings)?;
    run_trials(oracle.expectations(given), |inputs, _| kernel(inputs))
}

impl Oracle {
    /// The name and expectation of each trial that has inputs of its own, made as they are needed.
    pub fn expectations(
        &self,
        given: &[Option<Tensor>],
    ) -> impl Iterator<Item = Result<(String, Expectation)>> {
        let (searched, unreached) = match self.search(given) {
            Ok(Found { trials, unreached }) => (trials.into_iter().map(Ok).collect(), unreached),
            // It comes after those of the usual trials, which name the program's own ops.
            Err(error) => (vec![Err(error)], Vec::new()),
        };
        let mut tried = Vec::new();
        let mut expect = move |trial: Option<Trial>, inputs: Result<Vec<Tensor>>| {
            let inputs = inputs?;
            // A trial may change nothing: all inputs are given, or none of them has a scale.
            let fingerprint = fingerprint(&inputs, given);
            if tried.contains(&fingerprint) {
                return Ok(None);
            }
            tried.push(fingerprint);
            let is_given = inputs.len() == given.iter().flatten().count();
            let name = trial.map_or(Trial::SEARCHED.1.to_owned(), |trial| trial.to_string());
            let mut expectation = match self.expect(&inputs) {
                // Unusual inputs may break an assumption of the program's own.
                Err(error)
                    if trial != Some(Trial::ORDINARY) && error.kind() == ErrorKind::Mismatch =>
                {
                    return Ok(None);
                }
                expectation => expectation?,
            };
            expectation.unreached.extend_from_slice(&unreached);
            let is_degenerate = trial.is_some_and(Trial::may_be_degenerate)
                && !is_given
                && has_no_answer(&expectation);
            let name = if is_given { GIVEN.to_owned() } else { name };
            Ok((!is_degenerate).then_some((name, expectation)))
        };
        let usual = self.trials().into_iter().map(|trial| (Some(trial), self.inputs(trial, given)));
        let all = usual.chain(searched.into_iter().map(|inputs| (None, inputs)));
        all.filter_map(move |(trial, inputs)| expect(trial, inputs).transpose())
    }
}

fn has_no_answer(expectation: &Expectation) -> bool {
    let mut numbers = expectation.results.iter().flat_map(|result| result.tensor.scalars());
    numbers.any(|number| number.to_f64().is_nan() || number.to_f64() == f64::INFINITY)
}

/// Whether the generated inputs of a trial make all of a result NaN. They lie outside what the program is
/// for, and a kernel that agrees has shown nothing.
pub(crate) fn is_void(trial: &str, Expected { tensor, method, .. }: &Expected) -> bool {
    let is_nan = |number: Scalar| number.to_complex().is_nan();
    trial != GIVEN
        && *method != Method::Skipped
        && !tensor.is_empty()
        && tensor.scalars().all(is_nan)
}

/// `run` gives the results, or why the trial has failed without any.
fn run_trials(
    trials: impl Iterator<Item = Result<(String, Expectation)>>,
    mut run: impl FnMut(&[Tensor], &[TensorType]) -> Result<Result<Vec<Tensor>, String>>,
) -> Result<Validation> {
    let mut validation = Validation::new();
    for trial in trials {
        let (name, expectation) = trial?;
        let types: Vec<_> = expectation.results.iter().map(|result| result.tensor.ty()).collect();
        match run(&expectation.inputs, &types)? {
            Ok(results) => validation.add(name, expectation.judge(&results), expectation, results),
            Err(why) => {
                validation.add(name, Verdict::mismatch(why), expectation, Vec::new());
                break;
            }
        }
    }
    Ok(validation)
}

/// A hash of the inputs that are not given.
fn fingerprint(inputs: &[Tensor], given: &[Option<Tensor>]) -> u64 {
    let mut hasher = std::hash::DefaultHasher::new();
    for (position, input) in inputs.iter().enumerate() {
        if given.get(position).is_none_or(Option::is_none) {
            std::hash::Hasher::write(&mut hasher, input.bytes());
        }
    }
    std::hash::Hasher::finish(&hasher)
}

/// The program's text with its entry function called `@main`, as backends expect.
fn as_main(program: &Program, entry: Option<&str>) -> Result<String> {
    let (module, entry) = (program.module(), program.entry(entry)?);
    if entry.name == "main" {
        return Ok(print(module));
    }
    let mut reached = vec![entry];
    for visited in 0.. {
        let Some(&function) = reached.get(visited) else { break };
        for callee in callees(&function.body, module) {
            if callee.name == "main" || callee.name == entry.name {
                let (entry, callee) = (&entry.name, &callee.name);
                return Err(Error::unsupported(format!(
                    "a backend needs @{entry} under the name @main, but it calls @{callee}; wrap it in a new @main"
                )));
            }
            if reached.iter().all(|known| known.name != callee.name) {
                reached.push(callee);
            }
        }
    }
    let mut functions: Vec<_> = reached.into_iter().cloned().collect();
    functions.iter_mut().enumerate().for_each(|(index, function)| function.is_public = index == 0);
    functions[0].name = "main".to_owned();
    Ok(print(&Module { functions, ..Module::clone(module) }))
}

impl Validation {
    pub(crate) fn new() -> Self {
        Self {
            trials: Vec::new(),
            evidence: None,
            unjudged: Vec::new(),
            untested: Vec::new(),
            unreached: Vec::new(),
            has_unseen_trials: false,
        }
    }

    /// One trial, whose results are at hand.
    pub fn of(name: &str, expectation: Expectation, results: Vec<Tensor>) -> Self {
        let mut validation = Self::new();
        validation.add(name.to_owned(), expectation.judge(&results), expectation, results);
        validation
    }

    pub(crate) fn add(
        &mut self,
        name: String,
        verdict: Verdict,
        expectation: Expectation,
        results: Vec<Tensor>,
    ) {
        let is_first_failure =
            verdict.outcome() == Outcome::Fail && self.outcome() != Outcome::Fail;
        if self.trials.is_empty() {
            self.unjudged = (0..expectation.results.len()).collect();
            self.unreached.clone_from(&expectation.unreached);
            if self.unjudged.is_empty() {
                self.untested.push("the program has no results".to_owned());
            }
            if self.unreached.iter().any(|case| case == SECOND_ANSWER) {
                self.untested.push(ONE_ANSWER.to_owned());
            }
        }
        self.unjudged.retain(|&at| {
            !verdict.results.get(at).is_some_and(Finding::is_settled)
                || is_void(&name, &expectation.results[at])
        });
        self.unreached.retain(|ops| expectation.unreached.contains(ops));
        if self.evidence.is_none() || is_first_failure {
            self.evidence = Some(Evidence { trial: self.trials.len(), expectation, results });
        }
        self.trials.push((name, verdict));
    }

    /// A pass needs no trial to fail, and each result to be judged on some trial.
    pub fn outcome(&self) -> Outcome {
        if self.trials.iter().any(|(_, verdict)| verdict.outcome() == Outcome::Fail) {
            return Outcome::Fail;
        }
        let is_whole =
            !self.trials.is_empty() && self.unjudged.is_empty() && self.untested.is_empty();
        if is_whole { Outcome::Pass } else { Outcome::Undecided }
    }

    pub fn is_pass(&self) -> bool {
        self.outcome() == Outcome::Pass
    }

    pub fn to_json(&self) -> Json {
        let trial = |(name, verdict): &(String, Verdict)| {
            json!({
                "name": name,
                "outcome": verdict.outcome(),
                "results": verdict.results,
                "mismatch": verdict.mismatch,
            })
        };
        let trials: Vec<_> = self.trials.iter().map(trial).collect();
        json!({ "outcome": self.outcome(), "trials": trials, "notes": self.notes(), "unjudged": self.unjudged, "untested": self.untested, "unreached": self.unreached })
    }

    /// What a pass does not show.
    pub(crate) fn notes(&self) -> Vec<&'static str> {
        let findings = || self.trials.iter().flat_map(|(_, verdict)| &verdict.results);
        let expected = self.evidence.iter().flat_map(|evidence| &evidence.expectation.results);
        let is_coarse = expected.into_iter().any(|result| {
            result.method == Method::Sensitivity && result.tensor.element_type().real().bits() <= 16
        });
        let has_void =
            self.evidence.as_ref().is_some_and(|Evidence { trial, expectation, .. }| {
                self.unjudged
                    .iter()
                    .any(|&at| is_void(&self.trials[*trial].0, &expectation.results[at]))
            });
        let notes = [
            (has_void, VOID),
            (
                self.has_unseen_trials,
                "only the first trial of the bundle was judged; a folder with the results of each trial finds more bugs",
            ),
            (
                is_coarse,
                "in 16 bits or fewer, rounding can hide a small bug in a program of several ops; `shlo bisect` checks each op alone",
            ),
            (
                findings().any(|finding| {
                    finding.outcome == Outcome::Undecided && finding.method == Method::Open
                }),
                "results that depend on random bits, an approximate top-k or the order of eigenvalues cannot be judged",
            ),
        ];
        let applies =
            |(applies, note)| (applies && self.outcome() != Outcome::Fail).then_some(note);
        notes.into_iter().filter_map(applies).collect()
    }
}

/// Each trial with its findings, and a last line with the outcome.
impl fmt::Display for Validation {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        // Of the rounds of one probe, the first with the worst outcome speaks for all.
        for rounds in self.trials.chunk_by(|a, b| a.0 == b.0) {
            let with = |outcome| rounds.iter().find(|(_, verdict)| verdict.outcome() == outcome);
            let (name, verdict) = with(Outcome::Fail).or(with(Outcome::Pass)).unwrap_or(&rounds[0]);
            let times =
                if rounds.len() > 1 { format!(", {} rounds", rounds.len()) } else { String::new() };
            writeln!(f, "{} {name}{times}", verdict.outcome())?;
            verdict.to_string().lines().try_for_each(|line| writeln!(f, "  {line}"))?;
        }
        self.unreached.iter().try_for_each(|ops| writeln!(f, "no trial reached {ops}"))?;
        self.notes().iter().try_for_each(|note| writeln!(f, "note: {note}"))?;
        let count = |outcome| {
            self.trials.iter().filter(|(_, verdict)| verdict.outcome() == outcome).count()
        };
        let of_all = match self.trials.len() {
            1 => "of 1 trial".to_owned(),
            all => format!("of {all} trials"),
        };
        match self.outcome() {
            Outcome::Pass if count(Outcome::Pass) == 0 => {
                write!(f, "pass: each result passed on some trial, and none failed")
            }
            Outcome::Pass => {
                write!(f, "pass: {} {of_all} passed, and none failed", count(Outcome::Pass))
            }
            Outcome::Fail => write!(f, "FAIL: {} {of_all} failed", count(Outcome::Fail)),
            Outcome::Undecided => {
                let unjudged = self.unjudged.iter().map(|position| {
                    format!(
                        "no trial could judge half of result {position} ({} leaves it out)",
                        setting("skip_result")
                    )
                });
                let causes: Vec<_> = unjudged.chain(self.untested.iter().cloned()).collect();
                write!(f, "UNDECIDED, which is not a pass: {}", causes.join("; "))
            }
        }
    }
}
