//! A backend in another process, reached through the runner protocol.

use std::time::Duration;

use shlo_ops::{Error, Result, TensorType};

use super::process::Process;
use super::protocol::{self, FEEDS, GRID, Greeting, RequestLine, VERSION};
use super::{Backend, Reply, Request, breakdown, printable, quoted};
use shlo_files::cause;

/// A runner may always take this long to greet, since it may have a framework to load.
pub(crate) const MIN_START_TIME: Duration = Duration::from_secs(10);
/// What a line may hold beside the data of its tensors.
pub(crate) const LINE_SLACK: usize = 16 << 20;
/// The bytes allowed for a result whose size the request does not tell.
const DYNAMIC_RESULT_BYTES: usize = 256 << 20;
/// After this many failures in a row to start it again, a runner is given up.
const MAX_FAILED_STARTS: u32 = 3;

/// A runner's process. One that breaks the protocol is killed, and started again when next needed.
pub struct Runner {
    words: Vec<String>,
    timeout: Duration,
    greeting: Greeting,
    process: Option<Process>,
    last_id: u64,
    /// How many starts in a row have failed, and the last one's cause.
    failed_starts: Option<(u32, Error)>,
}

impl Runner {
    /// The time for each reply, unless the user gives another.
    pub const DEFAULT_TIMEOUT: Duration = Duration::from_secs(60);

    /// Starts `command`, which is split like a shell's words, and waits for its greeting.
    pub fn start(command: &str, timeout: Duration) -> Result<Self> {
        let words = shlex::split(command).filter(|words| !words.is_empty()).ok_or_else(|| {
            Error::invalid(format!(
                "the runner's command `{command}` is empty or has an open quote"
            ))
        })?;
        Self::start_words(words, timeout)
    }

    pub(crate) fn start_words(words: Vec<String>, timeout: Duration) -> Result<Self> {
        let (process, greeting) = launch(&words, timeout)?;
        Ok(Self {
            words,
            timeout,
            greeting,
            process: Some(process),
            last_id: 0,
            failed_starts: None,
        })
    }

    fn restart(&mut self) -> Result<Process> {
        let failures = match self.failed_starts.take() {
            Some((MAX_FAILED_STARTS, error)) => (MAX_FAILED_STARTS, error),
            earlier => match launch(&self.words, self.timeout) {
                Ok((process, _)) => return Ok(process),
                Err(error) => (earlier.map_or(0, |(count, _)| count) + 1, error),
            },
        };
        let (_, error) = self.failed_starts.insert(failures);
        Err(breakdown(format!("the runner could not be restarted: {}", error.message())))
    }
}

impl Backend for Runner {
    fn name(&self) -> &str {
        &self.greeting.name
    }

    fn run(&mut self, request: &Request) -> Reply {
        for (feature, is_needed) in
            [(GRID, request.grid.is_some()), (FEEDS, request.feeds.is_some())]
        {
            if is_needed && !self.greeting.features.iter().any(|listed| listed == feature) {
                return Err(Error::unsupported(format!(
                    "the runner does not list the feature \"{feature}\""
                )));
            }
        }
        let mut process = self.process.take().map_or_else(|| self.restart(), Ok)?;
        self.last_id += 1;
        process.send(
            serde_json::to_vec(&RequestLine::new(self.last_id, request))
                .expect("a request is JSON"),
        );
        let line = process.receive(self.timeout, longest_reply(request));
        match line.and_then(|line| protocol::decode_reply(&line, self.last_id, request)) {
            Ok(reply) => {
                self.process = Some(process);
                reply
            }
            Err(fault) => Err(dismiss(process, "runner", &fault)),
        }
    }
}

impl Drop for Runner {
    fn drop(&mut self) {
        if let Some(process) = self.process.take() {
            process.close();
        }
    }
}

fn launch(words: &[String], timeout: Duration) -> Result<(Process, Greeting)> {
    let program = &words[0];
    let mut process = Process::start(program, &words[1..]).map_err(|error| {
        Error::invalid(format!("cannot start the runner `{program}`: {}", cause(&error)))
    })?;
    let line = process.receive(timeout.max(MIN_START_TIME), LINE_SLACK);
    match line.and_then(|line| protocol::parse::<Greeting>(&line, "greeting")) {
        Ok(Greeting { protocol: VERSION, name, features }) => {
            let name =
                printable(if name.is_empty() { program } else { &name }, 100).replace('\n', " ");
            Ok((process, Greeting { protocol: VERSION, name, features }))
        }
        Ok(Greeting { protocol, .. }) => Err(Error::invalid(format!(
            "the runner speaks version {protocol} of the protocol, but shlo speaks version {VERSION}"
        ))),
        Err(fault) => {
            let error = dismiss(process, &format!("the runner `{program}` did not greet"), &fault);
            Err(breakdown(quoted(error.message())))
        }
    }
}

/// Kills a process that is at fault, and adds its last words to the error.
fn dismiss(process: Process, context: &str, fault: &Error) -> Error {
    let last_words = process.kill();
    let link = if last_words.is_empty() { "" } else { "; its standard error ends:\n" };
    breakdown(format!("{context}: {}{link}{last_words}", fault.message()))
}

fn longest_reply(request: &Request) -> usize {
    let outfeed = request.feeds.map(|feeds| feeds.outfeed_types);
    let bytes = |ty: &TensorType| {
        let count = ty.shape.element_count();
        count.map_or(DYNAMIC_RESULT_BYTES, |count| count.saturating_mul(ty.element.size()))
    };
    let types = request.result_types.into_iter().chain(outfeed).flatten();
    // Base64 takes 4/3 of the bytes, and more where JSON escapes its slashes.
    types.fold(LINE_SLACK, |total, ty| total.saturating_add(bytes(ty).saturating_mul(3)))
}
