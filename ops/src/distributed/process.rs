//! The process grid, one process of it, and its streams to the world outside.

use std::collections::{BTreeMap, VecDeque};
use std::fmt;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::scheduler::Scheduler;
use crate::ir::Module;
use crate::op::field;
use crate::prelude::*;

/// Each process takes threads of its own.
const MOST_PROCESSES: usize = 1024;

/// The size of the process grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Grid {
    pub replicas: u32,
    pub partitions: u32,
}

impl Grid {
    /// One process.
    pub const SINGLE: Self = Self { replicas: 1, partitions: 1 };

    /// The grid that a module's `mhlo.num_replicas` and `mhlo.num_partitions` declare.
    pub fn declared(module: &Module) -> Option<Self> {
        let count = |name| {
            u32::try_from(field::<i64>(&module.attributes, name, None).ok()?)
                .ok()
                .filter(|&count| count > 0)
        };
        match (count("mhlo.num_replicas"), count("mhlo.num_partitions")) {
            (None, None) => None,
            (replicas, partitions) => {
                Some(Self { replicas: replicas.unwrap_or(1), partitions: partitions.unwrap_or(1) })
            }
        }
    }

    /// The number of processes.
    pub fn processes(self) -> usize {
        (self.replicas as usize).saturating_mul(self.partitions as usize)
    }

    /// Fails unless shlo can simulate this many processes.
    pub fn check_size(self) -> Result<()> {
        if (1..=MOST_PROCESSES).contains(&self.processes()) {
            return Ok(());
        }
        Err(Error::runtime(format!(
            "the grid is {self}, but shlo simulates from 1 to {MOST_PROCESSES} processes"
        )))
    }

    /// The spec's flattened id.
    pub(super) fn flatten(self, replica_id: usize, partition_id: usize) -> usize {
        replica_id * self.partitions as usize + partition_id
    }

    /// The replica id and the partition id of a flattened id.
    pub(super) fn position(self, id: usize) -> (usize, usize) {
        (id / self.partitions as usize, id % self.partitions as usize)
    }
}

impl fmt::Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} × {} (replicas × partitions)", self.replicas, self.partitions)
    }
}

/// The other ends of `infeed` and `outfeed`. Clones share them.
#[derive(Clone, Default)]
pub struct Feeds(Arc<Mutex<Streams>>);

#[derive(Default)]
struct Streams {
    infeed: VecDeque<Tensor>,
    /// By flattened process id.
    outfeed: BTreeMap<usize, Vec<Tensor>>,
}

impl Feeds {
    /// Feeds from which all processes read `infeed`, each tensor going to the first that asks.
    pub fn new(infeed: impl IntoIterator<Item = Tensor>) -> Self {
        Self(Arc::new(Mutex::new(Streams {
            infeed: infeed.into_iter().collect(),
            ..Streams::default()
        })))
    }

    /// Takes all that was written so far: each process's tensors in turn.
    pub fn take_outfeed(&self) -> Vec<Tensor> {
        std::mem::take(&mut self.streams().outfeed).into_values().flatten().collect()
    }

    pub(super) fn read(&self) -> Option<Tensor> {
        self.streams().infeed.pop_front()
    }

    pub(super) fn write(&self, process: usize, tensors: Vec<Tensor>) {
        self.streams().outfeed.entry(process).or_default().extend(tensors);
    }

    fn streams(&self) -> MutexGuard<'_, Streams> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// One process of a grid. By default it is the only one, and has nothing to read.
#[derive(Clone)]
pub struct Process {
    /// Its flattened id.
    pub(crate) id: usize,
    pub(crate) feeds: Feeds,
    /// Whether it is a device of a mesh, and so holds only its own shard of each value.
    pub(crate) is_device: bool,
    /// Counts its evaluations of `rng`, so that no two draw the same numbers.
    pub(crate) random_draws: u64,
    pub(super) scheduler: Arc<Scheduler>,
}

impl Default for Process {
    fn default() -> Self {
        let scheduler = Arc::new(Scheduler::new(Grid::SINGLE));
        Self { id: 0, feeds: Feeds::default(), is_device: false, random_draws: 0, scheduler }
    }
}

impl Process {
    pub fn grid(&self) -> Grid {
        self.scheduler.grid
    }

    /// Its replica id and its partition id.
    pub(crate) fn position(&self) -> (usize, usize) {
        self.grid().position(self.id)
    }
}
