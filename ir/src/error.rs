//! What went wrong, where, and under which rule of the spec.

use std::fmt;

use crate::ir::Location;

pub type Result<T, E = Error> = std::result::Result<T, E>;

/// The kind of an [`Error`]; each has its own exit status.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ErrorKind {
    /// A check or a comparison failed.
    Mismatch,
    /// A malformed or invalid program, a bad input, or bad usage.
    Invalid,
    /// Valid, but beyond what shlo supports.
    Unsupported,
    /// A failure at run time, or a resource limit.
    Runtime,
}

impl ErrorKind {
    /// The status with which the `shlo` command exits.
    pub fn exit_status(self) -> u8 {
        match self {
            Self::Mismatch => 1,
            Self::Invalid => 2,
            Self::Unsupported => 3,
            Self::Runtime => 4,
        }
    }
}

/// An error with its cause and, where it has them, its place and the broken constraint's label.
#[derive(Clone, Debug)]
pub struct Error(Box<Details>);

#[derive(Clone, Debug)]
struct Details {
    kind: ErrorKind,
    message: String,
    label: Option<String>,
    location: Option<Location>,
    related: Vec<Error>,
}

impl Error {
    pub fn new(kind: ErrorKind, message: impl Into<String>) -> Self {
        let message = message.into();
        Self(Box::new(Details { kind, message, label: None, location: None, related: Vec::new() }))
    }

    pub fn mismatch(message: impl Into<String>) -> Self {
        Self::new(ErrorKind::Mismatch, message)
    }

    pub fn invalid(message: impl Into<String>) -> Self {
        Self::new(ErrorKind::Invalid, message)
    }

    pub fn unsupported(message: impl Into<String>) -> Self {
        Self::new(ErrorKind::Unsupported, message)
    }

    pub fn runtime(message: impl Into<String>) -> Self {
        Self::new(ErrorKind::Runtime, message)
    }

    pub fn kind(&self) -> ErrorKind {
        self.0.kind
    }

    /// The cause, without the label and the place.
    pub fn message(&self) -> &str {
        &self.0.message
    }

    /// The spec's label of the broken constraint, such as `reduce.C4`.
    pub fn label(&self) -> Option<&str> {
        self.0.label.as_deref()
    }

    pub fn location(&self) -> Option<&Location> {
        self.0.location.as_ref()
    }

    /// Further errors found together with this one, such as the other unsupported ops.
    pub fn related(&self) -> &[Error] {
        &self.0.related
    }
}

#[doc(hidden)]
impl Error {
    /// A broken constraint. A bare label such as `C4` gets its op's name from [`Error::in_op`];
    /// an empty one stands for a rule that has no number.
    pub fn constraint(label: &str, message: impl Into<String>) -> Self {
        let mut error = Self::invalid(message);
        error.0.label = (!label.is_empty()).then(|| label.to_owned());
        error
    }

    /// One error that stands for all of `errors`, if there are any.
    pub fn all(errors: impl IntoIterator<Item = Self>) -> Result<()> {
        let mut errors = errors.into_iter();
        let Some(mut first) = errors.next() else { return Ok(()) };
        first.0.related.extend(errors);
        Err(first)
    }

    /// Sets the place, unless a more exact one is already known.
    pub fn at(mut self, location: &Location) -> Self {
        if self.0.location.is_none() && location.is_known() {
            self.0.location = Some(location.clone());
        }
        self
    }

    /// Completes a bare label with the name of the op that raised it.
    pub fn in_op(mut self, name: &str) -> Self {
        if let Some(label) = self.0.label.as_mut().filter(|label| !label.contains('.')) {
            *label = format!("{}.{label}", name.strip_prefix("stablehlo.").unwrap_or(name));
        }
        self
    }

    /// Puts `context: ` before the message.
    pub fn context(mut self, context: impl fmt::Display) -> Self {
        self.0.message = format!("{context}: {}", self.0.message);
        self
    }

    pub fn with_kind(mut self, kind: ErrorKind) -> Self {
        self.0.kind = kind;
        self
    }
}

/// The message above the source line that it is about, then each related error.
impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.label() {
            Some(label) => write!(f, "error[{label}]: {}", self.message())?,
            None => write!(f, "error: {}", self.message())?,
        }
        if let Some(location) = self.location() {
            let line = location.line().to_string();
            write!(
                f,
                "\n{:width$}┌─ {location}\n{line}│ {}",
                "",
                location.excerpt(),
                width = line.len()
            )?;
        }
        self.related().iter().try_for_each(|error| write!(f, "\n{error}"))
    }
}

impl std::error::Error for Error {}

/// Returns an error unless a condition holds: `require!(C2, condition, "message")` for a numbered
/// constraint of the spec, `require!(_, …)` for a rule that has no number.
#[macro_export]
macro_rules! require {
    (_, $condition:expr, $($message:tt)+) => {{
        let holds: bool = $condition;
        if !holds {
            return Err($crate::Error::invalid(format!($($message)+)));
        }
    }};
    ($label:ident, $condition:expr, $($message:tt)+) => {
        $crate::require!((stringify!($label)), $condition, $($message)+)
    };
    // A label that is computed, in parentheses, for rules that several ops share.
    (($label:expr), $condition:expr, $($message:tt)+) => {{
        let holds: bool = $condition;
        if !holds {
            return Err($crate::Error::constraint($label, format!($($message)+)));
        }
    }};
}
