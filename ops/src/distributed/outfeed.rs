//! `outfeed`: writes tensors to outside the program.

use super::collective::tensors;
use super::point_to_point::check_payload_and_token;
use crate::op::Text;
use crate::prelude::*;

attributes! {
    pub struct Outfeed { _config as "outfeed_config": Option<Text> }
}

impl Op for Outfeed {
    const NAME: &'static str = "stablehlo.outfeed";
    const SYNTAX: Syntax = Syntax::GENERIC;
    const TYPES: TypeSet = TypeSet::ANY;
    const CONSTRAINTS: &'static [&'static str] = &["I1", "I2"];

    fn infer(&self, op: &Signature) -> Result<Vec<Inferred>> {
        check_payload_and_token(["I2", "I1", "I2"], "operand", &op.operands)?;
        Ok(vec![Inferred::new("", Type::Token)])
    }

    fn has_effects(&self) -> bool {
        true
    }

    fn evaluate(&self, io: &mut Io) -> Result<()> {
        let inputs = tensors(io);
        let process = io.executor.process();
        process.feeds.write(process.id, inputs);
        io.output(Value::Token)
    }
}

impl Costed for Outfeed {}

impl Accurate for Outfeed {}

impl Differentiable for Outfeed {}
