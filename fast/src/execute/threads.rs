//! The threads that programs run on.

use shlo_interpreter::stack::{LARGE_STACK_BYTES, WATCH_INTERVAL};
use shlo_kernels::Tuning;
use std::cell::{Cell, RefCell};
use std::num::NonZero;
use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};
use std::rc::Rc;
use std::sync::LazyLock;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::thread;

use rayon::{ThreadPool, ThreadPoolBuilder};
use rustc_hash::FxHashMap;
use shlo_numerics::mode;
use shlo_ops::distributed::STACK_BYTES;
use shlo_ops::{Error, Result};

/// Runs `work` on a pool of `threads`, which the kernels then spread their work over.
/// This thread calls `watch` now and then while it waits.
pub(super) fn in_pool<R: Send>(
    threads: Option<usize>,
    tuning: &'static Tuning,
    watch: &dyn Fn(),
    work: impl FnOnce() -> R + Send,
) -> Result<R> {
    let pool = pool(threads, tuning)?;
    if pool.current_thread_index().is_some() {
        return Ok(work());
    }
    let (mut outcome, is_done, caller) = (None, AtomicBool::new(false), thread::current());
    pool.in_place_scope(|scope| {
        scope.spawn(|_| {
            outcome = Some(catch_unwind(AssertUnwindSafe(work)));
            is_done.store(true, Relaxed);
            // Woken from within this job, the caller would only sleep again until the scope ends.
            rayon::spawn(move || caller.unpark());
        });
        loop {
            thread::park_timeout(WATCH_INTERVAL);
            if is_done.load(Relaxed) {
                break;
            }
            watch();
        }
    });
    Ok(outcome.expect("the scope waits for its job").unwrap_or_else(|panic| resume_unwind(panic)))
}

/// Runs brief `work` on this thread alone, or gives it back if the thread is not fit for that.
pub(super) fn here<R, W: FnOnce() -> R>(work: W) -> Result<R, W> {
    static ALONE: Tuning = Tuning { nanos_per_thread: usize::MAX, ..Tuning::STANDARD };
    if stacker::remaining_stack() < Some(STACK_BYTES / 2) {
        return Err(work);
    }
    let outer = shlo_kernels::tuning();
    ALONE.adopt();
    let outcome = mode::in_standard(work);
    outer.adopt();
    Ok(outcome)
}

thread_local!(static IS_ENLISTED: Cell<bool> = const { Cell::new(false) });

/// Makes this thread a worker of the first pool of several that it needs, which spares each run two hand-overs.
/// That is for good, so it must be shlo's own thread, with a stack of [`STACK_BYTES`] to spare and no interrupts to watch for.
pub fn enlist_this_thread() {
    IS_ENLISTED.set(true);
}

/// At one address, since each address has pools of its own.
pub static DEFAULT_TUNING: Tuning = Tuning::STANDARD;

/// The pool on which this thread's programs run by default.
pub fn thread_pool() -> Result<Rc<ThreadPool>> {
    pool(None, &DEFAULT_TUNING)
}

/// Each calling thread has pools of its own, so that concurrent runs never wait for each other.
fn pool(threads: Option<usize>, tuning: &'static Tuning) -> Result<Rc<ThreadPool>> {
    static CORES: LazyLock<usize> =
        LazyLock::new(|| thread::available_parallelism().map_or(1, NonZero::get));
    type Key = (u32, usize, *const Tuning);
    // A forked child has the parent's pools, but not their threads.
    thread_local!(static POOLS: RefCell<FxHashMap<Key, Rc<ThreadPool>>> = RefCell::default());
    let threads = threads.filter(|&threads| threads > 0).unwrap_or(*CORES);
    let key = (std::process::id(), threads, std::ptr::from_ref(tuning));
    let pool = match POOLS.with_borrow(|pools| pools.get(&key).cloned()) {
        Some(pool) => pool,
        None => {
            let stack = if threads == 1 { LARGE_STACK_BYTES } else { STACK_BYTES };
            let pool = Rc::new(new_pool(threads, stack, tuning)?);
            POOLS.with_borrow_mut(|pools| pools.insert(key, pool.clone()));
            pool
        }
    };
    Ok(pool)
}

pub(super) fn new_pool(
    threads: usize,
    stack: usize,
    tuning: &'static Tuning,
) -> Result<ThreadPool> {
    let mut builder = ThreadPoolBuilder::new().num_threads(threads).stack_size(stack);
    if threads > 1 && std::ptr::eq(tuning, &DEFAULT_TUNING) && IS_ENLISTED.take() {
        builder = builder.use_current_thread();
    }
    let start = move |_| {
        mode::make_standard();
        tuning.adopt();
    };
    let pool = builder.start_handler(start).build();
    pool.map_err(|error| Error::runtime(format!("cannot start {threads} threads: {error}")))
}
