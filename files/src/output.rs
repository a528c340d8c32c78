//! Files that are written whole or not at all, and several of them together.

use std::collections::HashSet;
use std::fs::{self, File};
use std::io::{self, BufWriter, Cursor, Seek, Write};
use std::path::{Path, PathBuf};

use shlo_ops::{Error, ErrorKind, Result, require};

use super::cause;
use super::place::{Stream, check_place, identity};
use crate::cleanup::Guard;

pub trait Output: Write + Seek {}

impl<T: Write + Seek> Output for T {}

/// A change to one file that is ready to be made. Dropped before that, it leaves no trace.
#[must_use]
pub struct Staged {
    path: PathBuf,
    change: Change,
}

enum Change {
    /// By the finished file under this temporary name, which the guard removes.
    Replace(PathBuf, #[expect(dead_code, reason = "it acts when dropped")] Guard),
    Send(Stream, Vec<u8>),
    Remove,
}

impl Staged {
    /// Has `write` fill a new file for `path`.
    pub fn write(
        path: &Path,
        write: impl FnOnce(&mut dyn Output) -> io::Result<()>,
    ) -> Result<Self> {
        check_place(path)?;
        let attempt = || {
            if let Some(stream) = Stream::at(path) {
                let mut bytes = Cursor::new(Vec::new());
                write(&mut bytes)?;
                return Ok(Change::Send(stream, bytes.into_inner()));
            }
            let ((file, temporary), guard) = Guard::start(|| temporary_beside(&identity(path)))?;
            let mut out = BufWriter::new(file);
            write(&mut out)?;
            out.flush().map(|()| Change::Replace(temporary, guard))
        };
        let change = attempt().map_err(|error| unwritable(path, &error))?;
        Ok(Self { path: path.to_owned(), change })
    }

    /// The removal of each of the `earlier` files that none of `staged` replaces.
    pub fn with_removals(mut staged: Vec<Self>, earlier: Vec<PathBuf>) -> Vec<Self> {
        let replaced: HashSet<_> = staged.iter().map(|file| file.path.clone()).collect();
        let stale = earlier.into_iter().filter(|path| !replaced.contains(path) && path.is_file());
        staged.extend(stale.map(|path| Self { path, change: Change::Remove }));
        staged
    }

    /// Makes the changes. Devices and pipes come first, since only writing to them is likely to fail.
    pub fn commit(staged: impl IntoIterator<Item = Self>) -> Result<()> {
        let staged: Vec<_> = staged.into_iter().collect();
        let mut targets = HashSet::new();
        for Self { path, change } in &staged {
            let is_new = matches!(change, Change::Send(..)) || targets.insert(identity(path));
            require!(_, is_new, "cannot write {}: two outputs have this path", path.display());
        }
        for Self { path, change } in &staged {
            if let Change::Send(stream, bytes) = change {
                let sent = stream.open(path).and_then(|mut out| out.write_all(bytes));
                sent.map_err(|error| unwritable(path, &error))?;
            }
        }
        let place = |Self { path, change }: &Self| {
            let placed = match change {
                // A symbolic link stays, and what it points to is replaced.
                Change::Replace(temporary, _) => fs::rename(temporary, identity(path)),
                Change::Remove => fs::remove_file(path),
                Change::Send(..) => Ok(()),
            };
            placed.map_err(|error| unwritable(path, &error))
        };
        // No signal to stop is acted on while a guard starts.
        let placed = Guard::start(|| Ok((staged.iter().try_for_each(place), || {})));
        placed.map_err(|error| Error::runtime(cause(&error)))?.0
    }
}

/// A new file with the permissions that `target` has or would get, and the way to remove it.
fn temporary_beside(target: &Path) -> io::Result<((File, PathBuf), impl FnOnce() + use<>)> {
    let folder = target.parent().unwrap_or(Path::new("."));
    let mut builder = tempfile::Builder::new();
    let made =
        builder.prefix(".shlo-").suffix(".tmp").make_in(folder, |path| File::create_new(path))?;
    let (file, temporary) = made.into_parts();
    if let Ok(existing) = fs::metadata(target) {
        // Some file systems have no permissions to set.
        file.set_permissions(existing.permissions()).ok();
    }
    Ok(((file, temporary.to_path_buf()), move || drop(temporary)))
}

/// Writes `text` beside `path`, ready to be put in its place.
pub fn stage_text(path: &Path, text: &str) -> Result<Staged> {
    Staged::write(path, |out| out.write_all(text.as_bytes()))
}

/// Writes `text`, whole or not at all.
pub fn write_text(path: &Path, text: &str) -> Result<()> {
    Staged::commit([stage_text(path, text)?])
}

/// Makes a folder and those above it, unless they exist.
pub fn create_folder(path: &Path) -> Result<()> {
    fs::create_dir_all(path).map_err(|error| unwritable(path, &error))
}

/// A path that cannot be right is bad usage; a full disk is a failure at run time.
pub fn unwritable(path: &Path, error: &io::Error) -> Error {
    use io::ErrorKind::{AlreadyExists, IsADirectory, NotADirectory, NotFound};
    let is_misnamed =
        matches!(error.kind(), AlreadyExists | IsADirectory | NotADirectory | NotFound);
    let kind = if is_misnamed { ErrorKind::Invalid } else { ErrorKind::Runtime };
    Error::new(kind, format!("cannot write {}: {}", path.display(), cause(error)))
}
