//! `shlo info`: describes a program without running it.

use std::path::PathBuf;

use clap::Args;
use serde_json::{Map, json};
use shlo_interpreter::inspect::{Summary, graph};
use shlo_ops::{Result, Type};

use crate::console::Report;
use crate::flags::Common;

/// Show a program's signature, and the ops and types that a backend needs to run it
#[derive(Args)]
#[command(after_help = "\
Examples:
  shlo info model.mlir
  shlo info model.mlir --dot | dot -Tsvg > model.svg")]
pub(super) struct Info {
    /// StableHLO text or bytecode, a jax.export file, or - for standard input
    program: PathBuf,
    /// Print the data flow as a Graphviz graph
    #[arg(long)]
    dot: bool,
}

impl Info {
    pub(super) fn execute(self, common: &Common) -> Result<Report> {
        let (program, entry) = (common.load(&self.program)?, common.entry.as_deref());
        if self.dot {
            let text = graph(&program, entry)?;
            return Ok(Report { json: json!({ "dot": text }), text, failure: None });
        }
        let summary = Summary::of(&program, entry)?;
        let names = |types: &[Type]| types.iter().map(Type::to_string).collect::<Vec<_>>();
        let ops = summary
            .ops
            .iter()
            .map(|(name, op)| (name.clone(), json!({ "count": op.count, "types": op.types })));
        let json = json!({
            "entry": summary.entry,
            "arguments": names(&summary.arguments),
            "argument_names": summary.argument_names,
            "results": names(&summary.results),
            "functions": summary.functions,
            "dynamic": summary.has_dynamic_shapes,
            "constant_bytes": summary.constant_bytes,
            "ops": ops.collect::<Map<_, _>>(),
            "types": summary.types,
        });
        Ok(Report { text: format!("{summary}\n"), json, failure: None })
    }
}
