//! The threads that programs run on.

use std::cell::RefCell;
use std::num::NonZero;
use std::rc::Rc;
use std::sync::LazyLock;

use rayon::{ThreadPool, ThreadPoolBuilder};
use rustc_hash::FxHashMap;
use shlo_ops::distributed::STACK_BYTES;
use shlo_ops::{Error, Result};

/// Runs `work` on a pool of `threads`, which the kernels then spread their work over.
///
/// Each calling thread has pools of its own, so that concurrent runs never wait for each other.
pub(super) fn in_pool<R: Send>(
    threads: Option<usize>,
    work: impl FnOnce() -> R + Send,
) -> Result<R> {
    static CORES: LazyLock<usize> =
        LazyLock::new(|| std::thread::available_parallelism().map_or(1, NonZero::get));
    // A forked child has the parent's pools, but not their threads.
    thread_local!(static POOLS: RefCell<FxHashMap<(u32, usize), Rc<ThreadPool>>> = RefCell::default());
    let threads = threads.filter(|&threads| threads > 0).unwrap_or(*CORES);
    let key = (std::process::id(), threads);
    let pool = match POOLS.with_borrow(|pools| pools.get(&key).cloned()) {
        Some(pool) => pool,
        None => {
            let pool =
                ThreadPoolBuilder::new().num_threads(threads).stack_size(STACK_BYTES).build();
            let pool = Rc::new(pool.map_err(|error| {
                Error::runtime(format!("cannot start {threads} threads: {error}"))
            })?);
            POOLS.with_borrow_mut(|pools| pools.insert(key, pool.clone()));
            pool
        }
    };
    Ok(pool.install(work))
}

/// Runs `work` where deeply nested programs cannot overflow the stack, whatever the caller's is.
#[doc(hidden)]
pub fn with_large_stack<R: Send>(work: impl FnOnce() -> Result<R> + Send) -> Result<R> {
    in_pool(Some(1), work)?
}
