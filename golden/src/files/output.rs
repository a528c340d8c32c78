//! Files that are written whole or not at all.

use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use shlo_ops::{Error, ErrorKind, Result};

use super::cause;
use crate::cleanup::Guard;

/// A finished file under a temporary name. Dropped without [`Staged::commit`], it leaves no trace.
#[must_use]
pub struct Staged {
    target: PathBuf,
    /// Absent for a device or a pipe, which has been written directly.
    temporary: Option<(PathBuf, Guard)>,
}

impl Staged {
    /// Has `write` fill a new file beside `path`.
    pub fn write(
        path: &Path,
        write: impl FnOnce(&mut BufWriter<File>) -> io::Result<()>,
    ) -> Result<Self> {
        let attempt = || {
            let (staged, file) = Self::open(path)?;
            let mut out = BufWriter::new(file);
            write(&mut out)?;
            out.flush()?;
            Ok(staged)
        };
        attempt().map_err(|error| unwritable(path, &error))
    }

    /// Puts the file in its place, in one step.
    pub fn commit(self) -> Result<()> {
        let Some((temporary, _)) = &self.temporary else { return Ok(()) };
        fs::rename(temporary, &self.target).map_err(|error| unwritable(&self.target, &error))
    }

    fn open(path: &Path) -> io::Result<(Self, File)> {
        static COUNT: AtomicUsize = AtomicUsize::new(0);

        let existing = fs::metadata(path).ok();
        if existing.as_ref().is_some_and(|existing| !existing.is_file()) {
            let file = File::options().write(true).open(path)?;
            return Ok((Self { target: path.to_owned(), temporary: None }, file));
        }
        // A symbolic link stays, and what it points to is replaced.
        let target = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
        loop {
            let name = format!(".shlo-{}-{}.tmp", std::process::id(), COUNT.fetch_add(1, Relaxed));
            let temporary = target.with_file_name(name);
            let unfinished = temporary.clone();
            let remove = move || drop(fs::remove_file(unfinished));
            let (file, guard) = match Guard::start(|| Ok((File::create_new(&temporary)?, remove))) {
                Err(error) if error.kind() == io::ErrorKind::AlreadyExists => continue,
                started => started?,
            };
            if let Some(existing) = existing {
                // Some file systems have no permissions to set.
                file.set_permissions(existing.permissions()).ok();
            }
            return Ok((Self { target, temporary: Some((temporary, guard)) }, file));
        }
    }
}

/// Writes `text` beside `path`, ready to be put in its place.
pub fn stage_text(path: &Path, text: &str) -> Result<Staged> {
    Staged::write(path, |out| out.write_all(text.as_bytes()))
}

/// Writes `text`, whole or not at all.
pub fn write_text(path: &Path, text: &str) -> Result<()> {
    stage_text(path, text)?.commit()
}

/// Makes a folder and those above it, unless they exist.
pub fn create_folder(path: &Path) -> Result<()> {
    fs::create_dir_all(path).map_err(|error| unwritable(path, &error))
}

/// Fails if `path` is a folder, or is in one that does not exist.
pub fn check_place(path: &Path) -> Result<()> {
    let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty());
    let fault = match folder {
        _ if path.is_dir() => "it is a folder".to_owned(),
        Some(folder) if !folder.is_dir() => format!("there is no folder {}", folder.display()),
        _ => return Ok(()),
    };
    Err(Error::invalid(format!("cannot write {}: {fault}", path.display())))
}

/// A path that cannot be right is bad usage; a full disk is a failure at run time.
pub(crate) fn unwritable(path: &Path, error: &io::Error) -> Error {
    use io::ErrorKind::{AlreadyExists, IsADirectory, NotADirectory, NotFound};
    let is_misnamed =
        matches!(error.kind(), AlreadyExists | IsADirectory | NotADirectory | NotFound);
    let kind = if is_misnamed { ErrorKind::Invalid } else { ErrorKind::Runtime };
    Error::new(kind, format!("cannot write {}: {}", path.display(), cause(error)))
}
