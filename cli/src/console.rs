//! All that the commands print: results, errors and progress.

use std::fmt::Display;
use std::io::{self, IsTerminal, Write};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use indicatif::{ProgressBar, ProgressStyle};
use serde_json::{Value as Json, json};
use shlo_interpreter::Progress;
use shlo_ops::{Error, ErrorKind, Result};

/// The version of the objects that `--json` prints.
const JSON_VERSION: u32 = 1;
/// The most characters shown of one line of a message.
const LINE_CHARS: usize = 400;
/// How often the progress of a run is drawn.
const REDRAW: Duration = Duration::from_millis(400);

/// What a command that ran to its end has to say.
#[derive(Default)]
pub(crate) struct Report {
    /// For standard output, without `--json`.
    pub text: String,
    /// An object, for standard output with `--json`.
    pub json: Json,
    /// Gives the exit status, unless all went well.
    pub failure: Option<ErrorKind>,
}

/// Prints the outcome of a command, and gives its exit status.
pub(crate) fn finish(outcome: Result<Report>, as_json: bool) -> u8 {
    let Report { text, mut json, failure } = outcome.unwrap_or_else(|error| {
        note(&error);
        Report {
            json: json!({ "errors": errors_json(&error) }),
            failure: Some(error.kind()),
            ..Report::default()
        }
    });
    let status = failure.map_or(0, ErrorKind::exit_status);
    let text = match json.as_object_mut() {
        Some(fields) if as_json => {
            fields.entry("version").or_insert(JSON_VERSION.into());
            fields.insert("status".to_owned(), status.into());
            format!("{json}\n")
        }
        _ => text,
    };
    let mut out = io::stdout().lock();
    match out.write_all(text.as_bytes()).and_then(|()| out.flush()) {
        Ok(()) => status,
        Err(error) => {
            // A reader that has closed the pipe, as `head` does, wants to hear no more.
            if error.kind() != io::ErrorKind::BrokenPipe {
                note(format_args!("error: cannot write to standard output: {error}"));
            }
            ErrorKind::Runtime.exit_status()
        }
    }
}

/// Writes a message to standard error, with long lines clipped.
pub(crate) fn note(message: impl Display) {
    let text: String = message.to_string().lines().map(|line| clip(line) + "\n").collect();
    // If this fails, there is nowhere left to say so.
    io::stderr().write_all(text.as_bytes()).ok();
}

/// `error` and those related to it.
pub(crate) fn errors_json(error: &Error) -> Vec<Json> {
    let place = error.location();
    let own = json!({
        "kind": format!("{:?}", error.kind()).to_lowercase(),
        "message": error.message(),
        "label": error.label(),
        "file": place.map(|place| place.file()),
        "line": place.map(|place| place.line()),
        "column": place.map(|place| place.column()),
    });
    std::iter::once(own).chain(error.related().iter().flat_map(errors_json)).collect()
}

/// A terminal would obey a control character in a name that a report repeats.
pub(crate) fn printable(c: char) -> char {
    if c.is_control() && !matches!(c, '\t' | '\n') { '\u{fffd}' } else { c }
}

/// Keeps both ends of a long line, since a message ends with the way out.
fn clip(line: &str) -> String {
    let count = line.chars().count();
    let printable = line.chars().map(printable);
    if count <= LINE_CHARS {
        return printable.collect();
    }
    let (head, tail) =
        (printable.clone().take(LINE_CHARS / 2), printable.skip(count - LINE_CHARS / 2));
    head.chain(" … ".chars()).chain(tail).collect()
}

/// A bar over `total` steps on standard error, if that is a terminal. It vanishes when dropped.
pub(crate) fn progress_bar(total: usize) -> ProgressBar {
    let style = ProgressStyle::with_template("{bar:30} {pos}/{len} {elapsed} {wide_msg}");
    ProgressBar::new(total as u64).with_style(style.expect("the template is well formed"))
}

/// A line on standard error that says what is under way, if that is a terminal.
pub(crate) fn status_line() -> ProgressBar {
    let style = ProgressStyle::with_template("{elapsed} {wide_msg}");
    ProgressBar::no_length().with_style(style.expect("the template is well formed"))
}

/// Does `work`, and on a terminal shows how far its runs are once they have taken a while.
pub(crate) fn with_progress<T>(is_wanted: bool, work: impl FnOnce(Option<&Progress>) -> T) -> T {
    if !is_wanted || !io::stderr().is_terminal() {
        return work(None);
    }
    let progress = &Progress::default();
    thread::scope(|scope| {
        let (_working, finished) = mpsc::channel::<()>();
        scope.spawn(move || {
            let bar = progress_bar(0);
            while finished.recv_timeout(REDRAW) == Err(RecvTimeoutError::Timeout) {
                let (done, total) = progress.steps();
                bar.set_length(total as u64);
                bar.set_position(done as u64);
            }
        });
        work(Some(progress))
    })
}

/// `count` with its noun: `1 file`, `2 files`.
pub(crate) fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
