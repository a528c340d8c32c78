//! Ops that communicate, and the grid of processes that they run on.

use crate::op::Definition;

pub(crate) const OPS: &[Definition] = &[];

/// One process of the grid.
#[derive(Clone, Debug, Default)]
pub struct Process {
    pub replica_id: u32,
    pub partition_id: u32,
    /// How many times it has evaluated `rng`.
    pub(crate) random_draws: u64,
}
