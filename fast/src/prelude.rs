//! The names that nearly every fast path uses.

pub(crate) use shlo_interpreter::passes::Layout;
pub(crate) use shlo_kernels::{Isa, Tuning, taken, tuning};
pub(crate) use shlo_ops::prelude::*;

pub(crate) use crate::byte_kernel::ByteKernel;
pub(crate) use crate::lanes::{Lane, LaneBuilder, LaneProgram, Source};
pub(crate) use crate::paths::FastPath;
pub(crate) use crate::strided::Strided;
