//! `shlo validate`: judges somebody else's results.

use std::path::PathBuf;

use clap::Args;
use serde_json::json;
use shlo_backends::plugin::Tally;
use shlo_files as files;
use shlo_files::Paths;
use shlo_golden::bundle::{self, Bundle};
use shlo_golden::html;
use shlo_golden::verdict::{self, Expectation, Oracle, Settings, Validation};
use shlo_interpreter::Program;
use shlo_ops::{ErrorKind, Result, require};

use crate::console::Report;
use crate::flags::{Common, Inputs, Target};
use crate::judging::{Judging, Skipped, Trials};

/// Judge a backend's results, with the allowed error derived from the program
#[derive(Args)]
#[command(after_help = "\
With no INPUT, a backend gets several trials, each aimed at a kind of bug.
With no INPUT, --results must hold the results for the inputs of `shlo run --random`.

Examples:
  shlo validate matmul.mlir --runner ./my-backend
  shlo validate model.mlir inputs.npz --results theirs.npz
  shlo validate model.mlir weights.safetensors --random --runner 'ssh board runner' --profile fast
  shlo validate model.mlir --plugin kernels.so --html report.html
  shlo validate matmul.golden --results out.npy
  shlo validate model.mlir inputs.npz --results theirs.npz --rtol 1e-3 --atol 1e-5")]
pub(super) struct Validate {
    /// StableHLO text, - for standard input, or a bundle's folder
    program: PathBuf,
    #[command(flatten)]
    inputs: Inputs,
    /// A .npy, .npz or .safetensors file with the results to judge; for a bundle, also a folder with one for each trial
    #[arg(long, value_name = "FILE")]
    results: Option<PathBuf>,
    #[command(flatten)]
    pub(super) target: Target,
    /// Only this trial of a bundle, counted from 0
    #[arg(long, value_name = "N")]
    trial: Option<usize>,
    /// Write a page with an error heat map and a ULP histogram
    #[arg(long, value_name = "FILE")]
    html: Option<PathBuf>,
    #[command(flatten)]
    judging: Judging,
    #[command(flatten)]
    skipped: Skipped,
    #[command(flatten)]
    trials: Trials,
}

impl Validate {
    pub(super) fn execute(self, common: &Common) -> Result<Report> {
        require!(
            _,
            !(self.results.is_some() && self.target.is_given()),
            "--results and a backend cannot both be judged at once; give one of them"
        );
        require!(
            _,
            self.results.is_some() || self.target.is_given(),
            "there is nothing to judge; give --results FILE, --runner CMD, --pjrt LIB or --plugin LIB"
        );
        let paths = Paths::default().reads([&self.program]).reads(bundle::members(&self.program));
        let paths =
            paths.reads(self.inputs.paths()).reads(&self.results).reads(self.target.paths());
        let in_folder = self.results.iter().flat_map(std::fs::read_dir).flatten().flatten();
        let is_tensors = |path: &PathBuf| files::Format::of(path).is_ok();
        let paths = paths.reads(in_folder.map(|entry| entry.path()).filter(is_tensors));
        paths.writes(&self.html).check()?;
        let (validation, tallies) = match self.program.is_dir() {
            true => self.validate_bundle(common)?,
            false => self.validate_program(common)?,
        };
        if let Some(path) = &self.html {
            let title = format!("Validation of {}", files::display_name(&self.program));
            files::write_text(path, &html::Report::from(&validation).page(&title))?;
        }
        let mut json = validation.to_json();
        if !tallies.is_empty() {
            json["kernels"] = json!(tallies);
        }
        let failure = (!validation.is_pass()).then_some(ErrorKind::Mismatch);
        Ok(Report { text: format!("{validation}\n"), json, failure })
    }

    fn validate_program(&self, common: &Common) -> Result<(Validation, Vec<Tally>)> {
        require!(_, self.trial.is_none(), "--trial is for a bundle");
        let (program, mut settings) =
            (self.inputs.load(&self.program, common)?, self.judging.settings(common));
        self.trials.set(&mut settings);
        settings.sizes = self.inputs.sizes();
        settings.skipped_results.clone_from(&self.skipped.positions);
        let given = self.inputs.given(program.entry(common.entry.as_deref())?)?;
        if let Some(results) = &self.results {
            require!(
                _,
                !self.trials.are_given(),
                "results in a file are for one set of inputs; to choose trials or ranges, write a bundle with `shlo golden`"
            );
            return Ok((verdict::validate_file(&program, &given, results, &settings)?, Vec::new()));
        }
        let oracle = Oracle::new(&program, &settings).map_err(|error| match error.kind() {
            ErrorKind::Unsupported if self.target.is_plugin() => error.context(
                "a kernel is judged against shlo's own op, or a composite's decomposition",
            ),
            _ => error,
        })?;
        self.validate_target(&program, oracle.expectations(&given), &settings, common)
    }

    fn validate_bundle(&self, common: &Common) -> Result<(Validation, Vec<Tally>)> {
        let mut bundle = Bundle::open(&self.program, common.max_nesting)?;
        require!(
            _,
            !self.inputs.are_given()
                && !self.judging.is_given()
                && !self.trials.are_given()
                && common.entry.is_none(),
            "a bundle has its own entry, inputs and allowed errors; for others, validate {}",
            self.program.join("program.mlir").display()
        );
        bundle.skip(&self.skipped.positions)?;
        self.trial.map(|trial| bundle.keep_only(trial)).transpose()?;
        if let Some(results) = &self.results {
            return Ok((bundle.validate_file(results)?, Vec::new()));
        }
        let settings = bundle.settings(common.options());
        self.validate_target(&bundle.program, bundle.trials.into_iter().map(Ok), &settings, common)
    }

    fn validate_target(
        &self,
        program: &Program,
        trials: impl Iterator<Item = Result<(String, Expectation)>>,
        settings: &Settings,
        common: &Common,
    ) -> Result<(Validation, Vec<Tally>)> {
        if let Some(plugin) = self.target.plugin(common)? {
            return shlo_golden::plugin_calls::validate(&plugin, program, trials, settings);
        }
        let mut runner = self.target.start(common)?.expect("something is to be judged");
        let entry = settings.options.entry.as_deref();
        Ok((verdict::validate_against(program, entry, trials, &mut *runner)?, Vec::new()))
    }
}
