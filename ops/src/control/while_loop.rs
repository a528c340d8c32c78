//! `while`: runs a body for as long as a condition holds.

use super::compatible;
use crate::lanes::LaneProgram;
use crate::prelude::*;

const COND: usize = 0;
const BODY: usize = 1;
/// A loop on scalars looks for a timeout once in this many turns.
const TURNS_PER_CHECK: usize = 1 << 14;

attributes! {
    pub struct While;
}

pub struct Plan {
    /// A loop on scalars alone: from the state, whether to go on and the next state.
    turn: Option<LaneProgram>,
    /// The types that the state must have at each turn, where dynamic sizes leave that in doubt.
    checked: Vec<(usize, Type)>,
}

impl Op for While {
    const NAME: &'static str = "stablehlo.while";
    const SYNTAX: Syntax = Syntax::GENERIC;
    const TYPES: TypeSet = TypeSet::ANY;
    const CONSTRAINTS: &'static [&'static str] = &["C1", "C2", "C3"];
    const HAS_REGIONS: bool = true;

    type Plan = Plan;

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

    fn prepare(&self, op: &Signature) -> Result<Plan> {
        let returned = op.regions[BODY].return_types();
        let arguments =
            op.regions.iter().flat_map(|region| region.argument_types().into_iter().enumerate());
        let checked = arguments.filter(|(index, ty)| returned[*index] != *ty).collect();
        Ok(Plan { turn: op.isa().and_then(|_| scalar_turn(op)), checked })
    }

    fn evaluate(&self, plan: &Plan, io: &mut Io) -> Result<()> {
        loop {
            if let Some((index, ty)) =
                plan.checked.iter().find(|(index, ty)| !io.operands[*index].has_type(ty))
            {
                return Err(Error::runtime(format!(
                    "state {index} must be {ty}, but is {}",
                    io.operands[*index].ty()
                )));
            }
            io.results.clone_from(io.operands);
            io.executor.call_region(COND, io.results)?;
            if !io
                .results
                .pop()
                .and_then(Value::into_tensor)
                .is_some_and(|pred| pred.word(0).is_true())
            {
                return io.forward_operands();
            }
            io.executor.call_region(BODY, io.operands)?;
        }
    }

    fn fast(&self, plan: &Plan, io: &mut Io) -> Result<()> {
        let Some(turn) = &plan.turn else { return self.evaluate(plan, io) };
        let mut state: Vec<_> =
            (0..io.operands.len()).map(|index| io.operand(index).word(0)).collect();
        let mut machine = turn.machine();
        loop {
            for _ in 0..TURNS_PER_CHECK {
                state.iter().enumerate().for_each(|(index, &word)| machine.set_input(index, word));
                // The body has no effects and cannot fail, so running it once too often does no harm.
                machine.run();
                if !machine.output(0).is_true() {
                    return (state.iter().enumerate()).try_for_each(|(index, &word)| {
                        io.output(Tensor::from_word(io.result_type(index)?.0, word))
                    });
                }
                state
                    .iter_mut()
                    .enumerate()
                    .for_each(|(index, word)| *word = machine.output(1 + index));
            }
            io.executor.check_interrupt()?;
        }
    }

    fn cost(&self, _: &Signature) -> Cost {
        Cost::default()
    }
}

fn scalar_turn(op: &Signature) -> Option<LaneProgram> {
    let mut lanes = LaneBuilder::default();
    let scalar = |ty: &Type| Some(lanes.input(ty.as_tensor().filter(|ty| ty.rank() == 0)?.element));
    let state: Vec<_> = op.operands.iter().map(scalar).collect::<Option<_>>()?;
    let mut outputs = lanes.region(&op.regions[COND], op.module, &state)?;
    outputs.extend(lanes.region(&op.regions[BODY], op.module, &state)?);
    Some(lanes.finish(&outputs))
}
