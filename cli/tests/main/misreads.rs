//! Inputs mean what their writers meant, and other people's text stays text.

use rstest::rstest;

use crate::sandbox::Sandbox;

fn widening(element: &str) -> String {
    format!(
        "func.func @main(%x: tensor<3x{element}>) -> tensor<3xf32> {{
           %0 = stablehlo.convert %x : (tensor<3x{element}>) -> tensor<3xf32>
           return %0 : tensor<3xf32>
         }}"
    )
}

fn identity(ty: &str) -> String {
    format!("func.func @main(%x: tensor<{ty}>) -> tensor<{ty}> {{ return %x : tensor<{ty}> }}")
}

fn npy(descr: &str, data: &[u8]) -> Vec<u8> {
    let header = format!("{{'descr': '{descr}', 'fortran_order': False, 'shape': (3,), }}\n");
    [b"\x93NUMPY\x01\x00", &[header.len() as u8, 0][..], header.as_bytes(), data].concat()
}

fn safetensors(metadata: &str, data: &[u8]) -> Vec<u8> {
    let header = format!(
        r#"{{{metadata} "arg0": {{"dtype": "U8", "shape": [3], "data_offsets": [0, 3]}}}}"#
    );
    [&(header.len() as u64).to_le_bytes(), header.as_bytes(), data].concat()
}

#[test]
fn a_file_named_after_an_argument_binds_to_it() {
    let arguments: Vec<_> = (0..12).map(|i| format!("%a{i}: tensor<i32>")).collect();
    let third = format!(
        "func.func @main({}) -> tensor<i32> {{ return %a2 : tensor<i32> }}",
        arguments.join(", ")
    );
    let sandbox = Sandbox::with(&[("third.mlir", &third), ("same.mlir", &identity("i32"))]);
    let mut names: Vec<_> = (0..12).map(|i| format!("arg{i}.npy")).collect();
    for (value, name) in names.iter().enumerate() {
        sandbox.run(&format!("shlo run same.mlir {value} -o {name}")).exits(0);
    }
    names.sort();
    let finished = sandbox.run(&format!("shlo run third.mlir {} --json", names.join(" "))).exits(0);
    assert_eq!(finished.json()["results"][0]["values"][0], 2);
}

#[rstest]
#[case("x.npy", npy("|u1", &[1, 2, 3]), "[1.0, 2.0, 3.0]")]
#[case("x.safetensors", safetensors("", &[1, 2, 3]), "[1.0, 2.0, 3.0]")]
#[case("x.safetensors", safetensors(r#""__metadata__": {"shlo.type.arg0": "f4E2M1FN"},"#, &[1, 2, 3]), "[0.5, 1.0, 1.5]")]
fn a_cast_converts_numbers_in_every_format(
    #[case] name: &str,
    #[case] bytes: Vec<u8>,
    #[case] values: &str,
) {
    let sandbox = Sandbox::with(&[("p.mlir", &widening("f4E2M1FN"))]);
    sandbox.write(name, bytes);
    sandbox.run(&format!("shlo run p.mlir {name} --cast")).exits(0).says(values);
}

#[test]
fn a_small_float_keeps_its_type_in_a_safetensors_file() {
    let sandbox =
        Sandbox::with(&[("p.mlir", &identity("3xf4E2M1FN")), ("wide.mlir", &identity("3xf32"))]);
    sandbox.run("shlo run p.mlir '[0.5, 1, 6]' -o narrow.safetensors").exits(0);
    sandbox.run("shlo run wide.mlir '[0.5, 1, 6]' -o wide.safetensors").exits(0);
    sandbox.run("shlo compare narrow.safetensors wide.safetensors").exits(0);
}

/// `ml_dtypes` saves f8E5M2 as `<f1` and f8E4M3FN as `<V1`; `|V1` is raw bytes.
#[rstest]
#[case("<V1", "f8E5M2", 2)]
#[case("<V1", "f8E4M3FN", 0)]
#[case("<f1", "f8E4M3FN", 2)]
#[case("<f1", "f8E5M2", 0)]
#[case("|V1", "f8E5M2", 0)]
fn one_8_bit_float_is_not_read_as_the_other(
    #[case] descr: &str,
    #[case] element: &str,
    #[case] status: i32,
) {
    let sandbox = Sandbox::with(&[("p.mlir", &widening(element))]);
    sandbox.write("x.npy", npy(descr, &[0x38, 0x40, 0x44]));
    sandbox.run("shlo run p.mlir x.npy").exits(status);
}

#[rstest]
fn an_ops_name_sends_no_codes_to_the_terminal(
    #[values("cost --gigaops 1 --gb-per-sec 1", "info")] command: &str,
) {
    let program = r#"func.func @main(%x: tensor<f32>) -> tensor<f32> {
        %0 = "my.\1B[2J\0Atotal"(%x) : (tensor<f32>) -> tensor<f32>
        return %0 : tensor<f32> }"#;
    let finished =
        Sandbox::with(&[("p.mlir", program)]).run(&format!("shlo {command} p.mlir")).says("my.");
    let text = finished.out + &finished.err;
    assert!(!text.contains('\x1b') && !text.contains("\ntotal"), "{text}");
}

#[cfg(unix)]
#[rstest]
fn no_line_of_a_runners_message_passes_for_shlos(
    #[values("validate p.mlir", "bisect p.mlir", "conform --op after_all", "fuzz --count 1")]
    command: &str,
    #[values("error", "unsupported")] key: &str,
) {
    let script = format!(
        r#"echo '{{"protocol": 1, "name": "odd"}}'
        id=0
        while read -r request; do
          id=$((id + 1))
          printf '{{"id": %d, "{key}": "no\\n::error::forged"}}\n' $id
        done"#
    );
    let sandbox = Sandbox::with(&[("p.mlir", &widening("f16")), ("runner.sh", &script)]);
    let finished = sandbox.run(&format!("shlo {command} --runner 'sh runner.sh'"));
    assert_ne!(finished.status, Some(0));
    let text = finished.out + &finished.err;
    assert!(!text.lines().any(|line| line.trim_start().starts_with("::error")), "{text}");
}
