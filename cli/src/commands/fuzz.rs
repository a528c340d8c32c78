//! `shlo fuzz`: runs random programs on a backend.

use std::path::PathBuf;

use clap::{Args, value_parser};
use shlo_golden::fuzz::{Campaign, Tally, fuzz};
use shlo_ops::Result;

use crate::console::{self, Report};
use crate::flags::{Common, Target};
use crate::judging::Judging;

/// Run seeded random programs on a backend, and shrink each failure to a small reproducer
#[derive(Args)]
#[command(after_help = "\
Examples:
  shlo fuzz --runner ./my-backend
  shlo fuzz --runner ./my-backend --count 2000 --exclude fft,f64 -o failures
  shlo fuzz --runner ./my-backend --seed 417 --count 1")]
pub(super) struct Fuzz {
    #[command(flatten)]
    target: Target,
    /// How many programs to run; the first has --seed, and each later one the next seed
    #[arg(long, value_name = "N", default_value_t = 100, value_parser = value_parser!(u32).range(1..))]
    count: u32,
    /// Leave out the programs that have one of these ops or element types
    #[arg(long, value_name = "NAMES", value_delimiter = ',')]
    exclude: Vec<String>,
    /// Write each failure to DIR/seed-N
    #[arg(short, long, value_name = "DIR", default_value = "fuzz-failures")]
    output: PathBuf,
    #[command(flatten)]
    judging: Judging,
}

impl Fuzz {
    pub(super) fn execute(self, common: &Common) -> Result<Report> {
        let mut backend = self.target.required(common)?;
        let bar = console::progress_bar(self.count as usize);
        let progress = |tally: &Tally| {
            bar.set_position(tally.programs() as u64);
            bar.set_message(console::counted(tally.failures.len(), "failure"));
        };
        let campaign = Campaign {
            settings: self.judging.settings(common),
            count: self.count as usize,
            excluded: &self.exclude,
            folder: &self.output,
            progress: &progress,
        };
        let tally = fuzz(&mut *backend, &campaign)?;
        Ok(Report { text: tally.to_string(), json: tally.to_json(), failure: tally.failure() })
    }
}
