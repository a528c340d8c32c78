//! The bytes of a file, mapped into memory when it is large.

use std::fs::File;
use std::io::{self, Read};
use std::sync::Arc;

/// Below this size, reading is as quick as mapping.
const MAPPED_FROM: u64 = 1 << 20;

pub(super) use shlo_interpreter::binary::Contents;

#[allow(unsafe_code)]
pub(super) fn load(mut file: File) -> io::Result<Contents> {
    if file.metadata()?.len() >= MAPPED_FROM {
        // SAFETY: the map is read-only, and shlo replaces files by renaming, so it never changes a
        // mapped one. That no other process does is a documented condition on input files.
        if let Ok(map) = unsafe { memmap2::Mmap::map(&file) } {
            return Ok(Arc::new(map));
        }
    }
    let mut bytes = Vec::new();
    file.read_to_end(&mut bytes)?;
    Ok(Arc::new(bytes))
}

/// Bytes that start `.1` bytes into their memory.
struct Shifted(memmap2::MmapMut, usize);

impl AsRef<[u8]> for Shifted {
    fn as_ref(&self) -> &[u8] {
        &self.0[self.1..]
    }
}

/// [`load`], with byte `start` at an address that suits any element. A map of the file might not have it
/// there, and each tensor would then be held twice.
pub(super) fn load_aligned(mut file: File, start: u64) -> io::Result<Contents> {
    let (length, shift) = (file.metadata()?.len(), (start.wrapping_neg() % 8) as usize);
    if shift == 0 || length < MAPPED_FROM {
        return load(file);
    }
    let mut memory = memmap2::MmapMut::map_anon(length as usize + shift)?;
    #[cfg(target_os = "linux")]
    memory.advise(memmap2::Advice::HugePage).ok();
    file.read_exact(&mut memory[shift..])?;
    Ok(Arc::new(Shifted(memory, shift)))
}
