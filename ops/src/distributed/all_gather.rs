//! `all_gather`: concatenates the operands of the processes of each group.

use super::Grid;
use super::collective::{
    Collective, check_dimension, check_operands, concatenate, output_checked, tensors,
};
use super::groups::{ChannelHandle, Groups, Rules, Strategy, channel_id};
use crate::prelude::*;

attributes! {
    pub struct AllGather {
        all_gather_dim: i64,
        replica_groups: Attribute,
        channel_handle: Option<ChannelHandle>,
        use_global_device_ids: bool = false,
    }
}

impl AllGather {
    fn groups(&self, op: &Signature) -> Result<Groups> {
        let strategy =
            Strategy::of_ids("C5", channel_id(&self.channel_handle), self.use_global_device_ids)?;
        let rules = Rules { unique: "C2", range: "C4", cover: Some("C3"), ragged: false };
        Groups::new(op, &self.replica_groups, strategy, rules)
    }
}

impl Op for AllGather {
    const NAME: &'static str = "stablehlo.all_gather";
    const SYNTAX: Syntax = Syntax::GENERIC;
    const TYPES: TypeSet = TypeSet::PLAIN_OR_PER_TENSOR;
    const CONSTRAINTS: &'static [&'static str] = &["I1", "C1", "C2", "C3", "C4", "C5", "C6"];

    fn infer(&self, op: &Signature) -> Result<Vec<Inferred>> {
        let group_size = Groups::if_known(self.groups(op))?.and_then(|groups| groups.size(op));
        // Without a declared grid, the dialect takes any multiple; the run checks the rest.
        let group_size =
            group_size.filter(|_| Grid::declared(op.module).is_some() || op.results.is_none());
        let gathered = |(index, operand): (usize, &TensorType)| {
            let dimension = check_dimension("C1", "all_gather_dim", self.all_gather_dim, operand)?;
            let (mut result, part) = (operand.clone(), operand.shape[dimension]);
            require!(
                _,
                part != Dim::Static(0),
                "dimension {dimension} of {operand} is gathered, so it must not be empty"
            );
            let declared =
                op.result(index).ok().and_then(|result| result.shape.get(dimension)?.size());
            require!(
                C6,
                declared.is_none_or(|whole| whole > 0 && part.allows(|part| whole % part == 0)),
                "dimension {dimension} of the result must be a multiple of that of {operand}"
            );
            let whole =
                group_size.map_or(Some(Dim::DYNAMIC), |size| part.map(|part| part * size as i128));
            result.shape[dimension] =
                whole.ok_or_else(|| Error::constraint("C6", "the result is too large"))?;
            Ok(Inferred::new("C6", result))
        };
        check_operands("I1", op)?.into_iter().enumerate().map(gathered).collect()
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
        let collective = Collective::new(io, "all_gather", channel_id(&self.channel_handle), group);
        let gather = |parts: &Vec<Tensor>| concatenate(parts, self.all_gather_dim as usize);
        let results =
            collective.combine(tensors(io), |lists| lists.iter().map(gather).collect())?;
        output_checked(io, &results)
    }
}

impl Costed for AllGather {}

impl Accurate for AllGather {}

impl Differentiable for AllGather {}
