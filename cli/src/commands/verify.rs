//! `shlo verify`: checks programs against the spec.

use std::path::{Path, PathBuf};

use clap::Args;
use serde_json::json;
use shlo_golden::programs::{self, Checked};
use shlo_ops::{Result, require};

use crate::console::{self, Report, counted, errors_json};
use crate::flags::Common;

/// Check programs against every constraint of the spec, without running them
#[derive(Args)]
#[command(after_help = "\
Examples:
  shlo verify model.mlir
  shlo verify exported/ --json
  my-compiler model.py | shlo verify -")]
pub(super) struct Verify {
    /// A file, a folder of .mlir files, or - for standard input
    #[arg(value_name = "PATH", required = true)]
    paths: Vec<PathBuf>,
}

impl Verify {
    pub(super) fn execute(self, common: &Common) -> Result<Report> {
        check_files(&self.paths, |path| programs::verify_file(path, common.max_nesting))
    }
}

/// Applies `check` to each file under `paths`, and prints each error as it comes.
pub(super) fn check_files(
    paths: &[PathBuf],
    check: impl Fn(&Path) -> Vec<Checked>,
) -> Result<Report> {
    let files = programs::find(paths)?;
    let bar = console::progress_bar(files.len());
    let mut all = Vec::new();
    for file in &files {
        bar.set_message(file.display().to_string());
        for checked in check(file) {
            if let Err(error) = &checked.outcome {
                bar.suspend(|| console::note(error));
            }
            all.push(checked);
        }
        bar.inc(1);
    }
    require!(_, !all.is_empty(), "there is no program in {}", counted(files.len(), "file"));

    let failed: Vec<_> = all.iter().filter(|checked| checked.outcome.is_err()).collect();
    let passed = all.len() - failed.len();
    let mut text: String =
        failed.iter().map(|failed| format!("FAIL {}:{}\n", failed.file, failed.line)).collect();
    text += &format!("{passed} passed, {} failed\n", failed.len());
    let case = |Checked { file, line, outcome }: &Checked| {
        let status = outcome.as_ref().map_or_else(|error| error.kind().exit_status(), |()| 0);
        let errors = outcome.as_ref().err().map(errors_json).unwrap_or_default();
        json!({ "file": file, "line": line, "status": status, "errors": errors })
    };
    let cases: Vec<_> = all.iter().map(case).collect();
    let json = json!({ "passed": passed, "failed": failed.len(), "cases": cases });
    Ok(Report { text, json, failure: programs::worst(&all) })
}
