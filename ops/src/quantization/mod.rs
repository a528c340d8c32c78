//! Conversions to and from quantized types.

use crate::op::Definition;

pub(crate) const OPS: &[Definition] = &[];
