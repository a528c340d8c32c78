//! A runner that rewrites each program with a bug, and has `shlo serve` answer it.

use std::fs::File;
use std::io::{self, Write};
use std::path::Path;
use std::process::{Command, Stdio};

use serde_json::Value as Json;
use shlo_interpreter::Program;
use shlo_interpreter::syntax::print;

use crate::Result;
use crate::bugs::BUGS;
use crate::site::{Bug, planted};

/// `log` gets a line for each program, with the numbers of the bugs that would change it.
pub fn serve(shlo: &str, bug: Option<Bug>, log: Option<&Path>) -> Result<()> {
    let mut log = log.map(File::create).transpose()?;
    let mut server = Command::new(shlo).arg("serve").stdin(Stdio::piped()).spawn()?;
    let mut requests = server.stdin.take().expect("it is piped");
    for line in io::stdin().lines() {
        let mut line = line?;
        let mut request: Json = serde_json::from_str(&line)?;
        let program = request["program"].as_str().and_then(|text| Program::parse(text).ok());
        let with = |bug: Bug| planted(program.as_ref()?.module(), bug);
        if let Some(log) = &mut log {
            let touching: Vec<_> =
                (0..BUGS.len()).filter(|&number| with(BUGS[number].1).is_some()).collect();
            writeln!(log, "{touching:?}")?;
        }
        if let Some(module) = bug.and_then(with) {
            request["program"] = print(&module).into();
            line = request.to_string();
        }
        writeln!(requests, "{line}")?;
    }
    drop(requests);
    server.wait()?;
    Ok(())
}
