//! `shlo serve`: shlo as a runner.

use std::io;

use clap::Args;
use shlo_backends::runner::{InProcess, serve};
use shlo_ops::Result;

use crate::console::Report;
use crate::flags::{Common, PjrtFlags};

/// Be a runner: answer the runner protocol on standard input and output
#[derive(Args)]
#[command(after_help = "\
Examples:
  shlo conform --runner 'shlo serve --backend reference'
  shlo conform --runner 'ssh board shlo serve --pjrt libboard.so'")]
pub(super) struct Serve {
    #[command(flatten)]
    pjrt: PjrtFlags,
}

impl Serve {
    pub(super) fn execute(self, common: &Common) -> Result<Report> {
        match self.pjrt.chosen() {
            Some(plugin) => plugin.serve()?,
            None => serve(&mut InProcess::new(common.options()), io::stdin().lock(), io::stdout())?,
        }
        Ok(Report::default())
    }
}
