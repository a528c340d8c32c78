//! Factorisations, linear solves and the Fourier transform.

use crate::op::Definition;

pub(crate) const OPS: &[Definition] = &[];
