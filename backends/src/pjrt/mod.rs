//! A PJRT plugin as a backend. It runs in a child process, `shlo serve --pjrt`, which is then a runner.

#![allow(unsafe_code)]

pub mod abi;
pub mod calls;
mod client;
pub mod compile_options;
mod versions;

use std::io::{self, Write};
use std::path::PathBuf;
use std::time::Duration;

use shlo_files::{cause, tensor_types};
use shlo_interpreter::Program;
use shlo_ops::distributed::Grid;
use shlo_ops::{Error, ErrorKind, Result, require};

use self::client::Client;
use crate::plugin::shlo_command;
use crate::runner::{Backend, Outputs, Reply, Request, Runner, serve};

/// Which plugin to load, and how.
#[derive(Clone, Debug, Default)]
pub struct Pjrt {
    pub library: PathBuf,
    /// For the client, each as `name=value`.
    pub options: Vec<String>,
    /// The first of the devices to use, among those of the client.
    pub device: usize,
}

impl Pjrt {
    /// The flags of the command that name this.
    pub fn words(&self) -> Vec<String> {
        let options = self.options.iter().map(|option| format!("--pjrt-option={option}"));
        let device = (self.device > 0).then(|| format!("--pjrt-device={}", self.device));
        ["--pjrt".to_owned(), self.library.display().to_string()]
            .into_iter()
            .chain(options)
            .chain(device)
            .collect()
    }

    /// Starts a child process for the plugin. Each reply may take `timeout`.
    pub fn start(&self, timeout: Duration) -> Result<Runner> {
        let context = format!("cannot load the PJRT plugin {}", self.library.display());
        let start = || {
            let is_file = std::fs::metadata(&self.library)
                .map_err(|error| Error::invalid(cause(&error)))?
                .is_file();
            require!(_, is_file, "it is no file");
            let command = shlo_command().map_err(|error| Error::runtime(cause(&error)))?;
            let command = [command.get_program()]
                .into_iter()
                .chain(command.get_args())
                .map(|word| word.to_string_lossy().into_owned());
            Runner::start_words(
                command.chain(["serve".to_owned()]).chain(self.words()).collect(),
                timeout,
            )
        };
        // The child explains itself if it can, and otherwise it has crashed.
        start().map_err(|error| match error.message().rsplit_once("| error: ") {
            Some((_, explanation)) => Error::invalid(explanation).context(&context),
            None => error.context(&context),
        })
    }

    /// Loads the plugin into this process, and answers the runner protocol for it.
    pub fn serve(&self) -> Result<()> {
        let replies = take_stdout().map_err(|error| Error::runtime(cause(&error)))?;
        serve(&mut self.load()?, io::stdin().lock(), replies)
    }

    fn load(&self) -> Result<Loaded> {
        let client = Client::new(&self.library, &self.options)?;
        let count = client.devices.len();
        require!(
            _,
            self.device < count,
            "there is no device {}; the plugin has {count}",
            self.device
        );
        Ok(Loaded { client, first_device: self.device })
    }
}

/// Standard output, for replies alone: what a plugin prints there goes to standard error from now on.
fn take_stdout() -> io::Result<impl Write> {
    #[cfg(unix)]
    {
        let replies = std::fs::File::from(rustix::io::fcntl_dupfd_cloexec(io::stdout(), 3)?);
        rustix::stdio::dup2_stdout(io::stderr())?;
        Ok(replies)
    }
    #[cfg(not(unix))]
    Ok(io::stdout())
}

struct Loaded {
    client: Client,
    first_device: usize,
}

impl Backend for Loaded {
    fn name(&self) -> &str {
        &self.client.description
    }

    fn takes_feeds(&self) -> bool {
        false
    }

    fn run(&mut self, request: &Request) -> Reply {
        let (grid, devices) =
            (request.grid.unwrap_or(Grid::SINGLE), &self.client.devices[self.first_device..]);
        let Some(devices) = devices.get(..grid.processes()) else {
            return Err(Error::unsupported(format!(
                "the grid needs {} devices, and the client has {}",
                grid.processes(),
                devices.len()
            )));
        };
        let parsed = Program::parse(request.program);
        if let Ok(program) = &parsed {
            versions::check(program.module(), self.client.stablehlo)?;
            let main = program.entry(None)?;
            for ty in
                tensor_types(&[main.body.argument_types(), main.result_types.clone()].concat())
            {
                self.client.code_of(ty.element)?;
            }
        }
        // Only the plugin's parser or verifier may call a program invalid.
        let executable = self.client.compile(request.program, grid, devices).map_err(|error| {
            match error.kind() {
                ErrorKind::Invalid if parsed.is_ok() => error.with_kind(ErrorKind::Runtime),
                _ => error,
            }
        })?;
        let results = self.client.execute(&executable, request.inputs, devices).map_err(
            |error| match error.kind() {
                ErrorKind::Invalid => error.with_kind(ErrorKind::Runtime),
                _ => error,
            },
        )?;
        Ok(Outputs { results, outfeed: Vec::new() })
    }
}
