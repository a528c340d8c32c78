//! Steps through a plan, moving values between slots and ops.

use std::mem::{replace, take};
use std::sync::atomic::Ordering::Relaxed;
use std::time::Instant;

use shlo_ops::distributed::{Process, STACK_BYTES};
use shlo_ops::ir::Elements;
use shlo_ops::op::{Executor, Signature};
use shlo_ops::types::joined;
use shlo_ops::{Error, ErrorKind, Result, Value};

use super::threads::{LARGE_STACK_BYTES, with_large_stack};
use super::{Executable, Observer, Progress, Run, byte_loop};
use crate::plan::byte_loop::ByteLoop;
use crate::plan::{Block, Kernel, Slot, Step, Use};

/// The stack that calls leave to the op at their end.
const OP_STACK_BYTES: usize = STACK_BYTES / 2;
/// A grid takes threads, so one within another counts as this many calls.
const GRID_DEPTH: usize = 1000;

/// The state of one process during one run.
pub(super) struct Machine<'a> {
    executable: &'a Executable,
    observer: Option<&'a dyn Observer>,
    progress: Option<&'a Progress>,
    deadline: Option<Instant>,
    process: Process,
    is_in_grid: bool,
    /// The running function's values. An empty slot holds a token.
    frame: Vec<Value>,
    /// The regions of the op that is running.
    regions: &'a [Block],
    depth: usize,
    /// The address below which this thread's stack has no room for another call; 0 until one is made.
    stack_floor: usize,
    /// Empty lists of values, kept so that a loop does not allocate.
    spare: Vec<Vec<Value>>,
}

impl<'a> Machine<'a> {
    pub(super) fn new(executable: &'a Executable, run: Run<'a>, deadline: Option<Instant>) -> Self {
        let Run { observer, progress, process } = run;
        let (frame, spare) = Default::default();
        Self {
            executable,
            observer,
            progress,
            deadline,
            process,
            is_in_grid: false,
            frame,
            regions: &[],
            depth: 0,
            stack_floor: 0,
            spare,
        }
    }

    pub(super) fn call(&mut self, name: &str, values: &mut Vec<Value>) -> Result<()> {
        let function = &self.executable.plan.functions[name];
        let caller = replace(&mut self.frame, function.frame.clone());
        let outcome = self.block(&function.body, values);
        self.frame = caller;
        outcome
    }

    /// Takes the arguments from `values`, and leaves the results there.
    fn block(&mut self, block: &'a Block, values: &mut Vec<Value>) -> Result<()> {
        let limit = self.executable.max_call_depth;
        if self.depth > limit {
            return Err(Error::runtime(format!(
                "calls are nested more than {limit} deep; --max-call-depth raises the limit"
            )));
        }
        if self.stack_floor == 0 {
            self.stack_floor = stack_floor(STACK_BYTES);
        } else if stack_address() < self.stack_floor {
            return self.block_on_new_stack(block, values);
        }
        self.check_interrupt()?;
        let progress = self.progress.filter(|_| self.depth == 0);
        progress.inspect(|progress| progress.total.store(block.steps.len(), Relaxed));
        self.depth += 1;
        let (outer_regions, mut results) = (self.regions, self.spare.pop().unwrap_or_default());
        self.store(&block.arguments, values);
        for (index, step) in block.steps.iter().enumerate() {
            self.load(&step.operands, values);
            self.regions = &step.regions;
            let outcome = match (self.observer, &step.byte_loop) {
                (None, None) => self.evaluate(step, values, &mut results),
                (None, Some(fused)) => self.run_byte_loop(&fused.0, &fused.1, values, &mut results),
                (Some(observer), _) => self.observe(observer, step, values, &mut results),
            };
            outcome
                .and_then(|()| self.check_interrupt())
                .map_err(|error| error.at(&step.op.location))?;
            values.clear();
            self.store(&step.results, &mut results);
            step.releases.iter().for_each(|&slot| self.frame[slot] = Value::Token);
            progress.inspect(|progress| progress.done.store(index + 1, Relaxed));
        }
        self.load(&block.returns, values);
        self.spare.push(results);
        self.regions = outer_regions;
        self.depth -= 1;
        Ok(())
    }

    /// Goes on in another thread, so that only memory bounds the depth of calls.
    #[cold]
    fn block_on_new_stack(&mut self, block: &'a Block, values: &mut Vec<Value>) -> Result<()> {
        with_large_stack(|| {
            let outer = replace(&mut self.stack_floor, stack_floor(LARGE_STACK_BYTES));
            let outcome = self.block(block, values);
            self.stack_floor = outer;
            outcome
        })
    }

    #[inline]
    fn load(&mut self, uses: &[Use], values: &mut Vec<Value>) {
        for &Use { slot, is_last } in uses {
            let held = &mut self.frame[slot];
            values.push(if is_last { replace(held, Value::Token) } else { held.clone() });
        }
    }

    #[inline]
    fn store(&mut self, slots: &[Option<Slot>], values: &mut Vec<Value>) {
        debug_assert_eq!(slots.len(), values.len());
        for (slot, value) in slots.iter().zip(values.drain(..)) {
            if let Some(slot) = *slot {
                self.frame[slot] = value;
            }
        }
    }

    #[inline]
    fn evaluate(
        &mut self,
        step: &Step,
        operands: &mut Vec<Value>,
        results: &mut Vec<Value>,
    ) -> Result<()> {
        let Executable { environment, module, .. } = self.executable;
        match &step.kernel {
            Kernel::Static(prepared) => {
                prepared.run(operands, results, environment, self)?;
                if cfg!(debug_assertions) { check_results(step, results) } else { Ok(()) }
            }
            Kernel::Dynamic(instance) => {
                let mut signature = Signature { environment, ..Signature::of(&step.op, module) };
                signature.operands = operands
                    .iter()
                    .zip(&signature.operands)
                    .map(|(value, ty)| value.ty_like(ty))
                    .collect();
                signature.values = operands
                    .iter()
                    .map(|value| value.as_tensor().cloned().map(Elements::Dense))
                    .collect();
                let at_run_time = |error: Error| {
                    error.context("with the actual shapes").with_kind(ErrorKind::Runtime)
                };
                signature.results = Some(instance.infer(&signature).map_err(at_run_time)?);
                let prepared = instance.clone().prepare(&signature)?;
                // Its hold on the operands would stop the op from working in place.
                drop(signature);
                prepared.run(operands, results, environment, self)?;
                check_results(step, results)
            }
        }
    }

    fn run_byte_loop(
        &self,
        plan: &ByteLoop,
        captures: &[Slot],
        state: &mut Vec<Value>,
        results: &mut Vec<Value>,
    ) -> Result<()> {
        let (count, captured) =
            (state.len(), captures.iter().map(|&slot| self.frame[slot].clone()));
        let inputs =
            byte_loop::run(plan, state.drain(..).chain(captured), || self.check_interrupt())?;
        results.extend(inputs.into_iter().take(count).map(Value::from));
        Ok(())
    }

    fn observe(
        &mut self,
        observer: &dyn Observer,
        step: &Step,
        operands: &mut Vec<Value>,
        results: &mut Vec<Value>,
    ) -> Result<()> {
        let replacement = observer.before(&step.op, operands)?;
        let (kept, start) = (
            if observer.keeps_operands(&step.op) { operands.clone() } else { Vec::new() },
            Instant::now(),
        );
        match replacement {
            Some(values) => *results = values,
            None => self.evaluate(step, operands, results)?,
        }
        let elapsed = start.elapsed();
        drop(take(operands));
        check_results(step, results)?;
        observer.after(&step.op, &kept, results, elapsed)
    }
}

/// About how far the stack has grown, which it does downwards.
#[inline]
fn stack_address() -> usize {
    let local = 0u8;
    std::ptr::from_ref(&local).addr()
}

/// For a stack of `bytes` that has just been entered.
fn stack_floor(bytes: usize) -> usize {
    stack_address().saturating_sub(bytes - OP_STACK_BYTES)
}

/// Later ops rely on the declared types.
fn check_results(step: &Step, results: &[Value]) -> Result<()> {
    let declared = &step.op.results;
    if declared.len() == results.len()
        && results.iter().zip(declared).all(|(value, var)| value.has_type(var.ty()))
    {
        return Ok(());
    }
    let (actual, declared) =
        (joined(results.iter().map(Value::ty)), joined(declared.iter().map(|var| var.ty())));
    Err(Error::runtime(format!("{} gave ({actual}), but ({declared}) is declared", step.op.name)))
}

impl Executor for Machine<'_> {
    fn call_region(&mut self, region: usize, values: &mut Vec<Value>) -> Result<()> {
        self.block(&self.regions[region], values)
    }

    fn call_function(&mut self, name: &str, values: &mut Vec<Value>) -> Result<()> {
        self.call(name, values)
    }

    fn process(&mut self) -> &mut Process {
        &mut self.process
    }

    fn fork(&self, process: Process) -> Box<dyn Executor + Send + '_> {
        let nested = if self.is_in_grid { GRID_DEPTH } else { 0 };
        let (frame, depth) = (self.frame.clone(), self.depth + nested);
        Box::new(Self {
            process,
            is_in_grid: true,
            frame,
            depth,
            stack_floor: 0,
            spare: Vec::new(),
            ..*self
        })
    }

    #[inline]
    fn check_interrupt(&self) -> Result<()> {
        if self.progress.is_some_and(|progress| progress.cancelled.load(Relaxed)) {
            return Err(Error::runtime("the run was cancelled"));
        }
        match self.deadline.zip(self.executable.timeout) {
            Some((deadline, timeout)) if Instant::now() > deadline => Err(Error::runtime(format!(
                "the run took more than {timeout:?}; --timeout raises the limit"
            ))),
            _ => Ok(()),
        }
    }
}
