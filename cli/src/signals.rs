//! Turns the signals that would end the process into something that the supervisor can act on.

use std::ffi::c_int;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};

use shlo_ops::{Error, ErrorKind, Result};
use signal_hook::consts::{SIGABRT, SIGINT, SIGTERM};
use signal_hook::flag;

/// Whether a thread has read a part of a mapped file that is no longer there.
static IS_MAP_CUT: AtomicBool = AtomicBool::new(false);

/// Gives an abort the status of a runtime error. Rust aborts, after saying why, when the system refuses it memory.
pub(crate) fn exit_on_abort() {
    let status = ErrorKind::Runtime.exit_status().into();
    flag::register_conditional_shutdown(SIGABRT, status, Arc::new(true.into())).ok();
}

/// Holds back the signals to stop until it is dropped. One that cannot be watched keeps its default.
#[derive(Default)]
pub(crate) struct Signals {
    /// The number of the last one.
    received: Arc<AtomicUsize>,
    is_over: Arc<AtomicBool>,
}

impl Signals {
    pub(crate) fn watch() -> Self {
        let signals = Self::default();
        [SIGINT, SIGTERM].into_iter().for_each(|signal| signals.hold(signal));
        #[cfg(unix)]
        unix::watch(&signals);
        signals
    }

    fn hold(&self, signal: c_int) {
        flag::register_conditional_default(signal, self.is_over.clone()).ok();
        flag::register_usize(signal, self.received.clone(), signal as usize).ok();
    }

    pub(crate) fn request_to_stop(&self) -> Option<c_int> {
        Some(self.received.load(Relaxed) as c_int).filter(|&signal| signal != 0)
    }

    pub(crate) fn check_maps(&self) -> Result<()> {
        match IS_MAP_CUT.load(Relaxed) {
            true => Err(Error::runtime(
                "an input file was truncated, or its disk failed, while shlo was reading it",
            )),
            false => Ok(()),
        }
    }
}

impl Drop for Signals {
    /// Printing the outcome can wait on a pipe for ever.
    fn drop(&mut self) {
        self.is_over.store(true, Relaxed);
    }
}

#[cfg(unix)]
#[allow(unsafe_code)]
mod unix {
    use signal_hook::consts::{SIGBUS, SIGHUP, SIGQUIT, SIGXFSZ};

    use super::*;

    pub(super) fn watch(signals: &Signals) {
        // `nohup` has asked that a hang-up be ignored.
        [SIGHUP, SIGQUIT]
            .into_iter()
            .filter(|&signal| !is_ignored(signal))
            .for_each(|signal| signals.hold(signal));
        // A file past the size limit then fails to be written, as on a full disk.
        flag::register(SIGXFSZ, Arc::default()).ok();
        // SAFETY: the handler only stores an atomic and calls `pause`, which a handler may do.
        unsafe { libc::signal(SIGBUS, park as extern "C" fn(c_int) as libc::sighandler_t) };
    }

    fn is_ignored(signal: c_int) -> bool {
        // SAFETY: all zeros is a valid `sigaction`, and with no new action the call only fills it in.
        unsafe {
            let mut action: libc::sigaction = std::mem::zeroed();
            libc::sigaction(signal, std::ptr::null(), &mut action) == 0
                && action.sa_sigaction == libc::SIG_IGN
        }
    }

    /// Returning would repeat the read, so the thread waits here for the process to end.
    extern "C" fn park(_: c_int) {
        IS_MAP_CUT.store(true, Relaxed);
        loop {
            // SAFETY: `pause` takes no arguments and touches no memory.
            unsafe { libc::pause() };
        }
    }
}
