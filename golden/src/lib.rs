//! Tensor files, golden bundles and verdicts on a backend's StableHLO results.
//!
//! Internal to shlo: the supported API is the `shlo` crate.

pub mod bisect;
pub mod bundle;
pub mod cleanup;
pub mod files;
pub mod fuzz;
pub mod html;
pub mod inputs;
mod normal_form;
pub mod plugin;
pub mod programs;
pub mod random_program;
pub mod reproducer;
pub mod runner;
pub mod trace;
pub mod verdict;
