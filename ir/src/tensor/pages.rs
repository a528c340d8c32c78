//! Zeroed memory that is aligned for any vector, and in huge pages if it is large.

use std::ops::{Deref, DerefMut};

use memmap2::MmapMut;

const CACHE_LINE: usize = 64;

const HUGE_PAGE: usize = 2 << 20;

pub struct Pages {
    memory: Memory,
    /// Where the aligned part starts.
    padding: usize,
}

enum Memory {
    Heap(Vec<u8>),
    Mapped(MmapMut),
}

impl Pages {
    /// At least `len` bytes, if the system has them.
    pub fn new(len: usize) -> Option<Self> {
        let padding = |start: *const u8, alignment: usize| start.addr().wrapping_neg() % alignment;
        if len < HUGE_PAGE {
            let bytes: Vec<u8> = bytemuck::try_zeroed_vec(len + CACHE_LINE).ok()?;
            let padding = padding(bytes.as_ptr(), CACHE_LINE);
            return Some(Self { memory: Memory::Heap(bytes), padding });
        }
        let bytes = MmapMut::map_anon(len.checked_add(HUGE_PAGE)?).ok()?;
        let padding = padding(bytes.as_ptr(), HUGE_PAGE);
        // Only a hint: huge pages spare a large array most page faults and TLB misses.
        #[cfg(target_os = "linux")]
        let _ = bytes.advise_range(memmap2::Advice::HugePage, padding, len);
        Some(Self { memory: Memory::Mapped(bytes), padding })
    }
}

impl Deref for Pages {
    type Target = [u8];

    #[inline]
    fn deref(&self) -> &[u8] {
        match &self.memory {
            Memory::Heap(bytes) => &bytes[self.padding..],
            Memory::Mapped(bytes) => &bytes[self.padding..],
        }
    }
}

impl DerefMut for Pages {
    #[inline]
    fn deref_mut(&mut self) -> &mut [u8] {
        match &mut self.memory {
            Memory::Heap(bytes) => &mut bytes[self.padding..],
            Memory::Mapped(bytes) => &mut bytes[self.padding..],
        }
    }
}
