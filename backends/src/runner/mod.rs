//! Backends: whatever can be asked to run a program, in this process or another.

mod client;
mod in_process;
pub(crate) mod process;
mod protocol;
mod server;

use shlo_interpreter::supervisor::timed_out;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::mpsc;
use std::thread;
use std::time::Duration;

pub use shlo_ops::distributed::Grid;
use shlo_ops::distributed::STACK_BYTES;
use shlo_ops::{Error, ErrorKind, Result, Tensor, TensorType};

pub use self::client::Runner;
pub(crate) use self::client::{LINE_SLACK, MIN_START_TIME};
pub use self::in_process::{InProcess, execute};

pub use self::protocol::decode_reply;
pub use self::server::serve;

/// Something that runs StableHLO programs: shlo itself, a runner or a plugin.
pub trait Backend: Send {
    /// What it calls itself.
    fn name(&self) -> &str;

    /// [`Backend::run`], for a conformance case that tests the op `_op`.
    #[doc(hidden)]
    fn run_case(&mut self, _op: &str, request: &Request) -> Reply {
        self.run(request)
    }

    /// Runs one program. After any failure, it is ready for the next.
    fn run(&mut self, request: &Request) -> Reply;

    /// Whether, served as a runner, it asks for requests with a grid.
    fn takes_grids(&self) -> bool {
        true
    }

    /// Whether, served as a runner, it asks for requests with feeds.
    fn takes_feeds(&self) -> bool {
        true
    }
}

/// A program and its inputs.
#[derive(Clone, Copy, Default)]
pub struct Request<'a> {
    /// StableHLO text with a function `@main`.
    pub program: &'a str,
    /// With tuples flattened and tokens left out; on a grid, each process's in turn.
    pub inputs: &'a [Tensor],
    /// What the results must be, laid out like `inputs`; `None` if the program is invalid.
    pub result_types: Option<&'a [TensorType]>,
    pub grid: Option<Grid>,
    pub feeds: Option<Feeds<'a>>,
}

/// What a program reads with `infeed`, and the types of what it writes with `outfeed`.
#[derive(Clone, Copy)]
pub struct Feeds<'a> {
    pub infeed: &'a [Tensor],
    pub outfeed_types: &'a [TensorType],
}

/// What a program computed, in the types that the request gave.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Outputs {
    pub results: Vec<Tensor>,
    pub outfeed: Vec<Tensor>,
}

/// A backend's answer. An error's kind is `Unsupported`, `Invalid` if the backend says that the
/// program breaks the spec, or `Runtime` for any failure, a crash or a malformed reply included.
pub type Reply = Result<Outputs>;

/// The label of the errors for which [`is_breakdown`] holds.
const BREAKDOWN: &str = "backend";

/// The error of a backend that crashed, hung or broke the protocol, and so gave no answer at all.
pub fn breakdown(message: String) -> Error {
    Error::constraint(BREAKDOWN, message).with_kind(ErrorKind::Runtime)
}

pub fn is_breakdown(error: &Error) -> bool {
    error.label() == Some(BREAKDOWN)
}

/// Runs `work`, and turns a panic into an error.
pub fn contain<T>(work: impl FnOnce() -> Result<T>) -> Result<T> {
    catch_unwind(AssertUnwindSafe(work)).unwrap_or_else(|payload| {
        let message = payload.downcast_ref::<String>().map(String::as_str);
        let message = message.or_else(|| payload.downcast_ref().copied()).unwrap_or("a panic");
        Err(Error::runtime(format!("internal error, a bug in shlo: {message}")))
    })
}

/// [`contain`], which stops waiting after `timeout`, even within one op. The work is left on a thread
/// of its own, so it must have a deadline too, at which it ends once that op does.
pub(crate) fn contain_within<T: Send + 'static>(
    timeout: Option<Duration>,
    work: impl FnOnce() -> Result<T> + Send + 'static,
) -> Result<T> {
    let Some(timeout) = timeout else { return contain(work) };
    let (sender, receiver) = mpsc::channel();
    thread::Builder::new()
        .stack_size(STACK_BYTES)
        .spawn(move || sender.send(contain(work)).ok())
        .map_err(|error| Error::runtime(format!("cannot start a thread: {error}")))?;
    receiver.recv_timeout(timeout).unwrap_or_else(|_| Err(timed_out(timeout)))
}

/// Another program's text, clipped and without control characters, so that it is safe to show.
pub fn printable(text: &str, limit: usize) -> String {
    let is_unsafe = |c: char| {
        c.is_control() && !matches!(c, '\n' | '\t') || matches!(c, '\u{fffe}' | '\u{ffff}')
    };
    let mut characters = text.trim().chars().filter(|&c| c != '\r');
    let shown = characters.by_ref().take(limit).map(|c| if is_unsafe(c) { '\u{fffd}' } else { c });
    let mut shown: String = shown.collect();
    shown.extend(characters.next().map(|_| '…'));
    shown
}

/// Another program's message, with a bar before each further line, so that none can pass for a
/// line of shlo's or for a command to a CI server.
pub fn quoted(text: &str) -> String {
    printable(text, usize::MAX).replace('\n', "\n  | ")
}

/// A name for a place that has room for one line, with its control characters escaped.
pub fn one_line(name: &str) -> String {
    name.chars()
        .map(|c| if c.is_control() { c.escape_debug().collect() } else { c.to_string() })
        .collect()
}
