//! Threads with room for deeply nested programs.

use std::panic::resume_unwind;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use shlo_ops::{Error, Result};

/// How often the thread that waits for a run gets to look around.
pub const WATCH_INTERVAL: Duration = Duration::from_millis(50);

/// Room for the passes on the most deeply nested program.
pub const LARGE_STACK_BYTES: usize = 64 << 20;

/// Runs `work` where deeply nested programs cannot overflow the stack, whatever the caller's is.
pub fn with_large_stack<R: Send>(work: impl FnOnce() -> Result<R> + Send) -> Result<R> {
    let (mut work, mut outcome) = (Some(work), None);
    watching(&|| (), &mut || outcome = work.take().map(|work| work()))?;
    outcome.expect("the work is done")
}

/// Does `work` on a large stack, and calls `watch` now and then on this thread until it is done.
pub(crate) fn watching(watch: &dyn Fn(), work: &mut (dyn FnMut() + Send)) -> Result<()> {
    thread::scope(|scope| {
        let (running, done) = mpsc::channel::<()>();
        let thread =
            thread::Builder::new().stack_size(LARGE_STACK_BYTES).spawn_scoped(scope, move || {
                shlo_numerics::mode::in_standard(work);
                drop(running);
            });
        let thread =
            thread.map_err(|error| Error::runtime(format!("cannot start a thread: {error}")))?;
        while done.recv_timeout(WATCH_INTERVAL) == Err(RecvTimeoutError::Timeout) {
            watch();
        }
        thread.join().map_err(|panic| resume_unwind(panic))
    })
}
