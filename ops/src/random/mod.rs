//! Random numbers.

pub mod rng;
pub mod rng_bit_generator;

use crate::op::Definition;

pub(crate) const OPS: &[Definition] =
    &[Definition::of::<rng::Rng>(), Definition::of::<rng_bit_generator::RngBitGenerator>()];
