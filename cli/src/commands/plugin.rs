//! `shlo plugin`: lists a plugin's kernels, prints the C header, or is a plugin's host.

use std::io;
use std::path::PathBuf;

use clap::Args;
use serde_json::json;
use shlo_backends::plugin::{self, HEADER, Plugin};
use shlo_ops::Result;

use crate::console::Report;
use crate::flags::Common;

/// List a plugin's kernels, or print the C header for writing one
#[derive(Args)]
#[command(after_help = "\
Examples:
  shlo plugin --header > shlo_plugin.h
  shlo plugin kernels.so")]
pub(super) struct PluginCommand {
    /// A shared library that exports shlo_plugin_init
    #[arg(value_name = "LIB", required_unless_present = "header")]
    library: Option<PathBuf>,
    /// Print shlo_plugin.h
    #[arg(long, conflicts_with = "library")]
    header: bool,
    /// Load the library into this process, and answer another shlo's calls
    #[arg(long, hide = true)]
    host: bool,
}

impl PluginCommand {
    pub(super) fn execute(self, common: &Common) -> Result<Report> {
        let Some(library) = &self.library else {
            let json = json!({ "header": HEADER });
            return Ok(Report { text: HEADER.to_owned(), json, failure: None });
        };
        if self.host {
            return plugin::host(library, io::stdin().lock(), io::stdout())
                .map(|()| Report::default());
        }
        let plugin = Plugin::load(library, common.reply_time())?;
        let kernels: Vec<_> = plugin.kernels().iter().map(ToString::to_string).collect();
        let text = format!("{}\n  {}\n", plugin.name(), kernels.join("\n  "));
        Ok(Report {
            text,
            json: json!({ "name": plugin.name(), "kernels": kernels }),
            failure: None,
        })
    }
}
