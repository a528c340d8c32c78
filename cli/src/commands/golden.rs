//! `shlo golden`: writes a bundle of inputs, expected results and allowed errors.

use std::path::PathBuf;
use std::sync::Arc;

use clap::{Args, ValueEnum};
use serde_json::json;
use shlo_files::{Paths, ProgramFile};
use shlo_golden::bundle::{self, Contents, Written};
use shlo_interpreter::syntax::print;
use shlo_interpreter::with_large_stack;
use shlo_ops::{Result, require};

use crate::console::{self, Report};
use crate::flags::{Common, Inputs};
use crate::judging::{Judging, Skipped, Trials};

/// Write a golden bundle: inputs, expected results and the allowed error of each element
#[derive(Args)]
#[command(after_help = "\
Examples:
  shlo golden matmul.mlir -o matmul.golden --seed 7
  shlo golden model.mlir inputs.npz -o model.golden --intermediates
  shlo golden matmul.mlir -o matmul.golden --format c --name matmul
  shlo validate matmul.golden --results out.npy
  shlo validate matmul.golden --results folder-of-results")]
pub(super) struct Golden {
    /// StableHLO text or bytecode, a jax.export file, or - for standard input
    program: PathBuf,
    #[command(flatten)]
    inputs: Inputs,
    /// The bundle's folder, which must be new, empty or a bundle
    #[arg(short, long, value_name = "DIR")]
    output: PathBuf,
    /// Add every op's results
    #[arg(long)]
    intermediates: bool,
    /// Write every trial that suits the program, which is the default
    #[arg(long, conflicts_with_all = ["trials", "skip_trials"])]
    all_trials: bool,
    /// With c, add a header for tests without files or a library
    #[arg(long, default_value = "npz")]
    format: Format,
    /// The header's name, and the prefix of its identifiers [default: golden]
    #[arg(long)]
    name: Option<String>,
    #[command(flatten)]
    judging: Judging,
    #[command(flatten)]
    skipped: Skipped,
    #[command(flatten)]
    trials: Trials,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
enum Format {
    Npz,
    C,
}

impl Golden {
    pub(super) fn execute(self, common: &Common) -> Result<Report> {
        require!(_, self.name.is_none() || self.format == Format::C, "--name needs --format c");
        // The new bundle has the whole program and the first inputs again.
        let mut replaced = bundle::members(&self.output);
        replaced.retain(|path| !path.ends_with("program.mlir"));
        replaced.retain(|path| !path.ends_with("inputs.npz") || self.inputs.are_cast());
        Paths::default()
            .reads([&self.program])
            .reads(self.inputs.paths())
            .writes(replaced)
            .check()?;
        let file = ProgramFile::read(&self.program)?;
        let written = file.program(common.max_nesting)?;
        let program = self.inputs.filled(written.clone(), common)?;
        let printed;
        let text = match &file {
            ProgramFile::Text(source) if Arc::ptr_eq(written.module(), program.module()) => {
                source.text()
            }
            _ => {
                printed = with_large_stack(|| Ok(print(program.module())))?;
                &printed
            }
        };
        let contents = Contents {
            program: &program,
            text,
            given: &self.inputs.given(program.entry(common.entry.as_deref())?)?,

            intermediates: self.intermediates,
            c_name: (self.format == Format::C).then(|| self.name.as_deref().unwrap_or("golden")),
        };
        let mut settings = self.judging.settings(common);
        self.trials.set(&mut settings);
        settings.sizes = self.inputs.sizes();
        settings.skipped_results = self.skipped.positions;
        let trials = bundle::write(&self.output, &contents, &settings)?;

        let mut text = format!("wrote {}\n", self.output.display());
        for (index, Written { name, elements, undecided }) in trials.iter().enumerate() {
            let elements = console::counted(*elements, "element");
            text += &format!("  trial {index}, {name}: {elements}, {undecided} undecided\n");
        }
        Ok(Report { text, json: json!({ "trials": trials }), failure: None })
    }
}
