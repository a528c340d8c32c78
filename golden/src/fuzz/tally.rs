//! Runs random programs on a backend, and shrinks those that fail.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt;
use std::path::{Path, PathBuf};

use serde_json::{Value as Json, json};
use shlo_interpreter::passes::extract::Extract;
use shlo_interpreter::syntax::PrintOptions;
use shlo_interpreter::{Program, with_large_stack};
use shlo_ops::ir::{Operation, Var};
use shlo_ops::types::joined;
use shlo_ops::{ElementType, ErrorKind, Result, Value, registry, require};

use crate::bisect::{Answer, Case, Culprit, Prober, Search, Shrinker, bisect_case, first_line};
use crate::random_program::{Choices, Style, generate};
use crate::reproducer;
use crate::verdict::Settings;
use shlo_backends::runner::Backend;
use shlo_files as files;

/// After this many programs in a row are left out, the campaign gives up.
const MAX_EXCLUDED_IN_A_ROW: usize = 10_000;
/// The most seeds of one kind of failure, and reasons for refusals, that the text lists.
const LISTED: usize = 5;

/// Which programs to run.
pub struct Campaign<'a> {
    /// Its seed is that of the first program; each later one has the next.
    pub settings: Settings,
    pub count: usize,
    /// Ops and element types. A program that has one of them is left out, and does not count.
    pub excluded: &'a [String],
    /// Gets a folder for each failure.
    pub folder: &'a Path,
    /// Is told the tally after each program.
    pub progress: &'a (dyn Fn(&Tally) + Sync),
}

/// What became of the programs so far.
#[derive(Default)]
pub struct Tally {
    right: usize,
    undecided: usize,
    /// How many programs the backend did not support, for each reason.
    unsupported: BTreeMap<String, usize>,
    pub failures: Vec<Failure>,
}

pub struct Failure {
    seed: u64,
    /// The fault, the ops and their element types, which failures with one cause tend to share.
    kind: String,
    folder: PathBuf,
    culprit: Json,
}

/// Runs the campaign. Each failure is written as soon as it is shrunk.
pub fn fuzz(backend: &mut dyn Backend, campaign: &Campaign) -> Result<Tally> {
    for name in campaign.excluded {
        let is_op = [name.clone(), format!("stablehlo.{name}")]
            .iter()
            .any(|name| registry::find(name).is_some());
        require!(
            _,
            is_op || ElementType::from_name(name).is_some(),
            "`{name}` is neither an op nor an element type"
        );
    }
    // A verdict must not depend on where the campaign began.
    let mut settings = campaign.settings.clone();
    let first_seed = std::mem::take(&mut settings.options.seed);
    let search = Search { settings, is_thorough: true, progress: &|_| {} };
    with_large_stack(|| {
        let (mut tally, mut excluded) = (Tally::default(), 0);
        for seed in (0..).map(|offset| first_seed.wrapping_add(offset)) {
            if tally.programs() == campaign.count {
                break;
            }
            let sample = generate(Choices::from_seed(seed), Style::Portable)?;
            if has_any(&sample.program, campaign.excluded) {
                excluded += 1;
                require!(
                    _,
                    excluded < MAX_EXCLUDED_IN_A_ROW,
                    "nearly every program has something that is excluded"
                );
                continue;
            }
            excluded = 0;
            let folder = campaign.folder.join(format!("seed-{seed}"));
            let name = folder.join("original").join("program.mlir").display().to_string();
            let inputs = sample.inputs.into_iter().map(Value::from).collect();
            let case = Case { program: Program::parse_named(&name, sample.text)?, inputs };
            let prober = &mut Prober::new(backend, &search.settings);
            tally
                .run(&case, seed, folder, prober, &search)
                .map_err(|error| error.context(format_args!("seed {seed}")))?;
            (campaign.progress)(&tally);
        }
        Ok(tally)
    })
}

fn has_any(program: &Program, names: &[String]) -> bool {
    let mut found = BTreeSet::new();
    for function in &program.module().functions {
        function.body.walk(&mut |op| {
            found.extend([op.name.clone(), short_name(op).to_owned()]);
            found.extend(elements(op.operands.iter().chain(&op.results)));
        });
    }
    names.iter().any(|name| found.contains(name))
}

fn short_name(op: &Operation) -> &str {
    op.name.trim_start_matches("stablehlo.")
}

fn elements<'a>(vars: impl Iterator<Item = &'a Var>) -> BTreeSet<String> {
    vars.flat_map(|var| var.ty().tensors()).map(|ty| ty.element.to_string()).collect()
}

fn kind(culprit: &Culprit) -> String {
    let (ops, body) = (joined(culprit.ops().iter().map(short_name)), culprit.case.body());
    let types = joined(elements(body.arguments.iter().chain(&body.returns)));
    format!("{} in {ops} ({types})", culprit.fault.name())
}

impl Tally {
    pub fn programs(&self) -> usize {
        self.right + self.undecided + self.unsupported_count() + self.failures.len()
    }

    fn unsupported_count(&self) -> usize {
        self.unsupported.values().sum()
    }

    /// Why this is not a pass, if it is not.
    pub fn failure(&self) -> Option<ErrorKind> {
        match self.right {
            _ if !self.failures.is_empty() => Some(ErrorKind::Mismatch),
            0 if self.undecided > 0 => Some(ErrorKind::Mismatch),
            0 => Some(ErrorKind::Unsupported),
            _ => None,
        }
    }

    fn run(
        &mut self,
        case: &Case,
        seed: u64,
        folder: PathBuf,
        prober: &mut Prober,
        search: &Search,
    ) -> Result<()> {
        match prober.ask(case)? {
            Answer::Right => self.right += 1,
            Answer::Undecided(_) => self.undecided += 1,
            Answer::Unsupported(reason) => {
                *self.unsupported.entry(first_line(&reason)).or_default() += 1
            }
            Answer::Faulty(_) => {
                let culprit = bisect_case(case, prober, search)?
                    .culprit
                    .expect("a faulty program has a culprit");
                let mut shrinker = Shrinker::new(culprit, prober, search);
                shrinker.shrink_sizes()?;
                files::create_folder(&folder)?;
                let original =
                    Extract { program: case.program.clone(), inputs: Some(case.inputs.clone()) };
                reproducer::write(
                    &folder.join("original"),
                    &original,
                    PrintOptions::default(),
                    None,
                )?;
                let culprit = shrinker.smallest;
                culprit.write(&folder)?;
                self.failures.push(Failure {
                    seed,
                    kind: kind(&culprit),
                    folder,
                    culprit: culprit.to_json(),
                });
            }
        }
        Ok(())
    }

    pub fn to_json(&self) -> Json {
        let failure = |Failure { seed, kind, folder, culprit }: &Failure| json!({ "seed": seed, "kind": kind, "folder": folder.display().to_string(), "culprit": culprit });
        json!({
            "programs": self.programs(),
            "right": self.right,
            "undecided": self.undecided,
            "unsupported": self.unsupported_count(),
            "unsupported_reasons": self.unsupported,
            "failures": self.failures.iter().map(failure).collect::<Vec<_>>(),
        })
    }
}

impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let mut kinds: BTreeMap<&str, Vec<&Failure>> = BTreeMap::new();
        self.failures
            .iter()
            .for_each(|failure| kinds.entry(&failure.kind).or_default().push(failure));
        for (kind, failures) in kinds {
            writeln!(f, "{:>5}  {kind}", failures.len())?;
            failures
                .iter()
                .take(LISTED)
                .try_for_each(|failure| writeln!(f, "         {}", failure.folder.display()))?;
        }
        let mut reasons: Vec<_> = self.unsupported.iter().collect();
        reasons.sort_by_key(|&(_, count)| std::cmp::Reverse(count));
        reasons
            .iter()
            .take(LISTED)
            .try_for_each(|(reason, count)| writeln!(f, "{count:>5}  not supported: {reason}"))?;
        writeln!(
            f,
            "programs: {}; right: {}, failed: {}, undecided: {}, not supported: {}",
            self.programs(),
            self.right,
            self.failures.len(),
            self.undecided,
            self.unsupported_count()
        )
    }
}
