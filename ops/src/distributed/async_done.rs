//! `async_done`: the values of a future.

use crate::prelude::*;

attributes! {
    pub struct AsyncDone;
}

impl Op for AsyncDone {
    const NAME: &'static str = "stablehlo.async_done";
    const SYNTAX: Syntax = Syntax::GENERIC;
    const TYPES: TypeSet = TypeSet::PLAIN_OR_PER_TENSOR;
    const CONSTRAINTS: &'static [&'static str] = &["I1", "C1"];

    fn infer(&self, op: &Signature) -> Result<Vec<Inferred>> {
        match op.operands()? {
            [Type::Future(types)] => Ok(Inferred::all("C1", types.clone())),
            [other] => {
                Err(Error::constraint("I1", format!("the operand must be a future, not a {other}")))
            }
        }
    }

    fn evaluate(&self, io: &mut Io) -> Result<()> {
        let Some(Value::Future(values)) = io.operands.pop() else {
            unreachable!("the operand is a future")
        };
        io.output_all(values)
    }
}

impl Costed for AsyncDone {
    fn cost(&self, _: &Signature) -> Cost {
        Cost::default()
    }
}

impl Accurate for AsyncDone {}

impl Differentiable for AsyncDone {}
