//! Text files as editors and shells really write them, and folders of them.

use encoding_rs::UTF_8;
use std::borrow::Cow;
use std::collections::HashSet;
use std::fs;
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use walkdir::{DirEntry, WalkDir};

use shlo_interpreter::Program;
use shlo_interpreter::binary::is_binary;
use shlo_ops::ir::Source;
use shlo_ops::{Error, Result, require};

use super::contents::{self, Contents};
use super::unreadable;

/// A program as a file holds it.
#[derive(Clone)]
pub enum ProgramFile {
    Text(Arc<Source>),
    /// With the name to report it under.
    Binary(String, Contents),
}

impl ProgramFile {
    /// Reads a file, or standard input for `-`. Large bytecode is mapped, not copied.
    pub fn read(path: &Path) -> Result<Self> {
        if path != "-" && path.is_file() {
            let contents = fs::File::open(path)
                .and_then(contents::load)
                .map_err(|error| unreadable(path, &error))?;
            if is_binary((*contents).as_ref()) {
                return Ok(Self::Binary(display_name(path), contents));
            }
        }
        Self::decode(display_name(path), read_bytes(path)?)
    }

    pub fn decode(name: String, bytes: Vec<u8>) -> Result<Self> {
        if is_binary(&bytes) {
            return Ok(Self::Binary(name, Arc::new(bytes)));
        }
        let text = decode_text(bytes).map_err(|error| error.context(&name))?;
        Ok(Self::Text(Source::new(name, text)))
    }

    pub fn program(&self, max_nesting: usize) -> Result<Program> {
        match self {
            Self::Text(source) => Program::from_source(source, max_nesting),
            Self::Binary(name, contents) => Program::from_binary(name, contents, max_nesting),
        }
    }
}

/// The text of a file, or of standard input for `-`, as [`decode_text`] gives it.
pub fn read_text(path: &Path) -> Result<String> {
    decode_text(read_bytes(path)?).map_err(|error| error.context(display_name(path)))
}

fn read_bytes(path: &Path) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    let read = match path.to_str() {
        Some("-") => io::stdin().read_to_end(&mut bytes),
        _ => fs::File::open(path).and_then(|mut file| file.read_to_end(&mut bytes)),
    };
    read.map(|_| bytes).map_err(|error| unreadable(path, &error))
}

/// The name under which messages mention a path that [`read_text`] takes.
pub fn display_name(path: &Path) -> String {
    if path == "-" { "<stdin>".to_owned() } else { path.display().to_string() }
}

/// UTF-8, or UTF-16 with its byte-order mark, as a string whose lines end in `\n`.
pub fn decode_text(bytes: Vec<u8>) -> Result<String> {
    require!(_, !bytes.starts_with(&[0x1f, 0x8b]), "the file is compressed; unpack it with gunzip");
    let (text, encoding, is_damaged) = UTF_8.decode(&bytes);
    require!(
        _,
        !is_damaged || encoding == UTF_8,
        "the text starts as UTF-16, but is cut short or damaged"
    );
    let mut text = match text {
        // The text of a model can be most of the memory that reading it takes, so it is not copied.
        Cow::Borrowed(text) if text.len() == bytes.len() => {
            String::from_utf8(bytes).expect("it is UTF-8")
        }
        text => text.into_owned(),
    };
    if let Some(offset) = memchr::memchr(0, text.as_bytes()) {
        let line = text[..offset].matches('\n').count() + 1;
        return Err(Error::invalid(format!(
            "line {line} has a NUL byte, so this is a binary file, where text was expected; text must be \
             UTF-8, or UTF-16 with a byte-order mark"
        )));
    }
    if memchr::memchr(b'\r', text.as_bytes()).is_some() {
        text = text.replace("\r\n", "\n").replace('\r', "\n");
    }
    Ok(text)
}

/// `paths`, with each folder replaced by the files under it that have one of `extensions`, sorted.
pub fn find_files(paths: &[PathBuf], extensions: &[&str]) -> Result<Vec<PathBuf>> {
    let mut files = Vec::new();
    for path in paths {
        let before = files.len();
        if path.is_dir() {
            files.extend(search(path, extensions)?);
        } else {
            files.push(path.clone());
        }
        require!(_, files.len() > before, "{} holds no .{} file", path.display(), extensions[0]);
    }
    Ok(files)
}

/// Follows links, but enters no folder twice, and leaves out hidden names.
fn search(folder: &Path, extensions: &[&str]) -> Result<Vec<PathBuf>> {
    let mut visited = HashSet::new();
    let is_new = |entry: &DirEntry| {
        let is_hidden = entry.depth() > 0 && entry.file_name().as_encoded_bytes().starts_with(b".");
        !is_hidden
            && (!entry.file_type().is_dir()
                || entry.path().canonicalize().map_or(true, |real| visited.insert(real)))
    };
    let is_wanted = |path: &Path| {
        extensions
            .iter()
            .any(|wanted| path.extension().is_some_and(|own| own.eq_ignore_ascii_case(wanted)))
    };
    let mut files = Vec::new();
    for entry in
        WalkDir::new(folder).follow_links(true).sort_by_file_name().into_iter().filter_entry(is_new)
    {
        match entry {
            Ok(entry) if !entry.file_type().is_dir() && is_wanted(entry.path()) => {
                files.push(entry.into_path())
            }
            Ok(_) => {}
            // A link that leads nowhere, or in a circle, matters only if it is named like an input.
            Err(error) => match (error.path().unwrap_or(folder), error.io_error()) {
                (path, Some(cause)) if path.is_dir() => return Err(unreadable(path, cause)),
                (path, Some(_)) if is_wanted(path) => files.push(path.to_owned()),
                _ => {}
            },
        }
    }
    Ok(files)
}
