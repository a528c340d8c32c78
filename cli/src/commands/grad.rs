//! `shlo grad`: writes a program's gradient as a program.

use std::path::PathBuf;

use clap::Args;
use serde_json::json;
use shlo_golden::files;
use shlo_interpreter::syntax;
use shlo_ops::Result;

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
    /// StableHLO text, or - for standard input
    program: PathBuf,
    /// Write the program to this file
    #[arg(short, long, value_name = "OUT")]
    output: Option<PathBuf>,
}

impl Grad {
    pub(super) fn execute(self, common: &Common) -> Result<Report> {
        let text =
            syntax::print(common.load(&self.program)?.gradient(common.entry.as_deref())?.module());
        match &self.output {
            Some(path) => files::write_text(path, &text)
                .map(|()| Report { json: json!({}), ..Report::default() }),
            None => Ok(Report { json: json!({ "program": text }), text, failure: None }),
        }
    }
}
