//! `collective_broadcast`: gives every process of a group the operands of its root.

use super::collective::{Collective, check_operands, rooted_operands, roots, without_roots, zeros};
use super::groups::{ChannelHandle, Groups, Rules, Strategy, channel_id};
use crate::prelude::*;

attributes! {
    pub struct CollectiveBroadcast {
        replica_groups: Attribute,
        channel_handle: Option<ChannelHandle>,
        has_dynamic_root: bool = false,
    }
}

impl CollectiveBroadcast {
    fn groups(&self, op: &Signature) -> Result<Groups> {
        let strategy = Strategy::of_channel(channel_id(&self.channel_handle));
        let rules = Rules { unique: "C1", range: "C2", cover: None, ragged: false };
        Groups::new(op, &self.replica_groups, strategy, rules)
    }
}

impl Op for CollectiveBroadcast {
    const NAME: &'static str = "stablehlo.collective_broadcast";
    const SYNTAX: Syntax = Syntax::GENERIC;
    const TYPES: TypeSet = TypeSet::PLAIN_OR_PER_TENSOR;
    const CONSTRAINTS: &'static [&'static str] = &["I1", "C1", "C2", "C3", "C4", "C5", "C6"];

    fn infer(&self, op: &Signature) -> Result<Vec<Inferred>> {
        let label = if self.has_dynamic_root { "C4" } else { "C3" };
        let operands = check_operands(label, op)?;
        let data = without_roots(label, &operands, self.has_dynamic_root)?;
        let group_size = Groups::if_known(self.groups(op))?.and_then(|groups| groups.size(op));
        let results = op.results.as_ref().map_or(data.len(), Vec::len);
        require!(C5, results == data.len(), "needs {} results, but has {results}", data.len());
        if let Some((constant, size)) = op.constant(data.len()).zip(group_size) {
            roots("C6", &constant, size)?;
        }
        Ok(data.iter().map(|&operand| Inferred::new(label, operand.clone())).collect())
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
            Collective::new(io, "collective_broadcast", channel_id(&self.channel_handle), group);
        if collective.index().is_none() {
            return (0..io.result_count()).try_for_each(|index| io.output(zeros(io, index)?));
        }
        let (operands, roots) =
            rooted_operands("C6", io, self.has_dynamic_root, collective.size())?;
        let shared = collective.share(operands)?;
        io.output_all(
            shared
                .chunks(collective.size())
                .zip(roots)
                .map(|(members, root)| members[root].clone()),
        )
    }
}

impl Costed for CollectiveBroadcast {}

impl Accurate for CollectiveBroadcast {}

impl Differentiable for CollectiveBroadcast {}
