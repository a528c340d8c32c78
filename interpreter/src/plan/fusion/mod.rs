//! Fusion: runs a connected group of elementwise ops, and the views that feed it, as one op.
//!
//! Each step still rounds to its declared type, so the bits stay those of the separate ops.

mod group;
mod kernel;

pub(super) use self::group::fuse;
pub(crate) use self::kernel::Fusion;
