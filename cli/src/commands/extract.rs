//! `shlo extract`: cuts a small program out of a large one.

use std::path::PathBuf;

use clap::Args;
use serde_json::json;
use shlo_files::Paths;
use shlo_golden::reproducer;
use shlo_interpreter::passes::extract::{self, Target};
use shlo_ops::Result;

use super::opt::Printing;
use crate::console::Report;
use crate::flags::{Common, Inputs};

/// Cut out the smallest program that computes one value, or that value's op alone
#[derive(Args)]
#[command(after_help = "\
Examples:
  shlo extract model.mlir --value %42
  shlo extract model.mlir inputs.npz --value %42 --op -o report
  shlo extract model.mlir --random --value %7 --line 118 --op --evaluation 3 -o report")]
pub(super) struct Extract {
    /// StableHLO text or bytecode, a jax.export file, or - for standard input
    program: PathBuf,
    #[command(flatten)]
    inputs: Inputs,
    /// The value, as the program's text names it
    #[arg(long, value_name = "%N")]
    value: String,
    /// The line of its op, if several ops compute a value of that name
    #[arg(long, value_name = "N")]
    line: Option<usize>,
    /// Keep only the value's op; its operands become the inputs
    #[arg(long)]
    op: bool,
    /// For an op in a loop: which of its evaluations gives the operands, counted from 0
    #[arg(long, value_name = "N", default_value_t = 0, requires = "op")]
    evaluation: usize,
    /// Write DIR/program.mlir and, given inputs, DIR/inputs.npz; a path that ends in .mlir gets the program alone
    #[arg(short, long, value_name = "DIR")]
    output: Option<PathBuf>,
    #[command(flatten)]
    printing: Printing,
}

impl Extract {
    pub(super) fn execute(self, common: &Common) -> Result<Report> {
        let output = self.output.as_deref().filter(|&output| output != "-");
        let folder =
            output.filter(|path| path.extension().is_none_or(|extension| extension != "mlir"));
        let paths = Paths::default().reads([&self.program]).reads(self.inputs.paths());
        match folder {
            Some(folder) => {
                paths.fills(folder, reproducer::paths(folder))?.check()?;
                reproducer::check_replaceable(folder)?;
            }
            None => paths.writes(output).check()?,
        }
        let (program, options) = (common.load(&self.program)?, common.options());
        let types = program.entry(common.entry.as_deref())?.body.argument_types();
        let has_inputs = self.inputs.are_given() || types.is_empty() && self.output.is_some();
        let inputs =
            has_inputs.then(|| self.inputs.values(&program, &types, common)).transpose()?;
        let target = Target { value: &self.value, line: self.line };
        let extract = if self.op {
            extract::one_op(&program, &options, target, inputs, self.evaluation)?
        } else {
            extract::slice(&program, &options, target, inputs)?
        };
        let Some(folder) = folder else {
            return self.printing.report(&extract.program, output, common);
        };
        let written = reproducer::write(folder, &extract, self.printing.options(), None)?;
        let names: Vec<_> = written.iter().map(|path| path.display().to_string()).collect();
        let text = names.iter().map(|name| format!("wrote {name}\n")).collect();
        Ok(Report { text, json: json!({ "files": names }), failure: None })
    }
}
