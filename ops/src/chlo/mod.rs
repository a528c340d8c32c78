//! The CHLO dialect: functions that frameworks emit and compilers decompose.

use crate::op::Definition;

pub(crate) const OPS: &[Definition] = &[];
