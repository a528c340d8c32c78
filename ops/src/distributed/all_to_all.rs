//! `all_to_all`: each process of a group sends one part of each operand to every other.

use super::collective::{Collective, check_dimension, check_operands, concatenate, split, tensors};
use super::groups::{ChannelHandle, Groups, Rules, Strategy, channel_id, off_the_grid};
use crate::prelude::*;

attributes! {
    pub struct AllToAll {
        split_dimension: i64,
        concat_dimension: i64,
        split_count: i64,
        replica_groups: Attribute,
        channel_handle: Option<ChannelHandle>,
    }
}

impl AllToAll {
    fn groups(&self, op: &Signature) -> Result<Groups> {
        let strategy = Strategy::of_channel(channel_id(&self.channel_handle));
        let rules = Rules { unique: "C5", range: "C7", cover: Some("C6"), ragged: false };
        Groups::new(op, &self.replica_groups, strategy, rules)
    }

    fn check_group_size(&self, size: usize) -> Result<()> {
        let count = self.split_count;
        require!(
            C8,
            size as i64 == count,
            "a group must have {count} processes, as split_count says, not {size}"
        );
        Ok(())
    }
}

impl Op for AllToAll {
    const NAME: &'static str = "stablehlo.all_to_all";
    const SYNTAX: Syntax = Syntax::GENERIC;
    const TYPES: TypeSet = TypeSet::PLAIN_OR_PER_TENSOR;
    const CONSTRAINTS: &'static [&'static str] =
        &["I1", "C1", "C2", "C3", "C4", "C5", "C6", "C7", "C8", "C9"];

    fn infer(&self, op: &Signature) -> Result<Vec<Inferred>> {
        let split_count = self.split_count;
        require!(C4, split_count > 0, "split_count must be positive, not {split_count}");
        if let Some(groups) = Groups::if_known(self.groups(op))? {
            self.check_group_size(groups.listed_size().unwrap_or(0))?;
        }
        let exchanged = |operand: &TensorType| {
            let split = check_dimension("C1", "split_dimension", self.split_dimension, operand)?;
            let concat = check_dimension("C3", "concat_dimension", self.concat_dimension, operand)?;
            require!(
                C2,
                operand.shape[split].allows(|size| size.is_multiple_of(split_count as usize)),
                "dimension {split} of {operand} cannot be split into {split_count} equal parts"
            );
            let (mut result, count) = (operand.clone(), i128::from(split_count));
            let too_large = || Error::constraint("C9", "the result is too large");
            result.shape[split] =
                result.shape[split].map(|size| size / count).ok_or_else(too_large)?;
            result.shape[concat] =
                result.shape[concat].map(|size| size * count).ok_or_else(too_large)?;
            Ok(Inferred::new("C9", result))
        };
        check_operands("I1", op)?.into_iter().map(exchanged).collect()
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
        let collective = Collective::new(io, "all_to_all", channel_id(&self.channel_handle), group);
        let (split_count, receiver_index) = (collective.size(), collective.index().unwrap_or(0));
        self.check_group_size(split_count).map_err(off_the_grid)?;
        for senders in collective.share(tensors(io))?.chunks(split_count) {
            let part = |operand| {
                split(operand, split_count, self.split_dimension as usize, receiver_index)
            };
            let scattered_parts: Vec<_> = senders.iter().map(part).collect::<Result<_>>()?;
            io.output(concatenate(&scattered_parts, self.concat_dimension as usize)?)?;
        }
        Ok(())
    }
}

impl Costed for AllToAll {}

impl Accurate for AllToAll {}

impl Differentiable for AllToAll {}
