//! `sdy.named_computation`: a region with a name, which runs as if it stood in the op's place.

use crate::prelude::*;

attributes! {
    pub struct NamedComputation {
        _name as "name": Option<String>,
        _in_shardings as "in_shardings": Option<Attribute>,
        _out_shardings as "out_shardings": Option<Attribute>,
    }
}

impl Op for NamedComputation {
    const NAME: &'static str = "sdy.named_computation";
    const KIND: Kind = Kind::Nested;
    const SYNTAX: Syntax = Syntax::GENERIC;
    const TYPES: TypeSet = TypeSet::ANY;
    const CONSTRAINTS: &'static [&'static str] = &[];
    const HAS_REGIONS: bool = true;

    fn infer(&self, op: &Signature) -> Result<Vec<Inferred>> {
        let [body] = op.regions()?;
        let arguments = body.argument_types();
        require!(
            _,
            Type::Tuple(op.operands.clone()).compatible(&Type::Tuple(arguments.clone())),
            "the body must take the operands ({}), not ({})",
            joined(&op.operands),
            joined(&arguments)
        );
        Ok(Inferred::all("", body.return_types()))
    }

    fn evaluate(&self, io: &mut Io) -> Result<()> {
        io.executor.call_region(0, io.operands)?;
        io.forward_operands()
    }
}

impl Costed for NamedComputation {
    fn cost(&self, _: &Signature) -> Cost {
        Cost::default()
    }
}

impl Accurate for NamedComputation {}

impl Differentiable for NamedComputation {}
