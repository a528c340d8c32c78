//! `recv`: takes tensors out of a channel, waiting until they come.

use super::groups::ChannelHandle;
use super::point_to_point::{HOST_TO_DEVICE, Route, check_payload_and_token, check_token};
use crate::prelude::*;

attributes! {
    pub struct Recv {
        channel_handle: ChannelHandle,
        is_host_transfer: bool = false,
        source_target_pairs: Option<Tensor>,
    }
}

impl Op for Recv {
    const NAME: &'static str = "stablehlo.recv";
    const SYNTAX: Syntax = Syntax::GENERIC;
    const TYPES: TypeSet = TypeSet::ANY;
    const CONSTRAINTS: &'static [&'static str] = &["I1", "C1", "C2", "C3", "C4", "C5"];

    fn infer(&self, op: &Signature) -> Result<Vec<Inferred>> {
        check_token(op)?;
        check_payload_and_token(["", "", ""], "result", op.result_types())?;
        self.plan(op)?;
        Ok(Inferred::all("", op.result_types().to_vec()))
    }

    fn has_effects(&self) -> bool {
        true
    }

    fn evaluate(&self, io: &mut Io) -> Result<()> {
        let route = &self.plan(&io.signature())?;
        route.receive(io, io.result_count() - 1)?;
        io.output(Value::Token)
    }
}

impl Recv {
    fn plan(&self, op: &Signature) -> Result<Route> {
        let host = self.is_host_transfer.then_some(HOST_TO_DEVICE);
        Route::of_channel(op, &self.channel_handle, host, self.source_target_pairs.as_ref())
    }
}

impl Costed for Recv {}

impl Accurate for Recv {}

impl Differentiable for Recv {}
