//! A backend's list of the cases that it is known to fail.

use std::path::Path;

use shlo_golden::files::{display_name, read_text};
use shlo_ops::ir::{Location, Source};
use shlo_ops::{Error, Result};

use crate::selection::matches_pattern;
use crate::{Report, Suite};

const HEADER: &str = "# shlo expected failures, version ";
const VERSION: &str = "1";

/// Lines of a case's name, in which `*` stands for any text, and then the reason.
#[derive(Default)]
pub struct ExpectedFailures {
    entries: Vec<Entry>,
}

struct Entry {
    pattern: String,
    reason: String,
    location: Location,
}

impl ExpectedFailures {
    pub fn read(path: &Path) -> Result<Self> {
        Self::parse(&display_name(path), &read_text(path)?)
    }

    pub fn parse(file_name: &str, text: &str) -> Result<Self> {
        let source = Source::new(file_name, text);
        let (mut entries, mut offset) = (Vec::new(), 0);
        for line in text.split_inclusive('\n') {
            let location = Location::new(&source, offset);
            offset += line.len();
            let line = line.trim();
            let version = line.strip_prefix(HEADER).and_then(|rest| rest.split_whitespace().next());
            if let Some(version) = version.filter(|&version| version != VERSION) {
                let message =
                    format!("this shlo reads version {VERSION} of the format, not {version}");
                return Err(Error::invalid(message).at(&location));
            }
            if line.is_empty() || line.starts_with('#') {
                continue;
            }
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
            entries.push(Entry { pattern: pattern.to_owned(), reason, location });
        }
        Ok(Self { entries })
    }

    /// Why the case called `name` is expected to fail, if it is.
    pub(crate) fn reason(&self, name: &str) -> Option<&str> {
        let entry = self.entries.iter().find(|entry| matches_pattern(&entry.pattern, name));
        entry.map(|entry| entry.reason.as_str())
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

    /// The text of a file that lists the failures in `report`. This list's reasons are kept, and
    /// so are its lines for cases that were not run.
    pub fn updated(&self, report: &Report) -> String {
        let passed = || report.cases.iter().filter(|case| !report.needs_listing(case));
        let still_holds =
            |entry: &&Entry| !passed().any(|case| matches_pattern(&entry.pattern, &case.name));
        let kept: Vec<_> = self.entries.iter().filter(still_holds).collect();
        let mut lines: Vec<_> =
            kept.iter().map(|entry| (&*entry.pattern, &*entry.reason)).collect();
        for case in report.cases.iter().filter(|case| report.needs_listing(case)) {
            if !kept.iter().any(|entry| matches_pattern(&entry.pattern, &case.name)) {
                lines.push((&case.name, self.reason(&case.name).unwrap_or(case.summary())));
            }
        }
        let line = |(pattern, reason): (&str, &str)| {
            format!("{pattern}  # {reason}").trim_end_matches([' ', '#']).to_owned() + "\n"
        };
        format!("{HEADER}{VERSION}\n{}", lines.into_iter().map(line).collect::<String>())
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
        assert_eq!(ExpectedFailures::parse("x", text).unwrap().reason("add/wraps/i8"), reason);
    }

    #[rstest]
    #[case("\n# shlo expected failures, version 2\n")]
    #[case("add/*\nsubtract\n")]
    fn a_mistake_is_reported_with_its_line(#[case] text: &str) {
        assert_eq!(ExpectedFailures::parse("x", text).err().unwrap().location().unwrap().line(), 2);
    }
}
