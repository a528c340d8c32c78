//! `shlo fuzz`: runs random programs on a backend.

use std::num::NonZero;
use std::path::PathBuf;
use std::time::Duration;

use clap::{Args, value_parser};
use shlo_golden::fuzz::{Campaign, Failure, Tally, fuzz};
use shlo_golden::random_program::Menu;
use shlo_ops::Result;

use crate::console::{self, Report};
use crate::flags::{Common, Target, duration};
use crate::judging::Judging;

/// Run seeded random programs on a backend, and shrink each failure to a small reproducer
#[derive(Args)]
#[command(after_help = "\
Examples:
  shlo fuzz --runner ./my-backend
  shlo fuzz --runner ./my-backend --count 2000 --exclude fft,f64 -o failures
    shlo fuzz --runner ./my-backend --ops dot_general,transpose,add --types bf16,f32 --time 10m -j 4
  shlo fuzz --runner ./my-backend --seed 417 --count 1")]
pub(super) struct Fuzz {
    #[command(flatten)]
    target: Target,
    /// How many programs to run; the first has --seed, and each later one the next seed [default: 1000, or as many as --time allows]
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..))]
    count: Option<u32>,
    /// Begin no program after this long, such as 90 or 10m
    #[arg(long, value_name = "SECONDS", value_parser = duration)]
    time: Option<Duration>,
    /// Stop after this many failures
    #[arg(long, value_name = "N", default_value = "50")]
    max_failures: NonZero<usize>,
    /// How many instances of the backend work at once
    #[arg(short, long, value_name = "N", default_value = "1")]
    jobs: NonZero<usize>,
    /// Use only these ops, beside constants and the ops in their bodies
    #[arg(long, visible_alias = "op", value_name = "NAMES", value_delimiter = ',')]
    ops: Vec<String>,
    /// Use only these element types
    #[arg(long, visible_alias = "type", value_name = "NAMES", value_delimiter = ',')]
    types: Vec<String>,
    /// Use none of these ops or element types
    #[arg(long, value_name = "NAMES", value_delimiter = ',')]
    exclude: Vec<String>,
    /// About the most elements of an argument
    #[arg(long, value_name = "N", default_value_t = 140_000, value_parser = value_parser!(u32).range(1..=1 << 24))]
    max_size: u32,
    /// Write each failure to DIR/seed-N
    #[arg(short, long, value_name = "DIR", default_value = "fuzz-failures")]
    output: PathBuf,
    #[command(flatten)]
    judging: Judging,
}

impl Fuzz {
    pub(super) fn execute(self, common: &Common) -> Result<Report> {
        let count =
            self.count.unwrap_or(if self.time.is_some() { u32::MAX } else { 1000 }) as usize;
        let bar =
            if self.time.is_some() { console::status_line() } else { console::progress_bar(count) };
        let progress = |tally: &Tally, failure: Option<&Failure>| {
            bar.set_position(tally.programs() as u64);
            bar.set_message(format!("{} of {} failed", tally.failures.len(), tally.programs()));
            failure.inspect(|failure| bar.suspend(|| console::note(failure)));
        };
        let campaign = Campaign {
            settings: self.judging.settings(common),
            count,
            time: self.time,
            max_failures: self.max_failures.get(),
            jobs: self.jobs.get(),
            menu: Menu::new(&self.ops, &self.types, &self.exclude, self.max_size as usize)?,
            folder: &self.output,
            progress: &progress,
        };
        let tally = fuzz(&|| self.target.required(common), &campaign)?;
        Ok(Report { text: tally.to_string(), json: tally.to_json(), failure: tally.failure() })
    }
}
