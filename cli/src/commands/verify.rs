//! `shlo verify`: checks programs against the spec.

use std::path::{Path, PathBuf};

use clap::Args;
use serde_json::json;
use shlo_backends::programs::{self, Checked, Success};
use shlo_backends::runner::one_line;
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

    let with = |success: Option<Success>| -> Vec<_> {
        all.iter().filter(|checked| checked.outcome.as_ref().ok().copied() == success).collect()
    };
    let [passed, unchecked, failed] =
        [Some(Success::Passed), Some(Success::Unchecked), None].map(with);
    let mut text = String::new();
    for (label, programs) in [("NO CHECK", &unchecked), ("FAIL", &failed)] {
        let line =
            |program: &&Checked| format!("{label} {}:{}\n", one_line(&program.file), program.line);
        text.extend(programs.iter().map(line));
    }
    text += &format!("{} passed, {} failed", passed.len(), failed.len());
    text += &match unchecked.len() {
        0 => "\n".to_owned(),
        count if count < all.len() => format!(", {count} ran no check\n"),
        count => format!(", {count} ran no check\nNothing was checked, so the run fails.\n"),
    };
    let case = |Checked { file, line, outcome }: &Checked| {
        let status = outcome.as_ref().map_or_else(|error| error.kind().exit_status(), |_| 0);
        let errors = outcome.as_ref().err().map(errors_json).unwrap_or_default();
        let is_unchecked = matches!(outcome, Ok(Success::Unchecked));
        json!({ "file": file, "line": line, "status": status, "errors": errors, "unchecked": is_unchecked })
    };
    let json = json!({
        "passed": passed.len(),
        "failed": failed.len(),
        "unchecked": unchecked.len(),
        "cases": all.iter().map(case).collect::<Vec<_>>(),
    });
    Ok(Report { text, json, failure: programs::worst(&all) })
}
