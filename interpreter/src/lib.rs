//! Parses, verifies, plans and executes StableHLO programs.
//!
//! Internal to shlo: the supported API is the `shlo` crate.

pub mod cost;
mod execute;
mod gradient;
pub mod inspect;
mod options;
pub mod passes;
mod plan;
pub mod profile;
mod program;
pub mod syntax;
mod verify;

pub use execute::{Executable, Observer, Progress, Run, with_large_stack};
pub use options::{Backend, Options};
pub use program::Program;
