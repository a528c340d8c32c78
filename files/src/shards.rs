//! A checkpoint in several `.safetensors` files, which an `.index.json` lists.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use shlo_ops::{Error, Result, require};

use super::{StoredTensor, read_text};

pub(crate) fn is_index(path: &Path) -> bool {
    path.as_os_str().as_encoded_bytes().ends_with(b".index.json")
}

/// The keys that each file is to hold.
fn index(path: &Path) -> Result<BTreeMap<PathBuf, BTreeSet<String>>> {
    let json: serde_json::Value = serde_json::from_str(&read_text(path)?)
        .map_err(|error| Error::invalid(format!("{}: {error}", path.display())))?;
    let map = json["weight_map"]
        .as_object()
        .ok_or_else(|| Error::invalid(format!("{} has no `weight_map`", path.display())))?;
    let mut files: BTreeMap<_, BTreeSet<_>> = BTreeMap::new();
    for (key, file) in map {
        let name = Path::new(file.as_str().unwrap_or(""));
        require!(
            _,
            name.file_name() == Some(name.as_os_str()) && !is_index(name),
            "{}: {key:?} must be in a file beside it, not in {file}",
            path.display()
        );
        files.entry(path.with_file_name(name)).or_default().insert(key.clone());
    }
    Ok(files)
}

/// `path`, and the files that it lists if it is an index.
pub fn with_shards(path: &Path) -> Vec<PathBuf> {
    let shards = is_index(path).then(|| index(path).ok()).flatten().unwrap_or_default();
    [path.to_owned()].into_iter().chain(shards.into_keys()).collect()
}

pub(crate) fn read(path: &Path) -> Result<Vec<StoredTensor>> {
    let mut tensors = Vec::new();
    for (file, mut keys) in index(path)? {
        tensors.extend(
            super::read(&file)?
                .into_iter()
                .filter(|tensor| tensor.key.as_ref().is_some_and(|key| keys.remove(key))),
        );
        if let Some(key) = keys.first() {
            return Err(Error::invalid(format!(
                "{} lacks {key:?}, which {} puts there",
                file.display(),
                path.display()
            )));
        }
    }
    Ok(tensors)
}
