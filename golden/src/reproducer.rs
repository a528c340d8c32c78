//! Saves an extracted program with its inputs, as a folder to attach to a bug report.

use std::fs;
use std::path::{Path, PathBuf};

use shlo_interpreter::passes::extract::Extract;
use shlo_interpreter::syntax::{PrintOptions, print_with};
use shlo_interpreter::with_large_stack;
use shlo_ops::Result;

use shlo_files::{self as files, Role, Staged};

const PROGRAM: &str = "program.mlir";
const INPUTS: &str = "inputs.npz";
const REPORT: &str = "report.txt";
/// Starts the program's last line, which tells a later run which files it may replace.
const LIST: &str = "// The files of this reproducer: ";

/// The files that a reproducer in `folder` may have.
pub fn paths(folder: &Path) -> Vec<PathBuf> {
    [PROGRAM, INPUTS, REPORT].map(|name| folder.join(name)).into()
}

/// Fails if one of the [`paths`] is taken, and not by an earlier reproducer.
pub fn check_replaceable(folder: &Path) -> Result<()> {
    let program = fs::read_to_string(folder.join(PROGRAM)).unwrap_or_default();
    let listed = program.lines().next_back().and_then(|line| line.strip_prefix(LIST));
    let is_listed =
        |name: &str| listed.is_some_and(|names| names.split(' ').any(|own| own == name));
    let mut names = [PROGRAM, INPUTS, REPORT].into_iter();
    match names.find(|name| folder.join(name).exists() && !is_listed(name)) {
        Some(name) => Err(files::not_ours(&folder.join(name))),
        None => Ok(()),
    }
}

/// Writes the program, its inputs if they are known, and a `report` if there is one, in place of an
/// earlier reproducer. Gives their paths. None is put in place until all are written.
pub fn write(
    folder: &Path,
    extract: &Extract,
    options: PrintOptions,
    report: Option<&str>,
) -> Result<Vec<PathBuf>> {
    check_replaceable(folder)?;
    let text = with_large_stack(|| Ok(print_with(extract.program.module(), options)))?;
    files::create_folder(folder)?;
    let (mut names, mut staged) = (vec![PROGRAM], Vec::new());
    if let Some(inputs) = &extract.inputs {
        names.push(INPUTS);
        staged.push(files::stage(
            &folder.join(INPUTS),
            &Role::Argument.keyed(files::flatten(inputs)),
        )?);
    }
    if let Some(report) = report {
        names.push(REPORT);
        staged.push(files::stage_text(&folder.join(REPORT), report)?);
    }
    staged.push(files::stage_text(
        &folder.join(PROGRAM),
        &format!("{text}{LIST}{}\n", names.join(" ")),
    )?);
    Staged::commit(Staged::with_removals(staged, paths(folder)))?;
    Ok(names.into_iter().map(|name| folder.join(name)).collect())
}

/// Removes an earlier reproducer, which would pass for the outcome of a run that found nothing.
pub fn remove(folder: &Path) -> Result<()> {
    check_replaceable(folder)?;
    Staged::commit(Staged::with_removals(Vec::new(), paths(folder)))
}
