//! `async_start`: runs one op and gives its results as a future. shlo runs it at once.

use crate::prelude::*;

const ASYNCHRONOUS: [&str; 10] = [
    "all_gather",
    "all_reduce",
    "all_to_all",
    "collective_broadcast",
    "collective_permute",
    "collective_reduce",
    "reduce_scatter",
    "slice",
    "dynamic_slice",
    "dynamic_update_slice",
];

attributes! {
    pub struct AsyncStart;
}

impl Op for AsyncStart {
    const NAME: &'static str = "stablehlo.async_start";
    const SYNTAX: Syntax = Syntax::GENERIC;
    const TYPES: TypeSet = TypeSet::PLAIN_OR_PER_TENSOR;
    const CONSTRAINTS: &'static [&'static str] = &["C1", "C2", "C3", "C4"];
    const HAS_REGIONS: bool = true;

    fn infer(&self, op: &Signature) -> Result<Vec<Inferred>> {
        let [body] = op.regions()?;
        let [inner] = &body.operations[..] else {
            return Err(Error::constraint(
                "C1",
                format!("the body must hold one op, not {}", body.operations.len()),
            ));
        };
        require!(
            C2,
            ASYNCHRONOUS.contains(&inner.short_name()),
            "the op in the body must be one of {}, not {}",
            ASYNCHRONOUS.join(", "),
            inner.name
        );
        let (operands, arguments) = (Type::Tuple(op.operands.clone()), body.argument_types());
        require!(
            C3,
            operands.compatible(&Type::Tuple(arguments.clone())),
            "the body must take the operands ({}), not ({})",
            joined(&op.operands),
            joined(&arguments)
        );
        Ok(vec![Inferred::new("C4", Type::Future(body.return_types()))])
    }

    fn evaluate(&self, io: &mut Io) -> Result<()> {
        io.executor.call_region(0, io.operands)?;
        let results = std::mem::take(io.operands);
        io.output(Value::Future(results))
    }
}

impl Costed for AsyncStart {}

impl Accurate for AsyncStart {}

impl Differentiable for AsyncStart {}
