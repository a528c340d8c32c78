//! Program text, and places in it.

use std::fmt;
use std::sync::{Arc, OnceLock};

/// The longest stretch of a source line that a message shows.
const EXCERPT_CHARS: usize = 160;

/// A program's text and the name to report it under.
pub struct Source {
    name: String,
    text: String,
    first_line: usize,
    line_starts: OnceLock<Vec<usize>>,
}

impl Source {
    pub fn new(name: impl Into<String>, text: impl Into<String>) -> Arc<Self> {
        Self::part(name, text, 1)
    }

    /// Text that starts at `first_line` of the named file.
    pub fn part(name: impl Into<String>, text: impl Into<String>, first_line: usize) -> Arc<Self> {
        Arc::new(Self {
            name: name.into(),
            text: text.into(),
            first_line,
            line_starts: OnceLock::new(),
        })
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    /// The number, from 0, and the start of the line that holds `offset`.
    fn line_of(&self, offset: usize) -> (usize, usize) {
        let starts = self.line_starts.get_or_init(|| {
            std::iter::once(0)
                .chain(self.text.match_indices('\n').map(|(end, _)| end + 1))
                .collect()
        });
        let line = starts.partition_point(|&start| start <= offset) - 1;
        (line, starts[line])
    }
}

/// A place in a program's text. The default is the unknown place.
#[derive(Clone, Default)]
pub struct Location {
    source: Option<Arc<Source>>,
    offset: usize,
    origin: Option<Arc<str>>,
}

impl Location {
    pub fn file(&self) -> &str {
        self.source.as_ref().map_or("<unknown>", |source| source.name())
    }

    /// Counted from 1.
    pub fn line(&self) -> usize {
        self.source.as_ref().map_or(0, |source| source.first_line + source.line_of(self.offset).0)
    }

    /// In characters, counted from 1.
    pub fn column(&self) -> usize {
        self.split_line().0.chars().count() + 1
    }

    /// What the exporter wrote inside the op's `loc(…)`, such as a line of a Python file.
    pub fn origin(&self) -> Option<&str> {
        self.origin.as_deref()
    }

    /// The source line, clipped around this place if it is long.
    pub fn excerpt(&self) -> String {
        let (before, after) = self.split_line();
        let start =
            before.char_indices().rev().nth(EXCERPT_CHARS / 2).map_or(0, |(start, _)| start);
        let mut characters = before[start..].chars().chain(after.chars());
        let printable = |c: char| if c.is_control() && c != '\t' { '\u{fffd}' } else { c };
        let shown: String = characters.by_ref().take(EXCERPT_CHARS).map(printable).collect();
        let ellipsis = |clipped| if clipped { "…" } else { "" };
        format!("{}{shown}{}", ellipsis(start > 0), ellipsis(characters.next().is_some()))
    }

    /// The text of the line before and from this place.
    fn split_line(&self) -> (&str, &str) {
        let Some(source) = &self.source else { return ("", "") };
        let (before, after) = source.text.split_at(self.offset);
        (&before[source.line_of(self.offset).1..], after.lines().next().unwrap_or(""))
    }
}

#[doc(hidden)]
impl Location {
    /// The place at byte `offset` of `source`.
    pub fn new(source: &Arc<Source>, offset: usize) -> Self {
        Self {
            source: Some(source.clone()),
            offset: source.text.floor_char_boundary(offset),
            origin: None,
        }
    }

    /// This origin at another place.
    pub fn moved(self, source: &Arc<Source>, offset: usize) -> Self {
        Self::new(source, offset).with_origin(self.origin)
    }

    pub fn with_origin(self, origin: Option<Arc<str>>) -> Self {
        Self { origin, ..self }
    }

    pub fn is_known(&self) -> bool {
        self.source.is_some()
    }
}

impl fmt::Display for Location {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}:{}:{}", self.file(), self.line(), self.column())
    }
}

impl fmt::Debug for Location {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
