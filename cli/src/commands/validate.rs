//! `shlo validate`: judges somebody else's results.

use std::path::PathBuf;

use clap::Args;
use shlo_golden::verdict::{self, Validation};
use shlo_ops::{Error, ErrorKind, Result, require};

use crate::console::Report;
use crate::flags::{Common, Inputs, Target};
use crate::judging::Judging;

/// Judge a backend's results, with the allowed error derived from the program
#[derive(Args)]
#[command(after_help = "\
With no INPUT, a backend gets several trials: three scales, exact probes and special values.
With no INPUT, --results must hold the results for the inputs of `shlo run --random`.

Examples:
  shlo validate matmul.mlir --runner ./my-backend
  shlo validate model.mlir inputs.npz --results theirs.npz
  shlo validate model.mlir weights.safetensors --random --runner 'ssh board runner' --profile fast
  shlo validate model.mlir inputs.npz --results theirs.npz --rtol 1e-3 --atol 1e-5")]
pub(super) struct Validate {
    /// StableHLO text, or - for standard input
    program: PathBuf,
    #[command(flatten)]
    inputs: Inputs,
    /// A .npy, .npz or .safetensors file with the results to judge
    #[arg(long, value_name = "FILE")]
    results: Option<PathBuf>,
    #[command(flatten)]
    target: Target,
    #[command(flatten)]
    judging: Judging,
}

impl Validate {
    pub(super) fn execute(self, common: &Common) -> Result<Report> {
        require!(
            _,
            !(self.results.is_some() && self.target.is_given()),
            "--results and a backend cannot both be judged at once; give one of them"
        );
        let validation = self.validate(common)?;
        Ok(Report {
            text: format!("{validation}\n"),
            json: validation.to_json(),
            failure: (!validation.is_pass()).then_some(ErrorKind::Mismatch),
        })
    }

    fn validate(&self, common: &Common) -> Result<Validation> {
        let (program, settings) = (common.load(&self.program)?, self.judging.settings(common));
        let types = program.entry(common.entry.as_deref())?.body.argument_types();
        let given = self.inputs.given(&types)?;
        match (&self.results, self.target.start(common)?) {
            (Some(results), _) => verdict::validate_file(&program, &given, results, &settings),
            (_, Some(mut backend)) => verdict::validate(&program, &given, &mut *backend, &settings),
            _ => Err(Error::invalid(
                "there is nothing to judge; give --results FILE, --runner CMD or --plugin LIB",
            )),
        }
    }
}
