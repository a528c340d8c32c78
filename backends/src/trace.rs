//! What a run computes on its way: a line for each op, a file for each value, and probes.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};
use std::time::Duration;

use serde_json::{Value as Json, json};
use shlo_interpreter::Observer;
use shlo_ops::ir::Operation;
use shlo_ops::op::Probes;
use shlo_ops::types::joined;
use shlo_ops::{Result, Tensor, Value};

use shlo_files::{self as files, Staged};

/// The version of a dump's `index.json`.
const INDEX_VERSION: u32 = 1;

/// A kind of folder that shlo fills with tensors and an index of them.
pub struct Indexed {
    index: &'static str,
    /// Whether a tensor's file can have this name.
    is_tensor: fn(&str) -> bool,
    /// The files that an index names; `None` if it is no such index.
    listed: fn(&[u8]) -> Option<Vec<String>>,
}

pub const DUMP: Indexed = Indexed {
    index: "index.json",
    is_tensor: |name| {
        let parts = name.strip_suffix(".npy").and_then(|stem| stem.split_once('_'));
        parts.is_some_and(|(number, _)| number.len() >= 6 && number.parse::<u64>().is_ok())
    },
    listed: |text| {
        let index =
            serde_json::from_slice(text).ok().filter(|index: &Json| index["version"].is_u64())?;
        let file = |value: &Json| Some(value["file"].as_str()?.to_owned());
        index["values"].as_array()?.iter().map(file).collect()
    },
};

pub const PROBES: Indexed = Indexed {
    index: "index.csv",
    is_tensor: |name| {
        let number = name.strip_prefix("probe").and_then(|rest| rest.strip_suffix(".npy"));
        number.is_some_and(|number| number.parse::<u64>().is_ok())
    },
    listed: |text| {
        let mut reader =
            csv::ReaderBuilder::new().has_headers(false).flexible(true).from_reader(text);
        let file = |record: csv::Result<csv::StringRecord>| {
            Some(Path::new(record.ok()?.iter().next_back()?).file_name()?.to_str()?.to_owned())
        };
        reader.records().map(file).collect()
    },
};

impl Indexed {
    /// The index in `folder` and the files that an earlier run listed there, which a new run
    /// replaces. Fails if some other file has a name that the new run may need.
    pub fn claim(&self, folder: &Path) -> Result<Vec<PathBuf>> {
        let index = folder.join(self.index);
        let mut listed = match fs::read(&index) {
            Err(_) => Vec::new(),
            Ok(text) => (self.listed)(&text)
                .filter(|names| names.iter().all(|name| (self.is_tensor)(name)))
                .ok_or_else(|| files::not_ours(&index))?,
        };
        listed.sort();
        let mut claimed = vec![index];
        for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
            let name = entry.file_name().to_string_lossy().into_owned();
            if (self.is_tensor)(&name) {
                listed.binary_search(&name).map_err(|_| files::not_ours(&entry.path()))?;
                claimed.push(entry.path());
            }
        }
        Ok(claimed)
    }

    /// `tensors` and their `index`, in place of an earlier run's.
    fn stage(&self, folder: &Path, mut tensors: Vec<Staged>, index: &str) -> Result<Vec<Staged>> {
        let earlier = self.claim(folder)?;
        tensors.push(files::stage_text(&folder.join(self.index), index)?);
        Ok(Staged::with_removals(tensors, earlier))
    }
}

/// Watches each op of a run.
pub struct Tracer<'a> {
    /// Takes a line with each op's results and time.
    print: Option<&'a (dyn Fn(&str) + Sync)>,
    /// The folder that takes every result.
    dump: Option<PathBuf>,
    /// Each result's file, and its entry in the index.
    saved: Mutex<Vec<(Staged, Json)>>,
}

impl<'a> Tracer<'a> {
    pub fn new(print: Option<&'a (dyn Fn(&str) + Sync)>, dump: Option<PathBuf>) -> Result<Self> {
        dump.as_deref().map(files::create_folder).transpose()?;
        Ok(Self { print, dump, saved: Mutex::default() })
    }

    /// The dump's files. That of a run that failed has the values up to the failure.
    pub fn finish(self) -> Result<Vec<Staged>> {
        let Some(folder) = self.dump else { return Ok(Vec::new()) };
        let saved = self.saved.into_inner().unwrap_or_else(PoisonError::into_inner);
        let (tensors, values): (_, Vec<_>) = saved.into_iter().unzip();
        let index = json!({ "version": INDEX_VERSION, "values": values });
        DUMP.stage(&folder, tensors, &format!("{index:#}\n"))
    }

    fn save(&self, folder: &Path, op: &Operation, name: &str, tensor: &Tensor) -> Result<()> {
        let mut saved = self.saved.lock().unwrap_or_else(PoisonError::into_inner);
        let short_name = op.name.rsplit('.').next().unwrap_or_default();
        let file = format!("{:06}_{short_name}.npy", saved.len());
        let entry = json!({
            "file": file,
            "name": name,
            "op": op.name,
            "type": tensor.ty().to_string(),
            "line": op.location.line(),
        });
        saved.push((stage_npy(&folder.join(&file), tensor)?, entry));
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

    fn keeps_operands(&self, _: &Operation) -> bool {
        false
    }
}

/// Stages `probe1.npy`, `probe2.npy`, … and an `index.csv`, as the official interpreter has them.
pub fn stage_probes(folder: &Path, probes: &Probes) -> Result<Vec<Staged>> {
    files::create_folder(folder)?;
    let (mut index, mut tensors) = (csv::Writer::from_writer(Vec::new()), Vec::new());
    for (number, (id, tensor)) in (1..).zip(probes.with(|records| records.clone())) {
        let path = folder.join(format!("probe{number}.npy"));
        tensors.push(stage_npy(&path, &tensor)?);
        // A spreadsheet would run a cell that starts like a formula.
        let is_formula = |cell: &str| cell.starts_with(['=', '+', '-', '@', '\t', '\r']);
        let (mut id, mut path) = (id, path.display().to_string());
        if is_formula(&id) {
            id.insert(0, '\'');
        }
        if is_formula(&path) {
            path.insert_str(0, "./");
        }
        index.write_record([id, tensor.ty().to_string(), path]).expect("memory takes any record");
    }
    let index = index.into_inner().expect("memory takes any record");
    PROBES.stage(folder, tensors, &String::from_utf8_lossy(&index))
}

fn stage_npy(path: &Path, tensor: &Tensor) -> Result<Staged> {
    files::stage(path, &[(String::new(), tensor.clone())])
}
