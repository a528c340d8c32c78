//! Where an output may go: over no input, no other output and no read-only file.

use std::collections::{HashMap, HashSet};
use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use shlo_ops::{Error, Result};

/// As many symbolic links in a row as Linux follows.
const MOST_LINKS: usize = 40;

/// The files that a command is going to read and to write.
#[derive(Default)]
pub struct Paths {
    inputs: Vec<PathBuf>,
    outputs: Vec<PathBuf>,
}

impl Paths {
    /// `-` is standard input.
    pub fn reads(mut self, paths: impl IntoIterator<Item = impl Into<PathBuf>>) -> Self {
        let named = |path: PathBuf| if path == Path::new("-") { "/dev/stdin".into() } else { path };
        self.inputs.extend(paths.into_iter().map(Into::into).map(named));
        self
    }

    pub fn writes(mut self, paths: impl IntoIterator<Item = impl Into<PathBuf>>) -> Self {
        self.outputs.extend(paths.into_iter().map(Into::into));
        self
    }

    /// [`Paths::writes`] for the files in a `folder` that is made if need be.
    pub fn fills(self, folder: &Path, files: Vec<PathBuf>) -> Result<Self> {
        match folder.ancestors().find(|above| above.exists()) {
            Some(nearest) if nearest == folder && folder.is_dir() => Ok(self.writes(files)),
            Some(nearest) if !nearest.is_dir() => Err(refusal(nearest, "it is no folder")),
            _ => Ok(self),
        }
    }

    /// Fails if writing the outputs would fail, or would lose an input or another output.
    pub fn check(self) -> Result<()> {
        if self.outputs.is_empty() {
            return Ok(());
        }
        let files = self.inputs.iter().filter(|input| input.is_file());
        let inputs: HashMap<_, _> = files.map(|input| (identity(input), input)).collect();
        let mut taken = HashSet::new();
        for output in &self.outputs {
            check_place(output)?;
            let target = identity(output);
            if let Some(input) = inputs.get(&target) {
                let why = format!(
                    "that would replace the input {}; choose another place",
                    input.display()
                );
                return Err(refusal(output, &why));
            }
            if Stream::at(output).is_none() && !taken.insert(target) {
                return Err(refusal(output, "two outputs have this path"));
            }
        }
        Ok(())
    }
}

/// Fails if `path` is a folder or is read-only, or if its folder is missing or read-only.
pub(super) fn check_place(path: &Path) -> Result<()> {
    let target = identity(path);
    let folder = target.parent().unwrap_or(&target);
    let named_folder = path.parent().unwrap_or(folder).display();
    Err(match fs::metadata(path) {
        Ok(existing) if existing.is_dir() => refusal(path, "it is a folder"),
        _ if Stream::at(path).is_some() => return Ok(()),
        Ok(existing) if existing.permissions().readonly() || !may_write(path) => {
            refusal(path, "it is read-only")
        }
        _ if !folder.is_dir() => refusal(path, &format!("there is no folder {named_folder}")),
        _ if !may_write(folder) => refusal(path, "its folder is read-only"),
        _ => return Ok(()),
    })
}

/// Whether writing to `path` replaces a file.
pub fn is_replaced(path: &Path) -> bool {
    path.is_file() && Stream::at(path).is_none()
}

/// The error for a file in an output folder that has the name of an output.
pub fn not_ours(path: &Path) -> Error {
    refusal(
        path,
        "it is not from an earlier run of this command; move it, or choose another folder",
    )
}

fn refusal(path: &Path, why: &str) -> Error {
    Error::invalid(format!("cannot write {}: {why}", path.display()))
}

/// One name for a file, by whichever links it is reached, and whether or not it exists yet.
pub fn identity(path: &Path) -> PathBuf {
    links(path).last().expect("a path leads at least to itself")
}

/// `path` and what each symbolic link then leads to, each in its real folder.
fn links(path: &Path) -> impl Iterator<Item = PathBuf> {
    let in_real_folder = |path: &Path| {
        let path = std::path::absolute(path).unwrap_or_else(|_| path.to_owned());
        let real =
            path.parent().and_then(|folder| folder.canonicalize().ok()).zip(path.file_name());
        real.map(|(folder, name)| folder.join(name)).unwrap_or(path)
    };
    let next =
        move |link: &PathBuf| Some(in_real_folder(&link.parent()?.join(fs::read_link(link).ok()?)));
    std::iter::successors(Some(in_real_folder(path)), next).take(MOST_LINKS)
}

/// An output that is added to, where a file is replaced.
pub(super) enum Stream {
    Stdout,
    Stderr,
    /// A device, a pipe, or another file that the shell has opened for shlo.
    Other,
}

impl Stream {
    pub(super) fn at(path: &Path) -> Option<Self> {
        let existing = fs::metadata(path).ok()?;
        let names_descriptor = |link: PathBuf| {
            link.starts_with("/dev/fd")
                || link.starts_with("/proc") && link.parent().is_some_and(|up| up.ends_with("fd"))
        };
        if !existing.is_file() {
            return Some(Self::Other);
        }
        let is_at_path =
            |stream: &Self| stream.open(path).is_ok_and(|open| is_same_file(&open, &existing));
        let standard = [Self::Stdout, Self::Stderr].into_iter().find(is_at_path);
        standard.or_else(|| links(path).any(names_descriptor).then_some(Self::Other))
    }

    /// A standard stream is shared, not opened again, so that what shlo prints later follows.
    pub(super) fn open(&self, path: &Path) -> io::Result<File> {
        match self {
            Self::Stdout => duplicate(io::stdout()),
            Self::Stderr => duplicate(io::stderr()),
            Self::Other => File::options().append(true).open(path),
        }
    }
}

#[cfg(not(unix))]
use other::{duplicate, is_same_file, may_write};
#[cfg(unix)]
use unix::{duplicate, is_same_file, may_write};

#[cfg(unix)]
mod unix {
    use std::os::fd::AsFd;
    use std::os::unix::fs::MetadataExt;

    use super::*;

    pub fn duplicate(stream: impl AsFd) -> io::Result<File> {
        stream.as_fd().try_clone_to_owned().map(File::from)
    }

    pub fn is_same_file(open: &File, other: &fs::Metadata) -> bool {
        open.metadata().is_ok_and(|own| (own.dev(), own.ino()) == (other.dev(), other.ino()))
    }

    pub fn may_write(path: &Path) -> bool {
        rustix::fs::access(path, rustix::fs::Access::WRITE_OK).is_ok()
    }
}

/// Elsewhere no path names a standard stream.
#[cfg(not(unix))]
mod other {
    use super::*;

    pub fn duplicate<T>(_: T) -> io::Result<File> {
        Err(io::ErrorKind::Unsupported.into())
    }

    pub fn is_same_file(_: &File, _: &fs::Metadata) -> bool {
        false
    }

    pub fn may_write(_: &Path) -> bool {
        true
    }
}
