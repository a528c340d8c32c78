//! `shlo compare`: compares two tensor files.

use std::path::PathBuf;

use clap::Args;
use shlo_files as files;
use shlo_golden::html;
use shlo_golden::verdict::compare_files;
use shlo_ops::{ElementType, ErrorKind, Result};

use crate::console::Report;
use crate::judging::Tolerances;

/// Compare two tensor files: exactly, or within a tolerance
#[derive(Args)]
#[command(after_help = "\
Examples:
  shlo compare ours.npz theirs.npz
  shlo compare ours.npy reference.npy --rtol 1e-5 --atol 1e-8
  shlo compare ours.npz theirs.npz --ulp 1 --type f8E4M3FN")]
pub(super) struct Compare {
    /// The .npy, .npz or .safetensors file to judge
    #[arg(value_name = "A")]
    actual: PathBuf,
    /// The file with the expected values
    #[arg(value_name = "B")]
    expected: PathBuf,
    /// The element type of tensors that NumPy stores as raw bytes, such as f8E4M3FN or i4
    #[arg(long = "type", value_name = "TYPE", value_parser = element_type)]
    element: Option<ElementType>,
    /// Write a page with an error heat map and a ULP histogram
    #[arg(long, value_name = "FILE")]
    html: Option<PathBuf>,
    #[command(flatten)]
    tolerances: Tolerances,
}

impl Compare {
    pub(super) fn execute(self) -> Result<Report> {
        files::Paths::default().reads([&self.actual, &self.expected]).writes(&self.html).check()?;
        let tolerance = self.tolerances.tolerance();
        let comparison = compare_files(&self.actual, &self.expected, tolerance, self.element)?;
        if let Some(path) = &self.html {
            let title = format!("{} against {}", self.actual.display(), self.expected.display());
            files::write_text(path, &html::Report::from(&comparison).page(&title))?;
        }
        Ok(Report {
            text: comparison.to_string(),
            json: comparison.to_json(),
            failure: (!comparison.is_pass()).then_some(ErrorKind::Mismatch),
        })
    }
}

fn element_type(name: &str) -> Result<ElementType, &'static str> {
    ElementType::from_name(name).ok_or("expected an element type such as f8E4M3FN or i4")
}
