//! `while`: runs a body for as long as a condition holds.

use super::compatible;
use crate::prelude::*;

pub const COND: usize = 0;
pub const BODY: usize = 1;

attributes! {
    pub struct While;
}

impl Op for While {
    const NAME: &'static str = "stablehlo.while";
    const KIND: Kind = Kind::Loop;
    const SYNTAX: Syntax = Syntax::GENERIC;
    const TYPES: TypeSet = TypeSet::ANY;
    const CONSTRAINTS: &'static [&'static str] = &["C1", "C2", "C3"];
    const HAS_REGIONS: bool = true;

    fn infer(&self, op: &Signature) -> Result<Vec<Inferred>> {
        let ([cond, body], state) = (op.regions()?, &op.operands);
        let ty = |region: &Region| {
            format!("({}) -> ({})", joined(region.argument_types()), joined(region.return_types()))
        };
        let pred = [TensorType::scalar(ElementType::Bool).into()];
        require!(
            C1,
            compatible(&cond.argument_types(), state) && cond.return_types() == pred,
            "cond must have the type ({}) -> (tensor<i1>), not {}",
            joined(state),
            ty(cond)
        );
        require!(
            C2,
            compatible(&body.argument_types(), state)
                && compatible(&body.return_types(), &body.argument_types()),
            "body must take and return ({}), but has the type {}",
            joined(state),
            ty(body)
        );
        let Some(declared) = &op.results else { return Ok(Inferred::all("C3", state.clone())) };
        require!(
            C3,
            compatible(declared, state),
            "the results must be ({}), not ({})",
            joined(state),
            joined(declared)
        );
        // A dynamic size may change from turn to turn, so the operands do not fix it.
        Ok(Inferred::all("C3", declared.clone()))
    }

    fn evaluate(&self, io: &mut Io) -> Result<()> {
        loop {
            // Dynamic sizes may leave the types that the regions take.
            for region in io.scope.regions {
                let mut state = io.operands.iter().zip(&region.arguments).enumerate();
                if let Some((index, (value, var))) =
                    state.find(|(_, (value, var))| !value.has_type(var.ty()))
                {
                    return Err(Error::runtime(format!(
                        "state {index} must be {}, but is {}",
                        var.ty(),
                        value.ty()
                    )));
                }
            }
            let mut values = io.operands.clone();
            io.executor.call_region(COND, &mut values)?;
            if !values[0].as_tensor().is_some_and(|pred| pred.word(0).is_true()) {
                return io.forward_operands();
            }
            io.executor.call_region(BODY, io.operands)?;
        }
    }
}

impl Costed for While {
    fn cost(&self, _: &Signature) -> Cost {
        Cost::default()
    }
}

impl Accurate for While {}

impl Differentiable for While {}
