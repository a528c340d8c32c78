//! Tensors and text in files: `.npy`, `.npz` and `.safetensors`, in and out.
//!
//! Internal to shlo: the supported API is the `shlo` crate.

mod bind;
pub mod cleanup;
mod contents;
mod names;
mod npy;
mod npz;
mod output;
mod place;
mod safetensors;
mod shards;
mod stored;
#[cfg(test)]
mod tests;
mod text;

use std::fs::File;
use std::io::{self, BufReader, Cursor, Seek, Write};
use std::path::Path;
use std::sync::Arc;

use shlo_interpreter::syntax::MAX_RANK;
use shlo_ops::{Error, Result, Tensor, TensorType};

pub use self::bind::{Binding, Role, assemble, flatten, tensor_types};
use self::contents::Contents;

pub use self::output::{Staged, create_folder, stage_text, unwritable, write_text};
pub use self::place::{Paths, identity, is_replaced, not_ours};
pub use self::shards::with_shards;
pub use self::stored::StoredTensor;
pub use self::text::{ProgramFile, decode_text, display_name, find_files, read_text};

/// A kind of tensor file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Npy,
    Npz,
    Safetensors,
}

impl Format {
    /// The format that the extension of `path` names.
    pub fn of(path: &Path) -> Result<Self> {
        match path.extension().map(|extension| extension.to_ascii_lowercase()) {
            Some(extension) if extension == "npy" => Ok(Self::Npy),
            Some(extension) if extension == "npz" => Ok(Self::Npz),
            Some(extension) if extension == "safetensors" => Ok(Self::Safetensors),
            Some(extension)
                if ["pkl", "pickle", "pt", "pth"].iter().any(|known| extension == *known) =>
            {
                Err(Error::invalid(format!(
                    "{}: shlo neither loads nor writes pickles; use .npy, .npz or .safetensors",
                    path.display()
                )))
            }
            _ => Err(Error::invalid(format!(
                "{}: a tensor file's name must end in .npy, .npz or .safetensors",
                path.display()
            ))),
        }
    }

    /// Fails unless one file of this format can hold tensors of these types.
    fn check_holds(self, types: &[TensorType]) -> Result<()> {
        match self {
            Self::Npy if types.len() != 1 => Err(Error::invalid(format!(
                "a .npy file holds one tensor, but there are {}; use .npz or .safetensors",
                types.len()
            ))),
            Self::Npy | Self::Npz => {
                types.iter().try_for_each(|ty| npy::descr(ty.element).map(drop))
            }
            Self::Safetensors => {
                types.iter().try_for_each(|ty| safetensors::dtype(ty.element).map(drop))
            }
        }
    }

    /// The tensors in the bytes of a file.
    pub fn decode(self, bytes: Vec<u8>) -> Result<Vec<StoredTensor>> {
        match self {
            Self::Npy => Ok(vec![npy::decode(Arc::new(bytes))?]),
            Self::Npz => npz::read(Cursor::new(bytes)),
            Self::Safetensors => safetensors::decode(Arc::new(bytes)),
        }
    }

    /// The bytes of a file that holds `tensors`. They depend on nothing else.
    pub fn encode(self, tensors: &[(String, Tensor)]) -> Result<Vec<u8>> {
        self.check_holds(&types_of(tensors))?;
        let mut bytes = Cursor::new(Vec::new());
        self.write(&mut bytes, tensors).map_err(|error| Error::runtime(error.to_string()))?;
        Ok(bytes.into_inner())
    }

    fn write(self, out: &mut (impl Write + Seek), tensors: &[(String, Tensor)]) -> io::Result<()> {
        match self {
            Self::Npy => npy::write(out, &tensors[0].1),
            Self::Npz => npz::write(out, tensors),
            Self::Safetensors => safetensors::write(out, tensors),
        }
    }
}

/// The tensors in a file, in the file's order. Large ones are mapped, not copied.
pub fn read(path: &Path) -> Result<Vec<StoredTensor>> {
    if shards::is_index(path) {
        return shards::read(path);
    }
    let format = Format::of(path)?;
    let file = File::open(path).map_err(|error| unreadable(path, &error))?;
    let contents = |file| contents::load(file).map_err(|error| Error::invalid(cause(&error)));
    let tensors = match format {
        Format::Npy => contents(file).and_then(npy::decode).map(|tensor| vec![tensor]),
        Format::Npz => npz::read(BufReader::new(file)),
        Format::Safetensors => safetensors::load(file)
            .map_err(|error| Error::invalid(cause(&error)))
            .and_then(safetensors::decode),
    };
    tensors.map_err(|error| error.context(path.display()))
}

/// Fails if [`write()`] is sure to, so that a long run need not come first.
pub fn check_writable(path: &Path, types: &[TensorType]) -> Result<()> {
    Format::of(path)?.check_holds(types).map_err(|error| error.context(path.display()))?;
    place::check_place(path)
}

/// Writes named tensors beside `path`, ready to be put in its place.
pub fn stage(path: &Path, tensors: &[(String, Tensor)]) -> Result<Staged> {
    check_writable(path, &types_of(tensors))?;
    let format = Format::of(path)?;
    Staged::write(path, |mut out| format.write(&mut out, tensors))
}

/// Writes named tensors, whole or not at all.
pub fn write(path: &Path, tensors: &[(String, Tensor)]) -> Result<()> {
    Staged::commit([stage(path, tensors)?])
}

fn types_of(tensors: &[(String, Tensor)]) -> Vec<TensorType> {
    tensors.iter().map(|(_, tensor)| tensor.ty()).collect()
}

fn unreadable(path: &Path, error: &io::Error) -> Error {
    Error::invalid(format!("cannot read {}: {}", path.display(), cause(error)))
}

/// The system's words for an error, without its number.
pub fn cause(error: &io::Error) -> String {
    let text = error.to_string();
    text.split(" (os error").next().unwrap_or(&text).to_owned()
}

/// The bytes that a tensor of `shape` takes, if the shape is one that a tensor can have.
fn byte_count(shape: &[usize], element_size: usize) -> Result<usize> {
    if shape.len() > MAX_RANK {
        return Err(Error::invalid(format!(
            "rank {} is above the limit of {MAX_RANK}",
            shape.len()
        )));
    }
    let mut sizes = shape.iter().filter(|&&size| size > 0);
    match sizes.try_fold(element_size, |bytes, &size| bytes.checked_mul(size)) {
        Some(bytes) if isize::try_from(bytes).is_ok() => {
            Ok(if shape.contains(&0) { 0 } else { bytes })
        }
        _ => Err(Error::invalid(format!("shape {shape:?} is larger than any file"))),
    }
}
