//! The ops of self-checking programs.

use crate::op::Definition;

pub(crate) const OPS: &[Definition] = &[];
