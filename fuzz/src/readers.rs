//! The readers of everything but programs. The first byte of an input chooses one.

use std::collections::HashMap;

use shlo_backends::runner::{Request, decode_reply};
use shlo_files::{Format, decode_text};
use shlo_golden::bundle::Bundle;
use shlo_interpreter::syntax::{MAX_NESTING, parse_literal};
use shlo_ops::{ElementType, Error, TensorType};
use shlo_spec_tests::{ExpectedFailures, Suite};

use crate::{hash, shown};

pub const NPY: u8 = 0;
pub const NPZ: u8 = 1;
pub const SAFETENSORS: u8 = 2;
pub const YAML: u8 = 3;
pub const EXPECTED_FAILURES: u8 = 4;
pub const REPLY: u8 = 5;
pub const LITERAL: u8 = 6;
pub const BUNDLE: u8 = 7;

/// The input for a bundle is these files in turn, each followed by [`FILE_END`].
pub const BUNDLE_FILES: [&str; 5] =
    ["manifest.json", "program.mlir", "inputs.npz", "results.npz", "allowed.npz"];
pub const FILE_END: &[u8] = b"\n=====\n";

pub const ELEMENTS: [&str; 10] =
    ["i1", "i4", "ui8", "i64", "f4E2M1FN", "f8E5M2", "bf16", "tf32", "f32", "complex<f32>"];

/// Reads the rest of `input` as what its first byte names.
pub fn read(input: &[u8]) -> Option<()> {
    let (&reader, bytes) = input.split_first()?;
    let text = || shown(decode_text(bytes.to_vec()));
    let element = ElementType::from_name(ELEMENTS[hash(bytes) as usize % ELEMENTS.len()])?;
    match reader {
        NPY => tensors(Format::Npy, bytes, element),
        NPZ => tensors(Format::Npz, bytes, element),
        SAFETENSORS => tensors(Format::Safetensors, bytes, element),
        YAML => shown(Suite::parse("vectors.yaml", &text()?)).map(drop),
        EXPECTED_FAILURES => shown(ExpectedFailures::parse("xfail.txt", &text()?)).map(drop),
        REPLY => {
            let types = [TensorType::new([2], element)];
            let request = Request { result_types: Some(&types), ..Request::default() };
            shown(shown(decode_reply(bytes, 1, &request))?).map(drop)
        }
        LITERAL => {
            let shape = [shlo_ops::types::Dim::DYNAMIC; 2].into_iter().collect();
            shown(parse_literal(&text()?, &TensorType { shape, element })).map(drop)
        }
        BUNDLE => bundle(bytes),
        _ => None,
    }
}

/// A bundle that opens can judge results.
fn bundle(mut bytes: &[u8]) -> Option<()> {
    let mut files = HashMap::new();
    for name in BUNDLE_FILES {
        let end = bytes.windows(FILE_END.len()).position(|window| window == FILE_END)?;
        files.insert(name, bytes[..end].to_vec());
        bytes = &bytes[end + FILE_END.len()..];
    }
    let read = |name: &str| files.get(name).cloned().ok_or_else(|| Error::invalid("no such file"));
    for (_, expectation) in shown(Bundle::decode("program.mlir", &read, MAX_NESTING))?.trials {
        let results = expectation.results.iter().map(|expected| expected.tensor.clone());
        assert!(!expectation.judge(&results.collect::<Vec<_>>()).to_string().is_empty());
    }
    Some(())
}

/// Whatever a file holds can be cast, and is the same once it has been written and read again.
fn tensors(format: Format, bytes: &[u8], element: ElementType) -> Option<()> {
    for stored in shown(format.decode(bytes.to_vec()))? {
        shown(stored.typed(&TensorType::new(stored.shape(), element), true));
        let tensor = stored.as_stored()?;
        let written = shown(format.encode(&[("x".to_owned(), tensor.clone())]))?;
        let again = shown(shown(format.decode(written))?[0].typed(&tensor.ty(), false))?;
        assert_eq!(tensor, again);
    }
    Some(())
}
