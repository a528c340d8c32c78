//! `collective_reduce`: like `all_reduce`, but only the root of each group gets the results.

use super::collective::{
    Collective, check_operands, computation_element, reduction_cost, rooted_operands,
    without_roots, zeros,
};
use super::groups::{ChannelHandle, Groups, Rules, Strategy, channel_id};
use crate::prelude::*;
use crate::reduction::accuracy_of;

attributes! {
    pub struct CollectiveReduce {
        replica_groups: Attribute,
        channel_handle: Option<ChannelHandle>,
        use_global_device_ids: bool = false,
        has_dynamic_root: bool = false,
    }
}

impl CollectiveReduce {
    fn groups(&self, op: &Signature) -> Result<Groups> {
        let strategy = match Strategy::of_ids(
            "I3",
            channel_id(&self.channel_handle),
            self.use_global_device_ids,
        )? {
            Strategy::CrossReplicaAndPartition => Strategy::CrossPartition,
            strategy => strategy,
        };
        let rules = Rules { unique: "C1", range: "C2", cover: None, ragged: true };
        Groups::new(op, &self.replica_groups, strategy, rules)
    }
}

impl Op for CollectiveReduce {
    const NAME: &'static str = "stablehlo.collective_reduce";
    const KIND: Kind = Kind::ReduceAcrossProcesses;
    const SYNTAX: Syntax = Syntax::GENERIC;
    const TYPES: TypeSet = TypeSet::PLAIN_OR_PER_TENSOR;
    const CONSTRAINTS: &'static [&'static str] = &["I1", "I3", "C1", "C2", "C3", "C4"];
    const HAS_REGIONS: bool = true;

    fn infer(&self, op: &Signature) -> Result<Vec<Inferred>> {
        let operands = check_operands("C3", op)?;
        let data = without_roots("C3", &operands, self.has_dynamic_root)?;
        Groups::if_known(self.groups(op))?;
        let element = computation_element("C4", op, data)?;
        let result = |operand: &&TensorType| {
            Inferred::tensor(("C3", operand.shape.clone()), ("C4", element))
        };
        Ok(data.iter().map(result).collect())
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
            Collective::new(io, "collective_reduce", channel_id(&self.channel_handle), group);
        let Some(own) = collective.index() else {
            return (0..io.result_count()).try_for_each(|index| io.output(zeros(io, index)?));
        };
        let (operands, roots) =
            rooted_operands("C3", io, self.has_dynamic_root, collective.size())?;
        let totals = collective.reduce(io, &operands)?;
        for (index, (total, root)) in totals.iter().zip(roots).enumerate() {
            io.output(if root == own { total.clone() } else { zeros(io, index)? })?;
        }
        Ok(())
    }
}

impl Costed for CollectiveReduce {
    fn cost(&self, op: &Signature) -> Cost {
        reduction_cost(op)
    }
}

impl Accurate for CollectiveReduce {
    fn accuracy(&self, op: &Signature) -> Accuracy {
        accuracy_of(
            &op.regions[0],
            self.groups(op).ok().and_then(|groups| groups.size(op)).unwrap_or(1),
        )
    }
}

impl Differentiable for CollectiveReduce {}
