//! Puts a bundle in its place whole or not at all, and over nothing but another bundle.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::{fs, io};

use shlo_ops::{Error, Result};

use super::manifest::Manifest;
use super::{CHECKSUMS, MANIFEST, checksums};
use shlo_backends::runner::printable;
use shlo_files::cleanup::Guard;
use shlo_files::{self as files, unwritable};

/// How the names of unfinished work start.
const SCRATCH: &str = ".shlo-";

/// A folder that is being filled. Dropped without [`StagedFolder::commit`], it leaves no trace.
pub(super) struct StagedFolder {
    target: PathBuf,
    /// Holds `new`, and for a moment `old`.
    scratch: PathBuf,
    _removal: Guard,
}

impl StagedFolder {
    pub(super) fn new(target: &Path) -> Result<Self> {
        check_replaceable(target)?;
        // The nearest folder that exists is on the target's file system.
        let base = target.ancestors().find(|folder| folder.is_dir()).unwrap_or(Path::new("."));
        let create = || {
            let folder = tempfile::Builder::new().prefix(SCRATCH).suffix(".d").tempdir_in(base)?;
            Ok((folder.path().to_owned(), move || drop(folder)))
        };
        let (scratch, _removal) =
            Guard::start(create).map_err(|error| unwritable(target, &error))?;
        let staged = Self { target: target.to_owned(), scratch, _removal };
        files::create_folder(&staged.path()).map(|()| staged)
    }

    /// The folder to fill.
    pub(super) fn path(&self) -> PathBuf {
        self.scratch.join("new")
    }

    pub(super) fn commit(self) -> Result<()> {
        // Time has passed since the first look.
        check_replaceable(&self.target)?;
        // No signal to stop is acted on while a guard starts.
        let placed = Guard::start(|| Ok((self.place()?, || {})));
        placed.map(drop).map_err(|error| unwritable(&self.target, &error))
    }

    /// An existing folder stays and has its entries swapped: it may be a mount point, or the
    /// working directory.
    fn place(&self) -> io::Result<()> {
        let (new, old) = (self.path(), self.scratch.join("old"));
        if !self.target.is_dir() {
            self.target.parent().map_or(Ok(()), fs::create_dir_all)?;
            return fs::rename(new, &self.target);
        }
        fs::create_dir(&old)?;
        let mut moves = Vec::new();
        for (from, to) in [(&self.target, &old), (&new, &self.target)] {
            moves.extend(entries(from)?.iter().map(|name| (from.join(name), to.join(name))));
        }
        for (done, (from, to)) in moves.iter().enumerate() {
            fs::rename(from, to).inspect_err(|_| {
                moves[..done].iter().rev().for_each(|(from, to)| drop(fs::rename(to, from)))
            })?;
        }
        Ok(())
    }
}

/// Fails unless `target` is absent, empty, or a bundle with nothing else in it.
fn check_replaceable(target: &Path) -> Result<()> {
    let refuse = |why: String| {
        Err(Error::invalid(format!("cannot write a bundle to {}: {why}", target.display())))
    };
    if fs::symlink_metadata(target).is_err() {
        return Ok(());
    }
    if !target.is_dir() {
        return refuse("it is no folder".to_owned());
    }
    let entries = entries(target).map_err(|error| unwritable(target, &error))?;
    if entries.is_empty() {
        return Ok(());
    }
    let manifest = checksums::read(target, MANIFEST).ok();
    let listed = manifest.filter(|text| Manifest::is_one(text)).map(|_| checksums::listed(target));
    let Some(Ok(listed)) = listed else {
        return refuse("it is neither empty nor a bundle; choose another folder".to_owned());
    };
    let own: BTreeSet<_> = listed.iter().map(|(_, name)| &**name).chain([CHECKSUMS]).collect();
    let present = checksums::file_names(target).map_err(|error| unwritable(target, &error))?;
    match present.iter().find(|name| !own.contains(&***name) && !name.starts_with(SCRATCH)) {
        Some(name) => refuse(format!(
            "{} is no part of the bundle there, and would be lost; move it, or choose another folder",
            printable(name, 100)
        )),
        None => Ok(()),
    }
}

/// The names in `folder`, but for unfinished work.
fn entries(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let names = fs::read_dir(folder)?.map(|entry| Ok(PathBuf::from(entry?.file_name())));
    let mut names = names.collect::<io::Result<Vec<_>>>()?;
    names.retain(|name| !name.to_string_lossy().starts_with(SCRATCH));
    Ok(names)
}
