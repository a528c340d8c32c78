//! Runs a grid of processes, each on a thread of its own.

use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};
use std::sync::Arc;
use std::thread;

use super::scheduler::Scheduler;
use super::{Feeds, Grid, Process};
use crate::op::{Executor, Fork};
use crate::{Error, Result, Value};

/// The stack of a thread that runs ops. It is small, as there is one for each core and process, and
/// a limit on address space counts them all.
pub const STACK_BYTES: usize = 8 << 20;

/// What one process does, given its executor and its flattened id.
type Work<'a> = dyn Fn(&mut dyn Executor, usize) -> Result<Vec<Value>> + Sync + 'a;

/// Runs `work` as each process of `grid`, and gives their results in the order of flattened ids.
/// If any fails, the error is that of the first to do so.
pub fn launch(
    executor: &mut dyn Executor,
    grid: Grid,
    feeds: &Feeds,
    work: &Work,
) -> Result<Vec<Vec<Value>>> {
    let count = grid.processes();
    grid.check_size()?;
    // A grid that is launched again must not draw the same random numbers again.
    let parent = executor.process();
    parent.random_draws = parent.random_draws.wrapping_add(1);
    let random_draws = parent.random_draws.wrapping_mul(0x9e37_79b9_7f4a_7c15);
    let scheduler = Arc::new(Scheduler::new(grid));
    let run = |id: usize, fork: Fork| {
        scheduler.start(id)?;
        fork(&|executor| work(executor, id))
    };
    let mut outcomes: Vec<_> = thread::scope(|scope| {
        let (run, scheduler) = (&run, &scheduler);
        let spawn = |id| {
            let process = Process {
                id,
                feeds: feeds.clone(),
                is_device: false,
                random_draws,
                scheduler: scheduler.clone(),
            };
            let fork = executor.fork(process);
            let thread =
                thread::Builder::new().stack_size(STACK_BYTES).spawn_scoped(scope, move || {
                    let outcome = catch_unwind(AssertUnwindSafe(|| run(id, fork)));
                    scheduler.finish(id, !matches!(outcome, Ok(Ok(_))));
                    outcome
                });
            thread.inspect_err(|_| scheduler.finish(id, true)).map_err(cannot_start)
        };
        let threads: Vec<_> = (0..count).map(spawn).collect();
        let join = |thread: Result<thread::ScopedJoinHandle<_>>| {
            thread?.join().and_then(|outcome| outcome).unwrap_or_else(|panic| resume_unwind(panic))
        };
        threads.into_iter().map(join).collect()
    });
    if let Some(id) = scheduler.first_failed() {
        outcomes.swap_remove(id).map_err(|error| match count {
            1 => error,
            _ => error.context(format_args!("in process {:?}", grid.position(id))),
        })?;
    }
    outcomes.into_iter().collect()
}

fn cannot_start(error: impl std::fmt::Display) -> Error {
    Error::runtime(format!("cannot start a thread for the process: {error}"))
}
