//! When somebody else's result is right: the error that a profile allows, and the comparison.

mod compare;
mod profile;

pub use self::compare::{Allowance, Difference, Differences};
pub use self::profile::{Profile, Subject, accumulation_bound};
