//! `shlo conform`: runs the conformance suite on a backend.

use std::num::NonZero;
use std::path::PathBuf;
use std::sync::{Arc, Mutex};
use std::thread;

use clap::Args;
use serde_json::json;
use shlo_backends::runner::InProcess;
use shlo_files::{self as files, Paths, Staged};
use shlo_golden::verdict::Profile;
use shlo_ops::{ErrorKind, Result, require};
use shlo_spec_tests::{
    self as spec_tests, Case, ExpectedFailures, Scoreboard, Selection, Settings, Shard, Status,
    Suite,
};

use crate::console::{self, Report};
use crate::flags::{BackendName, Common, Target};
use crate::supervisor::on_interrupt;

const CASES: &str = "Choosing cases";
const JUDGING: &str = "Judging";
const REPORTS: &str = "Reports";

/// Run the conformance suite on a backend; by default on shlo itself
#[derive(Args)]
#[command(after_help = "\
Examples:
  shlo conform --runner ./my-backend --junit report.xml --html report.html
  shlo conform --runner ./my-backend --op convolution --type bf16
  shlo conform --runner ./my-backend --shard 2/4 --report shard-2.json
  shlo conform --plugin kernels.so
  shlo conform --merge shard-*.json --html report.html")]
pub(super) struct Conform {
    #[command(flatten)]
    target: Target,
    /// How many instances of the backend work at once [default: 1; for shlo itself, one for each core]
    #[arg(short, long, value_name = "N")]
    jobs: Option<NonZero<usize>>,
    /// Name the chosen cases, and run nothing
    #[arg(long)]
    list: bool,
    /// Write the chosen cases as self-checking .mlir files, and run nothing
    #[arg(long, value_name = "DIR", conflicts_with_all = ["list", "merge", "runner", "plugin", "pjrt", "Reports"])]
    export: Option<PathBuf>,
    /// Join the JSON reports of shards, or of several backends into a scoreboard, and run nothing
    #[arg(long, value_name = "REPORT", num_args = 1.., conflicts_with_all = ["list", "runner", "plugin", "pjrt", "Cases", "Judging"])]
    merge: Vec<PathBuf>,
    #[command(flatten)]
    cases: Cases,
    #[command(flatten)]
    judging: Judging,
    #[command(flatten)]
    reports: Reports,
}

#[derive(Args)]
struct Cases {
    /// Only these ops, such as add,reduce
    #[arg(long, value_delimiter = ',', help_heading = CASES)]
    op: Vec<String>,
    /// Only these element types, such as f32,bf16,quantized
    #[arg(long = "type", value_name = "TYPE", value_delimiter = ',', help_heading = CASES)]
    types: Vec<String>,
    /// Only cases with one of these tags
    #[arg(long, value_delimiter = ',', help_heading = CASES)]
    tag: Vec<String>,
    /// No cases with one of these tags
    #[arg(long, value_name = "TAG", value_delimiter = ',', help_heading = CASES)]
    skip_tag: Vec<String>,
    /// Only cases of this name; * stands for any text
    #[arg(long, value_name = "NAME", help_heading = CASES)]
    case: Vec<String>,
    /// Send a runner the invalid programs too, which it must refuse
    #[arg(long, help_heading = CASES)]
    invalid: bool,
    /// Only the Ith of N equal parts, counted from 1
    #[arg(long, value_name = "I/N", help_heading = CASES)]
    shard: Option<Shard>,
    /// Add the YAML vectors in this folder
    #[arg(long, value_name = "DIR", help_heading = CASES)]
    suite: Vec<PathBuf>,
    /// Leave out the built-in vectors
    #[arg(long, requires = "suite", help_heading = CASES)]
    no_builtin: bool,
}

#[derive(Args)]
struct Judging {
    /// How accurate inexact results must be: precise, portable or fast
    #[arg(long, default_value_t, help_heading = JUDGING)]
    profile: Profile,
    /// Let unsupported cases fail the run
    #[arg(long, help_heading = JUDGING)]
    strict: bool,
    /// Let cases tagged optional fail the run
    #[arg(long, help_heading = JUDGING)]
    optional: bool,
    /// The cases that are expected to fail or to be unsupported; any change fails the run
    #[arg(long, value_name = "FILE", help_heading = JUDGING)]
    xfail: Option<PathBuf>,
}

#[derive(Args, Clone)]
struct Reports {
    /// Write a JUnit XML report
    #[arg(long, value_name = "FILE", help_heading = REPORTS)]
    junit: Option<PathBuf>,
    /// Write an HTML page with a matrix of ops and types
    #[arg(long, value_name = "FILE", help_heading = REPORTS)]
    html: Option<PathBuf>,
    /// Write the JSON report, which --json prints
    #[arg(long, value_name = "FILE", help_heading = REPORTS)]
    report: Option<PathBuf>,
    /// Write the failed and the unsupported cases as a file for --xfail, or bring that file up to date
    #[arg(long, value_name = "FILE", help_heading = REPORTS)]
    write_xfail: Option<PathBuf>,
}

impl Conform {
    pub(super) fn execute(self, common: &Common) -> Result<Report> {
        self.check_paths()?;
        let mut rewritten = self.reports.earlier_list()?;
        if !self.merge.is_empty() {
            return match &spec_tests::Report::read_all(&self.merge)?[..] {
                [report] => self.reports.write(report, &rewritten, &[]),
                reports => self.reports.write_scoreboard(&Scoreboard(reports.to_vec())),
            };
        }
        let mut selection = self.cases.selection(!self.target.is_given());
        // As literals, the large cases take gigabytes.
        if self.export.is_some()
            && selection.tags.is_empty()
            && selection.names.is_empty()
            && !self.cases.no_builtin
        {
            selection.skipped_tags.push("large".to_owned());
        }
        let suite = self.cases.suite(&selection)?;
        let cases = selection.apply(&suite)?;
        if self.list {
            return Ok(list(&cases));
        }
        if let Some(folder) = &self.export {
            let files = spec_tests::export_paths(cases.iter().copied(), folder)?;
            Paths::default().fills(folder, files)?.check()?;
            let exported = spec_tests::export(&cases, self.judging.profile, folder)?;
            let left_out = cases.len() - exported;
            let text = format!(
                "{} written; {left_out} invalid or with feeds left out\n",
                console::counted(exported, "case")
            );
            let json = json!({ "exported": exported, "left_out": left_out });
            return Ok(Report { text, json, failure: None });
        }
        let mut settings = self.settings(common)?;
        settings.selection = selection.shard.map(|_| selection.fingerprint(&suite)).transpose()?;
        if self.judging.xfail.is_some() {
            let mut whole = Suite::built_in(|_| true)?;
            whole.extend(Suite::read(&self.cases.suite)?);
            settings.expected_failures.stale(&whole).iter().for_each(console::note);
        }

        let mut options = common.options();
        // The jobs already fill the cores.
        options.threads.get_or_insert(1);
        let so_far =
            Arc::new(Mutex::new(settings.report(String::new(), Vec::new(), Some(cases.len()))));
        let partial = || so_far.lock().expect("no holder panics");
        self.reports.write_on_interrupt(so_far.clone());
        let start = || {
            let backend = self
                .target
                .start(common)?
                .unwrap_or_else(|| Box::new(InProcess::new(options.clone())));
            backend.name().clone_into(&mut partial().backend);
            Ok(backend)
        };
        let bar = console::progress_bar(cases.len());
        let report = spec_tests::conform(&cases, &settings, start, |outcome| {
            bar.inc(1);
            let mut partial = partial();
            partial.cases.push(outcome.clone());
            partial.partial = Some(cases.len() - partial.cases.len());
            if outcome.status == Status::Failed {
                bar.set_message(format!("last failure: {}", outcome.name));
            }
        })?;
        on_interrupt(None);
        rewritten.extend(settings.expected_failures);
        let own = Suite::read(&self.cases.suite)?;
        let own: Vec<_> = own.cases().iter().map(|case| &*case.name).collect();
        self.reports.write(&report, &rewritten, &own)
    }

    fn check_paths(&self) -> Result<()> {
        let Reports { junit, html, report, write_xfail } = &self.reports;
        let found = |paths: &[PathBuf], extensions| {
            files::find_files(paths, extensions).unwrap_or_default()
        };
        // A list that is written in place keeps all that it says.
        let is_rewritten = |list: &&PathBuf| {
            write_xfail.as_deref().map(files::identity) == Some(files::identity(list))
        };
        Paths::default()
            .reads(found(&self.merge, &["json"]))
            .reads(found(&self.cases.suite, &["yaml", "yml"]))
            .reads(self.judging.xfail.iter().filter(|list| !is_rewritten(list)))
            .reads(self.target.paths())
            .writes([junit, html, report, write_xfail].into_iter().flatten())
            .check()
    }

    fn settings(&self, common: &Common) -> Result<Settings> {
        let is_shlo = !self.target.is_given();
        let cores = || thread::available_parallelism().ok().filter(|_| is_shlo);
        Ok(Settings {
            profile: self.judging.profile,
            jobs: self.jobs.or_else(cores).map_or(1, NonZero::get),
            strict: self.judging.strict,
            demands_optional: self.judging.optional || is_shlo,
            checks_labels: is_shlo,
            expected_failures: self
                .judging
                .xfail
                .as_deref()
                .map(ExpectedFailures::read)
                .transpose()?
                .unwrap_or_default(),
            shard: self.cases.shard,
            selection: None,
            rerun: self.rerun(common),
        })
    }

    /// This command with only the flags that bear on one case's outcome.
    fn rerun(&self, common: &Common) -> Vec<String> {
        let Self { cases, judging, .. } = self;
        let values = [
            (
                "--backend",
                (common.backend == BackendName::Reference).then(|| "reference".to_owned()),
            ),
            (
                "--profile",
                (judging.profile != Profile::default()).then(|| judging.profile.to_string()),
            ),
            ("--timeout", common.timeout.map(|timeout| timeout.as_secs_f64().to_string())),
        ];
        let suites = cases.suite.iter().map(|suite| ("--suite", Some(suite.display().to_string())));
        let switches = [
            ("--invalid", cases.invalid),
            ("--optional", judging.optional),
            ("--strict", judging.strict),
        ];

        let mut words = vec!["shlo".to_owned(), "conform".to_owned()];
        words.extend(self.target.words());
        words.extend(
            values
                .into_iter()
                .chain(suites)
                .filter_map(|(flag, value)| Some([flag.to_owned(), value?]))
                .flatten(),
        );
        words.extend(
            switches.into_iter().filter(|(_, is_set)| *is_set).map(|(flag, _)| flag.to_owned()),
        );
        words
    }
}

impl Cases {
    fn selection(&self, is_shlo: bool) -> Selection {
        Selection {
            ops: self.op.clone(),
            types: self.types.clone(),
            tags: self.tag.clone(),
            names: self.case.clone(),
            skipped_tags: self.skip_tag.clone(),
            invalid: self.invalid || is_shlo,
            shard: self.shard,
        }
    }

    fn suite(&self, selection: &Selection) -> Result<Suite> {
        let own = Suite::read(&self.suite)?;
        let mut suite = Suite::built_in(|op| !self.no_builtin && selection.may_include(op))?;
        suite.extend(own);
        Ok(suite)
    }
}

impl Reports {
    /// A list of expected failures is not written then, since it would lack what did not run.
    fn write_on_interrupt(&self, so_far: Arc<Mutex<spec_tests::Report>>) {
        let reports = Self { write_xfail: None, ..self.clone() };
        on_interrupt(Some(Box::new(move || {
            let mut report = so_far.lock().expect("no holder panics");
            report.cases.sort_by(|a, b| a.op.cmp(&b.op));
            match reports.write(&report, &ExpectedFailures::default(), &[]) {
                Ok(written) => console::note(written.text),
                Err(error) => console::note(error),
            }
        })));
    }

    fn write_scoreboard(&self, board: &Scoreboard) -> Result<Report> {
        require!(
            _,
            self.junit.is_none() && self.report.is_none() && self.write_xfail.is_none(),
            "the reports are of different runs, which only --html can show side by side"
        );
        self.html.as_ref().map(|path| files::write_text(path, &board.to_html())).transpose()?;
        let failure = (!board.is_success()).then_some(ErrorKind::Mismatch);
        Ok(Report { text: board.to_text(), json: board.to_json(), failure })
    }

    /// The list that `--write-xfail` is going to replace.
    fn earlier_list(&self) -> Result<ExpectedFailures> {
        match self.write_xfail.as_deref().filter(|path| files::is_replaced(path)) {
            Some(path) => ExpectedFailures::read(path),
            None => Ok(ExpectedFailures::default()),
        }
    }

    fn write(
        &self,
        report: &spec_tests::Report,
        listed: &ExpectedFailures,
        own_names: &[&str],
    ) -> Result<Report> {
        let json = report.to_json();
        let stage = |path: &Option<PathBuf>, text: &dyn Fn() -> String| {
            path.as_ref().map(|path| files::stage_text(path, &text())).transpose()
        };
        let staged = [
            stage(&self.junit, &|| report.to_junit())?,
            stage(&self.html, &|| report.to_html())?,
            stage(&self.report, &|| format!("{json}\n"))?,
            stage(&self.write_xfail, &|| listed.updated_within(report, own_names))?,
        ];
        Staged::commit(staged.into_iter().flatten())?;
        Ok(Report {
            text: report.to_text(),
            json,
            failure: (!report.is_success()).then_some(ErrorKind::Mismatch),
        })
    }
}

fn list(cases: &[&Case]) -> Report {
    let describe = |case: &&Case| json!({ "name": case.name, "op": case.op, "type": case.element, "tags": case.tags });
    Report {
        text: cases.iter().map(|case| format!("{}\n", case.name)).collect(),
        json: json!({ "cases": cases.iter().map(describe).collect::<Vec<_>>() }),
        failure: None,
    }
}
