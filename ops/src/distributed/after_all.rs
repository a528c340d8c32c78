//! `after_all`: a token that depends on other tokens.

use crate::prelude::*;

attributes! {
    pub struct AfterAll;
}

impl Op for AfterAll {
    const NAME: &'static str = "stablehlo.after_all";
    const TYPES: TypeSet = TypeSet::NONE;
    const CONSTRAINTS: &'static [&'static str] = &["I1"];

    fn infer(&self, op: &Signature) -> Result<Vec<Inferred>> {
        for input in &op.operands {
            require!(I1, *input == Type::Token, "each input must be a token, not a {input}");
        }
        Ok(vec![Inferred::new("", Type::Token)])
    }

    fn evaluate(&self, io: &mut Io) -> Result<()> {
        io.output(Value::Token)
    }
}

impl Costed for AfterAll {}

impl Accurate for AfterAll {}

impl Differentiable for AfterAll {}
