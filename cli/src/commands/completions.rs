//! `shlo completions`: prints a script that completes the command line in a shell.

use clap::{Args, CommandFactory};
use clap_complete::Shell;
use serde_json::json;
use shlo_ops::Result;

use super::CommandLine;
use crate::console::Report;

/// Print a shell's completion script
#[derive(Args)]
#[command(after_help = "\
Examples:
  source <(shlo completions bash)
  shlo completions fish > ~/.config/fish/completions/shlo.fish")]
pub(super) struct Completions {
    shell: Shell,
}

impl Completions {
    pub(super) fn execute(self) -> Result<Report> {
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut CommandLine::command(), "shlo", &mut script);
        let text = String::from_utf8_lossy(&script).into_owned();
        Ok(Report { json: json!({ "script": text }), text, failure: None })
    }
}
