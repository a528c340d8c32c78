//! `get_tuple_element`: takes one value out of a tuple.

use crate::prelude::*;

attributes! {
    pub struct GetTupleElement { index: i64 }
}

impl Op for GetTupleElement {
    const NAME: &'static str = "stablehlo.get_tuple_element";
    const KIND: Kind = Kind::Tuple;
    const SYNTAX: Syntax = Syntax::new(&[Piece::Operands, Piece::Index("index")], Types::Function);
    const TYPES: TypeSet = TypeSet::ANY;
    const CONSTRAINTS: &'static [&'static str] = &["I1", "C1", "C2"];

    fn infer(&self, op: &Signature) -> Result<Vec<Inferred>> {
        let ([operand], index) = (op.operands()?, self.index);
        let Type::Tuple(types) = operand else {
            return Err(Error::constraint(
                "I1",
                format!("the operand must be a tuple, not {operand}"),
            ));
        };
        require!(
            C1,
            (0..types.len() as i64).contains(&index),
            "index {index} must be in 0..{}",
            types.len()
        );
        Ok(vec![Inferred::new("C2", types[index as usize].clone())])
    }

    fn evaluate(&self, io: &mut Io) -> Result<()> {
        let Some(Value::Tuple(mut values)) = io.operands.pop() else {
            unreachable!("the operand is a tuple")
        };
        io.output(values.swap_remove(self.index as usize))
    }
}

impl Costed for GetTupleElement {
    fn cost(&self, _: &Signature) -> Cost {
        Cost::default()
    }
}

impl Accurate for GetTupleElement {}

impl Differentiable for GetTupleElement {}
