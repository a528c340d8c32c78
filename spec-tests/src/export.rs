//! Writes cases as self-checking programs, for tools that run those and not a runner.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use shlo_files::{Staged, create_folder, not_ours, stage_text};
use shlo_golden::self_check::{SUBJECT, self_checking};
use shlo_golden::verdict::Profile;
use shlo_interpreter::{Program, syntax};
use shlo_ops::Result;
use shlo_ops::ir::Module;

use crate::Case;
use crate::judge::Trial;

/// Writes `OP.mlir` into `folder` for each op, and gives the number of cases written. A program
/// cannot check an invalid case or one with feeds, so those are left out.
pub fn export(cases: &[&Case], profile: Profile, folder: &Path) -> Result<usize> {
    let mut cases: Vec<_> =
        cases.iter().filter(|case| case.vector.breaks.is_none() && !case.has_feeds()).collect();
    cases.sort_by_key(|case| &case.op);
    export_paths(cases.iter().copied().copied(), folder)?;
    create_folder(folder)?;
    let mut staged = Vec::new();
    for cases in cases.chunk_by(|a, b| a.op == b.op) {
        let chunk = |case: &&&Case| {
            let module = checked(case, profile).map_err(|error| error.context(&case.name))?;
            Ok(format!("// {}\n{}", case.name, syntax::print(&module)))
        };
        let chunks = cases.iter().map(chunk).collect::<Result<Vec<_>>>()?;
        let path = path_of(&cases[0].op, folder);
        staged.push(stage_text(&path, &chunks.join("\n// -----\n\n"))?);
    }
    Staged::commit(staged)?;
    Ok(cases.len())
}

/// The files that [`export`] may write. Fails if one exists that is not from an earlier export.
pub fn export_paths<'a>(
    cases: impl Iterator<Item = &'a Case>,
    folder: &Path,
) -> Result<Vec<PathBuf>> {
    let claim = |op: &str| {
        let path = path_of(op, folder);
        let is_exported = |text: &str| {
            text.starts_with(&format!("// {op}/")) && text.contains(&format!("private @{SUBJECT}("))
        };
        let is_free =
            !path.exists() || fs::read_to_string(&path).is_ok_and(|text| is_exported(&text));
        if is_free { Ok(path) } else { Err(not_ours(&path)) }
    };
    cases.map(|case| &*case.op).collect::<BTreeSet<_>>().into_iter().map(claim).collect()
}

fn path_of(op: &str, folder: &Path) -> PathBuf {
    folder.join(format!("{op}.mlir"))
}

fn checked(case: &Case, profile: Profile) -> Result<Module> {
    let trial = Trial::new(case)?;
    let module = Module::clone(Program::parse(&trial.program)?.module());
    self_checking(module, &trial.data.inputs, &trial.expectations(profile)?, case.grid())
}
