//! Describes a program without running it.

mod graph;
mod summary;

pub use self::graph::graph;
pub use self::summary::{OpUse, Summary};
