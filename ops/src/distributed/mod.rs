//! Ops that communicate, and the grid of processes that they run on.

mod after_all;
mod all_gather;
mod all_reduce;
mod all_to_all;
mod async_done;
mod async_start;
mod collective;
mod collective_broadcast;
mod collective_permute;
mod collective_reduce;
mod create_token;
mod cross_replica_sum;
mod groups;
mod infeed;
mod launch;
pub(crate) mod mesh;
mod outfeed;
mod point_to_point;
mod process;
mod process_id;
mod recv;
mod reduce_scatter;
mod run_parallel;
mod scheduler;
mod send;

pub(crate) use self::collective::Collective;
pub use self::launch::{STACK_BYTES, launch};
pub use self::process::{Feeds, Grid, Process};
use crate::op::Definition;

pub(crate) const OPS: &[Definition] = &[
    Definition::of::<after_all::AfterAll>(),
    Definition::of::<all_gather::AllGather>(),
    Definition::of::<all_reduce::AllReduce>(),
    Definition::of::<all_to_all::AllToAll>(),
    Definition::of::<async_done::AsyncDone>(),
    Definition::of::<async_start::AsyncStart>(),
    Definition::of::<collective_broadcast::CollectiveBroadcast>(),
    Definition::of::<collective_permute::CollectivePermute>(),
    Definition::of::<collective_reduce::CollectiveReduce>(),
    Definition::of::<create_token::CreateToken>(),
    Definition::of::<cross_replica_sum::CrossReplicaSum>(),
    Definition::of::<infeed::Infeed>(),
    Definition::of::<outfeed::Outfeed>(),
    Definition::of::<process_id::PartitionId>(),
    Definition::of::<recv::Recv>(),
    Definition::of::<reduce_scatter::ReduceScatter>(),
    Definition::of::<process_id::ReplicaId>(),
    Definition::of::<run_parallel::RunParallel>(),
    Definition::of::<send::Send>(),
];
