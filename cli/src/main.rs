//! The `shlo` command.

use std::process::ExitCode;

fn main() -> ExitCode {
    shlo::command_line(std::env::args_os()).into()
}
