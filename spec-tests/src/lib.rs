//! The StableHLO conformance suite: vectors, their loader and reports.
//!
//! Internal to shlo: the supported API is the `shlo` crate.

mod case;
mod conform;
#[cfg(test)]
mod coverage;
mod expected_failures;
mod export;
mod judge;
mod recipe;
mod report;
mod selection;
mod suite;
mod value;
mod vector;
mod yaml;

pub use case::Case;
pub use conform::{Settings, conform};
pub use expected_failures::ExpectedFailures;
pub use export::{export, export_paths};
pub use report::{Outcome, Report, Scoreboard, Status};
pub use selection::{Selection, Shard};
pub use suite::Suite;
