//! Runs a command so that neither a panic, a signal nor a timeout leaves anything behind.

use std::ffi::c_int;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::{Duration, Instant};
use std::{env, panic, thread};

use shlo_golden::cleanup;
use shlo_golden::runner::contain;
use shlo_ops::{Error, Result};
use signal_hook::consts::{SIGINT, SIGTERM};
use signal_hook::{flag, low_level};

/// Room to print and drop the most deeply nested programs. Only the part that is used takes memory.
const STACK_BYTES: usize = 64 << 20;
/// How soon a signal or the end of the time is noticed.
const POLL: Duration = Duration::from_millis(20);

/// Runs `work` on a thread with a large stack. Once `timeout` has passed, the thread is left to
/// itself and can no longer write files or start runners. A signal to stop ends the process.
pub(crate) fn supervise<T: Send + 'static>(
    timeout: Option<Duration>,
    work: impl FnOnce() -> Result<T> + Send + 'static,
) -> Result<T> {
    if env::var_os("RUST_BACKTRACE").is_none() {
        // `contain` reports a panic as an ordinary error.
        panic::set_hook(Box::new(|_| {}));
    }
    let signal = watch_signals();
    let (sender, receiver) = mpsc::channel();
    let worker = thread::Builder::new().stack_size(STACK_BYTES);
    worker
        .spawn(move || sender.send(contain(work)).ok())
        .map_err(|error| Error::runtime(format!("cannot start a thread: {error}")))?;

    let start = Instant::now();
    loop {
        let received = receiver.recv_timeout(POLL);
        if let number @ 1.. = signal.load(Relaxed) {
            cleanup::abandon();
            // Dying of the signal tells a calling shell to stop too.
            low_level::emulate_default_handler(number as c_int).ok();
            return Err(Error::runtime("interrupted"));
        }
        match (received, timeout) {
            (Ok(outcome), _) => return outcome,
            (Err(RecvTimeoutError::Disconnected), _) => unreachable!("the worker always answers"),
            (_, Some(timeout)) if start.elapsed() >= timeout => {
                cleanup::abandon();
                let seconds = timeout.as_secs_f64();
                return Err(Error::runtime(format!(
                    "timed out after {seconds} s; --timeout allows more"
                )));
            }
            _ => {}
        }
    }
}

/// A cell that takes the number of a signal to stop. One that cannot be watched keeps its default.
fn watch_signals() -> Arc<AtomicUsize> {
    let received = Arc::default();
    for signal in [SIGINT, SIGTERM] {
        flag::register_usize(signal, Arc::clone(&received), signal as usize).ok();
    }
    // A file past the size limit then fails to be written, as on a full disk.
    #[cfg(unix)]
    flag::register(signal_hook::consts::SIGXFSZ, Arc::default()).ok();
    received
}
