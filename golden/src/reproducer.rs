//! Saves an extracted program with its inputs, as a folder to attach to a bug report.

use std::io::Write;
use std::path::{Path, PathBuf};

use shlo_interpreter::passes::extract::Extract;
use shlo_interpreter::syntax::{PrintOptions, print_with};
use shlo_interpreter::with_large_stack;
use shlo_ops::Result;

use crate::files::{self, Role, Staged};

/// Writes `program.mlir` and, if the inputs are known, `inputs.npz`; gives their paths. Neither is
/// put in place until both are written.
pub fn write(folder: &Path, extract: &Extract, options: PrintOptions) -> Result<Vec<PathBuf>> {
    let text = with_large_stack(|| Ok(print_with(extract.program.module(), options)))?;
    files::create_folder(folder)?;
    let mut paths = vec![folder.join("program.mlir")];
    let program = Staged::write(&paths[0], |out| out.write_all(text.as_bytes()))?;
    if let Some(inputs) = &extract.inputs {
        paths.push(folder.join("inputs.npz"));
        files::stage(&paths[1], &Role::Argument.keyed(files::flatten(inputs)))?.commit()?;
    }
    program.commit().map(|()| paths)
}
