//! `collective_permute`: sends the operand from each source process to its target.

use super::collective::{check_operands, tensors};
use super::groups::{ChannelHandle, Strategy, channel_id};
use super::point_to_point::Route;
use crate::prelude::*;

attributes! {
    pub struct CollectivePermute {
        source_target_pairs: Tensor,
        channel_handle: Option<ChannelHandle>,
    }
}

impl Op for CollectivePermute {
    const NAME: &'static str = "stablehlo.collective_permute";
    const SYNTAX: Syntax = Syntax::GENERIC;
    const TYPES: TypeSet = TypeSet::PLAIN_OR_PER_TENSOR;
    const CONSTRAINTS: &'static [&'static str] = &["I1", "C1", "C2", "C3", "C4", "C5"];

    fn infer(&self, op: &Signature) -> Result<Vec<Inferred>> {
        let [operand] = op.tensors()?;
        check_operands("I1", op)?;
        self.plan(op)?;
        Ok(vec![Inferred::new("C5", operand.clone())])
    }

    fn has_effects(&self) -> bool {
        true
    }

    fn evaluate(&self, io: &mut Io) -> Result<()> {
        let route = &self.plan(&io.signature())?;
        route.send(io, tensors(io))?;
        route.receive(io, 1)
    }
}

impl CollectivePermute {
    fn plan(&self, op: &Signature) -> Result<Route> {
        let channel = channel_id(&self.channel_handle);
        Route::between_devices(
            op,
            "collective_permute",
            channel,
            &self.source_target_pairs,
            Strategy::of_channel(channel),
        )
    }
}

impl Costed for CollectivePermute {}

impl Accurate for CollectivePermute {}

impl Differentiable for CollectivePermute {}
