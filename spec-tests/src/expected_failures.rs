//! A backend's list of the cases that it is known to fail.

use std::collections::{HashMap, HashSet};
use std::path::Path;

use shlo_files::{display_name, read_text};
use shlo_ops::ir::{Location, Source};
use shlo_ops::{Error, Result};

use crate::selection::matches_pattern;
use crate::{Report, Suite};

const HEADER: &str = "# shlo expected failures, version ";
/// Version 2 also lists the cases that are unsupported.
const VERSION: &str = "2";
/// Starts the line of such a case.
const UNSUPPORTED: &str = "unsupported ";

/// Lines of a case's name, in which `*` stands for any text, and then the reason.
#[derive(Default)]
pub struct ExpectedFailures {
    entries: Vec<Entry>,
    /// The text's lines as they were written, each with its place among the entries if it is one.
    lines: Vec<(String, Option<usize>)>,
    /// Whether a case that is unsupported must be listed.
    lists_unsupported: bool,
}

pub(crate) struct Entry {
    pattern: String,
    pub is_unsupported: bool,
    pub reason: String,
    location: Location,
}

impl ExpectedFailures {
    pub fn read(path: &Path) -> Result<Self> {
        Self::parse(&display_name(path), &read_text(path)?)
    }

    pub fn parse(file_name: &str, text: &str) -> Result<Self> {
        let source = Source::new(file_name, text);
        let (mut entries, mut lines, mut offset) = (Vec::new(), Vec::new(), 0);
        let mut lists_unsupported = false;
        for line in text.split_inclusive('\n') {
            let location = Location::new(&source, offset);
            offset += line.len();
            let (written, line) = (line.trim_end().to_owned(), line.trim());
            let version = line.strip_prefix(HEADER).and_then(|rest| rest.split_whitespace().next());
            if let Some(version) = version.filter(|version| !["1", VERSION].contains(version)) {
                let message = format!(
                    "this shlo reads versions 1 and {VERSION} of the format, not {version}"
                );
                return Err(Error::invalid(message).at(&location));
            }
            lists_unsupported |= version == Some(VERSION);
            let is_entry = !line.is_empty() && !line.starts_with('#');
            lines.push((written, is_entry.then_some(entries.len())));
            if !is_entry {
                continue;
            }
            let is_unsupported = line.starts_with(UNSUPPORTED);
            let line = line.strip_prefix(UNSUPPORTED).unwrap_or(line).trim_start();
            let (pattern, reason) = line
                .split_at(line.find(|c: char| c.is_whitespace() || c == '#').unwrap_or(line.len()));
            // No name ends in the punctuation with which people lead up to a reason.
            let pattern = pattern.trim_end_matches([':', ',', ';']);
            if !pattern.contains(['/', '*']) {
                let message = format!(
                    "`{pattern}` is no case's name; write OP/VECTOR/TYPE, or {pattern}/* for a whole op"
                );
                return Err(Error::invalid(message).at(&location));
            }
            let reason = reason.trim().trim_start_matches('#').trim().to_owned();
            entries.push(Entry { pattern: pattern.to_owned(), is_unsupported, reason, location });
        }
        Ok(Self { entries, lines, lists_unsupported })
    }

    /// The line that expects the case called `name` to fail or to be unsupported. One that names it
    /// comes before a pattern.
    pub(crate) fn entry(&self, name: &str) -> Option<&Entry> {
        let exact = self.entries.iter().find(|entry| entry.pattern == name);
        exact.or_else(|| self.entries.iter().find(|entry| matches_pattern(&entry.pattern, name)))
    }

    pub(crate) fn lists_unsupported(&self) -> bool {
        self.lists_unsupported
    }

    /// A warning for each line that matches no case of `suite`.
    pub fn stale(&self, suite: &Suite) -> Vec<String> {
        let is_stale = |entry: &&Entry| {
            !suite.cases().iter().any(|case| matches_pattern(&entry.pattern, &case.name))
        };
        let warning = |entry: &Entry| {
            format!("warning: {}: {} matches no case", entry.location, entry.pattern)
        };
        self.entries.iter().filter(is_stale).map(warning).collect()
    }

    /// Adds those lines of `other` that this list lacks.
    pub fn extend(&mut self, other: Self) {
        let known: HashSet<_> = self.entries.iter().map(|entry| entry.pattern.clone()).collect();
        let written: HashSet<_> = self.lines.iter().map(|(line, _)| line.clone()).collect();
        for (line, entry) in other.lines {
            let is_known = entry.is_some_and(|at| known.contains(&other.entries[at].pattern));
            if !is_known && !written.contains(&line) {
                self.lines.push((line, entry.map(|at| self.entries.len() + at)));
            }
        }
        self.entries.extend(other.entries);
    }

    /// This list's text, less the cases that passed in `report` and with those that failed. Its
    /// comments and reasons stay, and so do its lines for cases that were not run.
    pub fn updated(&self, report: &Report) -> String {
        self.updated_within(report, &[])
    }

    /// [`ExpectedFailures::updated`], given the names of the cases beyond the built-in ones.
    pub fn updated_within(&self, report: &Report, other_names: &[&str]) -> String {
        let ran: HashMap<_, _> = report.cases.iter().map(|case| (&*case.name, case)).collect();
        let built_in = std::cell::LazyCell::new(|| {
            Suite::built_in(|_| true).expect("the built-in vectors are well formed")
        });
        let line = |is_unsupported: bool, name: &str, reason: &str| {
            let start = if is_unsupported { UNSUPPORTED } else { "" };
            format!("{start}{name}  # {reason}").trim_end_matches([' ', '#']).to_owned() + "\n"
        };
        let (mut text, mut covered) = (format!("{HEADER}{VERSION}\n"), HashSet::new());
        for (written, entry) in
            self.lines.iter().filter(|(line, _)| !line.trim_start().starts_with(HEADER))
        {
            let Some(entry @ Entry { pattern, reason, .. }) = entry.map(|at| &self.entries[at])
            else {
                text += &format!("{written}\n");
                continue;
            };
            let is_own = |name: &str| {
                matches_pattern(pattern, name)
                    && self.entry(name).is_some_and(|own| std::ptr::eq(own, entry))
            };
            let own: Vec<_> = report.cases.iter().filter(|case| is_own(&case.name)).collect();
            if own
                .iter()
                .all(|case| !case.has_passed() && case.is_unsupported() == entry.is_unsupported)
            {
                text += &format!("{written}\n");
                covered.extend(own.iter().map(|case| &case.name));
            } else if pattern.contains('*') {
                // The line goes, so each case that it covered and that did not run gets its own.
                let names = built_in
                    .cases()
                    .iter()
                    .map(|case| &*case.name)
                    .chain(other_names.iter().copied());
                let unrun = names.filter(|name| is_own(name) && !ran.contains_key(name));
                text.extend(unrun.map(|name| line(entry.is_unsupported, name, reason)));
            }
        }
        for case in
            report.cases.iter().filter(|case| case.needs_listing() && !covered.contains(&case.name))
        {
            let earlier = self
                .entry(&case.name)
                .filter(|entry| entry.is_unsupported == case.is_unsupported());
            let reason = earlier.map_or(case.summary(), |entry| &entry.reason);
            text += &line(case.is_unsupported(), &case.name, reason);
        }
        text
    }
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    use super::ExpectedFailures;

    #[rstest]
    #[case("add/wraps/i8  # saturates\n", Some("saturates"))]
    #[case("\n# a comment\n\t add/wraps/i8\tsaturates  ", Some("saturates"))]
    #[case("add/wraps/i8#saturates", Some("saturates"))]
    #[case("add/wraps/i8: saturates", Some("saturates"))]
    #[case("# shlo expected failures, version 1 (our board)\nadd/*\n", Some(""))]
    #[case("# add/wraps/i8\nadd/wraps/i16\n", None)]
    fn a_line_is_a_pattern_and_a_reason(#[case] text: &str, #[case] reason: Option<&str>) {
        let list = ExpectedFailures::parse("x", text).unwrap();
        assert_eq!(list.entry("add/wraps/i8").map(|entry| &*entry.reason), reason);
    }

    #[rstest]
    #[case("\n# shlo expected failures, version 3\n")]
    #[case("add/*\nsubtract\n")]
    fn a_mistake_is_reported_with_its_line(#[case] text: &str) {
        assert_eq!(ExpectedFailures::parse("x", text).err().unwrap().location().unwrap().line(), 2);
    }
}
