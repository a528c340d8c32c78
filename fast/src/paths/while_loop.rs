//! `while` on a state of static types; on scalars alone, as one lane program.

use rustc_hash::FxHashSet;
use shlo_ops::control::while_loop::{BODY, COND, While};
use shlo_ops::ir::Operation;

use crate::prelude::*;

/// A loop on scalars looks for a timeout once in this many turns.
const TURNS_PER_CHECK: usize = 1 << 14;

pub enum Plan {
    /// From the state: whether to go on, and the next state.
    Scalars(Box<LaneProgram>),
    /// Whether `cond` uses each part of the state, so that the others need not be cloned.
    Tensors { cond_reads: Vec<bool> },
}

impl FastPath for While {
    type Plan = Plan;

    fn plan(&self, op: &Signature, _: Isa) -> Result<Option<Self::Plan>> {
        let (cond, returned) = (&op.regions[COND], op.regions[BODY].return_types());
        if op.regions.iter().any(|region| region.argument_types() != returned) {
            return Ok(None);
        }
        if let Some(turn) = scalar_turn(op) {
            return Ok(Some(Plan::Scalars(Box::new(turn))));
        }
        let read: FxHashSet<_> =
            cond.operations.iter().flat_map(Operation::uses).chain(cond.returns.clone()).collect();
        Ok(Some(Plan::Tensors {
            cond_reads: cond.arguments.iter().map(|var| read.contains(var)).collect(),
        }))
    }

    fn run(&self, plan: &Self::Plan, _: Isa, io: &mut Io) -> Result<()> {
        match plan {
            Plan::Scalars(turn) => on_scalars(turn, io),
            Plan::Tensors { cond_reads } => on_tensors(cond_reads, io),
        }
    }
}

fn on_tensors(cond_reads: &[bool], io: &mut Io) -> Result<()> {
    loop {
        let argument = |(value, &is_read): (&Value, &bool)| {
            if is_read { value.clone() } else { Value::Token }
        };
        io.results.extend(io.operands.iter().zip(cond_reads).map(argument));
        io.executor.call_region(COND, io.results)?;
        if !io.results.pop().and_then(Value::into_tensor).is_some_and(|pred| pred.word(0).is_true())
        {
            return io.forward_operands();
        }
        io.executor.call_region(BODY, io.operands)?;
    }
}

fn on_scalars(turn: &LaneProgram, io: &mut Io) -> Result<()> {
    taken("while.scalars");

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
