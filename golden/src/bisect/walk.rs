//! Runs a program one op at a time, each as a case of its own, through calls, branches and loops.

use std::collections::HashMap;

use shlo_backends::Options;
use shlo_interpreter::Program;
use shlo_interpreter::passes::extract::isolate;
use shlo_ops::ir::{Module, Operation, Region, Var};
use shlo_ops::{Error, Result, Value};

use super::Case;
use super::control::{Control, branch_taken, in_branch, in_call, in_turn, number};

/// A loop, branch or call is usually entered this many times. After that it runs unseen, at full speed.
pub(super) const MAX_ENTRIES: usize = 256;

/// One run of one op, with the right operands.
pub(crate) struct Evaluation<'a> {
    pub op: &'a Operation,
    pub case: &'a Case,
    pub results: &'a [Value],
    /// The calls, branches and turns that it is in, outermost first.
    pub path: &'a [String],
}

/// Shows each evaluation to `visit`, for as long as that gives true. Tells how often a part ran
/// unseen, having been entered `max_entries` times.
pub(crate) fn walk(
    whole: &Case,
    options: &Options,
    max_entries: usize,
    visit: &mut dyn FnMut(Evaluation) -> Result<bool>,
) -> Result<usize> {
    let module = whole.program.module();
    // Isolating an op copies the program, so leave the bulk of it behind.
    let callees = Module { functions: module.functions[1..].to_vec(), ..Module::clone(module) };
    let callees = Program::from_module(callees)?;
    let (entries, path) = Default::default();
    let mut walker =
        Walker { module, callees, options, visit, entries, path, max_entries, unseen: 0 };
    match walker.region(whole.body(), whole.inputs.clone(), &Frame::new()) {
        Err(Stop::Failed(error)) => Err(error),
        Ok(_) | Err(Stop::Asked) => Ok(walker.unseen),
    }
}

type Frame = HashMap<Var, Value>;

enum Stop {
    Asked,
    Failed(Error),
}

impl From<Error> for Stop {
    fn from(error: Error) -> Self {
        Self::Failed(error)
    }
}

struct Walker<'a> {
    module: &'a Module,
    callees: Program,
    options: &'a Options,
    visit: &'a mut dyn FnMut(Evaluation) -> Result<bool>,
    /// How often each control op was entered, by its address.
    entries: HashMap<*const Operation, usize>,
    path: Vec<String>,
    max_entries: usize,
    unseen: usize,
}

impl Walker<'_> {
    fn region(
        &mut self,
        region: &Region,
        arguments: Vec<Value>,
        outer: &Frame,
    ) -> Result<Vec<Value>, Stop> {
        let mut frame: Frame = region.arguments.iter().cloned().zip(arguments).collect();
        frame.extend(region.captures().into_iter().map(|var| (var.clone(), outer[&var].clone())));
        let mut last_uses = HashMap::new();
        for (index, op) in region.operations.iter().enumerate() {
            last_uses.extend(op.uses().map(|var| (var, index)));
        }
        last_uses.extend(region.returns.iter().map(|var| (var.clone(), usize::MAX)));
        for (index, op) in region.operations.iter().enumerate() {
            let results = self.op(op, &frame)?;
            for var in op.uses().filter(|var| last_uses[var] == index) {
                frame.remove(&var);
            }
            frame.extend(op.results.iter().cloned().zip(results));
        }
        Ok(region.returns.iter().map(|var| frame[var].clone()).collect())
    }

    fn op(&mut self, op: &Operation, frame: &Frame) -> Result<Vec<Value>, Stop> {
        let mut operands: Vec<_> = op.operands.iter().map(|var| frame[var].clone()).collect();
        match Control::of(op, self.module) {
            None => {
                let case = self.alone(op, operands, frame)?;
                let results = case.run(self.options)?;
                let evaluation =
                    Evaluation { op, case: &case, results: &results, path: &self.path };
                return if (self.visit)(evaluation)? { Ok(results) } else { Err(Stop::Asked) };
            }
            Some(Control::Call(callee)) if self.may_enter(op) => {
                return self.inside(in_call(op, callee), &callee.body, operands, frame);
            }
            Some(Control::Branch) if self.may_enter(op) => {
                let index = branch_taken(op, &operands[0]);
                return self.inside(in_branch(op, index), &op.regions[index], Vec::new(), frame);
            }
            Some(Control::Loop { cond, body }) => {
                let mut turn = 0;
                while self.may_enter(op) {
                    if number(&self.inside(in_turn(op, turn), cond, operands.clone(), frame)?[0])
                        == 0
                    {
                        return Ok(operands);
                    }
                    operands = self.inside(in_turn(op, turn), body, operands, frame)?;
                    turn += 1;
                }
            }
            Some(_) => {}
        }
        self.unseen += 1;
        Ok(self.alone(op, operands, frame)?.run(self.options)?)
    }

    fn may_enter(&mut self, op: &Operation) -> bool {
        let count = self.entries.entry(op).or_default();
        *count += 1;
        *count <= self.max_entries
    }

    fn inside(
        &mut self,
        step: String,
        region: &Region,
        arguments: Vec<Value>,
        frame: &Frame,
    ) -> Result<Vec<Value>, Stop> {
        self.path.push(step);
        let results = self.region(region, arguments, frame)?;
        self.path.pop();
        Ok(results)
    }

    fn alone(&self, op: &Operation, mut values: Vec<Value>, frame: &Frame) -> Result<Case> {
        values.extend(op.uses().skip(op.operands.len()).map(|var| frame[&var].clone()));
        isolate(&self.callees, op, Some(values)).map(Case::from)
    }
}
