//! Spreads work over rayon's current pool, but only when there is enough of it.
//!
//! Work is a rough estimate of the nanoseconds that one thread would need. Streaming through
//! memory costs about one for every 16 bytes.

use crate::taken;
use crate::tuning;
use std::cell::Cell;
use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::{Duration, Instant};

use smallvec::SmallVec;

/// How long a thread waits without sleeping. Waking one takes longer than a small op does.
const PATIENCE: Duration = Duration::from_micros(200);

/// How long it waits without even offering its core to others, which takes a call to the system.
const EAGERNESS: Duration = Duration::from_micros(10);

thread_local! { /// Whether this thread is already waiting, for tasks or for its helpers.
    static IS_WAITING: Cell<bool> = const { Cell::new(false) };
}

/// Several chunks for each thread, so that one that starts late or is descheduled delays little.
const CHUNKS_PER_THREAD: usize = 4;

/// How many threads of the current pool are worth using for `nanos` of work: at least one.
#[inline]
pub fn worth(nanos: usize) -> usize {
    match nanos / tuning().nanos_per_thread {
        0 | 1 => 1,
        threads => threads.min(rayon::current_num_threads()),
    }
}

/// How many tasks to make of work for `threads`.
pub fn tasks_for(threads: usize) -> usize {
    if threads == 1 { 1 } else { threads * CHUNKS_PER_THREAD }
}

/// Calls `task(index)` once for each index below `count`, on up to `threads` threads, of which the
/// caller is one.
///
/// A thread starts with the same share of the indices every time, so that it finds in its cache
/// what it wrote for the op before. Then it helps with the others' shares.
pub fn for_each_task(threads: usize, count: usize, task: &(dyn Fn(usize) + Sync)) {
    let threads = threads.min(count);
    if threads <= 1 {
        return (0..count).for_each(task);
    }
    taken("threads");
    let start = |share: usize| share * count / threads;
    let next: SmallVec<[_; 8]> = (0..threads).map(|share| AtomicUsize::new(start(share))).collect();
    let done = AtomicUsize::new(0);
    let work = || {
        let own = rayon::current_thread_index().unwrap_or(0);
        for share in (own..own + threads).map(|share| share % threads) {
            let indices = std::iter::repeat_with(|| next[share].fetch_add(1, Relaxed));
            let indices = indices.take_while(|&index| index < start(share + 1));
            done.fetch_add(indices.map(task).count(), Relaxed);
        }
    };
    let help = || {
        work();
        if !IS_WAITING.get() {
            rayon::spawn(stay_awake);
        }
    };
    let was_waiting = IS_WAITING.replace(true);
    rayon::in_place_scope(|scope| {
        (1..threads).for_each(|_| scope.spawn(|_| help()));
        work();
        let start = Instant::now();
        while done.load(Relaxed) < count && start.elapsed() < PATIENCE {
            std::hint::spin_loop();
        }
    });
    IS_WAITING.set(was_waiting);
}

/// [`for_each_task`] with a task for each of `parts`, such as the pieces of an output.
pub fn for_each_part<P: Send>(
    threads: usize,
    parts: impl Iterator<Item = P>,
    task: &(dyn Fn(P) + Sync),
) {
    if threads <= 1 {
        return parts.for_each(task);
    }
    let parts: Vec<_> = parts.map(|part| Mutex::new(Some(part))).collect();
    for_each_task(threads, parts.len(), &|index| {
        let part = parts[index].lock().expect("taking a part cannot panic").take();
        part.into_iter().for_each(task);
    });
}

/// Takes the pool's jobs until none has come for a while, since one op's follow another's.
fn stay_awake() {
    if IS_WAITING.replace(true) {
        return;
    }
    let mut last_job = Instant::now();
    loop {
        match (rayon::yield_now(), last_job.elapsed()) {
            (Some(rayon::Yield::Executed), _) => last_job = Instant::now(),
            (_, waited) if waited < EAGERNESS => std::hint::spin_loop(),
            (_, waited) if waited < PATIENCE => std::thread::yield_now(),
            _ => break,
        }
    }
    IS_WAITING.set(false);
}

/// Calls `body(start, chunk)` on chunks that cover `output`, where `start` is the index of the
/// chunk's first element and a multiple of `unit` (a row's length, say). `nanos` is the work for
/// all of `output`; if that is little, there is one chunk. An empty `output` has none.
#[inline]
pub fn for_each_chunk<T: Send>(
    output: &mut [T],
    unit: usize,
    nanos: usize,
    body: impl Fn(usize, &mut [T]) + Sync,
) {
    match worth(nanos) {
        _ if output.is_empty() => {}
        1 => body(0, output),
        threads => share_chunks(output, unit.max(1), threads, &body),
    }
}

/// Takes `body` as a trait object so that it is compiled once for each element type.
fn share_chunks<T: Send>(
    output: &mut [T],
    unit: usize,
    threads: usize,
    body: &(dyn Fn(usize, &mut [T]) + Sync),
) {
    let length = output.len().div_ceil(unit).div_ceil(tasks_for(threads)) * unit;
    let chunks = output.chunks_mut(length).enumerate();
    for_each_part(threads, chunks, &|(index, chunk)| body(index * length, chunk));
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    use super::*;

    #[rstest]
    fn chunks_start_on_a_unit_and_cover_the_output_once(
        #[values(0, 1, 7, 1000)] length: usize,
        #[values(1, 7, 64)] unit: usize,
        #[values(0, usize::MAX)] nanos: usize,
    ) {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(3).build().unwrap();
        let mut output = vec![0; length];
        pool.install(|| {
            for_each_chunk(&mut output, unit, nanos, |start, chunk| {
                assert_eq!(start % unit, 0);
                chunk.iter_mut().zip(start + 1..).for_each(|(element, index)| *element += index);
            });
        });
        assert_eq!(output, (1..=length).collect::<Vec<_>>());
    }
}
