//! Steps through a plan, moving values between slots and ops.

use std::mem::replace;
use std::sync::Arc;

use shlo_interpreter::actual_signature;
use shlo_interpreter::supervisor::{Supervisor, check_results, observe};
use shlo_ops::control::while_loop::{BODY, COND};
use shlo_ops::distributed::{Process, STACK_BYTES};
use shlo_ops::op::{AnyOp, Executor, Fork, Prepared, Scope, Signature, call_with_tensors};
use shlo_ops::tensor::Word;
use shlo_ops::{ElementType, Result, Tensor, Value};

use super::{Planned, threads};
use crate::compile::HotLoop;
use crate::lanes::LaneProgram;
use crate::paths;
use crate::plan::{Block, FunctionPlan, Kernel, Slot, Step, Target, Use};

/// The most threads that the kernels of a grid's processes get together, beyond one for each.
const MOST_KERNEL_THREADS: usize = 128;

/// The state of one process during one run.
pub(super) struct Machine<'a> {
    planned: &'a Planned,
    supervisor: Supervisor<'a>,
    process: Process,
    /// The running function's values. An empty slot holds a token.
    frame: Vec<Value>,
    /// The step that is running.
    step: Option<&'a Step>,
    /// Empty lists of values, kept so that a loop does not allocate.
    spare: Vec<Vec<Value>>,
}

impl<'a> Machine<'a> {
    pub(super) fn new(planned: &'a Planned, supervisor: Supervisor<'a>, process: Process) -> Self {
        Self { planned, supervisor, process, frame: Vec::new(), step: None, spare: Vec::new() }
    }

    pub(super) fn call(
        &mut self,
        function: &'a FunctionPlan,
        values: &mut Vec<Value>,
    ) -> Result<()> {
        let caller = replace(&mut self.frame, function.frame.clone());
        let outcome = self.block(&function.body, values);
        self.frame = caller;
        outcome
    }

    /// Takes the arguments from `values`, and leaves the results there.
    fn block(&mut self, block: &'a Block, values: &mut Vec<Value>) -> Result<()> {
        if !self.supervisor.has_stack() {
            return self.block_on_new_stack(block, values);
        }
        self.supervisor.enter(block.steps.len())?;
        let (outer, mut results) = (self.step, self.spare.pop().unwrap_or_default());
        self.store(&block.arguments, values);
        for (index, step) in block.steps.iter().enumerate() {
            self.align(&step.operands)?;
            self.load(&step.operands, values);
            self.step = Some(step);
            let outcome = match (self.supervisor.observer, &step.hot_loop) {
                (None, None) => self.evaluate(step, values, &mut results),
                (None, Some(hot)) => self.run_loop(step, &hot.0, &hot.1, values, &mut results),
                (Some(observer), _) => {
                    observe(observer, &step.op, values, &mut results, |operands, results| {
                        self.evaluate(step, operands, results)
                    })
                }
            };
            outcome
                .and_then(|()| self.supervisor.advance(index + 1))
                .map_err(|error| error.at(&step.op.location))?;
            values.clear();
            self.store(&step.results, &mut results);
            step.releases.iter().for_each(|&slot| self.frame[slot] = Value::Token);
        }
        self.load(&block.returns, values);
        self.spare.push(results);
        self.step = outer;
        self.supervisor.leave();
        Ok(())
    }

    #[cold]
    fn block_on_new_stack(&mut self, block: &'a Block, values: &mut Vec<Value>) -> Result<()> {
        let outer = self.supervisor;
        let outcome = threads::in_pool(Some(1), self.planned.tuning, &|| (), || {
            self.supervisor = outer.on_new_stack();
            self.block(block, values)
        });
        self.supervisor = outer;
        outcome?
    }

    /// A misaligned argument is copied at its first use, so that the copy goes at its last.
    #[inline]
    fn align(&mut self, uses: &[Use]) -> Result<()> {
        for &Use { slot, .. } in uses {
            if let Some(copy) = self.frame[slot].as_tensor().and_then(Tensor::aligned_copy) {
                self.frame[slot] = copy?.into();
            }
        }
        Ok(())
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

    /// Steps through the turns of a `while` until they are worth compiling.
    fn run_loop(
        &mut self,
        step: &'a Step,
        hot: &HotLoop,
        captures: &[Slot],
        state: &mut Vec<Value>,
        results: &mut Vec<Value>,
    ) -> Result<()> {
        let target = &self.planned.target;
        loop {
            if let Some(compiled) = hot.next_turn(&step.op, target) {
                let captured = captures.iter().map(|&slot| self.frame[slot].clone()).collect();
                compiled.run(state, captured, target, self)?;
                break;
            }
            results.extend_from_slice(state);
            self.block(&step.regions[COND], results)?;
            if !results
                .pop()
                .and_then(Value::into_tensor)
                .is_some_and(|pred| pred.word(0).is_true())
            {
                break;
            }
            self.block(&step.regions[BODY], state)?;
        }
        results.append(state);
        Ok(())
    }

    #[inline]
    fn evaluate(
        &mut self,
        step: &Step,
        operands: &mut Vec<Value>,
        results: &mut Vec<Value>,
    ) -> Result<()> {
        let Target { module, environment, isa } = &self.planned.target;
        let scope = Scope { regions: &step.op.regions, module, environment };
        match &step.kernel {
            Kernel::Static(prepared) => {
                prepared.run(operands, results, scope, self)?;
                if cfg!(debug_assertions) { check_results(&step.op, results) } else { Ok(()) }
            }
            Kernel::Dynamic(instance) => {
                let declared = Signature { environment, ..Signature::of(&step.op, module) };
                let prepared = paths::prepare(
                    instance,
                    &actual_signature(&**instance, declared, operands)?,
                    *isa,
                )?;
                prepared.run(operands, results, scope, self)?;
                check_results(&step.op, results)
            }
        }
    }

    fn running(&self) -> &'a Step {
        self.step.expect("only a running op calls its regions")
    }
}

impl Executor for Machine<'_> {
    fn call_region(&mut self, region: usize, values: &mut Vec<Value>) -> Result<()> {
        self.block(&self.running().regions[region], values)
    }

    fn call_on_scalars(
        &mut self,
        region: usize,
        types: &[ElementType],
        arguments: &[Word],
        results: &mut [Word],
    ) -> Result<()> {
        let Step { op, regions, .. } = self.running();
        let compile = || LaneProgram::from_region(&op.regions[region], &self.planned.target.module);
        match regions[region].lanes.get_or_init(compile) {
            Some(program) => program.call(arguments, results),
            None => call_with_tensors(self, region, types, arguments, results)?,
        }
        Ok(())
    }

    fn call_function(&mut self, name: &str, values: &mut Vec<Value>) -> Result<()> {
        self.call(&self.planned.plan.functions[name], values)
    }

    fn process(&mut self) -> &mut Process {
        &mut self.process
    }

    fn fork(&self, process: Process) -> Fork<'_> {
        // A process that waits holds on to its thread, so it cannot borrow one of this pool.
        let share = MOST_KERNEL_THREADS / process.grid().processes();
        let (threads, tuning) =
            (shlo_kernels::threads::worth(usize::MAX).min(share).max(1), self.planned.tuning);
        let mut machine = Self {
            supervisor: self.supervisor.fork(),
            process,
            frame: self.frame.clone(),
            spare: Vec::new(),
            ..*self
        };
        Box::new(move |work| {
            threads::new_pool(threads, STACK_BYTES, tuning)?.install(|| work(&mut machine))
        })
    }

    fn prepare(&self, instance: &Arc<dyn AnyOp>, op: &Signature) -> Result<Prepared> {
        paths::prepare(instance, op, self.planned.target.isa)
    }

    #[inline]
    fn check_interrupt(&self) -> Result<()> {
        self.supervisor.check_interrupt()
    }
}
