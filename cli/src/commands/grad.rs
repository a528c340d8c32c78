//! `shlo grad`: writes a program's gradient as a program.

use std::path::PathBuf;

use clap::Args;
use shlo_files::Paths;
use shlo_ops::Result;

use super::opt::Printing;
use crate::console::Report;
use crate::flags::Common;

/// Write the reverse-mode gradient of a program as a program
///
/// It takes the original arguments, then one cotangent for each floating-point result, and returns
/// one gradient for each floating-point argument.
#[derive(Args)]
#[command(after_help = "\
Examples:
  shlo grad attention.mlir -o attention_backward.mlir
  shlo grad loss.mlir | shlo run - weights.npz 1.0")]
pub(super) struct Grad {
    /// StableHLO text or bytecode, a jax.export file, or - for standard input
    program: PathBuf,
    /// Write the program to this file
    #[arg(short, long, value_name = "OUT")]
    output: Option<PathBuf>,
    #[command(flatten)]
    printing: Printing,
}

impl Grad {
    pub(super) fn execute(self, common: &Common) -> Result<Report> {
        let output = self.output.iter().filter(|&output| output != "-");
        Paths::default().reads([&self.program]).writes(output).check()?;
        let gradient = common.load(&self.program)?.gradient(common.entry.as_deref())?;
        self.printing.report(&gradient, self.output.as_deref(), common)
    }
}
