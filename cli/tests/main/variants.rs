//! Files as people really have them give the clean file's result, or else the cause and the way out.

use rstest::rstest;

use crate::sandbox::Sandbox;

const PROGRAM: &str = "\
module {
  func.func @main(%x: tensor<1x2xi32>) -> tensor<2x1xf32> {
    %0 = stablehlo.transpose %x, dims = [1, 0] : (tensor<1x2xi32>) -> tensor<2x1xi32>
    %1 = stablehlo.convert %0 : (tensor<2x1xi32>) -> tensor<2x1xf32>
    return %1 : tensor<2x1xf32>
  }
}
";
const RUN: &str = "shlo run p.mlir '[[3, 4]]'";
const RESULT: &str = "result0: tensor<2x1xf32>\n[[3.0],\n [4.0]]\n";

/// The second vector expects a wrong value.
const VECTORS: &str = "\
version: 1
op: negate
vectors:
  - name: größe # déjà vu
    source: formula
    operands:
      - tensor<2xi8> = [1, 2]
    results:
      - |
        tensor<2xi8> = [-1,
          -2]
  - name: wrong
    source: formula
    operands: ['tensor<i8> = 1']
    results: ['tensor<i8> = 1']
";
const EXPECTED_FAILURES: &str = "# shlo expected failures, version 1\nnegate/wrong  # für später\n";

fn utf16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(bytes).collect()
}

#[rstest]
#[case::clean(|text: &str| text.into())]
#[case::crlf(|text: &str| text.replace('\n', "\r\n").into())]
#[case::cr(|text: &str| text.replace('\n', "\r").into())]
#[case::byte_order_mark(|text: &str| format!("\u{feff}{text}").into())]
#[case::powershell(|text: &str| utf16(&format!("\u{feff}{text}").replace('\n', "\r\n"), u16::to_le_bytes))]
#[case::big_endian(|text: &str| utf16(&format!("\u{feff}{text}"), u16::to_be_bytes))]
#[case::no_last_line_end(|text: &str| text.trim_end().into())]
#[case::spacing(|text: &str| format!("\n{}\n\n", text.replace('\n', "  \n\n")).into())]
fn every_text_file_reads_the_same_however_it_was_saved(#[case] save: fn(&str) -> Vec<u8>) {
    let sandbox = Sandbox::with(&[]);
    for (name, text) in [("p.mlir", PROGRAM), ("v.yaml", VECTORS), ("x.txt", EXPECTED_FAILURES)] {
        sandbox.write(name, save(text));
    }
    assert_eq!(sandbox.run(RUN).exits(0).out, RESULT);
    sandbox
        .run("shlo conform --no-builtin --suite v.yaml --xfail x.txt")
        .exits(0)
        .says("1 passed, 0 failed, 0 unsupported, 1 failed as expected");
}

#[rstest]
#[case::no_module(PROGRAM.replace("module {", "").replace("\n}\n", "\n"))]
#[case::lit(format!("// RUN: opt %s | FileCheck %s\n{}", PROGRAM.replace("{\n", "{ // CHECK: [[X:%.*]] = \"{{(<\n")))]
#[case::names(PROGRAM.replace("%x", "%größe").replace("@main", "@\"模型\"").replace("  }", "  } loc(\"é.py\":1:2)"))]
#[case::tabs(PROGRAM.replace(' ', "\t"))]
#[case::old_function(PROGRAM.replace("func.func", "func"))]
#[case::old_brackets(PROGRAM.replace("convert %0", "convert(%0)"))]
#[case::old_array(PROGRAM.replace(
    "stablehlo.transpose %x, dims = [1, 0]",
    "\"stablehlo.transpose\"(%x) {permutation = dense<[1, 0]> : tensor<2xi64>}"
))]
fn a_program_may_be_written_in_other_ways(#[case] text: String) {
    assert_eq!(Sandbox::with(&[("p.mlir", &text)]).run(RUN).exits(0).out, RESULT);
}

fn constant(value: &str) -> Vec<u8> {
    let op = "stablehlo.convert %0 : (tensor<2x1xi32>) ->";
    PROGRAM.replace(op, &format!("stablehlo.constant {value} :")).into()
}

#[rstest]
#[case::elided(constant("dense_resource<__elided__>"), 3, "elided", "export it again")]
#[case::elided_long_ago(
    constant("opaque<\"elided_large_const\", \"0xDEADBEEF\">"),
    3,
    "elided",
    "export it again"
)]
#[case::bytecode(b"ML\xefR\x0dStableHLO_v1.0.0\0".into(), 2, "bytecode", "cut short")]
#[case::jax_export(b"(\0\0\0$\0ML\xefR\x0d".into(), 2, "jax.export", "cut short")]
#[case::mhlo(PROGRAM.replace("stablehlo.", "mhlo.").into(), 3, "MHLO", "--hlo-legalize-to-stablehlo")]
#[case::hlo(b"// dump\nHloModule f\n".into(), 3, "HLO text", "--hlo-to-mlir")]
#[case::hlo_computation(b"f {\n  ROOT x = f32[] parameter(0)\n}".into(), 3, "HLO text", "--hlo-to-mlir")]
#[case::unranked(PROGRAM.replace("1x2xi32", "*xi32").into(), 3, "unranked", "give the rank")]
#[case::unranked_and_unused(b"func.func @main(%x: tensor<*xf32>) { return }".into(), 3, "unranked", "give the rank")]
#[case::gzip(b"\x1f\x8b\x08\0".into(), 2, "compressed", "gunzip")]
#[case::colours(format!("\x1b[32m{PROGRAM}").into(), 2, "colour code", "without colours")]
#[case::no_break_space(PROGRAM.replace(": (", ":\u{a0}(").into(), 2, "no-break space", "a plain one")]
fn a_program_that_cannot_run_gets_the_cause_and_the_way_out(
    #[case] bytes: Vec<u8>,
    #[case] status: i32,
    #[case] cause: &str,
    #[case] way_out: &str,
) {
    let sandbox = Sandbox::with(&[]);
    sandbox.write("p.mlir", bytes);
    sandbox.run(RUN).exits(status).says(cause).says(way_out);
}

#[rstest]
#[case("x.npy", "np.asarray")]
#[case("x.pt", ".safetensors")]
fn a_pickle_is_never_loaded(#[case] name: &str, #[case] way_out: &str) {
    let sandbox = Sandbox::with(&[("p.mlir", PROGRAM)]);
    sandbox.write(name, b"\x80\x04\x95\x05\0\0\0\0\0\0\0K\x01.");
    sandbox.run(&format!("shlo run p.mlir {name}")).exits(2).says("pickle").says(way_out);
}

#[rstest]
#[case("  - name: wrong", "\t- name: wrong", "not tabs")]
#[case("version: 1", "version:\u{a0}1", "no-break space")]
fn spacing_that_yaml_forbids_is_named(
    #[case] right: &str,
    #[case] wrong: &str,
    #[case] cause: &str,
) {
    let sandbox = Sandbox::with(&[("v.yaml", &VECTORS.replace(right, wrong))]);
    sandbox.run("shlo conform --no-builtin --suite v.yaml").exits(2).says(cause);
}
