//! `shlo test`: runs self-checking programs.

use std::path::PathBuf;

use clap::Args;
use shlo_backends::programs;
use shlo_backends::trace;
use shlo_files::{Paths, Staged};
use shlo_ops::Result;
use shlo_ops::op::Probes;

use super::verify::check_files;
use crate::console::Report;
use crate::flags::Common;

/// Run self-checking programs; a file is split wherever `// -----` occurs
#[derive(Args)]
#[command(after_help = "\
Examples:
  shlo test tests/
  shlo test add.mlir --backend reference")]
pub(super) struct Test {
    /// A file, a folder of .mlir files, or - for standard input
    #[arg(value_name = "PATH", required = true)]
    paths: Vec<PathBuf>,
    /// Save what interpreter.probe records in this folder
    #[arg(long, value_name = "DIR")]
    probe_dir: Option<PathBuf>,
}

impl Test {
    pub(super) fn execute(self, common: &Common) -> Result<Report> {
        let (options, probes) = (common.options(), Probes::default());
        if let Some(folder) = &self.probe_dir {
            Paths::default().fills(folder, trace::PROBES.claim(folder)?)?.check()?;
        }
        let kept = self.probe_dir.as_ref().map(|_| &probes);
        let report = check_files(&self.paths, |path| {
            programs::test_file(path, common.max_nesting, &options, kept)
        })?;
        if let Some(folder) = &self.probe_dir {
            Staged::commit(trace::stage_probes(folder, &probes)?)?;
        }
        Ok(report)
    }
}
