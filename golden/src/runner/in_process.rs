//! shlo's own interpreter as a backend.

use shlo_interpreter::{Executable, Options, Program};
use shlo_ops::{Error, ErrorKind};

use super::protocol::retype;
use super::{Backend, Outputs, Reply, Request, contain};
use crate::files::{assemble, flatten, tensor_types};

/// Runs each request with the interpreter, in this process.
pub struct InProcess {
    options: Options,
}

impl InProcess {
    pub fn new(options: Options) -> Self {
        Self { options }
    }
}

impl Backend for InProcess {
    fn name(&self) -> &str {
        "shlo"
    }

    fn run(&mut self, request: &Request) -> Reply {
        contain(|| {
            let program = Program::parse(request.program)?;
            // The program is valid, so nothing that fails from here on may say otherwise.
            let executable = program.prepare(&self.options);
            executable.and_then(|executable| execute(&executable, request)).map_err(|error| {
                match error.kind() {
                    ErrorKind::Unsupported => error,
                    _ => error.with_kind(ErrorKind::Runtime),
                }
            })
        })
    }
}

fn execute(executable: &Executable, request: &Request) -> Reply {
    if request.grid.is_some() || request.feeds.is_some() {
        return Err(Error::unsupported("grids and feeds"));
    }
    let types = executable.argument_types();
    let inputs = retype(request.inputs, &tensor_types(types), "input")?;
    let results = flatten(&executable.run(assemble(types, inputs)?)?);
    Ok(Outputs { results, outfeed: Vec::new() })
}
