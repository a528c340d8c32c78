//! Text files as editors and shells really write them, and folders of them.

use std::collections::HashSet;
use std::fs;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use shlo_ops::{Error, Result, require};

use super::unreadable;

const BYTECODE: &str = "this is MLIR bytecode, and shlo reads text; print it with \
                        `stablehlo-translate --deserialize`, or in JAX with `exported.mlir_module()`";

/// The text of a file, or of standard input for `-`, as [`decode_text`] gives it.
pub fn read_text(path: &Path) -> Result<String> {
    let mut bytes = Vec::new();
    let read = match path.to_str() {
        Some("-") => io::stdin().read_to_end(&mut bytes),
        _ => fs::File::open(path).and_then(|mut file| file.read_to_end(&mut bytes)),
    };
    read.map_err(|error| unreadable(path, &error))?;
    decode_text(bytes).map_err(|error| error.context(display_name(path)))
}

/// The name under which messages mention a path that [`read_text`] takes.
pub fn display_name(path: &Path) -> String {
    if path == "-" { "<stdin>".to_owned() } else { path.display().to_string() }
}

/// UTF-8 or UTF-16 as a string without a byte-order mark, whose lines end in `\n`.
pub fn decode_text(bytes: Vec<u8>) -> Result<String> {
    let mut text = match bytes[..] {
        [b'M', b'L', 0xef, b'R', ..] => return Err(Error::unsupported(BYTECODE)),
        [0x1f, 0x8b, ..] => {
            return Err(Error::invalid("the file is compressed; unpack it with gunzip"));
        }
        [0xff, 0xfe, 0, 0, ..] | [0, 0, 0xfe, 0xff, ..] => {
            return Err(Error::invalid("the text is UTF-32; save it as UTF-8"));
        }
        [0xff, 0xfe, ..] | [1..0x80, 0, 1..0x80, 0, ..] => utf16(&bytes, u16::from_le_bytes)?,
        [0xfe, 0xff, ..] | [0, 1..0x80, 0, 1..0x80, ..] => utf16(&bytes, u16::from_be_bytes)?,
        _ => String::from_utf8(bytes).unwrap_or_else(|error| latin1(error.as_bytes())),
    };
    if let Some(offset) = memchr::memchr(0, text.as_bytes()) {
        // What `jax.export` serializes is bytecode in a wrapper.
        if text.contains("ML\u{ef}R") {
            return Err(Error::unsupported(BYTECODE));
        }
        let line = text[..offset].matches('\n').count() + 1;
        return Err(Error::invalid(format!(
            "line {line} has a NUL byte, so this is a binary file, where text was expected"
        )));
    }
    if text.starts_with('\u{feff}') {
        text.remove(0);
    }
    if memchr::memchr(b'\r', text.as_bytes()).is_some() {
        text = text.replace("\r\n", "\n").replace('\r', "\n");
    }
    Ok(text)
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Result<String> {
    let (pairs, odd) = bytes.as_chunks();
    let text = char::decode_utf16(pairs.iter().copied().map(unit)).collect::<Result<_, _>>();
    let text = text.ok().filter(|_| odd.is_empty());
    text.ok_or_else(|| Error::invalid("the text starts as UTF-16, but is cut short or damaged"))
}

/// Reads the bytes that are not UTF-8 as Latin-1, as an old editor leaves them in a comment.
fn latin1(bytes: &[u8]) -> String {
    let mut text = String::new();
    for chunk in bytes.utf8_chunks() {
        text.push_str(chunk.valid());
        text.extend(chunk.invalid().iter().copied().map(char::from));
    }
    text
}

/// `paths`, with each folder replaced by the files under it that have one of `extensions`, sorted.
pub fn find_files(paths: &[PathBuf], extensions: &[&str]) -> Result<Vec<PathBuf>> {
    let mut files = Vec::new();
    for path in paths {
        let before = files.len();
        if path.is_dir() {
            search(path, extensions, &mut HashSet::new(), &mut files)?;
        } else {
            files.push(path.clone());
        }
        require!(_, files.len() > before, "{} holds no .{} file", path.display(), extensions[0]);
    }
    Ok(files)
}

fn search(
    folder: &Path,
    extensions: &[&str],
    visited: &mut HashSet<PathBuf>,
    files: &mut Vec<PathBuf>,
) -> Result<()> {
    let failed = |error| unreadable(folder, &error);
    // Symbolic links can lead in a circle.
    if !visited.insert(folder.canonicalize().map_err(failed)?) {
        return Ok(());
    }
    let entries = fs::read_dir(folder).map_err(failed)?.map(|entry| Ok(entry?.path()));
    let mut paths = entries.collect::<io::Result<Vec<_>>>().map_err(failed)?;
    paths.retain(|path| {
        !path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"."))
    });
    paths.sort();
    for path in paths {
        let extension = path.extension().unwrap_or_default();
        if path.is_dir() {
            search(&path, extensions, visited, files)?;
        } else if extensions.iter().any(|wanted| extension.eq_ignore_ascii_case(wanted)) {
            files.push(path);
        }
    }
    Ok(())
}
