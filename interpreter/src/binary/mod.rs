//! Programs that are no text: MLIR bytecode, alone or in a file of `jax.export`.

mod builtin;
mod cursor;
mod dialects;
mod exported;
mod flatbuffer;
mod operations;
mod places;
mod properties;
mod sections;
mod shardy;
mod tables;

use std::ops::Range;
use std::sync::Arc;

use shlo_ops::Result;
use shlo_ops::ir::Module;

pub use self::exported::UNUSED;

/// The bytes of a file. Large constants share them.
pub type Contents = Arc<dyn AsRef<[u8]> + Send + Sync>;

const MAGIC: &[u8] = b"ML\xefR";

/// Whether `bytes` are meant as one of these forms.
pub fn is_binary(bytes: &[u8]) -> bool {
    // A flatbuffer starts with the small offset of its root.
    bytes.starts_with(MAGIC)
        || matches!(bytes, [_, _, 0, 0, ..]) && memchr::memmem::find(bytes, MAGIC).is_some()
}

/// Reads a program. Its ops get the numbers of their order for lines.
pub fn read(name: &str, contents: &Contents, max_nesting: usize) -> Result<Module> {
    let bytes = (**contents).as_ref();
    let bytecode = |range: Range<usize>| operations::module(contents, range, max_nesting);
    let module = if bytes.starts_with(MAGIC) {
        bytecode(0..bytes.len())
    } else {
        exported::read(bytes, bytecode)
    };
    Ok(places::numbered(name, module.map_err(|error| error.context(name))?))
}
