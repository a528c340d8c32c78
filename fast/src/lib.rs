//! shlo's fast backend: the planner, fusion and the fast path of each op. It gives the bits of the
//! reference backend, and falls back on an op's `evaluate` where it has nothing better.
//!
//! Internal to shlo: the supported API is the `shlo` crate.

mod byte_kernel;
mod compile;
pub mod cost;
mod elementwise;
mod execute;
mod lanes;
mod paths;
mod plan;
mod prelude;
pub mod profile;
mod strided;

pub use execute::{DEFAULT_TUNING, Fast, enlist_this_thread, thread_pool};
pub use paths::has_fast_path;
pub use shlo_kernels::{Isa, Tuning};
