//! Errors as exceptions, and exceptions as errors.

use std::fmt::Display;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use pyo3::exceptions::PyException;
use pyo3::prelude::*;
use shlo_numerics::mode::in_callers;
use shlo_ops::{Error, ErrorKind};

pub(crate) type Fallible<T> = Result<T, Failure>;

/// What either language has to say.
pub(crate) enum Failure {
    Shlo(Error),
    Raised(PyErr),
}

impl Failure {
    pub(crate) fn context(self, context: impl Display) -> Self {
        match self {
            Self::Shlo(error) => Self::Shlo(error.context(context)),
            raised => raised,
        }
    }
}

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        Self::Shlo(error)
    }
}

impl From<PyErr> for Failure {
    fn from(exception: PyErr) -> Self {
        Self::Raised(exception)
    }
}

impl From<Failure> for PyErr {
    fn from(failure: Failure) -> Self {
        match failure {
            Failure::Raised(exception) => exception,
            Failure::Shlo(error) => Python::attach(|py| {
                exception(py, &error).map_or_else(|failed| failed, Self::from_value)
            }),
        }
    }
}

fn exception<'py>(py: Python<'py>, error: &Error) -> PyResult<Bound<'py, PyAny>> {
    let place = error.location().map(|at| (at.file(), at.line(), at.column(), at.origin()));
    let related = error.related().iter().map(|error| exception(py, error));
    let related = related.collect::<PyResult<Vec<_>>>()?;
    let (status, text) = (error.kind().exit_status(), error.to_string());
    let details = (status, text, error.message(), error.label(), place, related);
    py.import("shlo._errors")?.call_method1("from_rust", details)
}

/// The last exception of a Python function that Rust calls, kept until Rust returns. Clones share it.
#[derive(Clone, Default)]
pub(crate) struct Caught(Arc<Mutex<Option<(PyErr, String)>>>);

impl Caught {
    /// Calls into Python, from any thread. After a `KeyboardInterrupt` or its like, it only fails.
    pub(crate) fn call<T>(&self, call: impl FnOnce(Python) -> Fallible<T>) -> shlo_ops::Result<T> {
        Python::attach(|py| {
            if self.is_stopping(py) {
                return Err(Error::runtime("interrupted"));
            }
            in_callers(|| call(py)).map_err(|failure| match failure {
                Failure::Shlo(error) => error,
                Failure::Raised(exception) => {
                    let error = error(py, &exception);
                    // The one before is dropped outside the lock, since that may run Python code.
                    let _earlier = self.slot().replace((exception, error.message().to_owned()));
                    error
                }
            })
        })
    }

    /// Whether the exception is one that nothing may swallow.
    pub(crate) fn is_stopping(&self, py: Python<'_>) -> bool {
        self.slot().as_ref().is_some_and(|(caught, _)| !caught.is_instance_of::<PyException>(py))
    }

    /// The exception, if there was one; as the error if nothing may swallow it.
    pub(crate) fn take(&self, py: Python<'_>) -> PyResult<Option<PyErr>> {
        let caught = self.slot().take();
        match caught {
            Some((caught, _)) if !caught.is_instance_of::<PyException>(py) => Err(caught),
            caught => Ok(caught.map(|(caught, _)| caught)),
        }
    }

    /// The exception for `failure`, with the one that caused it as its `__cause__`.
    pub(crate) fn raise(&self, py: Python<'_>, failure: Failure) -> PyErr {
        // Another thread's run may have left its exception here.
        let is_cause = matches!((&failure, &*self.slot()),
            (Failure::Shlo(error), Some((_, message))) if error.message().contains(message.as_str()));
        let (cause, exception) = match self.take(py) {
            Ok(cause) => (cause.filter(|_| is_cause), PyErr::from(failure)),
            Err(stop) => return stop,
        };
        if cause.is_some() {
            exception.set_cause(py, cause);
        }
        exception
    }

    fn slot(&self) -> MutexGuard<'_, Option<(PyErr, String)>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

fn error(py: Python<'_>, exception: &PyErr) -> Error {
    let describe = || -> PyResult<(u8, String)> {
        py.import("shlo._errors")?.call_method1("to_rust", (exception.value(py),))?.extract()
    };
    let (status, message) = describe().unwrap_or_else(|_| (0, exception.to_string()));
    let kinds = [ErrorKind::Mismatch, ErrorKind::Invalid, ErrorKind::Unsupported];
    let kind = kinds.into_iter().find(|kind| kind.exit_status() == status);
    Error::new(kind.unwrap_or(ErrorKind::Runtime), message)
}
