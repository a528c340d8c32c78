//! What became of the programs of a campaign.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt;
use std::path::{Path, PathBuf};

use serde_json::{Value as Json, json};
use shlo_ops::ErrorKind;
use shlo_ops::ir::Var;
use shlo_ops::types::joined;

use crate::bisect::Culprit;
use crate::random_program::short_name;

/// The most seeds of one kind of failure, and reasons for refusals, that the text lists.
const LISTED: usize = 5;

/// What became of the programs so far.
#[derive(Default)]
pub struct Tally {
    pub(super) right: usize,
    pub(super) undecided: usize,
    /// How many programs the backend did not support, for each reason.
    pub(super) unsupported: BTreeMap<String, usize>,
    /// The ops and types that the programs came to leave out, since the backend refused them.
    pub(super) avoided: BTreeSet<String>,
    pub failures: Vec<Failure>,
}

pub struct Failure {
    pub(super) seed: u64,
    /// The fault, the ops and their element types, which failures with one cause tend to share.
    kind: String,
    folder: PathBuf,
    culprit: Json,
}

fn elements<'a>(vars: impl Iterator<Item = &'a Var>) -> BTreeSet<String> {
    vars.flat_map(|var| var.ty().tensors()).map(|ty| ty.element.to_string()).collect()
}

impl Failure {
    pub(super) fn new(seed: u64, folder: &Path, culprit: &Culprit) -> Self {
        let (ops, body) = (joined(culprit.ops().iter().map(short_name)), culprit.case.body());
        let types = joined(elements(body.arguments.iter().chain(&body.returns)));
        let kind = format!("{} in {ops} ({types})", culprit.fault.name());
        Self { seed, kind, folder: folder.to_owned(), culprit: culprit.to_json() }
    }
}

impl fmt::Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "seed {}: {}; see {}", self.seed, self.kind, self.folder.display())
    }
}

impl Tally {
    pub fn programs(&self) -> usize {
        self.right + self.undecided + self.unsupported_count() + self.failures.len()
    }

    fn unsupported_count(&self) -> usize {
        self.unsupported.values().sum()
    }

    /// Why this is not a pass, if it is not.
    pub fn failure(&self) -> Option<ErrorKind> {
        match self.right {
            _ if !self.failures.is_empty() => Some(ErrorKind::Mismatch),
            0 if self.undecided > 0 => Some(ErrorKind::Mismatch),
            0 => Some(ErrorKind::Unsupported),
            _ => None,
        }
    }

    pub fn to_json(&self) -> Json {
        let failure = |Failure { seed, kind, folder, culprit }: &Failure| json!({ "seed": seed, "kind": kind, "folder": folder.display().to_string(), "culprit": culprit });
        json!({
            "programs": self.programs(),
            "right": self.right,
            "undecided": self.undecided,
            "unsupported": self.unsupported_count(),
            "unsupported_reasons": self.unsupported,
            "avoided": self.avoided,
            "failures": self.failures.iter().map(failure).collect::<Vec<_>>(),
        })
    }
}

impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let mut kinds: BTreeMap<&str, Vec<&Failure>> = BTreeMap::new();
        self.failures
            .iter()
            .for_each(|failure| kinds.entry(&failure.kind).or_default().push(failure));
        for (kind, failures) in kinds {
            writeln!(f, "{:>5}  {kind}", failures.len())?;
            failures
                .iter()
                .take(LISTED)
                .try_for_each(|failure| writeln!(f, "         {}", failure.folder.display()))?;
        }
        let mut reasons: Vec<_> = self.unsupported.iter().collect();
        reasons.sort_by_key(|&(_, count)| std::cmp::Reverse(count));
        reasons
            .iter()
            .take(LISTED)
            .try_for_each(|(reason, count)| writeln!(f, "{count:>5}  not supported: {reason}"))?;
        if !self.avoided.is_empty() {
            writeln!(f, "left out, since the backend refused them: {}", joined(&self.avoided))?;
        }
        writeln!(
            f,
            "programs: {}; right: {}, failed: {}, undecided: {}, not supported: {}",
            self.programs(),
            self.right,
            self.failures.len(),
            self.undecided,
            self.unsupported_count()
        )
    }
}
