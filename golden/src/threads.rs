//! Spreads the parts of a verdict over threads. No other module may use rayon's iterators.
//!
//! The threads are those that run programs. A forked child has none in rayon's global pool, and would wait for ever.

use std::sync::Mutex;

use rayon::prelude::*;

/// What `work` gives for each of `items`, in their order.
pub(crate) fn map_in_parallel<T: Send, R: Send>(
    items: impl IntoIterator<Item = T>,
    work: impl Fn(T) -> R + Sync,
) -> Vec<R> {
    let slots = Vec::from_iter(items.into_iter().map(|item| Mutex::new((Some(item), None))));
    for_each_index(slots.len(), &|at| {
        let (item, result) = &mut *slots[at].lock().expect("each slot has one user");
        *result = item.take().map(&work);
    });
    slots.into_iter().filter_map(|slot| slot.into_inner().ok()?.1).collect()
}

/// Does both at once.
pub(crate) fn join<A: Send, B: Send>(
    first: impl FnOnce() -> A + Send,
    second: impl FnOnce() -> B + Send,
) -> shlo_ops::Result<(A, B)> {
    Ok(shlo_fast::thread_pool()?.join(first, second))
}

/// Not generic, so that rayon's code is compiled once.
fn for_each_index(count: usize, work: &(dyn Fn(usize) + Sync)) {
    let spread = || (0..count).into_par_iter().for_each(work);
    if rayon::current_thread_index().is_some() {
        spread();
    } else if let Some(Ok(pool)) = (count > 1).then(shlo_fast::thread_pool) {
        pool.install(spread);
    } else {
        (0..count).for_each(work);
    }
}
