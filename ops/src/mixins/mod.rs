//! The ops of MLIR's `arith`, `shape` and `tensor` dialects that dynamic programs mix in.

use crate::op::Definition;

pub(crate) const OPS: &[Definition] = &[];
