//! Golden bundles: a program with its inputs, expected results and allowed errors, in a folder.
//!
//! `docs/bundles.md` defines the format. Every later release must open what this one writes.

mod c_header;
mod checksums;
mod folder;
mod manifest;
mod read;
mod table;
mod write;

pub use self::checksums::members;
pub use self::read::Bundle;
pub use self::write::{Contents, Written, write};

const MANIFEST: &str = "manifest.json";
const CHECKSUMS: &str = "SHA256SUMS";
const PROGRAM: &str = "program.mlir";

/// The files of one trial: `inputs.npz` and so on for the first, `inputs.1.npz` for the next.
fn trial_files(trial: usize) -> [String; 5] {
    ["inputs", "results", "allowed", "ranges", "suspects"].map(|stem| match trial {
        0 => format!("{stem}.npz"),
        _ => format!("{stem}.{trial}.npz"),
    })
}
