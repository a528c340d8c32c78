//! A runner that rewrites each program with a bug, and has `shlo serve` run it.

use std::fs::File;
use std::io::{self, BufReader, Write};
use std::path::Path;

use shlo_backends::runner::{self, Backend, Reply, Request, Runner};
use shlo_interpreter::Program;
use shlo_interpreter::syntax::print;
use shlo_ops::Result;

use crate::bugs::BUGS;
use crate::site::{Bug, planted};

struct Proxy {
    shlo: Runner,
    bug: Option<Bug>,
    /// Gets a line for each program, with the numbers of the bugs that would change it.
    log: Option<File>,
}

pub fn serve(shlo: &str, bug: Option<Bug>, log: Option<&Path>) -> Result<()> {
    let command = shlex::try_join([shlo, "serve"]).expect("an argument has no NUL");
    let log = log.map(|path| File::create(path).expect("the log's folder was just made"));
    let mut proxy = Proxy { shlo: Runner::start(&command, Runner::DEFAULT_TIMEOUT)?, bug, log };
    runner::serve(&mut proxy, BufReader::new(io::stdin()), io::stdout())
}

impl Backend for Proxy {
    fn name(&self) -> &str {
        "shlo with a planted bug"
    }

    fn run(&mut self, request: &Request) -> Reply {
        let program = Program::parse(request.program).ok();
        let with = |bug: Bug| planted(program.as_ref()?.module(), bug);
        if let Some(log) = &mut self.log {
            let touching: Vec<_> =
                (0..BUGS.len()).filter(|&number| with(BUGS[number].1).is_some()).collect();
            writeln!(log, "{touching:?}").expect("the log has room");
        }
        let text = self.bug.and_then(with).map(|module| print(&module));
        self.shlo.run(&Request { program: text.as_deref().unwrap_or(request.program), ..*request })
    }
}
