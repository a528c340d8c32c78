//! What came of holding results to an expectation.

use std::fmt;

use serde::Serialize;
use shlo_ops::Tensor;

use super::compare::{errors, roughness};
use super::tally::Tally;
use super::{Difference, Expected, Method, pattern};
use shlo_backends::runner::quoted;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Outcome {
    Pass,
    Fail,
    /// Nothing is wrong, but of some result fewer than half of the elements could be judged.
    Undecided,
}

/// The findings on all results of one run.
#[derive(Clone, Debug, Serialize)]
pub struct Verdict {
    pub results: Vec<Finding>,
    /// Why there was nothing to compare: the backend failed, or gave other types.
    pub mismatch: Option<String>,
}

/// How one result compares with the expected one.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Finding {
    pub outcome: Outcome,
    pub method: Method,
    #[serde(rename = "type")]
    pub ty: String,
    pub total: usize,
    /// The elements that are further off than allowed.
    pub wrong: usize,
    /// The elements on which right implementations differ, so that only a wild value is wrong.
    pub undecided: usize,
    /// The first ops of the program that can be the reason.
    pub causes: Vec<String>,
    /// The elements whose allowance is larger than the whole result, so that passing says little.
    pub loose: usize,
    /// The wrong element that is furthest off, for its allowance.
    pub worst: Option<Difference>,
    /// The largest share of its allowance that a right element uses.
    pub used: f64,
    /// What the wrong elements have in common.
    pub pattern: Option<String>,
    /// The usual bug that the errors look like.
    pub suspect: Option<String>,
    pub rms_error: f64,
    pub rms_limit: Option<f64>,
    /// The mean step from each element's error to the next one's, and its limit, if it has one.
    pub roughness: Option<[f64; 2]>,
}

impl Verdict {
    pub fn mismatch(why: String) -> Self {
        Self { results: Vec::new(), mismatch: Some(why) }
    }

    pub fn outcome(&self) -> Outcome {
        if self.mismatch.is_some() || self.results.iter().any(|r| r.outcome == Outcome::Fail) {
            return Outcome::Fail;
        }
        let is_judged = !self.results.is_empty() && self.results.iter().all(Finding::is_settled);
        if is_judged { Outcome::Pass } else { Outcome::Undecided }
    }

    pub fn is_pass(&self) -> bool {
        self.outcome() == Outcome::Pass
    }
}

impl Finding {
    /// Whether a pass needs no more of this result.
    pub(crate) fn is_settled(&self) -> bool {
        self.outcome == Outcome::Pass || self.method == Method::Skipped
    }

    /// How many elements have an allowance that says something.
    pub(crate) fn judged(&self) -> usize {
        self.total - self.undecided - self.loose
    }

    /// `actual` has the expected type.
    pub(super) fn new(expected: &Expected, actual: &Tensor, inputs: &[Tensor]) -> Self {
        let Expected { tensor, allowance, rms_limit, method, .. } = expected;
        let (total, tally) = (tensor.len(), Tally::of(expected, actual));
        let rms_error = tally.rms_error(total);
        let Tally { undecided, loose, used, wrong, worst, .. } = tally;
        let roughness =
            expected.roughness_limit.map(|limit| [roughness(errors(tensor, actual)), limit]);
        let is_far_off = !wrong.is_empty()
            || rms_limit.is_some_and(|limit| rms_error > limit)
            || roughness.is_some_and(|[roughness, limit]| roughness > limit);
        let suspects = expected.suspects.iter();
        let misfits =
            suspects.filter_map(|suspect| Some((suspect, suspect.misfit(tensor, actual)?)));
        let likest = misfits.min_by(|a, b| a.1.total_cmp(&b.1));
        let fails = is_far_off || likest.is_some();
        // A large error has something of every suspect in it.
        let named = likest.filter(|&(_, misfit)| wrong.is_empty() && misfit < 0.5 || !is_far_off);
        Self {
            outcome: match fails {
                true => Outcome::Fail,
                false if 2 * (undecided + loose) <= total => Outcome::Pass,
                false => Outcome::Undecided,
            },
            method: *method,
            ty: tensor.ty().to_string(),
            total,
            wrong: wrong.len(),
            undecided,
            causes: if undecided + loose > 0 { expected.causes.clone() } else { Vec::new() },
            loose,
            worst: worst.map(|(position, _)| Difference {
                range: expected.range(position),
                ..allowance.difference(position, tensor, actual)
            }),
            used,
            pattern: fails.then(|| pattern::find(expected, actual, &wrong, inputs)).flatten(),
            suspect: named.map(|(suspect, _)| suspect.looks_like.clone()),
            rms_error,
            rms_limit: *rms_limit,
            roughness,
        }
    }
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(match self {
            Self::Pass => "pass",
            Self::Fail => "FAIL",
            Self::Undecided => "UNDECIDED",
        })
    }
}

/// A line for each result, with indented details under those that fail.
impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let findings = self.results.iter().enumerate();
        let findings = findings.map(|(position, finding)| format!("result {position}: {finding}"));
        let mismatch = self.mismatch.iter().map(|why| quoted(why));
        f.write_str(&mismatch.chain(findings).collect::<Vec<_>>().join("\n"))
    }
}

impl fmt::Display for Finding {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Self { ty, method, total, wrong, undecided, loose, rms_error, .. } = self;
        write!(f, "{ty} ({method}): ")?;
        match self.outcome {
            Outcome::Fail if *wrong > 0 => write!(f, "{wrong} of {total} elements wrong")?,
            Outcome::Fail => write!(f, "no element is far off, but together they are")?,
            _ if *method == Method::Skipped => return write!(f, "not judged"),
            Outcome::Undecided => write!(f, "fewer than half of the elements could be judged")?,
            Outcome::Pass if self.used == 0.0 => write!(f, "equal")?,
            Outcome::Pass => {
                write!(f, "within {:.0}% of the allowance", (100.0 * self.used).ceil())?
            }
        }
        if *undecided > 0 {
            write!(f, "; {undecided} of {total} undecided")?;
        }
        if *loose > 0 {
            write!(f, "; {loose} of {total} may be off by more than the result's size")?;
        }
        self.causes.iter().try_for_each(|cause| write!(f, "\n  undecided since {cause}"))?;
        if let Some(worst) = &self.worst {
            write!(f, "\n  worst {worst}")?;
        }
        if let Some(limit) = self.rms_limit.filter(|limit| rms_error > limit) {
            write!(f, "\n  RMS error {rms_error:.1e}, where {limit:.1e} is allowed")?;
        }
        if let Some([roughness, limit]) =
            self.roughness.filter(|[roughness, limit]| roughness > limit)
        {
            write!(
                f,
                "\n  neighbours' errors differ by {roughness:.1e} on average, where {limit:.1e} is allowed"
            )?;
        }
        self.suspect.iter().try_for_each(|suspect| write!(f, "\n  looks like: {suspect}"))?;
        self.pattern.iter().try_for_each(|pattern| write!(f, "\n  pattern: {pattern}"))
    }
}
