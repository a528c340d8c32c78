//! `send`: puts tensors into a channel, without waiting for their receiver.

use super::collective::tensors;
use super::groups::ChannelHandle;
use super::point_to_point::{DEVICE_TO_HOST, Route, check_payload_and_token};
use crate::prelude::*;

attributes! {
    pub struct Send {
        channel_handle: ChannelHandle,
        is_host_transfer: bool = false,
        source_target_pairs: Option<Tensor>,
    }
}

impl Op for Send {
    const NAME: &'static str = "stablehlo.send";
    const SYNTAX: Syntax = Syntax::GENERIC;
    const TYPES: TypeSet = TypeSet::ANY;
    const CONSTRAINTS: &'static [&'static str] = &["I1", "I2", "C1", "C2", "C3", "C4", "C5"];

    fn infer(&self, op: &Signature) -> Result<Vec<Inferred>> {
        check_payload_and_token(["I2", "I1", "I2"], "operand", &op.operands)?;
        self.plan(op)?;
        Ok(vec![Inferred::new("", Type::Token)])
    }

    fn has_effects(&self) -> bool {
        true
    }

    fn evaluate(&self, io: &mut Io) -> Result<()> {
        let route = &self.plan(&io.signature())?;
        route.send(io, tensors(io))?;
        io.output(Value::Token)
    }
}

impl Send {
    fn plan(&self, op: &Signature) -> Result<Route> {
        let host = self.is_host_transfer.then_some(DEVICE_TO_HOST);
        Route::of_channel(op, &self.channel_handle, host, self.source_target_pairs.as_ref())
    }
}

impl Costed for Send {}

impl Accurate for Send {}

impl Differentiable for Send {}
