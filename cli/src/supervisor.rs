//! Runs a command so that neither a panic, a signal nor a limit leaves anything behind.

use std::sync::Mutex;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::{Duration, Instant};
use std::{env, panic, thread};

use shlo_backends::runner::contain;
use shlo_files::cleanup;
use shlo_ops::{Error, Result};

use crate::machine;
use crate::signals::Signals;

/// Room to print and drop the most deeply nested programs. Only the part that is used takes memory.
const STACK_BYTES: usize = 16 << 20;
/// How soon a signal or a limit is noticed.
const POLL: Duration = Duration::from_millis(20);

type Farewell = Box<dyn FnOnce() + Send>;

static FAREWELL: Mutex<Option<Farewell>> = Mutex::new(None);

/// Sets what is done first if a signal stops the command, while files can still be written.
pub(crate) fn on_interrupt(farewell: Option<Farewell>) {
    *FAREWELL.lock().expect("no holder panics") = farewell;
}

/// What the whole process may use.
pub(crate) struct Limits {
    pub time: Option<Duration>,
    /// Tensors are counted as they are made. This also bounds plans, stacks and scratch space.
    pub memory: Option<usize>,
}

impl Limits {
    fn check(&self, start: Instant) -> Result<()> {
        if let Some(time) = self.time.filter(|&time| start.elapsed() >= time) {
            let seconds = time.as_secs_f64();
            return Err(Error::runtime(format!(
                "timed out after {seconds} s; --timeout allows more"
            )));
        }
        match self.memory.zip(machine::memory_in_use()) {
            Some((limit, used)) if used > limit => Err(Error::runtime(format!(
                "out of memory: the process has grown to {used} bytes; --max-memory allows more"
            ))),
            _ => Ok(()),
        }
    }
}

/// Runs `work` on a thread with a large stack. Once it passes a limit, the thread is left to itself
/// and can no longer write files or start runners. A signal to stop ends the process.
pub(crate) fn supervise<T: Send + 'static>(
    limits: Limits,
    work: impl FnOnce() -> Result<T> + Send + 'static,
) -> Result<T> {
    if env::var_os("RUST_BACKTRACE").is_none() {
        // `contain` reports a panic as an ordinary error.
        panic::set_hook(Box::new(|_| {}));
    }
    let signals = Signals::watch();
    let (sender, receiver) = mpsc::channel();
    let worker = thread::Builder::new().stack_size(STACK_BYTES);
    worker
        .spawn(move || {
            shlo_fast::enlist_this_thread();
            sender.send(contain(work)).ok()
        })
        .map_err(|error| Error::runtime(format!("cannot start a thread: {error}")))?;

    let start = Instant::now();
    loop {
        let received = receiver.recv_timeout(POLL);
        if let Some(number) = signals.request_to_stop() {
            if let Some(farewell) = FAREWELL.lock().expect("no holder panics").take() {
                farewell();
            }
            cleanup::abandon();
            // Dying of the signal tells a calling shell to stop too.
            signal_hook::low_level::emulate_default_handler(number).ok();
            return Err(Error::runtime("interrupted"));
        }
        match received {
            Ok(outcome) => return outcome,
            Err(RecvTimeoutError::Disconnected) => unreachable!("the worker always answers"),
            Err(RecvTimeoutError::Timeout) => signals
                .check_maps()
                .and_then(|()| limits.check(start))
                .inspect_err(|_| cleanup::abandon())?,
        }
    }
}
