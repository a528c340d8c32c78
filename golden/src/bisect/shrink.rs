//! Makes a failing case smaller, for as long as it fails in the same way.

use shlo_backends::Options;
use shlo_interpreter::passes::inline_calls;
use shlo_ops::ir::{Builder, Operation, Region, Substitution, Var};
use shlo_ops::{Result, Value};

use super::control::{Control, branch_taken, in_branch, in_call, in_turn, limited_loop, number};
use super::{Answer, Case, Culprit, Fault, Prober, Search, sizes};

/// A fault that needs a whole model would otherwise take a request for each of its ops.
const MAX_ATTEMPTS: usize = 2000;

pub(crate) struct Shrinker<'a, 'b> {
    prober: &'a mut Prober<'b>,
    search: &'a Search<'a>,
    options: Options,
    attempts: usize,
    pub smallest: Culprit,
}

impl<'a, 'b> Shrinker<'a, 'b> {
    pub(crate) fn new(culprit: Culprit, prober: &'a mut Prober<'b>, search: &'a Search) -> Self {
        Self { options: prober.options().clone(), prober, search, attempts: 0, smallest: culprit }
    }

    /// Removes ops until each one that is left is needed.
    pub(super) fn shrink_ops(&mut self) -> Result<()> {
        let Case { program, inputs } = self.case().clone();
        let mut main = program.module().functions[0].clone();
        inline_calls(&mut main, program.module(), &|_| true);
        self.adopt(Case::new(program.module(), main.body, inputs))?;
        self.remove_ops()?;
        while self.remove_result()? || self.enter()? {
            self.remove_ops()?;
        }
        Ok(())
    }

    /// Cuts the tensors down.
    pub(crate) fn shrink_sizes(&mut self) -> Result<()> {
        'smaller: loop {
            for candidate in sizes::halves(&self.case().clone()) {
                if self.adopt(candidate)? {
                    continue 'smaller;
                }
            }
            return Ok(());
        }
    }

    fn case(&self) -> &Case {
        &self.smallest.case
    }

    /// Removes runs of ops, long ones first. Working from the end keeps the earliest fault.
    fn remove_ops(&mut self) -> Result<()> {
        let count = |shrinker: &Self| shrinker.case().body().operations.len();
        let mut length = count(self).div_ceil(2);
        while count(self) > 1 && self.attempts < MAX_ATTEMPTS {
            let (before, mut end) = (count(self), count(self));
            while end > 0 && self.attempts < MAX_ATTEMPTS {
                let start = end.saturating_sub(length);
                if end - start < count(self) {
                    self.adopt(self.case().without(start..end, &self.options))?;
                }
                end = start.min(count(self));
            }
            if length == 1 && count(self) == before {
                break;
            }
            length = length.min(count(self)).div_ceil(2);
        }
        Ok(())
    }

    fn remove_result(&mut self) -> Result<bool> {
        let Region { operations, returns, .. } = self.case().body().clone();
        for index in (0..returns.len()).rev() {
            let others = [&returns[..index], &returns[index + 1..]].concat();
            if self.adopt(self.case().rebuilt(operations.clone(), others, [], &self.options))? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// If the last op runs others, tries those in its place.
    fn enter(&mut self) -> Result<bool> {
        let case = self.case().clone();
        let Some(op) = case.body().operations.last() else { return Ok(false) };
        let Some(control) = Control::of(op, case.program.module()) else { return Ok(false) };
        let operands = case.values(&op.operands, &self.options)?;
        match control {
            Control::Call(callee) => {
                self.enter_region(&callee.body, &operands, in_call(op, callee))
            }
            Control::Branch => {
                let index = branch_taken(op, &operands[0]);
                self.enter_region(&op.regions[index], &[], in_branch(op, index))
            }
            Control::Loop { cond, body } => {
                let Some((turn, state)) = self.faulty_turn(op, operands)? else { return Ok(false) };
                Ok(self.enter_region(body, &state, in_turn(op, turn))?
                    || self.enter_region(cond, &state, in_turn(op, turn))?)
            }
        }
    }

    fn enter_region(&mut self, region: &Region, arguments: &[Value], step: String) -> Result<bool> {
        let region = region.duplicate(&mut Substitution::default());
        let has_entered = self.adopt(self.with_last(region, arguments))?;
        self.smallest.path.extend(has_entered.then_some(step));
        Ok(has_entered)
    }

    /// The case with the ops of `region` in place of its last one.
    fn with_last(&self, region: Region, arguments: &[Value]) -> Result<Case> {
        let mut operations = self.case().body().operations.clone();
        operations.pop();
        operations.extend(region.operations);
        let bound = region.arguments.into_iter().zip(arguments.iter().cloned());
        self.case().rebuilt(operations, region.returns, bound, &self.options)
    }

    /// Halves the turns of a loop down to the first that fails, and gives the state before it.
    fn faulty_turn(
        &mut self,
        op: &Operation,
        mut state: Vec<Value>,
    ) -> Result<Option<(usize, Vec<Value>)>> {
        let counted = self.some_turns(op, &state, i32::MAX as usize)?.run(&self.options)?;
        let (mut first, mut turns) = (0, counted.last().map_or(0, number) as usize);
        if turns == 0 {
            // The body must not run on a state that the condition turns down.
            return Ok(None);
        }
        while turns > 1 {
            let half = self.some_turns(op, &state, turns / 2)?;
            if self.fault_of(&half)?.is_some() {
                turns /= 2;
            } else {
                state = half.run(&self.options)?;
                state.pop();
                (first, turns) = (first + turns / 2, turns - turns / 2);
            }
        }
        Ok(Some((first, state)))
    }

    fn some_turns(&self, op: &Operation, state: &[Value], turns: usize) -> Result<Case> {
        let arguments: Vec<_> = op.results.iter().map(|var| Var::new(var.ty().clone())).collect();
        let mut b = Builder::new(self.case().program.module());
        let returns = limited_loop(&mut b, op, &arguments, turns)?;
        self.with_last(
            Region { arguments, operations: b.operations, returns, ..Region::default() },
            state,
        )
    }

    /// Goes on with `candidate` if it could be made, and fails likewise.
    fn adopt(&mut self, candidate: Result<Case>) -> Result<bool> {
        let Ok(case) = candidate else { return Ok(false) };
        let Some(fault) = self.fault_of(&case)? else { return Ok(false) };
        (self.smallest.case, self.smallest.fault) = (case, fault);
        Ok(true)
    }

    fn fault_of(&mut self, case: &Case) -> Result<Option<Fault>> {
        let is_odd =
            case.body().returns.is_empty() || case.passes_tuples() && !self.case().passes_tuples();
        if is_odd || self.attempts >= MAX_ATTEMPTS {
            return Ok(None);
        }
        let Ok(own) = case.run(&self.options) else { return Ok(None) };
        self.attempts += 1;
        (self.search.progress)(&format!("a group of {} ops", case.body().operations.len()));
        Ok(match self.prober.ask_knowing(case, &own)? {
            Answer::Faulty(fault) if fault.name() == self.smallest.fault.name() => Some(fault),
            _ => None,
        })
    }
}
