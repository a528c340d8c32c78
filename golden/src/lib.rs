//! Verdicts on a backend's StableHLO results, with the inputs, bundles and searches that need them.
//!
//! Internal to shlo: the supported API is the `shlo` crate.

pub mod bisect;
pub mod bundle;

pub mod fuzz;
pub mod html;
pub mod inputs;
mod normal_form;
pub mod plugin_calls;

pub mod random_program;
pub mod reproducer;

pub mod self_check;
mod threads;
pub mod verdict;
