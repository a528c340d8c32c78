//! What a run computes on its way: a line for each op, a file for each value, and probes.

use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};
use std::time::Duration;

use serde_json::json;
use shlo_interpreter::Observer;
use shlo_ops::ir::Operation;
use shlo_ops::op::Probes;
use shlo_ops::types::joined;
use shlo_ops::{Result, Tensor, Value};

use crate::files::{self, Staged};

/// The version of a dump's `index.json`.
const INDEX_VERSION: u32 = 1;

/// Watches each op of a run.
pub struct Tracer<'a> {
    /// Takes a line with each op's results and time.
    print: Option<&'a (dyn Fn(&str) + Sync)>,
    /// The folder that takes every result.
    dump: Option<PathBuf>,
    index: Mutex<Vec<serde_json::Value>>,
}

impl<'a> Tracer<'a> {
    pub fn new(print: Option<&'a (dyn Fn(&str) + Sync)>, dump: Option<PathBuf>) -> Result<Self> {
        dump.as_deref().map(files::create_folder).transpose()?;
        Ok(Self { print, dump, index: Mutex::default() })
    }

    /// Writes the dump's index. That of a run that failed lists the values up to the failure.
    pub fn finish(self) -> Result<()> {
        let Some(folder) = self.dump else { return Ok(()) };
        let values = self.index.into_inner().unwrap_or_else(PoisonError::into_inner);
        let index = json!({ "version": INDEX_VERSION, "values": values });
        files::write_text(&folder.join("index.json"), &format!("{index:#}\n"))
    }

    fn save(&self, folder: &Path, op: &Operation, name: &str, tensor: &Tensor) -> Result<()> {
        let mut index = self.index.lock().unwrap_or_else(PoisonError::into_inner);
        let short_name = op.name.rsplit('.').next().unwrap_or_default();
        let file = format!("{:06}_{short_name}.npy", index.len());
        stage_npy(&folder.join(&file), tensor)?.commit()?;
        index.push(json!({
            "file": file,
            "name": name,
            "op": op.name,
            "type": tensor.ty().to_string(),
            "line": op.location.line(),
        }));
        Ok(())
    }
}

impl Observer for Tracer<'_> {
    fn after(
        &self,
        op: &Operation,
        _: &[Value],
        results: &mut [Value],
        elapsed: Duration,
    ) -> Result<()> {
        let names = op.results.iter().map(|var| var.name().unwrap_or("%_"));
        if let Some(print) = self.print {
            let values = results.iter().map(|value| format!("{value:#} : {}", value.ty()));
            let equals = if results.is_empty() { "" } else { " = " };
            let (line, names) = (op.location.line(), joined(names.clone()));
            print(&format!(
                "{line:>5} {elapsed:>9.1?}  {names}{equals}{} {}",
                op.name,
                joined(values)
            ));
        }
        if let Some(folder) = &self.dump {
            for (name, value) in names.zip(results) {
                value
                    .tensors()
                    .into_iter()
                    .try_for_each(|tensor| self.save(folder, op, name, tensor))?;
            }
        }
        Ok(())
    }

    fn keeps_operands(&self) -> bool {
        false
    }
}

/// Writes `probe1.npy`, `probe2.npy`, … and an `index.csv`, as the official interpreter does.
pub fn write_probes(folder: &Path, probes: &Probes) -> Result<()> {
    files::create_folder(folder)?;
    let (mut index, mut staged) = (String::new(), Vec::new());
    for (number, (id, tensor)) in (1..).zip(probes.with(|records| records.clone())) {
        let path = folder.join(format!("probe{number}.npy"));
        staged.push(stage_npy(&path, &tensor)?);
        index += &format!("{id},{},{}\n", tensor.ty(), path.display());
    }
    staged.push(files::stage_text(&folder.join("index.csv"), &index)?);
    staged.into_iter().try_for_each(Staged::commit)
}

fn stage_npy(path: &Path, tensor: &Tensor) -> Result<Staged> {
    files::stage(path, &[(String::new(), tensor.clone())])
}
