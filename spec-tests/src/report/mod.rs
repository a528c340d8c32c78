//! What became of each case, and the forms in which that is told.

mod html;
mod json;
mod junit;
mod scoreboard;
mod terminal;

use std::fmt;

use serde::{Deserialize, Serialize};
use shlo_golden::html::shown;
use shlo_golden::verdict::Profile;

pub use self::scoreboard::Scoreboard;
use crate::Shard;

/// The outcomes of one run of the suite on one backend.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Report {
    pub backend: String,
    pub profile: Profile,
    /// Whether unsupported cases fail the run.
    pub strict: bool,
    pub shard: Option<Shard>,
    /// The same in all shards of one run.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub selection: Option<String>,
    pub cases: Vec<Outcome>,
    /// How many of the chosen cases were left when the run was stopped, if it was.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub partial: Option<usize>,
}

/// What became of one case.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Outcome {
    pub name: String,
    pub op: String,
    #[serde(rename = "type")]
    pub element: String,
    pub tags: Vec<String>,
    /// The constraint that an invalid program breaks.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub breaks: Option<String>,
    pub status: Status,
    /// Whether the backend called it unsupported, where that is not its status.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(crate) unsupported: bool,
    pub seconds: f64,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub message: Option<String>,
    /// What the list of expected failures says of it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub reason: Option<String>,
    /// The command that runs it alone.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rerun: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) evidence: Option<Evidence>,
}

/// What it takes to understand a failure.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Evidence {
    pub program: String,
    pub inputs: Vec<String>,
    pub differences: Vec<String>,
}

/// From best to worst.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Status {
    Passed,
    Unsupported,
    /// An optional case that did not pass.
    Excused,
    ExpectedFailure,
    UnexpectedPass,
    Failed,
}

impl Report {
    pub fn count(&self, status: Status) -> usize {
        self.cases.iter().filter(|case| case.status == status).count()
    }

    /// Whether the run is whole, something passed and nothing fails it.
    pub fn is_success(&self) -> bool {
        self.partial.is_none()
            && self.count(Status::Passed) > 0
            && !self.cases.iter().any(|case| self.fails(case))
    }

    #[doc(hidden)]
    pub fn fails(&self, case: &Outcome) -> bool {
        matches!(case.status, Status::Failed | Status::UnexpectedPass)
            || self.strict && case.status == Status::Unsupported
    }

    /// Why the run fails, if no single case does.
    fn shortfall(&self) -> Option<String> {
        match self.partial {
            Some(left) => {
                Some(format!("The report is partial: the run was stopped with {left} cases left"))
            }
            None => (self.count(Status::Passed) == 0)
                .then(|| "Nothing passed, so the run fails".to_owned()),
        }
    }

    /// `10 passed, 1 failed, 0 unsupported`, and the rarer counts that are not zero.
    fn counts(&self) -> String {
        let usual = [Status::Passed, Status::Failed, Status::Unsupported];
        let rare = [Status::UnexpectedPass, Status::ExpectedFailure, Status::Excused];
        let shown =
            usual.into_iter().chain(rare.into_iter().filter(|&status| self.count(status) > 0));
        shlo_ops::types::joined(shown.map(|status| format!("{} {status}", self.count(status))))
    }
}

impl Outcome {
    pub(crate) fn has_passed(&self) -> bool {
        matches!(self.status, Status::Passed | Status::UnexpectedPass)
    }

    pub(crate) fn is_unsupported(&self) -> bool {
        self.unsupported || self.status == Status::Unsupported
    }

    /// Whether it belongs in a list of expected failures.
    pub(crate) fn needs_listing(&self) -> bool {
        !self.has_passed() && self.status != Status::Excused
    }

    /// The first line of the message.
    pub(crate) fn summary(&self) -> &str {
        self.message.as_deref().and_then(|message| message.lines().next()).unwrap_or_default()
    }

    /// All that is known of it, under headings.
    #[doc(hidden)]
    pub fn sections(&self) -> Vec<(&'static str, String)> {
        let evidence = self.evidence.as_ref();
        let sections = [
            ("Message", self.message.clone()),
            ("Listed because", self.reason.clone()),
            ("Differences", evidence.map(|evidence| evidence.differences.join("\n"))),
            ("Program", evidence.map(|evidence| evidence.program.trim_end().to_owned())),
            ("Inputs", evidence.map(|evidence| evidence.inputs.join("\n"))),
            ("Rerun", self.rerun.clone()),
        ];
        let filled = |(heading, text): (_, Option<String>)| {
            Some((heading, text.filter(|text| !text.is_empty())?))
        };
        sections.into_iter().filter_map(filled).collect()
    }
}

impl fmt::Display for Status {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Self::Passed => "passed",
            Self::Unsupported => "unsupported",
            Self::Excused => "excused as optional",
            Self::ExpectedFailure => "failed as expected",
            Self::UnexpectedPass => "passed unexpectedly",
            Self::Failed => "failed",
        })
    }
}
