//! Whatever can run a program and be judged, behind one trait: shlo itself, a runner or a plugin.
//!
//! Internal to shlo: the supported API is the `shlo` crate.

mod options;
pub mod pjrt;
pub mod plugin;
pub mod programs;
pub mod runner;
pub mod trace;

pub use options::{Backend, Options};
