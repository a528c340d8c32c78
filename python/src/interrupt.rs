//! Long work without the GIL, which Python's signal handlers can still stop.

use std::cell::RefCell;

use pyo3::prelude::*;
use shlo_backends::runner::contain;
use shlo_numerics::mode::in_standard;
use shlo_ops::Result;

use crate::errors::Fallible;

thread_local! {
    /// What a signal's handler raised during this thread's work.
    static RAISED: RefCell<Option<PyErr>> = const { RefCell::new(None) };
}

/// Does `work` while other Python threads run.
pub(crate) fn detached<T: Send>(
    py: Python<'_>,
    work: impl FnOnce() -> Result<T> + Send,
) -> Fallible<T> {
    let outcome = py.detach(|| in_standard(|| contain(work)));
    match RAISED.take() {
        Some(exception) => Err(exception.into()),
        None => Ok(outcome?),
    }
}

/// Runs the handlers of pending signals, and tells whether one has raised, as Ctrl-C's does.
pub(crate) fn is_interrupted() -> bool {
    if RAISED.with_borrow(Option::is_none) {
        RAISED.set(Python::try_attach(|py| py.check_signals().err()).flatten());
    }
    RAISED.with_borrow(Option::is_some)
}
