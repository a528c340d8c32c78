//! The process's pool of tensor memory, and its limit.

use std::cell::RefCell;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError};

use super::pages::Pages;

use crate::{Error, Result};

/// A cache line, and the widest vector.
const ALIGNMENT: usize = 64;
/// Block sizes rise in this many steps for each doubling.
const CLASSES_PER_OCTAVE: usize = 8;
/// Idle memory that the pool may keep, however little is in use.
const SLACK: usize = 8 << 20;

static LIMIT: AtomicUsize = AtomicUsize::new(usize::MAX);
/// Bytes in all blocks, in use or idle.
static ALLOCATED: AtomicUsize = AtomicUsize::new(0);
static POOL: Mutex<Pool> = Mutex::new(Pool { idle: Vec::new(), idle_bytes: 0, peak: 0, freed: 0 });

/// How many blocks of the smallest class a thread keeps for itself.
const OWN_BLOCKS: usize = 32;

thread_local! {
    /// An op on tiny tensors takes less time than two threads take to pass the pool's lock.
    static OWN: RefCell<Vec<Arc<Storage>>> = const { RefCell::new(Vec::new()) };
}

/// Limits the bytes that all of this process's tensors may hold together; mapped files do not count.
pub fn set_limit(bytes: usize) {
    LIMIT.store(bytes, Relaxed);
}

/// Fails if a tensor of `bytes` could never be held.
pub fn check_fits(bytes: usize) -> Result<()> {
    if bytes > LIMIT.load(Relaxed).min(isize::MAX as usize / 2) {
        Err(exhausted(bytes))
    } else {
        Ok(())
    }
}

/// Hands the idle blocks back to the system.
pub fn release_idle() {
    let mut pool = pool();
    pool.shrink_to(0);
    pool.peak = 0;
}

/// The bytes behind tensors.
pub(super) enum Storage {
    Pooled(Block),
    /// Read-only memory that somebody else owns, such as a mapped file.
    Foreign(Arc<dyn AsRef<[u8]> + Send + Sync>),
    /// The same at an address that does not suit its elements, and a copy that is made when they are first read.
    Misaligned(Arc<dyn AsRef<[u8]> + Send + Sync>, OnceLock<Pages>),
}

pub(super) struct Block {
    pages: Pages,
    class: usize,
}

impl Block {
    #[inline]
    pub(super) fn bytes_mut(&mut self) -> &mut [u8] {
        &mut self.pages
    }
}

impl Drop for Block {
    fn drop(&mut self) {
        ALLOCATED.fetch_sub(capacity(self.class), Relaxed);
    }
}

impl Storage {
    #[inline]
    pub(super) fn bytes(&self) -> &[u8] {
        match self {
            Self::Pooled(block) => &block.pages,
            Self::Foreign(owner) => (**owner).as_ref(),
            Self::Misaligned(owner, copy) => aligned((**owner).as_ref(), copy),
        }
    }

    /// At least `len` bytes that nobody else holds, with whatever was last written to them.
    pub(super) fn allocate(len: usize) -> Result<Arc<Self>> {
        check_fits(len)?;
        let class = class_of(len);
        if class == 0
            && let Ok(Some(storage)) = OWN.try_with(|own| own.borrow_mut().pop())
        {
            return Ok(storage);
        }
        let mut pool = pool();
        if let Some(storage) = pool.take(class) {
            return Ok(storage);
        }
        pool.make_room(capacity(class)).ok_or_else(|| exhausted(len))?;
        let pages = Pages::new(capacity(class)).ok_or_else(|| exhausted(len))?;
        ALLOCATED.fetch_add(capacity(class), Relaxed);
        Ok(Arc::new(Self::Pooled(Block { pages, class })))
    }

    /// Lets go of `storage`, keeping it for reuse if this was its last holder.
    #[inline]
    pub(super) fn recycle(storage: Arc<Self>) {
        let (&Self::Pooled(Block { class, .. }), 1) = (&*storage, Arc::strong_count(&storage))
        else {
            return;
        };
        if class == 0 && OWN.try_with(|own| own.borrow().len() < OWN_BLOCKS) == Ok(true) {
            OWN.with_borrow_mut(|own| own.push(storage));
        } else {
            pool().put(class, storage);
        }
    }
}

#[cold]
fn aligned<'a>(bytes: &[u8], copy: &'a OnceLock<Pages>) -> &'a [u8] {
    copy.get_or_init(|| {
        let mut pages = Pages::new(bytes.len()).expect("there is memory for a copy");
        pages[..bytes.len()].copy_from_slice(bytes);
        pages
    })
}

struct Pool {
    /// By size class.
    idle: Vec<Vec<Arc<Storage>>>,
    idle_bytes: usize,
    /// The most bytes that were in use at once.
    peak: usize,
    /// The bytes that it has handed back to the system.
    freed: usize,
}

impl Pool {
    /// An idle block of `class`, or up to twice as large.
    fn take(&mut self, class: usize) -> Option<Arc<Storage>> {
        let mut classes = self.idle.iter_mut().enumerate().skip(class).take(CLASSES_PER_OCTAVE + 1);
        let (class, storage) = classes.find_map(|(class, blocks)| Some((class, blocks.pop()?)))?;
        self.idle_bytes -= capacity(class);
        Some(storage)
    }

    fn put(&mut self, class: usize, storage: Arc<Storage>) {
        if self.idle.len() <= class {
            self.idle.resize_with(class + 1, Vec::new);
        }
        self.idle[class].push(storage);
        self.idle_bytes += capacity(class);
    }

    /// Frees idle blocks, so that the pool never holds much more than programs have needed. It starts
    /// with no slack, and takes more as it finds itself freeing and allocating again.
    fn make_room(&mut self, bytes: usize) -> Option<()> {
        let in_use = ALLOCATED.load(Relaxed).saturating_sub(self.idle_bytes) + bytes;
        let headroom = LIMIT.load(Relaxed).checked_sub(in_use)?;
        self.peak = self.peak.max(in_use);
        // A little comes early, since weights that are never freed may be most of the peak.
        let earned = self.freed.saturating_sub(self.peak).max(self.freed.min(self.peak / 16));
        let (slack, idle) = (earned.min(self.peak / 4 + SLACK), self.idle_bytes);
        self.shrink_to(headroom.min(self.peak + slack - in_use));
        self.freed = self.freed.saturating_add(idle - self.idle_bytes);
        Some(())
    }

    fn shrink_to(&mut self, idle_bytes: usize) {
        for (class, blocks) in self.idle.iter_mut().enumerate().rev() {
            while self.idle_bytes > idle_bytes && blocks.pop().is_some() {
                self.idle_bytes -= capacity(class);
            }
        }
    }
}

fn pool() -> MutexGuard<'static, Pool> {
    POOL.lock().unwrap_or_else(PoisonError::into_inner)
}

/// The smallest class whose blocks hold `len` bytes.
fn class_of(len: usize) -> usize {
    let last_unit = len.div_ceil(ALIGNMENT).max(CLASSES_PER_OCTAVE) - 1;
    let octave = (last_unit / CLASSES_PER_OCTAVE).checked_ilog2().unwrap_or(0) as usize;
    octave * CLASSES_PER_OCTAVE + (last_unit >> octave) + 1 - CLASSES_PER_OCTAVE
}

fn capacity(class: usize) -> usize {
    ((CLASSES_PER_OCTAVE + class % CLASSES_PER_OCTAVE) * ALIGNMENT) << (class / CLASSES_PER_OCTAVE)
}

fn exhausted(bytes: usize) -> Error {
    let size = if bytes == usize::MAX { "more than 2^64".to_owned() } else { bytes.to_string() };
    Error::runtime(match LIMIT.load(Relaxed) {
        usize::MAX => format!("out of memory: no room for a tensor of {size} bytes"),
        limit => format!(
            "out of memory: no room for a tensor of {size} bytes within the limit of {limit}; {} raises it",
            crate::setting("max_memory")
        ),
    })
}

#[cfg(test)]
mod tests {
    use super::{capacity, class_of};

    #[test]
    fn each_length_gets_the_smallest_class_that_holds_it() {
        for len in (0..20_000).chain([1 << 30, (1 << 30) + 1]) {
            let class = class_of(len);
            assert!(capacity(class) >= len && (class == 0 || capacity(class - 1) < len), "{len}");
        }
    }
}
