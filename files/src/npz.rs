//! NumPy's `.npz` format: a zip archive of `.npy` files.

use std::io::{self, Read, Seek, SeekFrom, Write};

use shlo_ops::{Error, Result, Tensor, require};
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, System, ZipArchive, ZipWriter};

use super::{StoredTensor, npy};

/// No deflate stream grows by more than this.
const MAX_EXPANSION: u64 = 1032;
/// Entries of about this size need the 64-bit form of the format.
const LARGE_ENTRY: usize = 0xffff_0000;

/// Reads each entry straight into its tensor. NumPy does not align them, so none can be mapped.
pub(super) fn read(mut file: impl Read + Seek) -> Result<Vec<StoredTensor>> {
    let mut unclaimed = file.seek(SeekFrom::End(0)).map_err(damaged)?;
    let mut archive = ZipArchive::new(file).map_err(damaged)?;
    require!(_, !archive.has_duplicate_names(), "two entries of the archive have the same name");
    let mut tensors = Vec::new();
    for index in 0..archive.len() {
        let mut entry = archive.by_index(index).map_err(damaged)?;
        let name = String::from_utf8_lossy(entry.name_raw()).into_owned();
        // The Finder of macOS adds a folder of its own to an archive.
        if entry.is_dir() || name.starts_with("__MACOSX/") {
            continue;
        }
        require!(_, !name.ends_with(".pkl"), "{}", npy::PICKLED);
        let (size, stored) = (entry.size(), entry.compressed_size());
        let expansion =
            if entry.compression() == CompressionMethod::Stored { 1 } else { MAX_EXPANSION };
        require!(
            _,
            stored <= unclaimed && size <= stored.saturating_mul(expansion),
            "the archive claims {size} bytes for {name:?}, which is more than it can hold"
        );
        unclaimed -= stored;
        let key = name.strip_suffix(".npy").unwrap_or(&name).to_owned();
        let tensor = npy::read(&mut entry, size).map_err(|error| error.context(&key))?;
        tensors.push(StoredTensor { key: Some(key), ..tensor });
    }
    Ok(tensors)
}

pub(super) fn write(out: &mut (impl Write + Seek), tensors: &[(String, Tensor)]) -> io::Result<()> {
    let mut archive = ZipWriter::new(Fused { out, error: None, position: 0 });
    // `DEFAULT` has a fixed date, so the bytes do not depend on the day or the system.
    let options = SimpleFileOptions::DEFAULT
        .compression_method(CompressionMethod::Stored)
        .system(System::Unix);
    for (key, tensor) in tensors {
        let options = options.large_file(tensor.bytes().len() >= LARGE_ENTRY);
        archive.start_file(format!("{key}.npy"), options)?;
        npy::write(&mut archive, tensor)?;
    }
    archive.finish()?.error.map_or(Ok(()), Err)
}

/// Keeps the first error and drops all that is written after it. A `ZipWriter` that meets an error
/// tries again when dropped, and prints its failure.
struct Fused<W> {
    out: W,
    error: Option<io::Error>,
    position: u64,
}

impl<W> Fused<W> {
    fn attempt(&mut self, action: impl FnOnce(&mut W) -> io::Result<()>) {
        if self.error.is_none() {
            self.error = action(&mut self.out).err();
        }
    }
}

impl<W: Write> Write for Fused<W> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.attempt(|out| out.write_all(bytes));
        self.position += bytes.len() as u64;
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        self.attempt(Write::flush);
        Ok(())
    }
}

impl<W: Seek> Seek for Fused<W> {
    fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
        let mut position = if let SeekFrom::Start(start) = to { start } else { self.position };
        self.attempt(|out| out.seek(to).map(|reached| position = reached));
        self.position = position;
        Ok(position)
    }
}

fn damaged(error: impl std::fmt::Display) -> Error {
    Error::invalid(format!("the file is truncated, or is no .npz archive ({error})"))
}
