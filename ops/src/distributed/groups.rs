//! How a collective op splits the grid into process groups.

use rustc_hash::FxHashSet;

use super::mesh::{AxisRef, Mesh};
use super::{Grid, Process};
use crate::ErrorKind;
use crate::op::FromAttribute;
use crate::prelude::*;

attributes! {
    pub struct ChannelHandle as "channel_handle" { handle: i64 = 0, kind as "type": i64 = 0 }
}

/// The spec's `channel_id`.
pub(super) fn channel_id(handle: &Option<ChannelHandle>) -> i64 {
    handle.as_ref().map_or(0, |channel| channel.handle)
}

/// What the ids in the groups stand for.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Strategy {
    CrossReplica,
    CrossPartition,
    CrossReplicaAndPartition,
    FlattenedIds,
}

impl Strategy {
    /// That of an op with no `use_global_device_ids`.
    pub fn of_channel(channel_id: i64) -> Self {
        if channel_id > 0 { Self::CrossPartition } else { Self::CrossReplica }
    }

    /// That of an op with `use_global_device_ids`, which under `label` needs a channel.
    pub fn of_ids(label: &str, channel_id: i64, use_global_device_ids: bool) -> Result<Self> {
        require!(
            (label),
            channel_id > 0 || !use_global_device_ids,
            "use_global_device_ids needs a positive channel id, not {channel_id}"
        );
        Ok(match (use_global_device_ids, channel_id > 0) {
            (true, _) => Self::FlattenedIds,
            (false, true) => Self::CrossReplicaAndPartition,
            (false, false) => Self::CrossReplica,
        })
    }

    /// How many ids there are on `grid`, and what they are ids of.
    fn ids(self, grid: Grid) -> (usize, &'static str) {
        match self {
            Self::CrossReplica | Self::CrossReplicaAndPartition => {
                (grid.replicas as usize, "replica")
            }
            Self::CrossPartition => (grid.partitions as usize, "partition"),
            Self::FlattenedIds => (grid.processes(), "process"),
        }
    }

    /// Checks that `id` is on `grid`.
    pub fn check_id(self, label: &str, id: usize, grid: Grid) -> Result<()> {
        let (count, kind) = self.ids(grid);
        require!((label), id < count, "there is no {kind} {id}, as the grid is {grid}");
        Ok(())
    }

    /// The id by which groups name `process`.
    pub fn id_of(self, process: &Process) -> usize {
        match self {
            Self::CrossReplica | Self::CrossReplicaAndPartition => process.position().0,
            Self::CrossPartition => process.position().1,
            Self::FlattenedIds => process.id,
        }
    }

    /// The flattened ids of the process group that `ids` make with `process`.
    pub fn expand(self, ids: &[usize], process: &Process) -> Vec<usize> {
        let (grid, (replica, partition)) = (process.grid(), process.position());
        let replicas_of = |partition| ids.iter().map(move |&id| grid.flatten(id, partition));
        match self {
            Self::CrossReplica => replicas_of(partition).collect(),
            Self::CrossPartition => ids.iter().map(|&id| grid.flatten(replica, id)).collect(),
            Self::CrossReplicaAndPartition => {
                (0..grid.partitions as usize).flat_map(replicas_of).collect()
            }
            Self::FlattenedIds => ids.to_vec(),
        }
    }
}

/// The labels under which an op states the rules for its `replica_groups`.
#[derive(Clone, Copy)]
pub(super) struct Rules {
    pub unique: &'static str,
    pub range: &'static str,
    /// That every id is in a group; `None` if some may be left out.
    pub cover: Option<&'static str>,
    /// Whether -1 may fill up the shorter groups.
    pub ragged: bool,
}

attributes! {
    struct MeshAxes as "replica_group_mesh_axes" { mesh: Attribute, axes: Vec<AxisRef> = Vec::new() }
}

/// Checked `replica_groups`.
pub struct Groups {
    /// With none, all ids make one group, as in XLA.
    ids: Vec<Vec<usize>>,
    strategy: Strategy,
    rules: Rules,
}

impl Groups {
    /// Reads the groups, and checks them against the grid if the module declares one.
    pub(super) fn new(
        op: &Signature,
        attribute: &Attribute,
        strategy: Strategy,
        rules: Rules,
    ) -> Result<Self> {
        let ids = match attribute {
            Attribute::Struct { .. } => {
                let MeshAxes { mesh, axes } = MeshAxes::from_attribute(attribute)?;
                let mesh = Mesh::from_attribute(&mesh, op.module)?;
                let ids = |group: Vec<usize>| {
                    group.iter().map(|&position| mesh.device_ids[position]).collect()
                };
                mesh.groups(&mesh.spans(&axes)?).into_iter().map(ids).collect()
            }
            _ => listed(
                &Tensor::from_attribute(attribute)
                    .map_err(|error| error.context("replica_groups"))?,
                rules,
            )?,
        };
        let groups = Self { ids, strategy, rules };
        require!(
            _,
            strategy != Strategy::FlattenedIds || !groups.ids.is_empty(),
            "use_global_device_ids needs replica_groups that are not empty"
        );
        let (mut seen, count) = (FxHashSet::default(), groups.count());
        for &id in groups.ids.iter().flatten() {
            require!((rules.unique), seen.insert(id), "replica_groups have the id {id} twice");
        }
        if let Some(id) =
            groups.ids.iter().flatten().find(|&&id| id >= count && rules.cover.is_some())
        {
            return Err(Error::constraint(
                rules.range,
                format!("replica_groups have {count} ids, so each must be below that, not {id}"),
            ));
        }
        Grid::declared(op.module).map_or(Ok(()), |grid| groups.check(grid))?;
        Ok(groups)
    }

    /// For `infer`: `None` for groups that are valid, but that shlo cannot list.
    pub(super) fn if_known(groups: Result<Self>) -> Result<Option<Self>> {
        match groups {
            Err(error) if error.kind() == ErrorKind::Unsupported => Ok(None),
            groups => groups.map(Some),
        }
    }

    fn count(&self) -> usize {
        self.ids.iter().map(Vec::len).sum()
    }

    /// The spec's `dim(replica_groups, 1)`; `None` if there are no groups.
    pub(super) fn listed_size(&self) -> Option<usize> {
        self.ids.first().map(Vec::len)
    }

    /// The spec's `dim(process_groups, 1)`, if it is known before the run.
    pub(super) fn size(&self, op: &Signature) -> Option<usize> {
        let grid = Grid::declared(op.module);
        let listed = self.listed_size().or_else(|| Some(self.strategy.ids(grid?).0))?;
        match self.strategy {
            Strategy::CrossReplicaAndPartition => listed.checked_mul(grid?.partitions as usize),
            _ => Some(listed),
        }
    }

    fn check(&self, grid: Grid) -> Result<()> {
        let ((wanted, kind), count) = (self.strategy.ids(grid), self.count());
        if let Some(label) = self.rules.cover.filter(|_| count > 0) {
            require!(
                (label),
                count == wanted,
                "replica_groups must name each {kind} once, but have {count} ids, and the grid is {grid}"
            );
        }
        self.ids
            .iter()
            .flatten()
            .try_for_each(|&id| self.strategy.check_id(self.rules.range, id, grid))
    }

    /// The flattened ids of the group of `process`; none if it is in no group.
    pub(super) fn of(&self, process: &Process) -> Result<Vec<usize>> {
        self.check(process.grid()).map_err(off_the_grid)?;
        let all = [Vec::from_iter(0..self.strategy.ids(process.grid()).0)];
        let groups = if self.ids.is_empty() { &all[..] } else { &self.ids };
        let own = groups.iter().find(|group| group.contains(&self.strategy.id_of(process)));
        Ok(own.map_or(Vec::new(), |ids| self.strategy.expand(ids, process)))
    }
}

/// A constraint that the actual grid breaks, as a failure at run time.
pub(super) fn off_the_grid(error: Error) -> Error {
    error
        .context("the program was written for another grid of processes")
        .with_kind(ErrorKind::Runtime)
}

fn listed(table: &Tensor, rules: Rules) -> Result<Vec<Vec<usize>>> {
    require!(
        _,
        table.rank() == 2 && table.element_type() == ElementType::I64,
        "replica_groups must be a matrix of i64, not a {}",
        table.ty()
    );
    let id = |&id: &i64| {
        let negative =
            || Error::constraint(rules.range, format!("replica_groups have the negative id {id}"));
        usize::try_from(id).map_err(|_| negative())
    };
    let group =
        |row: &[i64]| row.iter().filter(|&&id| !(rules.ragged && id == -1)).map(id).collect();
    let mut groups: Vec<Vec<usize>> =
        table.data::<i64>().chunks(table.shape()[1].max(1)).map(group).collect::<Result<_>>()?;
    groups.retain(|group| !group.is_empty());
    Ok(groups)
}
