//! `shlo opt`: transforms a program and prints it.

use std::path::{Path, PathBuf};

use clap::Args;
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use serde_json::json;
use shlo_files as files;
use shlo_interpreter::passes::{Argument, Pass, Pipeline};
use shlo_interpreter::syntax::{PrintOptions, print_with};
use shlo_interpreter::{Program, with_large_stack};
use shlo_ops::Result;

use crate::console::Report;
use crate::flags::Common;

/// Inline and simplify a program, and print it
#[derive(Args)]
#[command(after_help = "\
Examples:
  shlo opt model.mlir -o simple.mlir
  shlo opt model.mlir --passes none --elide-constants 16
  shlo opt model.mlir --passes decompose,inline,fold,dce
  shlo opt dynamic.mlir --passes refine --arg 'tensor<8x784xf32>'")]
pub(super) struct Opt {
    /// StableHLO text or bytecode, a jax.export file, or - for standard input
    program: PathBuf,
    /// The passes to run, in order [default: inline,identity,cse,dce]
    #[arg(long, value_name = "PASS,…", value_delimiter = ',', value_parser = pass())]
    passes: Option<Vec<Choice>>,
    /// For refine, once for each argument: its TYPE, or 'TYPE = LITERAL' to make it a constant
    #[arg(long = "arg", value_name = "TYPE")]
    arguments: Vec<String>,
    /// Write the program to this file
    #[arg(short, long, value_name = "OUT")]
    output: Option<PathBuf>,
    #[command(flatten)]
    printing: Printing,
}

/// A pass, or `none`.
type Choice = Option<Pass>;

fn pass() -> impl TypedValueParser<Value = Choice> {
    let passes = Pass::ALL.map(|pass| PossibleValue::new(pass.name()).help(pass.summary()));
    let none = PossibleValue::new("none").help("Only print");
    PossibleValuesParser::new(passes.into_iter().chain([none]))
        .map(|name| Pass::ALL.into_iter().find(|pass| pass.name() == name))
}

impl Opt {
    pub(super) fn execute(self, common: &Common) -> Result<Report> {
        let pipeline = Pipeline {
            passes: self
                .passes
                .map_or(Pass::DEFAULT.into(), |passes| passes.into_iter().flatten().collect()),
            entry: common.entry.clone(),
            arguments: self
                .arguments
                .iter()
                .map(|text| text.parse::<Argument>())
                .collect::<Result<_>>()?,
        };
        // In place, the other passes leave a program that means what it meant.
        let loses = self.printing.elide_constants.is_some()
            || self.printing.strip_locations
            || pipeline.passes.contains(&Pass::Refine);
        let output = self.output.iter().filter(|&output| output != "-");
        files::Paths::default().reads(loses.then_some(&self.program)).writes(output).check()?;
        let program = pipeline.run(&common.load(&self.program)?)?;
        self.printing.report(&program, self.output.as_deref(), common)
    }
}

/// The flags of the commands that write a program.
#[derive(Args)]
pub(super) struct Printing {
    /// Leave out the elements of constants that have more than N, to share a model without its weights
    #[arg(long, value_name = "N")]
    elide_constants: Option<usize>,
    /// Leave out the loc(…) of each op
    #[arg(long)]
    strip_locations: bool,
}

impl Printing {
    pub(super) fn options(&self) -> PrintOptions {
        PrintOptions {
            elide_constants: self.elide_constants,
            strip_locations: self.strip_locations,
        }
    }

    /// Writes `program` to `output`, or else makes it the report.
    pub(super) fn report(
        &self,
        program: &Program,
        output: Option<&Path>,
        common: &Common,
    ) -> Result<Report> {
        let text = with_large_stack(|| Ok(print_with(program.module(), self.options())))?;
        Ok(match output.filter(|&output| output != "-") {
            Some(output) => {
                files::write_text(output, &text)?;
                Report {
                    json: json!({ "files": [output.display().to_string()] }),
                    ..Report::default()
                }
            }
            None if common.json => Report { json: json!({ "program": text }), ..Report::default() },
            None => Report { text, ..Report::default() },
        })
    }
}
