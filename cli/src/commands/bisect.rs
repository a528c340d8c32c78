//! `shlo bisect`: names the first op that a backend gets wrong.

use std::path::PathBuf;

use clap::Args;
use shlo_files::Paths;
use shlo_golden::bisect::{Search, bisect};
use shlo_golden::reproducer;
use shlo_ops::Result;

use crate::console::{self, Report};
use crate::flags::{Common, Inputs, Target};
use crate::judging::Judging;

/// Name the first op that a backend gets wrong, and write a one-op reproducer
#[derive(Args)]
#[command(after_help = "\
Examples:
  shlo bisect model.mlir inputs.safetensors --runner ./my-backend -o report
  shlo bisect model.mlir --random --runner 'ssh board ./runner' --profile fast -o report

The status is 1 if an op is at fault, and 0 if none is.")]
pub(super) struct Bisect {
    /// StableHLO text or bytecode, a jax.export file, or - for standard input
    program: PathBuf,
    #[command(flatten)]
    inputs: Inputs,
    #[command(flatten)]
    target: Target,
    /// Write the reproducer to DIR: the program, its inputs and expected results, and a report
    #[arg(short, long, value_name = "DIR")]
    output: Option<PathBuf>,
    /// Check every turn of a long loop op by op, even if no later op is wrong
    #[arg(long)]
    thorough: bool,
    #[command(flatten)]
    judging: Judging,
}

impl Bisect {
    pub(super) fn execute(self, common: &Common) -> Result<Report> {
        if let Some(folder) = &self.output {
            let paths = Paths::default().reads([&self.program]).reads(self.inputs.paths());
            paths.reads(self.target.paths()).fills(folder, reproducer::paths(folder))?.check()?;
            reproducer::check_replaceable(folder)?;
        }
        let inputs = self.inputs.or_random();
        let program = inputs.load(&self.program, common)?;
        let types = program.entry(common.entry.as_deref())?.body.argument_types();
        let inputs = inputs.values(&program, &types, common)?;
        let mut backend = self.target.required(common)?;
        let line = console::status_line();
        let progress = |what: &str| line.set_message(what.to_owned());
        let search = Search {
            settings: self.judging.settings(common),
            is_thorough: self.thorough,
            progress: &progress,
        };
        let bisection = bisect(&program, inputs, &mut *backend, &search)?;

        let (mut text, mut json) = (bisection.to_string(), bisection.to_json());
        if let (None, Some(folder)) = (&bisection.culprit, &self.output) {
            reproducer::remove(folder)?;
        }
        if let Some((culprit, folder)) = bisection.culprit.as_ref().zip(self.output) {
            let names: Vec<_> = culprit
                .write(&folder, backend.name(), &search.settings)?
                .iter()
                .map(|path| path.display().to_string())
                .collect();
            text.extend(names.iter().map(|name| format!("wrote {name}\n")));
            json["files"] = names.into();
        }
        Ok(Report { text, json, failure: bisection.failure() })
    }
}
