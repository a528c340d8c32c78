//! Runs cases on a backend, several at a time, and gathers the report.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::thread;
use std::time::Instant;

use shlo_backends::runner::{Backend, contain, is_breakdown};
use shlo_golden::verdict::Profile;
use shlo_ops::{Error, ErrorKind, Result};

use crate::case::OPTIONAL;
use crate::expected_failures::Entry;
use crate::judge::{Fault, Trial};
use crate::report::Evidence;
use crate::{Case, ExpectedFailures, Outcome, Report, Shard, Status};

/// How a backend is judged.
#[derive(Default)]
pub struct Settings {
    pub profile: Profile,
    /// How many instances of the backend work at once.
    pub jobs: usize,
    /// Whether an unsupported case fails the run.
    pub strict: bool,
    /// Whether a wrong answer to an optional case fails the run.
    pub demands_optional: bool,
    /// Whether refusing an invalid program takes the right constraint's label.
    pub checks_labels: bool,
    pub expected_failures: ExpectedFailures,
    /// The part of the suite that the cases are.
    pub shard: Option<Shard>,
    /// What the shard is a part of, from [`Selection::fingerprint`](crate::Selection::fingerprint).
    pub selection: Option<String>,
    /// The words of a command that repeats this run, to which a case's name is added.
    pub rerun: Vec<String>,
}

/// Runs `cases` on backends from `start`. Each outcome also goes to `on_outcome`, as it comes.
pub fn conform(
    cases: &[&Case],
    settings: &Settings,
    start: impl Fn() -> Result<Box<dyn Backend>> + Sync,
    on_outcome: impl Fn(&Outcome) + Sync,
) -> Result<Report> {
    let next = AtomicUsize::new(0);
    let job = || {
        let (mut backend, mut outcomes) = (start()?, Vec::new());
        loop {
            let position = next.fetch_add(1, Relaxed);
            let Some(case) = cases.get(position) else {
                settings.check_support_lasted(cases, &mut outcomes, &mut *backend)?;
                return Ok((backend.name().to_owned(), outcomes));
            };
            let outcome = settings.try_case(case, &mut *backend)?;
            on_outcome(&outcome);
            outcomes.push((position, outcome));
        }
    };
    let job = || contain(job).inspect_err(|_| next.store(cases.len(), Relaxed));
    let (backend, mut outcomes) = thread::scope(|scope| {
        // If the system has no more threads, fewer jobs do the work.
        let spawn = |_| thread::Builder::new().spawn_scoped(scope, job).ok();
        let others: Vec<_> = (1..settings.jobs.min(cases.len())).map_while(spawn).collect();
        let (name, mut outcomes) = job()?;
        for other in others {
            outcomes.extend(other.join().expect("a job contains its panics")?.1);
        }
        Ok::<_, Error>((name, outcomes))
    })?;
    outcomes.sort_by_key(|(position, _)| *position);
    let cases = outcomes.into_iter().map(|(_, outcome)| outcome).collect();
    Ok(settings.report(backend, cases, None))
}

impl Settings {
    /// The report of a run that has `left` cases to go, if it was stopped.
    pub fn report(&self, backend: String, cases: Vec<Outcome>, left: Option<usize>) -> Report {
        let Self { profile, strict, shard, .. } = *self;
        Report {
            backend,
            profile,
            strict,
            shard,
            selection: self.selection.clone(),
            cases,
            partial: left,
        }
    }

    /// A backend that has lost its device may call all further cases unsupported. If the last ones
    /// were, the last case that passed is sent again, and they fail if that no longer passes.
    fn check_support_lasted(
        &self,
        cases: &[&Case],
        outcomes: &mut [(usize, Outcome)],
        backend: &mut dyn Backend,
    ) -> Result<()> {
        let Some(last) = outcomes.iter().rposition(|(_, outcome)| outcome.has_passed()) else {
            return Ok(());
        };
        let (case, later) = (cases[outcomes[last].0], &mut outcomes[last + 1..]);
        if later.iter().any(|(_, outcome)| outcome.is_unsupported())
            && self.try_case(case, backend)?.is_unsupported()
        {
            for (_, outcome) in later.iter_mut().filter(|(_, outcome)| outcome.is_unsupported()) {
                let lost = format!(
                    "support was lost, for {} too, which had passed: {}",
                    case.name,
                    outcome.summary()
                );
                (outcome.status, outcome.unsupported, outcome.message) =
                    (Status::Failed, false, Some(lost));
            }
        }
        Ok(())
    }

    fn try_case(&self, case: &Case, backend: &mut dyn Backend) -> Result<Outcome> {
        let (trial, start) = (Trial::new(case)?, Instant::now());
        let fault = trial.run(backend, self.profile, self.checks_labels)?;
        let seconds = start.elapsed().as_secs_f64();
        let entry = self.expected_failures.entry(&case.name);
        let status = self.status(case, fault.as_ref(), entry);
        let is_unsupported = fault.as_ref().is_some_and(Fault::is_unsupported);
        let (message, differences) = match fault {
            None if entry.is_some() => {
                let listed = if entry.is_some_and(|entry| entry.is_unsupported) {
                    "unsupported"
                } else {
                    "an expected failure"
                };
                (Some(format!("passed, but is listed as {listed}")), Vec::new())
            }
            Some(Fault::Refused(error)) if is_unsupported && status == Status::Failed => (
                Some(format!("unsupported, but not listed as such: {}", error.message())),
                Vec::new(),
            ),
            None => (None, Vec::new()),
            Some(Fault::Wrong(summary, lines)) => (Some(summary), lines),
            Some(Fault::Refused(error)) => (Some(describe(case, &error)), Vec::new()),
        };
        let is_shown = !matches!(status, Status::Passed | Status::Unsupported);
        let inputs = trial.data.inputs.iter().chain(&trial.data.infeed);
        Ok(Outcome {
            name: case.name.clone(),
            op: case.op.clone(),
            element: case.element.clone(),
            tags: case.tags.clone(),
            breaks: case.vector.breaks.clone(),
            status,
            seconds,
            message,
            reason: entry.map(|entry| entry.reason.clone()),
            unsupported: is_unsupported && status != Status::Unsupported,
            rerun: (status != Status::Passed).then(|| self.rerun(case)),
            evidence: is_shown.then(|| Evidence {
                program: trial.program.clone(),
                inputs: inputs.map(|input| format!("{} =\n{input}", input.ty())).collect(),
                differences,
            }),
        })
    }

    fn status(&self, case: &Case, fault: Option<&Fault>, entry: Option<&Entry>) -> Status {
        let is_demanded = self.demands_optional
            || !case.has_tag(OPTIONAL)
            || case.has_tag("subnormal") && !self.profile.flushes_subnormals();
        match fault {
            None if entry.is_some() => Status::UnexpectedPass,
            None => Status::Passed,
            Some(fault) if fault.is_unsupported() => match entry {
                Some(_) if self.strict => Status::ExpectedFailure,
                None if self.expected_failures.lists_unsupported() => Status::Failed,
                _ => Status::Unsupported,
            },
            Some(_) if entry.is_some_and(|entry| !entry.is_unsupported) => Status::ExpectedFailure,
            Some(Fault::Refused(error)) if is_breakdown(error) => Status::Failed,
            Some(_) if is_demanded => Status::Failed,
            Some(_) => Status::Excused,
        }
    }

    fn rerun(&self, case: &Case) -> String {
        let words = self.rerun.iter().map(String::as_str).chain(["--case", &case.name]);
        shlex::Quoter::new().allow_nul(true).join(words).expect("every word is allowed")
    }
}

fn describe(case: &Case, error: &Error) -> String {
    let label = error.label().filter(|_| !is_breakdown(error)).map(|label| format!("[{label}] "));
    let cause = label.unwrap_or_default() + error.message();
    match (error.kind(), &case.vector.breaks) {
        (ErrorKind::Invalid, _) => format!("called a valid program invalid: {cause}"),
        (ErrorKind::Runtime, Some(label)) => {
            format!("did not say that the program is invalid ({label}): {cause}")
        }
        _ => cause,
    }
}
