//! Parses, verifies and transforms StableHLO programs, and runs them as they are written.
//!
//! Internal to shlo: the supported API is the `shlo` crate.

pub mod binary;
mod executable;
mod gradient;
pub mod inspect;
mod observer;
pub mod passes;
mod program;
mod reference;
pub mod stack;
pub mod supervisor;
mod support;
mod symbols;
pub mod syntax;
mod verify;
mod vhlo;

pub use executable::{Engine, Executable, Prepare, Run, Settings, Work};
pub use observer::{Observer, Progress, WATCHED};
pub use program::Program;
pub use stack::with_large_stack;
pub use verify::{actual_signature, has_static_types};
