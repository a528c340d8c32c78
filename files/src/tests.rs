//! Files built byte by byte from the formats' descriptions, good and bad.

use std::io::{Cursor, Write};
use std::path::Path;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use rstest::rstest;
use shlo_interpreter::syntax::parse_literal;
use shlo_ops::types::{Dim, FloatType, Shape};
use shlo_ops::{ElementType, ErrorKind, Result, Tensor, TensorType, Type};
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipWriter};

use super::{Binding, Format, Role, Staged, decode_text};

fn ty(shape: &[usize], element: &str) -> TensorType {
    TensorType::new(shape, ElementType::from_name(element).unwrap())
}

fn npy(version: u8, descr: &str, fortran: &str, shape: &str, data: &[u8]) -> Vec<u8> {
    let header = format!("{{'descr': {descr}, 'fortran_order': {fortran}, 'shape': {shape}, }}\n");
    let len = (header.len() as u32).to_le_bytes();
    let len = &len[..if version == 1 { 2 } else { 4 }];
    [b"\x93NUMPY", &[version, 0][..], len, header.as_bytes(), data].concat()
}

fn vector(descr: &str, len: usize, data: &[u8]) -> Vec<u8> {
    npy(1, &format!("'{descr}'"), "False", &format!("({len},)"), data)
}

fn npz(method: CompressionMethod, entry: &[u8]) -> Vec<u8> {
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    archive.start_file("arr_0.npy", SimpleFileOptions::DEFAULT.compression_method(method)).unwrap();
    archive.write_all(entry).unwrap();
    archive.finish().unwrap().into_inner()
}

fn safetensors(header: &str, data: &[u8]) -> Vec<u8> {
    [&(header.len() as u64).to_le_bytes(), header.as_bytes(), data].concat()
}

/// The elements on one line, or the error's message.
fn shown(tensor: Result<Tensor>) -> String {
    tensor.map_or_else(|error| error.message().to_owned(), |tensor| format!("{tensor:#}"))
}

fn first(format: Format, bytes: Vec<u8>, ty: &TensorType, cast: bool) -> Result<Tensor> {
    format.decode(bytes)?[0].typed(ty, cast)
}

const ROWS: [u8; 12] = [1, 0, 2, 0, 3, 0, 4, 0, 5, 0, 6, 0];

#[rstest]
#[case::version_1(Format::Npy, npy(1, "'<i2'", "False", "(2, 3)", &ROWS))]
#[case::version_2(Format::Npy, npy(2, "'<i2'", "False", "(2, 3)", &ROWS))]
#[case::version_3(Format::Npy, npy(3, "\"<i2\"", "False", "(2L,3L)", &ROWS))]
#[case::fortran(Format::Npy, npy(1, "'<i2'", "True", "(2, 3)", &[1, 0, 4, 0, 2, 0, 5, 0, 3, 0, 6, 0]))]
#[case::big_endian(Format::Npy, npy(1, "'>i2'", "False", "(2, 3)", &[0, 1, 0, 2, 0, 3, 0, 4, 0, 5, 0, 6]))]
#[case::archive(Format::Npz, npz(CompressionMethod::Stored, &npy(1, "'<i2'", "False", "(2, 3)", &ROWS)))]
#[case::compressed(Format::Npz, npz(CompressionMethod::Deflated, &npy(1, "'<i2'", "False", "(2, 3)", &ROWS)))]
#[case::safetensors(Format::Safetensors, safetensors(
    r#"{"__metadata__":{"a":"b"},"arg0":{"dtype":"I16","shape":[2,3],"data_offsets":[0,12]}}"#, &ROWS))]
fn every_variant_of_a_file_gives_the_same_tensor(#[case] format: Format, #[case] bytes: Vec<u8>) {
    assert_eq!(shown(first(format, bytes, &ty(&[2, 3], "i16"), false)), "[1, 2, 3, 4, 5, 6]");
}

#[rstest]
#[case("<V2", &[0x80, 0xbf], "bf16", false, "[-1.0]")]
#[case("<f1", &[0xbc], "f8E5M2", false, "[-1.0]")]
#[case("<V1", &[0xb8], "f8E4M3FN", false, "[-1.0]")]
#[case("<V1", &[0x0f], "i4", false, "[-1]")]
#[case("|i1", &[0xff], "i4", false, "[-1]")]
#[case(">c8", &[0x3f, 0x80, 0, 0, 0x40, 0, 0, 0], "complex<f32>", false, "[(1.0, 2.0)]")]
#[case("<f8", &0.1f64.to_le_bytes(), "f32", true, "[0.1]")]
#[case("<f8", &0.1f64.to_le_bytes(), "f32", false, "expected tensor<1xf32>, but got tensor<1xf64>; `cast` converts it")]
#[case("<f8", &1e50f64.to_le_bytes(), "f32", true, "element 0 is 1.0e50: that is outside the range of f32")]
#[case("<f8", &0.5f64.to_le_bytes(), "i8", true, "element 0 is 0.5: i8 holds whole numbers from -128 to 127")]
#[case("|i1", &[8], "i4", false, "element 0 is 8: i4 holds whole numbers from -8 to 7")]
#[case("|V1", &[0xb8], "f4E2M1FN", false, "element 0 is the byte 0xb8, which has more bits than f4E2M1FN")]
#[case("|V2", &[0, 0], "f16", false, "expected tensor<1xf16>, but got tensor<1xbf16>; `cast` converts it")]
#[case("|V1", &[0], "i8", true, "expected tensor<1xi8>, but got one-byte elements (NumPy's V1) of shape [1]")]
fn the_signature_types_the_elements(
    #[case] descr: &str,
    #[case] data: &[u8],
    #[case] element: &str,
    #[case] cast: bool,
    #[case] expected: &str,
) {
    assert_eq!(
        shown(first(Format::Npy, vector(descr, 1, data), &ty(&[1], element), cast)),
        expected
    );
}

/// An archive whose directory claims `size` bytes for its entry.
fn lying(method: CompressionMethod, size: u32) -> Vec<u8> {
    let mut bytes = npz(method, &vector("|u1", size as usize - 70, &[0; 8]));
    for (signature, offset) in [(b"PK\x03\x04", 22), (b"PK\x01\x02", 24)] {
        let start = bytes.windows(4).position(|window| window == signature).unwrap();
        bytes[start + offset..][..4].copy_from_slice(&size.to_le_bytes());
    }
    bytes
}

fn corrupted() -> Vec<u8> {
    let mut bytes = npz(CompressionMethod::Stored, &vector("|u1", 4, b"data"));
    let data = bytes.windows(4).position(|window| window == b"data").unwrap();
    bytes[data] ^= 1;
    bytes
}

#[rstest]
#[case(Format::Npy, Vec::new(), "truncated")]
#[case(Format::Npy, vector("<f4", 2, &[0; 7]), "truncated: shape [2] needs 8 bytes of data, but there are 7")]
#[case(Format::Npy, vector("<f4", 2, &[0; 9]), "too long")]
#[case(Format::Npy, vector("|O", 1, &[0; 8]), "pickled")]
#[case(Format::Npy, vector("<U3", 1, &[0; 12]), "'U3' is no StableHLO element type")]
#[case(Format::Npy, npy(1, "[('a', '<f4')]", "False", "()", &[0; 4]), "record array")]
#[case(Format::Npy, npy(1, "'<f4'", "False", "(4294967296, 4294967296)", &[]), "larger than any file")]
#[case(Format::Npy, npy(1, "'<f4'", "False", "(-1,)", &[]), "no readable 'shape'")]
#[case(Format::Npy, npy(4, "'<f4'", "False", "()", &[0; 4]), "version 4")]
#[case(Format::Npz, b"PK\x03\x04".to_vec(), "truncated")]
#[case(Format::Npz, lying(CompressionMethod::Deflated, 4_000_000_000), "more than it can hold")]
#[case(Format::Npz, corrupted(), "damaged")]
#[case(Format::Safetensors, vec![0xff; 16], "truncated")]
#[case(Format::Safetensors, safetensors(r#"{"a":{"dtype":"F32","shape":[2],"data_offsets":[0,8]}}"#, &[0; 4]), "truncated")]
#[case(Format::Safetensors, safetensors(r#"{"a":{"dtype":"F32","shape":[2],"data_offsets":[0,4]}}"#, &[0; 4]), "needs other bytes")]
fn a_bad_file_is_refused_with_its_cause(
    #[case] format: Format,
    #[case] bytes: Vec<u8>,
    #[case] cause: &str,
) {
    let error = format.decode(bytes).unwrap_err();
    assert_eq!(error.kind(), ErrorKind::Invalid);
    assert!(error.message().contains(cause), "{error}");
}

#[test]
fn a_written_npy_has_numpys_layout() {
    let tensor = parse_literal("[-1, 2]", &ty(&[2], "i4")).unwrap();
    let header = format!("{:117}\n", "{'descr': '|V1', 'fortran_order': False, 'shape': (2,), }");
    let expected = [b"\x93NUMPY\x01\x00\x76\x00", header.as_bytes(), &[0x0f, 2]].concat();
    assert_eq!(Format::Npy.encode(&Role::Result.keyed([tensor])).unwrap(), expected);
}

fn element_types() -> Vec<ElementType> {
    let named = ["i1", "i2", "ui4", "si8", "i16", "ui32", "i64", "index", "complex<f32>"];
    let named = named.into_iter().filter_map(ElementType::from_name);
    named.chain(FloatType::ALL.map(ElementType::Float)).collect()
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn what_is_written_reads_back(
        format in prop::sample::select(vec![Format::Npy, Format::Npz, Format::Safetensors]),
        element in prop::sample::select(element_types()),
        shape in prop::collection::vec(0..4usize, 0..4),
        seed: u64,
    ) {
        let ty = TensorType::new(&shape[..], element);
        let bits = |at: usize| (seed ^ at as u64).wrapping_mul(0x9e37_79b9_7f4a_7c15).to_be_bytes()[0];
let bytes: Vec<_> = (0..ty.element_count() * ty.element.size()).map(bits).collect();
let tensor = Tensor::from_bytes(ty.element, &ty.sizes(), &bytes).unwrap();
        let bytes = format.encode(&Role::Result.keyed([tensor.clone()])).unwrap();
        prop_assert_eq!(first(format, bytes, &ty, false).unwrap(), tensor);
    }

    #[test]
    fn a_file_cut_short_is_refused(
        format in prop::sample::select(vec![Format::Npy, Format::Npz, Format::Safetensors]),
        cut: prop::sample::Index,
    ) {
        let tensor = Tensor::from_slice(&[3], &[1.0f32, 2.0, 3.0]).unwrap();
        let mut bytes = format.encode(&Role::Result.keyed([tensor])).unwrap();
        bytes.truncate(cut.index(bytes.len()));
        prop_assert!(format.decode(bytes).is_err());
    }
}

#[rstest]
#[case(&["arg1"], &["[5, 6, 7]"], "[5, 6, 7] 0")]
#[case(&[], &["[5]", "6"], "[5] 6")]
#[case(&["arr_1"], &[], "the program has 2 arguments, but 1 came: argument 0, a tensor<?xi32>, is missing; `random` fills the rest")]
#[case(&["arg1"], &["[5]", "6"], "the program has 2 arguments, but 3 came")]
#[case(&["arg0"], &["6"], "argument 0 (arg0 in FILE): expected tensor<?xi32>, but got tensor<i32>")]
#[case(&["arg1", "arr_1"], &[], "argument 1 is given twice: arg1 in FILE, and arr_1 in FILE")]
#[case(&["arg2"], &[], "FILE: arg2 is one too many: the program has 2 arguments")]
#[case(&["x"], &[], "FILE: the key \"x\" names no argument; name the tensors arg0, arg1, … by position")]
fn keys_bind_first_and_the_rest_in_order(
    #[case] keys: &[&str],
    #[case] literals: &[&str],
    #[case] expected: &str,
) {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("inputs.npz");
    let zero = Tensor::from_slice(&[], &[0i32]).unwrap();
    let stored: Vec<_> = keys.iter().map(|key| (key.to_string(), zero.clone())).collect();
    super::write(&file, &stored).unwrap();

    let dynamic = TensorType::new(Shape::from_iter([Dim::DYNAMIC]), ElementType::I32);
    let types = [Type::Tuple(vec![dynamic.into(), Type::Token]), ty(&[], "i32").into()];
    let inputs = [&[file.to_str().unwrap()], literals].concat();
    let outcome =
        match Binding::read(Role::Argument, &types, &inputs, false).and_then(Binding::complete) {
            Ok(tensors) => format!("{:#} {:#}", tensors[0], tensors[1]),
            Err(error) => error.message().replace(inputs[0], "FILE"),
        };
    assert_eq!(outcome, expected);
}

#[test]
fn a_failed_write_leaves_the_earlier_file_and_nothing_else() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("out.npy");
    super::write_text(&path, "earlier").unwrap();
    let staged = Staged::write(&path, |out| {
        out.write_all(&[0; 100_000])?;
        Err(std::io::ErrorKind::StorageFull.into())
    });
    assert_eq!(staged.err().map(|error| error.kind()), Some(ErrorKind::Runtime));
    assert_eq!(std::fs::read_to_string(&path).unwrap(), "earlier");
    assert_eq!(std::fs::read_dir(folder.path()).unwrap().count(), 1);
}

#[rstest]
#[case("out.npy", &[ty(&[], "f32"), ty(&[], "f32")], "holds one tensor")]
#[case("out.safetensors", &[ty(&[], "complex<f64>")], "no type for complex<f64>")]
#[case("out.txt", &[], "must end in .npy")]
#[case("no/such/folder/out.npz", &[], "there is no folder")]
fn an_impossible_output_is_refused_early(
    #[case] path: &str,
    #[case] types: &[TensorType],
    #[case] cause: &str,
) {
    let error = super::check_writable(Path::new(path), types).unwrap_err();
    assert!(error.message().contains(cause), "{error}");
}

#[rstest]
#[case::plain("aé\nb".into())]
#[case::marked("\u{feff}aé\r\nb".into())]
#[case::old_mac("aé\rb".into())]
#[case::powershell("\u{feff}aé\r\nb".encode_utf16().flat_map(u16::to_le_bytes).collect())]
#[case::big_endian("\u{feff}aé\nb".encode_utf16().flat_map(u16::to_be_bytes).collect())]
fn every_encoding_gives_the_same_text(#[case] bytes: Vec<u8>) {
    assert_eq!(decode_text(bytes).unwrap(), "aé\nb");
}

#[rstest]
#[case(b"\x93NUMPY\x01\x00", "binary file")]
#[case(b"\xff\xfea\x00b", "cut short")]
fn what_is_not_text_is_named(#[case] bytes: &[u8], #[case] cause: &str) {
    assert!(decode_text(bytes.to_vec()).unwrap_err().message().contains(cause));
}

#[test]
fn a_byte_that_is_not_utf_8_spoils_only_itself() {
    assert_eq!(decode_text(b"a // d\xe9j\xe0\nb".to_vec()).unwrap(), "a // d\u{fffd}j\u{fffd}\nb");
}
