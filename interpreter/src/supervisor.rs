//! What surrounds the ops of a run on any backend: its limits, its progress and its observer.

use std::sync::atomic::Ordering::Relaxed;
use std::time::{Duration, Instant};

use shlo_ops::distributed::STACK_BYTES;
use shlo_ops::ir::Operation;
use shlo_ops::types::joined;
use shlo_ops::{Error, Result, Value, setting};

use crate::stack::LARGE_STACK_BYTES;
use crate::{Observer, Progress, Settings};

/// The stack that calls leave to the op at their end.
const OP_STACK_BYTES: usize = STACK_BYTES / 2;

/// A grid takes threads, so one within another counts as this many calls.
const GRID_DEPTH: usize = 1000;

/// Follows one process through one run.
#[derive(Clone, Copy)]
pub struct Supervisor<'a> {
    pub observer: Option<&'a dyn Observer>,
    /// As in [`Run`](crate::Run).
    pub is_one_of_several: bool,
    progress: Option<&'a Progress>,
    /// With the timeout that it comes from.
    deadline: Option<(Instant, Duration)>,
    max_call_depth: usize,
    /// The calls and regions that are under way.
    depth: usize,
    is_in_grid: bool,
    /// The address below which this thread's stack has no room for another call; 0 until one is made.
    stack_floor: usize,
}

impl Default for Supervisor<'_> {
    fn default() -> Self {
        Self::new(None, None, None, Settings::default().max_call_depth)
    }
}

impl<'a> Supervisor<'a> {
    pub(crate) fn new(
        observer: Option<&'a dyn Observer>,
        progress: Option<&'a Progress>,
        deadline: Option<(Instant, Duration)>,
        max_call_depth: usize,
    ) -> Self {
        Self {
            observer,
            is_one_of_several: false,
            progress,
            deadline,
            max_call_depth,
            depth: 0,
            is_in_grid: false,
            stack_floor: 0,
        }
    }

    /// That of a process which this one launches.
    pub fn fork(&self) -> Self {
        let depth = self.depth + if self.is_in_grid { GRID_DEPTH } else { 0 };
        Self { depth, is_in_grid: true, stack_floor: 0, ..*self }
    }

    /// Whether another call fits this thread's stack. If not, the run goes on in another thread, so
    /// that only memory bounds the depth of calls.
    #[inline]
    pub fn has_stack(&mut self) -> bool {
        if self.stack_floor == 0 {
            self.stack_floor = stack_floor(STACK_BYTES);
        }
        stack_address() >= self.stack_floor
    }

    /// This supervisor, for a thread with a large stack that has just started.
    pub fn on_new_stack(&self) -> Self {
        Self { stack_floor: stack_floor(LARGE_STACK_BYTES), ..*self }
    }

    /// A region of so many `steps` starts.
    #[inline]
    pub fn enter(&mut self, steps: usize) -> Result<()> {
        let limit = self.max_call_depth;
        if self.depth > limit {
            let setting = setting("max_call_depth");
            return Err(Error::runtime(format!(
                "calls are nested more than {limit} deep; {setting} raises the limit"
            )));
        }
        self.depth += 1;
        self.report(|progress| progress.total.store(steps, Relaxed));
        self.check_interrupt()
    }

    /// So many `steps` of the region are done.
    #[inline]
    pub fn advance(&self, steps: usize) -> Result<()> {
        self.report(|progress| progress.done.store(steps, Relaxed));
        self.check_interrupt()
    }

    #[inline]
    pub fn leave(&mut self) {
        self.depth -= 1;
    }

    #[inline]
    fn report(&self, update: impl Fn(&Progress)) {
        self.progress.filter(|_| self.depth == 1).into_iter().for_each(update);
    }

    /// Fails if the run was cancelled or is out of time.
    #[inline]
    pub fn check_interrupt(&self) -> Result<()> {
        if self.progress.is_some_and(|progress| progress.cancelled.load(Relaxed)) {
            return Err(Error::runtime("the run was cancelled"));
        }
        match self.deadline {
            Some((deadline, timeout)) if Instant::now() > deadline => Err(timed_out(timeout)),
            _ => Ok(()),
        }
    }
}

pub fn timed_out(timeout: Duration) -> Error {
    Error::runtime(format!(
        "the run took more than {timeout:?}; {} raises the limit",
        setting("timeout")
    ))
}

/// Has `evaluate` turn `operands` into `results`, unless the observer gives them.
pub fn observe(
    observer: &dyn Observer,
    op: &Operation,
    operands: &mut Vec<Value>,
    results: &mut Vec<Value>,
    evaluate: impl FnOnce(&mut Vec<Value>, &mut Vec<Value>) -> Result<()>,
) -> Result<()> {
    if !observer.sees(op) {
        return evaluate(operands, results);
    }
    let replacement = observer.before(op, operands)?;
    let kept = if observer.keeps_operands(op) { operands.clone() } else { Vec::new() };
    let start = observer.is_timing().then(Instant::now);
    match replacement {
        Some(values) => *results = values,
        None => evaluate(operands, results)?,
    }
    let elapsed = start.map_or(Duration::ZERO, |start| start.elapsed());
    operands.clear();
    check_results(op, results)?;
    observer.after(op, &kept, results, elapsed)
}

/// Later ops rely on the declared types.
pub fn check_results(op: &Operation, results: &[Value]) -> Result<()> {
    let declared = &op.results;
    if declared.len() == results.len()
        && results.iter().zip(declared).all(|(value, var)| value.has_type(var.ty()))
    {
        return Ok(());
    }
    let (actual, declared) =
        (joined(results.iter().map(Value::ty)), joined(declared.iter().map(|var| var.ty())));
    Err(Error::runtime(format!("{} gave ({actual}), but ({declared}) is declared", op.name)))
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
