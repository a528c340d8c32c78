//! `custom_call` and the targets that shlo knows.

use crate::op::Definition;

pub(crate) const OPS: &[Definition] = &[];
