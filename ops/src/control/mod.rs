//! Control flow, calls and tuples.

use crate::op::Definition;

pub(crate) const OPS: &[Definition] = &[];
