//! Random numbers.

use crate::op::Definition;

pub(crate) const OPS: &[Definition] = &[];
