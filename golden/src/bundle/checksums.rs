//! A bundle's `SHA256SUMS`, in the format that `sha256sum -c` checks.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use walkdir::WalkDir;

use sha2::{Digest, Sha256};
use shlo_ops::{Error, Result, require};

use super::{CHECKSUMS, MANIFEST};
use shlo_backends::runner::printable;
use shlo_files::{self as files, cause};

/// Lists every file of `folder`. The manifest is last, so that a list that is cut short lacks it.
pub(super) fn write(folder: &Path) -> Result<()> {
    let list = || {
        let mut names = file_names(folder)?;
        names.sort_by_key(|name| name == MANIFEST);
        let line = |name: &String| Ok(format!("{}  {name}\n", digest(&folder.join(name))?));
        names.iter().map(line).collect::<io::Result<String>>()
    };
    let text =
        list().map_err(|error| Error::runtime(cause(&error)).context("cannot add checksums"))?;
    files::write_text(&folder.join(CHECKSUMS), &text)
}

/// The names of the listed files, if each is as it was written.
pub(super) fn verify(folder: &Path) -> Result<Vec<String>> {
    let check = |(sum, name): (String, String)| {
        let actual = digest(&folder.join(&name)).map_err(|error| unreadable(&name, &error))?;
        require!(
            _,
            actual == sum,
            "{name} is damaged or was edited: its SHA-256 is not the one listed"
        );
        Ok(name)
    };
    listed(folder)?.into_iter().map(check).collect()
}

/// The files of the bundle in `folder`; none if there is no bundle.
pub fn members(folder: &Path) -> Vec<PathBuf> {
    let Ok(listed) = listed(folder) else { return Vec::new() };
    listed
        .iter()
        .map(|(_, name)| &**name)
        .chain([CHECKSUMS])
        .map(|name| folder.join(name))
        .collect()
}

/// Each checksum, with the name of its file.
pub(super) fn listed(folder: &Path) -> Result<Vec<(String, String)>> {
    let entry = |(number, line): (usize, &str)| {
        let is_sum =
            |sum: &str| sum.len() == 64 && sum.bytes().all(|byte| byte.is_ascii_hexdigit());
        let is_plain = |c: char| c.is_ascii_alphanumeric() || "._-".contains(c);
        let is_step = |step: &str| !step.is_empty() && step != ".." && step.chars().all(is_plain);
        match line.split_once("  ") {
            Some((sum, name)) if is_sum(sum) && name.split('/').all(is_step) => {
                Ok((sum.to_owned(), name.to_owned()))
            }
            _ => Err(Error::invalid(format!(
                "{CHECKSUMS} is damaged: line {} is not a checksum and a file of the bundle: {}",
                number + 1,
                printable(line, 100)
            ))),
        }
    };
    String::from_utf8_lossy(&read(folder, CHECKSUMS)?).lines().enumerate().map(entry).collect()
}

/// The bytes of one file of a bundle.
pub(super) fn read(folder: &Path, name: &str) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    let read = open(&folder.join(name)).and_then(|mut file| file.read_to_end(&mut bytes));
    read.map(|_| bytes).map_err(|error| unreadable(name, &error))
}

/// The sorted paths of all but the folders under `folder`, with `/` between their steps.
pub(super) fn file_names(folder: &Path) -> io::Result<Vec<String>> {
    let mut names = Vec::new();
    for entry in WalkDir::new(folder).min_depth(1) {
        let entry = entry?;
        if !entry.file_type().is_dir() {
            let steps = entry.path().iter().skip(entry.path().iter().count() - entry.depth());
            names.push(steps.map(|step| step.to_string_lossy()).collect::<Vec<_>>().join("/"));
        }
    }
    names.sort();
    Ok(names)
}

fn digest(path: &Path) -> io::Result<String> {
    let (mut file, mut hasher, mut block) = (open(path)?, Sha256::new(), vec![0; 1 << 16]);
    while let len @ 1.. = file.read(&mut block)? {
        hasher.update(&block[..len]);
    }
    Ok(hasher.finalize().iter().map(|byte| format!("{byte:02x}")).collect())
}

/// A pipe or a device might never end.
fn open(path: &Path) -> io::Result<File> {
    if fs::metadata(path)?.is_file() {
        File::open(path)
    } else {
        Err(io::Error::other("it is no plain file"))
    }
}

fn unreadable(name: &str, error: &io::Error) -> Error {
    match error.kind() {
        io::ErrorKind::NotFound => Error::invalid(format!("{name} is missing")),
        _ => Error::invalid(format!("cannot read {name}: {}", cause(error))),
    }
}
