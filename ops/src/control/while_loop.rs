//! `while`: runs a body for as long as a condition holds.

use rustc_hash::FxHashSet;

use super::compatible;
use crate::ir::Operation;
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
    /// Whether `cond` uses each part of the state.
    cond_reads: Vec<bool>,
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
        let cond = &op.regions[COND];
        let read: FxHashSet<_> =
            cond.operations.iter().flat_map(Operation::uses).chain(cond.returns.clone()).collect();
        let cond_reads = cond.arguments.iter().map(|var| read.contains(var)).collect();
        Ok(Plan { turn: op.isa().and_then(|_| scalar_turn(op)), cond_reads, checked })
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
            let argument = |(value, &is_read): (&Value, &bool)| {
                if is_read { value.clone() } else { Value::Token }
            };
            io.results.extend(io.operands.iter().zip(&plan.cond_reads).map(argument));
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
        let (mut machine, state) = (turn.machine(), 0..io.operands.len());
        state.clone().for_each(|index| machine.set_input(index, io.operand(index).word(0)));
        // The body has no effects and cannot fail, so running it once too often does no harm.
        while !machine.iterate(TURNS_PER_CHECK) {
            io.executor.check_interrupt()?;
        }
        for index in state {
            io.output(Tensor::from_word(io.result_type(index)?.0, machine.input(index)))?;
        }
        Ok(())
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
    for (next, own) in lanes.region(&op.regions[BODY], op.module, &state)?.into_iter().zip(&state) {
        // State that changes places needs a copy, or it would be overwritten before it is read.
        let stays =
            next.is_same_register(*own) || !state.iter().any(|lane| lane.is_same_register(next));
        outputs.push(if stays { next } else { lanes.select(outputs[0], next, next) });
    }
    Some(lanes.finish(&outputs))
}
