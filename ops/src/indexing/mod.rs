//! Ops that read or write at computed indices.

use crate::op::Definition;

pub(crate) const OPS: &[Definition] = &[];
