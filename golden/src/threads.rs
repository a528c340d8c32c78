//! The threads for the parallel parts of a verdict.
//!
//! They are those that run programs. A forked child has no threads in rayon's global pool, and would wait for ever.

use shlo_ops::Result;

/// Does `work`, whose parallel iterators then have threads.
pub(crate) fn in_parallel<R: Send>(work: impl FnOnce() -> R + Send) -> Result<R> {
    match rayon::current_thread_index() {
        Some(_) => Ok(work()),
        None => Ok(shlo_fast::thread_pool()?.install(work)),
    }
}
