//! Ops that apply a body across dimensions or windows.

use crate::op::Definition;

pub(crate) const OPS: &[Definition] = &[];
