//! The Shardy dialect.

use crate::op::Definition;

pub(crate) const OPS: &[Definition] = &[];
