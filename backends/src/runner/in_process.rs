//! shlo's own interpreter as a backend.

use crate::Options;
use shlo_interpreter::{Executable, Program};
use shlo_ops::ErrorKind;
use shlo_ops::distributed::{Feeds, Grid};

use super::protocol::retype;
use super::{Backend, Outputs, Reply, Request, contain_within};
use shlo_files::{assemble, flatten, tensor_types};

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
        let (options, text) = (self.options.clone(), request.program.to_owned());
        let (inputs, grid) = (request.inputs.to_vec(), request.grid);
        let infeed = request.feeds.map(|feeds| feeds.infeed.to_vec());
        contain_within(options.timeout, move || {
            let feeds = infeed.as_deref().map(|infeed| super::Feeds { infeed, outfeed_types: &[] });
            let request =
                &Request { program: &text, inputs: &inputs, result_types: None, grid, feeds };
            let program = Program::parse(request.program)?;
            // The program is valid, so nothing that fails from here on may say otherwise.
            let executable = program.prepare(&options);
            executable.and_then(|executable| execute(&executable, request)).map_err(|error| {
                match error.kind() {
                    ErrorKind::Unsupported => error,
                    _ => error.with_kind(ErrorKind::Runtime),
                }
            })
        })
    }
}

pub fn execute(executable: &Executable, request: &Request) -> Reply {
    let (grid, types) = (request.grid.unwrap_or(Grid::SINGLE), executable.argument_types());
    grid.check_size()?;
    let own_types = tensor_types(types);
    let all_types: Vec<_> = (0..grid.processes()).flat_map(|_| own_types.clone()).collect();
    let mut inputs = retype(request.inputs, &all_types, "input")?.into_iter();
    let mut next_arguments = || assemble(types, inputs.by_ref().take(own_types.len()).collect());
    if request.grid.is_none() && request.feeds.is_none() {
        let results = flatten(&executable.run(next_arguments()?)?);
        return Ok(Outputs { results, outfeed: Vec::new() });
    }
    let arguments: Vec<_> =
        (0..grid.processes()).map(|_| next_arguments()).collect::<Result<_, _>>()?;
    let feeds = Feeds::new(request.feeds.into_iter().flat_map(|feeds| feeds.infeed).cloned());
    let results = executable.run_on_grid(grid, &arguments, &feeds)?;
    Ok(Outputs { results: flatten(&results.concat()), outfeed: feeds.take_outfeed() })
}
