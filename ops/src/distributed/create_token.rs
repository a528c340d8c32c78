//! `create_token`: the deprecated spelling of an `after_all` with no inputs.

use crate::prelude::*;

attributes! {
    pub struct CreateToken;
}

impl Op for CreateToken {
    const NAME: &'static str = "stablehlo.create_token";
    const TYPES: TypeSet = TypeSet::NONE;
    const CONSTRAINTS: &'static [&'static str] = &[];

    fn infer(&self, op: &Signature) -> Result<Vec<Inferred>> {
        let [] = op.operands()?;
        Ok(vec![Inferred::new("", Type::Token)])
    }

    fn evaluate(&self, io: &mut Io) -> Result<()> {
        io.output(Value::Token)
    }
}

impl Costed for CreateToken {}

impl Accurate for CreateToken {}

impl Differentiable for CreateToken {}
