//! A loaded plugin, as shlo sees it: a host process that takes calls of kernels.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::{Arc, Mutex, OnceLock, PoisonError};
use std::time::Duration;
use std::{env, fs};

use serde::de::DeserializeOwned;
use shlo_ops::{Error, Result, require};

use super::Kernel;
use super::messages::{Answer, Call, Greeting};
use crate::runner::process::Process;
use crate::runner::{LINE_SLACK, MIN_START_TIME, breakdown, printable};
use shlo_files::cause;

static SHLO_COMMAND: OnceLock<(OsString, Vec<OsString>)> = OnceLock::new();

/// Tells how to start the `shlo` command, for a process whose own executable is something else,
/// such as Python. Only the first call counts.
pub fn set_shlo_command(program: OsString, arguments: Vec<OsString>) {
    SHLO_COMMAND.get_or_init(|| (program, arguments));
}

pub(crate) fn shlo_command() -> std::io::Result<Command> {
    let Some((program, arguments)) = SHLO_COMMAND.get() else {
        return env::current_exe().map(Command::new);
    };
    let mut command = Command::new(program);
    command.args(arguments);
    Ok(command)
}

/// A plugin in its host. A host that breaks down is killed, and started again when next needed.
/// Clones share it, and their calls take turns.
#[derive(Clone)]
pub struct Plugin(Arc<Loaded>);

struct Loaded {
    path: PathBuf,
    name: String,
    kernels: Vec<Kernel>,
    timeout: Duration,
    host: Mutex<Host>,
}

enum Host {
    Running(Process),
    Stopped,
    /// It could not be started again.
    Lost(Error),
}

impl Plugin {
    /// Loads the library at `path`. Each call of a kernel may take `timeout`.
    pub fn load(path: &Path, timeout: Duration) -> Result<Self> {
        let load = || {
            // A bare name would be looked for among the system's libraries.
            let path = fs::canonicalize(path).map_err(|error| Error::invalid(cause(&error)))?;
            require!(_, path.is_file(), "it is no file");
            launch(&path, timeout).map(|launched| (path, launched))
        };
        let context = format!("cannot load the plugin {}", path.display());
        let (path, (process, mut name, kernels)) =
            load().map_err(|error| error.context(context))?;
        if name.is_empty() {
            name = printable(&path.file_stem().unwrap_or_default().to_string_lossy(), 100);
        }
        let host = Mutex::new(Host::Running(process));
        Ok(Self(Arc::new(Loaded { path, name, kernels, timeout, host })))
    }

    pub fn name(&self) -> &str {
        &self.0.name
    }

    pub fn kernels(&self) -> &[Kernel] {
        &self.0.kernels
    }

    /// The bytes of each result, or the kernel's reason to decline.
    pub(super) fn call(&self, call: &Call) -> Result<Result<Vec<Vec<u8>>, String>> {
        let Loaded { path, timeout, host, .. } = &*self.0;
        let mut host = host.lock().unwrap_or_else(PoisonError::into_inner);
        if let Host::Stopped = *host {
            *host = launch(path, *timeout).map_or_else(Host::Lost, |(new, ..)| Host::Running(new));
        }
        let process = match &mut *host {
            Host::Running(process) => process,
            Host::Lost(error) => {
                return Err(breakdown(format!("could not be loaded again: {}", error.message())));
            }
            Host::Stopped => unreachable!("it has just been started"),
        };
        process.send(serde_json::to_vec(call).expect("a call is JSON"));
        let sizes = call.results.iter().map(|layout| layout.bytes().saturating_mul(2));
        let fault = match receive(process, *timeout, sizes.fold(LINE_SLACK, usize::saturating_add))
        {
            Ok(Answer::Done(all)) => return Ok(Ok(all.into_iter().map(|data| data.0).collect())),
            Ok(Answer::Declined(reason)) => return Ok(Err(reason)),
            Ok(Answer::Failed(reason)) if reason.is_empty() => {
                return Err(Error::runtime("failed, and gave no reason"));
            }
            Ok(Answer::Failed(reason)) => return Err(Error::runtime(reason).context("failed")),
            Ok(Answer::Faulty(fault)) => breakdown(fault),
            Err(fault) => fault,
        };
        *host = Host::Stopped;
        Err(fault)
    }
}

impl Drop for Loaded {
    fn drop(&mut self) {
        let host = self.host.get_mut().unwrap_or_else(PoisonError::into_inner);
        if let Host::Running(process) = std::mem::replace(host, Host::Stopped) {
            process.close();
        }
    }
}

fn launch(path: &Path, timeout: Duration) -> Result<(Process, String, Vec<Kernel>)> {
    let start = || {
        let mut command = shlo_command()?;
        command.args(["plugin", "--host"]).arg(path).stderr(Stdio::inherit());
        Process::spawn(command)
    };
    let mut process = start()
        .map_err(|error| Error::runtime(format!("cannot start its host: {}", cause(&error))))?;
    match receive(&mut process, timeout.max(MIN_START_TIME), LINE_SLACK)? {
        Greeting::Loaded { name, kernels } => Ok((process, name, kernels)),
        Greeting::Refused(reason) => Err(Error::invalid(reason)),
    }
}

fn receive<T: DeserializeOwned>(host: &mut Process, timeout: Duration, limit: usize) -> Result<T> {
    let line = host.receive(timeout, limit).map_err(|error| breakdown(error.message().into()))?;
    // The host's own lines are sound, so anything else is the plugin's.
    serde_json::from_slice(&line).map_err(|_| {
        let start = String::from_utf8_lossy(&line[..line.len().min(400)]);
        let text = printable(start.split("{\"").next().unwrap_or_default(), 80);
        breakdown(format!("printed {text:?} to standard output, which is shlo's; print to stderr"))
    })
}
