//! Ways to watch a run and to step into it.

use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::time::Duration;

use shlo_ops::ir::Operation;
use shlo_ops::{Result, Value};

/// An op with an attribute of this name is never fused, so an observer sees it in any plan that needs its results.
pub const WATCHED: &str = "shlo.watched";

/// Sees each op as it runs, inside loops and calls too. Prepare with `literal` set to see the ops
/// as they are written.
pub trait Observer: Sync {
    /// Whether the other methods are called for `op`.
    fn sees(&self, _op: &Operation) -> bool {
        true
    }

    /// Whether `after` needs the time. Reading the clock takes as long as a small op does.
    fn is_timing(&self) -> bool {
        true
    }

    /// May give the op's results, which shlo then does not compute.
    fn before(&self, _op: &Operation, _operands: &[Value]) -> Result<Option<Vec<Value>>> {
        Ok(None)
    }

    /// May change the results, but not their types. `elapsed` includes the ops inside this one.
    fn after(
        &self,
        _op: &Operation,
        _operands: &[Value],
        _results: &mut [Value],
        _elapsed: Duration,
    ) -> Result<()> {
        Ok(())
    }

    /// Whether it needs to see the ops in a body on scalars, such as that of a `reduce`.
    fn sees_scalar_bodies(&self) -> bool {
        false
    }

    /// Whether `after` gets the operands of `op`. Keeping them stops it from working in place.
    fn keeps_operands(&self, _op: &Operation) -> bool {
        true
    }
}

/// Lets another thread see how far a run is, and cancel it.
#[derive(Debug, Default)]
pub struct Progress {
    pub(crate) done: AtomicUsize,
    pub(crate) total: AtomicUsize,
    pub(crate) cancelled: AtomicBool,
}

impl Progress {
    /// How many steps of the entry function are done, and how many it has.
    pub fn steps(&self) -> (usize, usize) {
        (self.done.load(Relaxed), self.total.load(Relaxed))
    }

    /// Makes the run fail at its next step.
    pub fn cancel(&self) {
        self.cancelled.store(true, Relaxed);
    }
}
