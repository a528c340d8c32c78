//! `reduce_scatter`: like `all_reduce`, but each process gets only its own part of the result.

use super::collective::{
    Collective, check_dimension, check_operands, computation_element, output_checked,
    reduction_cost, split, tensors,
};
use super::groups::{ChannelHandle, Groups, Rules, Strategy, channel_id, off_the_grid};
use crate::prelude::*;
use crate::reduction::accuracy_of;

attributes! {
    pub struct ReduceScatter {
        scatter_dimension: i64,
        replica_groups: Attribute,
        channel_handle: Option<ChannelHandle>,
        use_global_device_ids: bool = false,
    }
}

impl ReduceScatter {
    fn groups(&self, op: &Signature) -> Result<Groups> {
        let strategy =
            Strategy::of_ids("C6", channel_id(&self.channel_handle), self.use_global_device_ids)?;
        let rules = Rules { unique: "C3", range: "C5", cover: Some("C4"), ragged: false };
        Groups::new(op, &self.replica_groups, strategy, rules)
    }
}

impl Op for ReduceScatter {
    const NAME: &'static str = "stablehlo.reduce_scatter";
    const KIND: Kind = Kind::ReduceAcrossProcesses;
    const SYNTAX: Syntax = Syntax::GENERIC;
    const TYPES: TypeSet = TypeSet::PLAIN_OR_PER_TENSOR;
    const CONSTRAINTS: &'static [&'static str] =
        &["I1", "C1", "C2", "C3", "C4", "C5", "C6", "C7", "C8", "C9"];
    const HAS_REGIONS: bool = true;

    fn infer(&self, op: &Signature) -> Result<Vec<Inferred>> {
        let [operand] = op.tensors()?;
        let element = computation_element("C7", op, &check_operands("I1", op)?)?;
        let dimension =
            check_dimension("C2", "scatter_dimension", self.scatter_dimension, operand)?;
        let (mut shape, whole) = (operand.shape.clone(), operand.shape[dimension]);
        require!(
            _,
            whole != Dim::Static(0),
            "dimension {dimension} of {operand} is scattered, so it must not be empty"
        );
        shape[dimension] =
            match Groups::if_known(self.groups(op))?.and_then(|groups| groups.size(op)) {
                Some(size) => part_of(whole, size)?,
                None => Dim::DYNAMIC,
            };
        let declared = op.result(0).ok().and_then(|result| result.shape.get(dimension)?.size());
        require!(
            C8,
            declared.is_none_or(|part| part > 0 && whole.allows(|whole| whole % part == 0)),
            "dimension {dimension} of the result must divide that of {operand}"
        );
        Ok(vec![Inferred::tensor(("C8", shape), ("C9", element))])
    }

    fn supported(&self, op: &Signature) -> Result<()> {
        self.groups(op).map(drop)
    }

    fn has_effects(&self) -> bool {
        true
    }

    fn evaluate(&self, io: &mut Io) -> Result<()> {
        let groups = self.groups(&io.signature())?;
        let group = groups.of(io.executor.process())?;
        let collective =
            Collective::new(io, "reduce_scatter", channel_id(&self.channel_handle), group);
        let (dimension, receiver_index) =
            (self.scatter_dimension as usize, collective.index().unwrap_or(0));
        part_of(io.operand(0).shape()[dimension].into(), collective.size())
            .map_err(off_the_grid)?;
        let reduced_value = collective.reduce(io, &tensors(io))?;
        let part = split(&reduced_value[0], collective.size(), dimension, receiver_index)?;
        output_checked(io, &[part])
    }
}

impl Costed for ReduceScatter {
    fn cost(&self, op: &Signature) -> Cost {
        reduction_cost(op)
    }
}

impl Accurate for ReduceScatter {
    fn accuracy(&self, op: &Signature) -> Accuracy {
        accuracy_of(
            &op.regions[0],
            self.groups(op).ok().and_then(|groups| groups.size(op)).unwrap_or(1),
        )
    }
}

impl Differentiable for ReduceScatter {}

/// The size of each process's part of the scattered dimension.
fn part_of(whole: Dim, group_size: usize) -> Result<Dim> {
    let part = whole
        .map(|size| size / group_size as i128)
        .filter(|_| whole.allows(|size| size % group_size == 0));
    part.ok_or_else(|| {
        Error::constraint(
            "C1",
            format!(
                "a dimension of size {whole} cannot be scattered evenly over {group_size} processes"
            ),
        )
    })
}
