//! `tuple`: packs values into one.

use crate::prelude::*;

attributes! {
    pub struct Tuple;
}

impl Op for Tuple {
    const NAME: &'static str = "stablehlo.tuple";
    const KIND: Kind = Kind::Tuple;
    const SYNTAX: Syntax = Syntax::operands(Types::Tuple);
    const TYPES: TypeSet = TypeSet::ANY;
    const CONSTRAINTS: &'static [&'static str] = &["C1"];

    fn infer(&self, op: &Signature) -> Result<Vec<Inferred>> {
        Ok(vec![Inferred::new("C1", Type::Tuple(op.operands.clone()))])
    }

    fn evaluate(&self, io: &mut Io) -> Result<()> {
        let result = Value::Tuple(std::mem::take(io.operands));
        io.output(result)
    }
}

impl Costed for Tuple {
    fn cost(&self, _: &Signature) -> Cost {
        Cost::default()
    }
}

impl Accurate for Tuple {}

impl Differentiable for Tuple {}
