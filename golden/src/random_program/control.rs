//! Random loops, branches and calls, with random ops inside.

use shlo_ops::ir::{Attribute, Operation, Region, Substitution, Var, dictionary};
use shlo_ops::tensor::Scalar;
use shlo_ops::{ElementType, Result, TensorType};

use super::values::ANY;
use super::{Generator, elementwise, function};

/// Regions nest no deeper than this.
const MAX_DEPTH: usize = 2;

pub(super) fn while_loop(g: &mut Generator) -> Result<Vec<Var>> {
    if g.depth == MAX_DEPTH {
        return elementwise::binary(g);
    }
    let counter = TensorType::scalar(ElementType::I32);
    let mut state = vec![g.splat(&counter, Scalar::Integer(0))?];
    for _ in 0..g.choices.within(1..=2) {
        state.push(g.operand(ANY)?);
    }
    let trips = g.choices.pick(&[2u8, 3, 1, 4, 0]);
    let limit = match g.choices.one_in(2) {
        true => g.fresh_between(&counter, trips.into(), trips.into())?,
        false => g.splat(&counter, Scalar::Integer(trips.into()))?,
    };
    let types: Vec<_> = state.iter().map(|var| var.tensor().clone()).collect();
    let cond = g.region(types.clone(), false, |g, state| {
        Ok(vec![g.build(|b| b.compare(&state[0], "LT", &limit))?])
    })?;
    let body = g.region(types, false, |g, state| {
        g.visible.extend_from_slice(state);
        let one = g.splat(&counter, Scalar::Integer(1))?;
        let mut next = vec![g.op("add", &[&state[0], &one])?];
        for carried in &state[1..] {
            let computed = g.computed(carried.tensor())?;
            next.push(if g.choices.one_in(3) { computed } else { g.binary(carried, &computed)? });
        }
        Ok(next)
    })?;
    Ok(g.emit("while", &state, [], vec![cond, body])?.split_off(1))
}

/// An `if` or a `case`.
pub(super) fn branch(g: &mut Generator) -> Result<Vec<Var>> {
    if g.depth == MAX_DEPTH {
        return elementwise::unary(g);
    }
    let ty = g.operand(ANY)?.tensor().clone();
    let (name, selector, count) = match g.choices.one_in(2) {
        true => (
            "case",
            g.fresh_between(&TensorType::scalar(ElementType::I32), -1.0, 3.0)?,
            g.choices.within(1..=3),
        ),
        false => ("if", g.like(&TensorType::scalar(ElementType::Bool))?, 2),
    };
    let branches = (0..count).map(|_| g.block(&ty)).collect::<Result<_>>()?;
    g.emit(name, &[selector], [], branches)
}

pub(super) fn call(g: &mut Generator) -> Result<Vec<Var>> {
    if g.depth == MAX_DEPTH {
        return elementwise::select(g);
    }
    let ty = g.operand(ANY)?.tensor().clone();
    let mut body = g.block(&ty)?;
    body.arguments = body.captures();
    let (name, result) = (format!("f{}", g.functions.len()), Var::new(ty));
    g.functions.push(function(name.clone(), body.duplicate(&mut Substitution::default())));
    g.push(Operation {
        name: "func.call".to_owned(),
        operands: body.arguments,
        results: vec![result.clone()],
        attributes: dictionary([("callee", Attribute::Symbol(name))]),
        ..Operation::default()
    })?;
    Ok(vec![result])
}

/// A tuple that is taken apart again, or a barrier.
pub(super) fn pass_through(g: &mut Generator) -> Result<Vec<Var>> {
    let values = [g.operand(ANY)?, g.operand(ANY)?];
    if g.choices.one_in(2) {
        return g.emit("optimization_barrier", &values, [], Vec::new());
    }
    let tuple = g.emit("tuple", &values, [], Vec::new())?;
    let index = Attribute::Integer(g.choices.below(2) as i128, ElementType::I32);
    g.emit("get_tuple_element", &tuple, [("index", index)], Vec::new())
}

impl Generator<'_> {
    /// A few random ops that end in a value of type `ty`.
    fn computed(&mut self, ty: &TensorType) -> Result<Var> {
        let count = self.choices.within(1..=2);
        self.steps(count)?;
        let last = self.visible.last().expect("each step gives a value").clone();
        self.fitted(&last, ty)
    }

    /// A region with no arguments and one result.
    fn block(&mut self, ty: &TensorType) -> Result<Region> {
        self.body(&[], |g, _| Ok(vec![g.computed(ty)?]))
    }
}
