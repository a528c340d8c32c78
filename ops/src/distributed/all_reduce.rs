//! `all_reduce`: combines the operands of the processes of each group, as a left fold.

use super::collective::{Collective, check_operands, computation_element, reduction_cost, tensors};
use super::groups::{ChannelHandle, Groups, Rules, Strategy, channel_id};
use crate::prelude::*;
use crate::reduction::accuracy_of;

attributes! {
    pub struct AllReduce {
        replica_groups: Attribute,
        channel_handle: Option<ChannelHandle>,
        use_global_device_ids: bool = false,
    }
}

impl AllReduce {
    fn groups(&self, op: &Signature) -> Result<Groups> {
        let strategy =
            Strategy::of_ids("C4", channel_id(&self.channel_handle), self.use_global_device_ids)?;
        let rules = Rules { unique: "C1", range: "C3", cover: Some("C2"), ragged: true };
        Groups::new(op, &self.replica_groups, strategy, rules)
    }
}

impl Op for AllReduce {
    const NAME: &'static str = "stablehlo.all_reduce";
    const KIND: Kind = Kind::ReduceAcrossProcesses;
    const SYNTAX: Syntax = Syntax::GENERIC;
    const TYPES: TypeSet = TypeSet::PLAIN_OR_PER_TENSOR;
    const CONSTRAINTS: &'static [&'static str] = &["I1", "C1", "C2", "C3", "C4", "C5", "C6", "C7"];
    const HAS_REGIONS: bool = true;

    fn infer(&self, op: &Signature) -> Result<Vec<Inferred>> {
        let operands = check_operands("I1", op)?;
        Groups::if_known(self.groups(op))?;
        let element = computation_element("C5", op, &operands)?;
        let result =
            |operand: &TensorType| Inferred::tensor(("C6", operand.shape.clone()), ("C7", element));
        Ok(operands.into_iter().map(result).collect())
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
        let collective = Collective::new(io, "all_reduce", channel_id(&self.channel_handle), group);
        let results = collective.reduce(io, &tensors(io))?;
        io.output_all(results.iter().cloned())
    }
}

impl Costed for AllReduce {
    fn cost(&self, op: &Signature) -> Cost {
        reduction_cost(op)
    }
}

impl Accurate for AllReduce {
    fn accuracy(&self, op: &Signature) -> Accuracy {
        accuracy_of(
            &op.regions[0],
            self.groups(op).ok().and_then(|groups| groups.size(op)).unwrap_or(1),
        )
    }
}

impl Differentiable for AllReduce {}
