//! The bytes of a file, mapped into memory when it is large.

use std::fs::File;
use std::io::{self, Read};
use std::sync::Arc;

/// Below this size, reading is as quick as mapping.
const MAPPED_FROM: u64 = 1 << 20;

pub(super) type Contents = Arc<dyn AsRef<[u8]> + Send + Sync>;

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
