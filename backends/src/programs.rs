//! Programs in files: one to a file, or several between `// -----` lines.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;

use crate::Options;
use memchr::memmem;
use shlo_interpreter::Program;
use shlo_ops::ir::Source;
use shlo_ops::op::Probes;
use shlo_ops::{ErrorKind, Result, require};

use crate::runner::{contain, contain_within};
use shlo_files::{self as files, ProgramFile, display_name};

const SEPARATOR: &str = "// -----";

/// What became of one program, or of a file that could not be read.
pub struct Checked {
    pub file: String,
    /// Where the program's code starts.
    pub line: usize,
    pub outcome: Result<Success>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Success {
    Passed,
    /// A test ran to its end, but reached no check.
    Unchecked,
}

/// The program in a file, or on standard input for `-`.
pub fn load(path: &Path, max_nesting: usize) -> Result<Program> {
    ProgramFile::read(path)?.program(max_nesting)
}

/// `paths`, with each folder replaced by the programs under it.
pub fn find(paths: &[PathBuf]) -> Result<Vec<PathBuf>> {
    files::find_files(paths, &["mlir", "mlirbc", "bc"])
}

/// Verifies each program of a file.
pub fn verify_file(path: &Path, max_nesting: usize) -> Vec<Checked> {
    let verify = |file: &ProgramFile| {
        file.program(max_nesting)?.require_known_ops().map(|()| Success::Passed)
    };
    with_file(path, |whole| {
        let chunks = check_chunks(whole, verify);
        // In one program that `run` accepts, a line of dashes is only a comment.
        let is_whole = chunks.len() > 1
            && chunks.iter().any(|chunk| chunk.outcome.is_err())
            && verify(whole).is_ok();
        if is_whole {
            vec![Checked { file: display_name(path), line: 1, outcome: Ok(Success::Passed) }]
        } else {
            chunks
        }
    })
}

/// Runs the entry function of each self-checking program of a file. Each has probes of its own,
/// which are then added to `kept`.
pub fn test_file(
    path: &Path,
    max_nesting: usize,
    options: &Options,
    kept: Option<&Probes>,
) -> Vec<Checked> {
    let test = |file: &ProgramFile| {
        let mut options = options.clone();
        options.environment.probes = Probes::default();
        options.environment.checks = Arc::default();
        let checks = options.environment.checks.clone();
        let (file, probes) = (file.clone(), options.environment.probes.clone());
        let outcome = contain_within(options.timeout, move || {
            let program = file.program(max_nesting)?;
            for entry in entries(&program, options.entry.take()) {
                options.entry = entry;
                let executable = program.prepare(&options)?;
                let types = executable.argument_types();
                require!(
                    _,
                    files::tensor_types(types).is_empty(),
                    "the entry function of a self-checking program takes no arguments; `shlo run` gives inputs"
                );
                executable.run(files::assemble(types, Vec::new())?)?;
            }
            Ok(())
        });
        if let Some(kept) = kept {
            kept.with(|kept| kept.extend(probes.with(std::mem::take)));
        }
        outcome
            .map(|()| if checks.load(Relaxed) > 0 { Success::Passed } else { Success::Unchecked })
    };
    with_file(path, |whole| check_chunks(whole, test))
}

/// The chosen entry, or else the `@main` of each of several modules, or else the usual one.
fn entries(program: &Program, chosen: Option<String>) -> Vec<Option<String>> {
    let names = program.module().functions.iter().map(|function| function.name.clone());
    let mains: Vec<_> =
        names.filter(|name| name == "main" || name.ends_with("::main")).map(Some).collect();
    if chosen.is_some() || mains.is_empty() { vec![chosen] } else { mains }
}

/// The kind of failure that stands for all of `checked`: what is wrong before what is unsupported.
/// Tests that checked nothing at all have failed.
pub fn worst(checked: &[Checked]) -> Option<ErrorKind> {
    let kinds = checked.iter().filter_map(|checked| Some(checked.outcome.as_ref().err()?.kind()));
    let is_empty = !checked.iter().any(|checked| matches!(checked.outcome, Ok(Success::Passed)));
    let worst = kinds.min_by_key(|&kind| (kind == ErrorKind::Unsupported, kind.exit_status()));
    worst.or(is_empty.then_some(ErrorKind::Mismatch))
}

fn with_file(path: &Path, check: impl FnOnce(&ProgramFile) -> Vec<Checked>) -> Vec<Checked> {
    match ProgramFile::read(path) {
        Ok(file) => check(&file),
        Err(error) => vec![Checked { file: display_name(path), line: 1, outcome: Err(error) }],
    }
}

fn check_chunks(
    program: &ProgramFile,
    check: impl Fn(&ProgramFile) -> Result<Success>,
) -> Vec<Checked> {
    let whole = match program {
        ProgramFile::Text(source) => source,
        ProgramFile::Binary(name, _) => {
            return vec![Checked {
                file: name.clone(),
                line: 1,
                outcome: contain(|| check(program)),
            }];
        }
    };
    let (file, text) = (whole.name(), whole.text());
    // The text of a model can be most of the memory that checking it takes, so it is not copied.
    let is_one = memmem::find(text.as_bytes(), SEPARATOR.as_bytes()).is_none();
    let one = |(line, chunk)| {
        let source = if is_one { whole.clone() } else { Source::part(file, chunk, line) };
        let outcome = contain(|| check(&ProgramFile::Text(source)));
        Checked { file: file.to_owned(), line, outcome }
    };
    chunks(text).map(one).collect()
}

/// The parts of `text` between separators, each from its first line of code, with that line's number.
fn chunks(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let mut next_line = 1;
    let mut next_start = 0;
    let ends = memmem::find_iter(text.as_bytes(), SEPARATOR).chain([text.len()]);
    ends.enumerate().filter_map(move |(index, end)| {
        let (part, first_line) = (&text[next_start..end], next_line);
        next_start = end + SEPARATOR.len();
        next_line += memchr::memchr_iter(b'\n', part.as_bytes()).count();
        let mut start = 0;
        for (offset, line) in part.split_inclusive('\n').enumerate() {
            // What follows a separator on its line is still that comment.
            let is_comment = line.trim_start().starts_with("//") || (index > 0 && offset == 0);
            if !is_comment && !line.trim().is_empty() {
                return Some((first_line + offset, &part[start..]));
            }
            start += line.len();
        }
        None
    })
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    #[rstest]
    #[case("a\n", &[(1, "a\n")])]
    #[case("// RUN: x\n\na\n// -----\n\n b\n", &[(3, "a\n"), (6, " b\n")])]
    #[case("a // ------- b\nc", &[(1, "a "), (2, "c")])]
    #[case("// -----\n// only a comment\n// // -----\n", &[])]
    fn chunks_keep_their_line_numbers(#[case] text: &str, #[case] expected: &[(usize, &str)]) {
        assert_eq!(super::chunks(text).collect::<Vec<_>>(), expected);
    }
}
