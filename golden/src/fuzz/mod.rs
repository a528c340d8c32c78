//! Runs random programs on a backend, and shrinks those that fail.

mod support;
mod tally;

use std::path::Path;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Mutex, MutexGuard};
use std::thread;
use std::time::{Duration, Instant};

use shlo_backends::runner::{Backend, contain};
use shlo_files as files;
use shlo_interpreter::passes::extract::Extract;
use shlo_interpreter::syntax::PrintOptions;
use shlo_interpreter::{Program, with_large_stack};
use shlo_ops::{Error, Result, Value};

use self::support::Support;
pub use self::tally::{Failure, Tally};
use crate::bisect::{Answer, Case, Prober, Search, Shrinker, bisect_case, first_line};
use crate::random_program::{Choices, Menu, Style, generate_within};
use crate::reproducer;
use crate::verdict::Settings;

/// Which programs to run.
pub struct Campaign<'a> {
    /// Its seed is that of the first program; each later one has the next.
    pub settings: Settings,
    pub count: usize,
    /// No program is begun after so long, or after so many failures.
    pub time: Option<Duration>,
    pub max_failures: usize,
    /// How many instances of the backend work at once.
    pub jobs: usize,
    pub menu: Menu,
    /// Gets a folder for each failure.
    pub folder: &'a Path,
    /// Is told the tally after each program, and how that one failed.
    pub progress: &'a (dyn Fn(&Tally, Option<&Failure>) + Sync),
}

/// Runs the campaign on backends from `start`. Each failure is written as soon as it is shrunk.
pub fn fuzz(
    start: &(dyn Fn() -> Result<Box<dyn Backend>> + Sync),
    campaign: &Campaign,
) -> Result<Tally> {
    // A verdict must not depend on where the campaign began.
    let mut settings = campaign.settings.clone();
    let first_seed = std::mem::take(&mut settings.options.seed);
    let run = Run {
        campaign,
        search: Search { settings, is_thorough: true, progress: &|_| {} },
        first_seed,
        started: Instant::now(),
        next: AtomicUsize::new(0),
        support: Mutex::default(),
        tally: Mutex::default(),
    };
    let job = || {
        let work = || with_large_stack(|| run.job(&mut *start()?));
        contain(work).inspect_err(|_| run.next.store(campaign.count, Relaxed))
    };
    thread::scope(|scope| {
        // If the system has no more threads, fewer jobs do the work.
        let spawn = |_| thread::Builder::new().spawn_scoped(scope, job).ok();
        let others: Vec<_> = (1..campaign.jobs.min(campaign.count)).map_while(spawn).collect();
        job()?;
        others.into_iter().try_for_each(|other| other.join().expect("a job contains its panics"))
    })?;
    let mut tally = std::mem::take(&mut *locked(&run.tally));
    tally.failures.sort_by_key(|failure| failure.seed.wrapping_sub(first_seed));
    tally.avoided = locked(&run.support).lacking();
    Ok(tally)
}

fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(|poisoned| poisoned.into_inner())
}

/// What the jobs share.
struct Run<'a> {
    campaign: &'a Campaign<'a>,
    search: Search<'a>,
    first_seed: u64,
    started: Instant,
    next: AtomicUsize,
    support: Mutex<Support>,
    tally: Mutex<Tally>,
}

impl Run<'_> {
    fn is_over(&self) -> bool {
        self.campaign.time.is_some_and(|time| self.started.elapsed() >= time)
            || locked(&self.tally).failures.len() >= self.campaign.max_failures
    }

    fn job(&self, backend: &mut dyn Backend) -> Result<()> {
        let mut first_right = None;
        while !self.is_over() {
            let number = self.next.fetch_add(1, Relaxed);
            if number >= self.campaign.count {
                break;
            }
            let seed = self.first_seed.wrapping_add(number as u64);
            self.try_seed(seed, backend, &mut first_right)
                .map_err(|error| error.context(format_args!("seed {seed}")))?;
        }
        Ok(())
    }

    /// Makes the seed's program again for as long as the backend's refusal of it shows what to avoid.
    fn try_seed(
        &self,
        seed: u64,
        backend: &mut dyn Backend,
        first_right: &mut Option<Case>,
    ) -> Result<()> {
        let folder = self.campaign.folder.join(format!("seed-{seed}"));
        let mut reason = "nothing that the backend runs is left to choose from".to_owned();
        while let Some(case) = self.case(seed)? {
            let prober = &mut Prober::new(backend, &self.search.settings);
            let answer = prober.ask(&case)?;
            let Answer::Unsupported(refusal) = answer else {
                locked(&self.support).has_run(&case.program);
                let failure = matches!(answer, Answer::Faulty(_))
                    .then(|| self.shrunk(&case, seed, &folder, prober));
                let (failure, mut tally) = (failure.transpose()?, locked(&self.tally));
                tally.undecided += usize::from(matches!(answer, Answer::Undecided(_)));
                if let Answer::Right = answer {
                    tally.right += 1;
                    first_right.get_or_insert(case);
                }
                let has_failed = failure.is_some();
                tally.failures.extend(failure);
                (self.campaign.progress)(&tally, tally.failures.last().filter(|_| has_failed));
                return Ok(());
            };
            reason = first_line(&refusal);
            if let Some(known) = first_right
                && let Answer::Unsupported(_) = prober.ask(known)?
            {
                return Err(Error::runtime(format!(
                    "the backend no longer runs a program that it ran before: {reason}"
                )));
            }
            let refused = support::refused_ops(&case, prober, &self.support)?;
            if !locked(&self.support).learn(&refused) || self.is_over() {
                break;
            }
        }
        let mut tally = locked(&self.tally);
        *tally.unsupported.entry(reason).or_default() += 1;
        (self.campaign.progress)(&tally, None);
        Ok(())
    }

    fn case(&self, seed: u64) -> Result<Option<Case>> {
        let runs = |op: &_| locked(&self.support).may_run(op);
        let sample =
            generate_within(Choices::from_seed(seed), Style::Portable, &self.campaign.menu, &runs)?;
        let Some(sample) = sample else { return Ok(None) };
        let inputs = sample.inputs.into_iter().map(Value::from).collect();
        Ok(Some(Case { program: Program::parse_named("program.mlir", sample.text)?, inputs }))
    }

    fn shrunk(
        &self,
        case: &Case,
        seed: u64,
        folder: &Path,
        prober: &mut Prober,
    ) -> Result<Failure> {
        let culprit = bisect_case(case, prober, &self.search)?
            .culprit
            .expect("a faulty program has a culprit");
        let mut shrinker = Shrinker::new(culprit, prober, &self.search);
        shrinker.shrink_sizes()?;
        let culprit = shrinker.smallest;
        files::create_folder(folder)?;
        let original = Extract { program: case.program.clone(), inputs: Some(case.inputs.clone()) };
        reproducer::write(&folder.join("original"), &original, PrintOptions::default(), None)?;
        culprit.write(folder, prober.backend_name(), &self.search.settings)?;
        Ok(Failure::new(seed, folder, &culprit))
    }
}
