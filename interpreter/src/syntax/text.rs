//! Text from the bytes of a file, and what to say of files that are not StableHLO text.

use std::sync::Arc;

use shlo_ops::ir::{Location, Source};
use shlo_ops::{Error, Result};

const UTF8_MARK: &[u8] = b"\xef\xbb\xbf";
const BYTECODE_MAGIC: &[u8] = b"ML\xefR";

/// The text of a UTF-8 or UTF-16 file, without its byte-order mark and with `\n` for every line end.
pub fn decode_text(mut bytes: Vec<u8>) -> Result<String> {
    match bytes[..] {
        [0xff, 0xfe, 0, 0, ..] | [0, 0, 0xfe, 0xff, ..] => {
            return Err(Error::invalid("the text is UTF-32; save it as UTF-8"));
        }
        [0xff, 0xfe, ..] | [1..0x80, 0, _, 0, ..] => {
            bytes = from_utf16(&bytes, u16::from_le_bytes)?
        }
        [0xfe, 0xff, ..] | [0, 1..0x80, 0, ..] => bytes = from_utf16(&bytes, u16::from_be_bytes)?,
        _ => {}
    }
    if bytes.starts_with(UTF8_MARK) {
        bytes.drain(..UTF8_MARK.len());
    }
    if memchr::memchr(b'\r', &bytes).is_some() {
        unify_line_ends(&mut bytes);
    }
    String::from_utf8(bytes).map_err(|error| {
        let valid = &error.as_bytes()[..error.utf8_error().valid_up_to()];
        let line = memchr::memchr_iter(b'\n', valid).count() + 1;
        Error::invalid(format!(
            "line {line} is not UTF-8 or UTF-16 text; if this is a text file, save it as UTF-8"
        ))
    })
}

/// [`decode_text`] for a program: says what to do with MLIR bytecode.
pub fn decode_program(bytes: Vec<u8>) -> Result<String> {
    // A serialized `jax.export` holds the bytecode somewhere inside.
    let is_bytecode = bytes.starts_with(BYTECODE_MAGIC)
        || bytes.iter().take(8).any(|&byte| byte == 0)
            && memchr::memmem::find(&bytes, BYTECODE_MAGIC).is_some();
    if is_bytecode {
        return Err(Error::unsupported(
            "this is MLIR bytecode, and shlo reads text; convert it with `stablehlo-translate --deserialize`, \
             or in JAX save `exported.mlir_module()` or `lowered.as_text()`",
        ));
    }
    decode_text(bytes)
}

fn from_utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Result<Vec<u8>> {
    let (units, rest) = bytes.as_chunks();
    match char::decode_utf16(units.iter().copied().map(unit)).collect::<Result<String, _>>() {
        Ok(text) if rest.is_empty() => Ok(text.into_bytes()),
        _ => Err(Error::invalid(
            "the text starts as UTF-16 but is cut short or damaged; save it again as UTF-8",
        )),
    }
}

/// Works in place, since the text may be most of the memory.
fn unify_line_ends(bytes: &mut Vec<u8>) {
    let (mut read, mut written) = (0, 0);
    while let Some(length) = memchr::memchr(b'\r', &bytes[read..]) {
        bytes.copy_within(read..read + length, written);
        bytes[written + length] = b'\n';
        written += length + 1;
        read += length + if bytes.get(read + length + 1) == Some(&b'\n') { 2 } else { 1 };
    }
    bytes.drain(written..read);
}

/// Refuses XLA's HLO text.
pub(super) fn refuse_other_languages(source: &Arc<Source>) -> Result<()> {
    let code = source.text().trim_start();
    if code.starts_with("HloModule") || code.starts_with("ENTRY ") {
        let message = "this is XLA's HLO text, not StableHLO; convert it with `hlo-translate --hlo-to-mlir`, or in JAX \
                       save `lowered.as_text()` from before `compile()`";
        return Err(Error::unsupported(message)
            .at(&Location::new(source, source.text().len() - code.len())));
    }
    Ok(())
}

/// The error for an op of a dialect that is a near relative of StableHLO.
pub(super) fn related_dialect(op_name: &str) -> Option<Error> {
    let (dialect, way_out) = match op_name.split_once('.')?.0 {
        "vhlo" => (
            "VHLO, the versioned form of StableHLO",
            "stablehlo-opt --vhlo-to-version=target=current --vhlo-legalize-to-stablehlo",
        ),
        "mhlo" => (
            "MHLO, the dialect from which StableHLO came",
            "mlir-hlo-opt --hlo-legalize-to-stablehlo",
        ),
        _ => return None,
    };
    Some(Error::unsupported(format!(
        "`{op_name}` is {dialect}; convert the program with `{way_out}`"
    )))
}
