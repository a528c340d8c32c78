//! What must be undone if the process is stopped: unfinished files and running runners.

use std::collections::BTreeMap;
use std::sync::{Mutex, MutexGuard, PoisonError};

type Undo = Box<dyn FnOnce() + Send>;

struct Pending {
    next_id: u64,
    undos: BTreeMap<u64, Undo>,
    is_abandoned: bool,
}

static PENDING: Mutex<Pending> =
    Mutex::new(Pending { next_id: 0, undos: BTreeMap::new(), is_abandoned: false });

fn pending() -> MutexGuard<'static, Pending> {
    PENDING.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Undoes something when dropped, or when [`abandon`] is called first.
pub struct Guard(u64);

impl Guard {
    /// Runs `start`, which gives a value and the way to undo it. No [`abandon`] comes in between.
    pub fn start<T, U: FnOnce() + Send + 'static>(
        start: impl FnOnce() -> std::io::Result<(T, U)>,
    ) -> std::io::Result<(T, Self)> {
        let mut pending = pending();
        if pending.is_abandoned {
            return Err(std::io::Error::other("shlo is stopping"));
        }
        let (value, undo) = start()?;
        let id = pending.next_id;
        pending.next_id += 1;
        pending.undos.insert(id, Box::new(undo));
        Ok((value, Self(id)))
    }
}

impl Drop for Guard {
    fn drop(&mut self) {
        // The lock is held throughout, so that `abandon` does not return before this is undone.
        let mut pending = pending();
        if let Some(undo) = pending.undos.remove(&self.0) {
            undo();
        }
    }
}

/// Removes every unfinished file, ends every runner, and allows no new ones. For a process that
/// is about to exit while other threads are still at work.
pub fn abandon() {
    let mut pending = pending();
    pending.is_abandoned = true;
    std::mem::take(&mut pending.undos).into_values().for_each(|undo| undo());
}
