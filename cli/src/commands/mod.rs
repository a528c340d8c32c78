//! The command line: one module for each command, which turns its arguments into a library call.

mod bisect;
mod compare;
mod completions;
mod conform;
mod cost;
mod extract;
mod fuzz;
mod golden;
mod grad;
mod info;
mod opt;
mod plugin;
mod run;
mod serve;
mod test;
mod validate;
mod verify;

use std::ffi::OsString;

use clap::{Parser, Subcommand};
use shlo_ops::{Error, Result};

use crate::console::{self, Report};
use crate::flags::Common;
use crate::signals::exit_on_abort;
use crate::supervisor::{Limits, supervise};

/// A StableHLO interpreter, conformance suite and kernel validator
#[derive(Parser)]
#[command(
    name = "shlo",
    bin_name = "shlo",
    version,
    after_help = "\
Examples:
  shlo run model.mlir inputs.safetensors -o results.npz
  shlo verify model.mlir
  shlo conform --runner ./my-backend --junit report.xml

Exit status:
  0  success
  1  a check or comparison failed
  2  an invalid program, a bad input or bad usage
  3  valid, but not supported
  4  a failure at run time, or a limit"
)]
struct CommandLine {
    #[command(subcommand)]
    command: Command,
    #[command(flatten)]
    common: Common,
}

#[derive(Subcommand)]
enum Command {
    Run(run::Run),
    Verify(verify::Verify),
    Test(test::Test),
    Conform(Box<conform::Conform>),
    Serve(serve::Serve),
    Plugin(plugin::PluginCommand),
    Golden(golden::Golden),
    Validate(Box<validate::Validate>),
    Compare(compare::Compare),
    Bisect(Box<bisect::Bisect>),
    Fuzz(Box<fuzz::Fuzz>),
    Cost(cost::CostCommand),
    Grad(grad::Grad),
    Opt(opt::Opt),
    Extract(extract::Extract),
    Info(info::Info),
    Completions(completions::Completions),
}

impl Command {
    fn execute(self, common: &Common) -> Result<Report> {
        let prints_program = matches!(self, Self::Opt(_) | Self::Grad(_) | Self::Extract(_));
        let mut report = self.report(common)?;
        if !prints_program {
            report.text = report.text.chars().map(console::printable).collect();
        }
        Ok(report)
    }

    fn report(self, common: &Common) -> Result<Report> {
        match self {
            Self::Run(command) => command.execute(common),
            Self::Verify(command) => command.execute(common),
            Self::Test(command) => command.execute(common),
            Self::Conform(command) => command.execute(common),
            Self::Serve(command) => command.execute(common),
            Self::Plugin(command) => command.execute(common),
            Self::Golden(command) => command.execute(common),
            Self::Validate(command) => command.execute(common),
            Self::Compare(command) => command.execute(),
            Self::Bisect(command) => command.execute(common),
            Self::Fuzz(command) => command.execute(common),
            Self::Cost(command) => command.execute(common),
            Self::Grad(command) => command.execute(common),
            Self::Opt(command) => command.execute(common),
            Self::Extract(command) => command.execute(common),
            Self::Info(command) => command.execute(common),
            Self::Completions(command) => command.execute(),
        }
    }

    /// Whether `--timeout` is for each case or request, and not for the whole command.
    fn times_its_parts(&self) -> bool {
        match self {
            Self::Validate(command) => command.target.is_given(),
            Self::Test(_) | Self::Conform(_) | Self::Serve(_) => true,
            Self::Bisect(_) | Self::Fuzz(_) => true,
            _ => false,
        }
    }
}

/// Does what the `shlo` command does with `arguments`, the first of which is its name, and gives
/// the exit status. It takes over the process's signals and panic hook, so the caller should exit.
pub fn command_line(arguments: impl IntoIterator<Item = impl Into<OsString>>) -> u8 {
    shlo_ops::name_settings_as_flags();
    let arguments: Vec<OsString> = arguments.into_iter().map(Into::into).collect();
    let CommandLine { command, common } = match CommandLine::try_parse_from(&arguments) {
        Ok(parsed) => parsed,
        Err(error) => {
            return explain(&error, arguments.iter().any(|argument| argument == "--json"));
        }
    };
    let as_json = common.json;
    let time = common.timeout.filter(|_| !command.times_its_parts());
    let limits = Limits { time, memory: common.process_memory() };
    // A runner's client names the signal, which tells a plugin's crash from its exit.
    if !matches!(command, Command::Serve(_)) {
        exit_on_abort();
    }
    let outcome = supervise(limits, move || common.apply().and_then(|()| command.execute(&common)));
    console::finish(outcome, as_json)
}

/// Prints the help that was asked for, or what is wrong with the arguments.
fn explain(error: &clap::Error, as_json: bool) -> u8 {
    let text = error.to_string();
    let outcome = match text.strip_prefix("error: ") {
        _ if !error.use_stderr() => Ok(Report { text, ..Report::default() }),
        Some(message) => Err(Error::invalid(message.trim_end())),
        None => Err(Error::invalid(format!("a command is needed\n\n{}", text.trim_end()))),
    };
    console::finish(outcome, as_json)
}
