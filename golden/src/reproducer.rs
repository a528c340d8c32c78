//! Saves an extracted program with its inputs, as a folder to attach to a bug report.

use std::fs;
use std::path::{Path, PathBuf};

use shlo_interpreter::passes::extract::Extract;
use shlo_interpreter::syntax::{PrintOptions, print_with};
use shlo_interpreter::with_large_stack;
use shlo_ops::ir::Module;
use shlo_ops::{Result, Tensor};

use shlo_files::{self as files, Role, Staged};

use crate::self_check::self_checking;
use crate::verdict::Expected;

const PROGRAM: &str = "program.mlir";
const INPUTS: &str = "inputs.npz";
const REPORT: &str = "report.txt";
const EXPECTED: &str = "expected.npz";
const CHECK: &str = "check.mlir";
const FILES: [&str; 5] = [PROGRAM, INPUTS, REPORT, EXPECTED, CHECK];
/// The most elements that a self-checking program spells out.
const MOST_CHECKED: usize = 1 << 21;
/// Starts the program's last line, which tells a later run which files it may replace.
const LIST: &str = "// The files of this reproducer: ";

/// What a backend got wrong.
#[derive(Clone, Copy)]
pub struct Findings<'a> {
    pub text: &'a str,
    pub expected: Option<&'a [Expected]>,
}

/// The files that a reproducer in `folder` may have.
pub fn paths(folder: &Path) -> Vec<PathBuf> {
    FILES.map(|name| folder.join(name)).into()
}

/// Fails if one of the [`paths`] is taken, and not by an earlier reproducer.
pub fn check_replaceable(folder: &Path) -> Result<()> {
    let program = fs::read_to_string(folder.join(PROGRAM)).unwrap_or_default();
    let listed = program.lines().next_back().and_then(|line| line.strip_prefix(LIST));
    let is_listed =
        |name: &str| listed.is_some_and(|names| names.split(' ').any(|own| own == name));
    let mut names = FILES.into_iter();
    match names.find(|name| folder.join(name).exists() && !is_listed(name)) {
        Some(name) => Err(files::not_ours(&folder.join(name))),
        None => Ok(()),
    }
}

/// Writes the program, its inputs if they are known, and any `findings`, in place of an
/// earlier reproducer. Gives their paths. None is put in place until all are written.
pub fn write(
    folder: &Path,
    extract: &Extract,
    options: PrintOptions,
    findings: Option<Findings>,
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
    if let Some(findings) = findings {
        names.push(REPORT);
        staged.push(files::stage_text(&folder.join(REPORT), findings.text)?);
    }
    if let Some((expected, inputs)) =
        findings.and_then(|findings| findings.expected).zip(extract.inputs.as_ref())
    {
        let (inputs, results) = (
            files::flatten(inputs),
            Vec::from_iter(expected.iter().map(|result| result.tensor.clone())),
        );
        if inputs.iter().chain(&results).map(Tensor::len).sum::<usize>() <= MOST_CHECKED {
            let check =
                self_checking(Module::clone(extract.program.module()), &inputs, expected, None)?;
            let text = with_large_stack(|| Ok(print_with(&check, options)))?;
            names.push(CHECK);
            staged.push(files::stage_text(&folder.join(CHECK), &text)?);
        }
        names.push(EXPECTED);
        staged.push(files::stage(&folder.join(EXPECTED), &Role::Result.keyed(results))?);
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

pub(crate) fn base_name(path: &str) -> &str {
    path.rsplit(['/', '\\']).next().unwrap_or(path)
}

/// `text` with only the last part of each absolute path, since the others tell of the user's machine.
pub(crate) fn without_folders(text: &str) -> String {
    let is_absolute = |word: &str| {
        let is_on_drive = word.get(1..3).is_some_and(|start| start == ":\\" || start == ":/");
        is_on_drive || word.starts_with('/') && !word.starts_with("//") && word[1..].contains('/')
    };
    let shortened = |part: &'_ str| {
        if is_absolute(part) { base_name(part).to_owned() } else { part.to_owned() }
    };
    // A path in quotes may have spaces.
    let parts = text.split_inclusive(['"', '\n']).map(shortened).collect::<String>();
    parts.split_inclusive([' ', '\n', '\'', '(', '=']).map(shortened).collect()
}
