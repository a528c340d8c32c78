//! When somebody else's result is right: the true value, the allowed error, and the comparison.
//!
//! An [`Oracle`] turns inputs into an [`Expectation`], which is plain data and judges results.
//! [`validate`] does so for several trials on a backend.

mod compare;
mod expectation;
mod files;
mod finding;
mod oracle;
mod pattern;
mod profile;
mod ranges;
mod runs;
mod search;
mod settings;
mod spread;
mod suspect;
mod tally;
#[cfg(test)]
mod tests;
mod validation;
mod wide;

pub use self::compare::{Allowance, Difference, Differences};
pub use self::expectation::{Expectation, Expected, Method};
pub use self::files::{Comparison, compare_files, validate_file};
pub use self::finding::{Finding, Outcome, Verdict};
pub use self::oracle::Oracle;
pub use self::profile::{Profile, Subject, accumulation_bound};
pub(crate) use self::search::SECOND_ANSWER;
pub use self::settings::{Settings, Tolerance};
pub use self::suspect::Suspect;
pub use self::validation::{
    Evidence, Validation, validate, validate_against, validate_or_fail, validate_with,
};
pub(crate) use self::validation::{ONE_ANSWER, VOID, is_void};
