//! Contractions, convolutions and batch normalisation.

use crate::op::Definition;

pub(crate) const OPS: &[Definition] = &[];
