//! Programs as bytecode, VHLO and files of `jax.export`, and inputs by name.

use std::path::Path;
use std::sync::Arc;

use rstest::rstest;
use shlo::{ErrorKind, Program, Tensor};

use crate::sandbox::Sandbox;

fn bytes(name: &str) -> Vec<u8> {
    std::fs::read(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/data/serialized").join(name))
        .unwrap()
}

fn holding(name: &str) -> Sandbox {
    let sandbox = Sandbox::with(&[]);
    sandbox.write("program", bytes(name));
    sandbox
}

fn save(sandbox: &Sandbox, file: &str, tensors: &[(&str, &[usize], &[f32])]) {
    let tensor = |&(key, shape, values): &(&str, &[usize], &[f32])| {
        (key.to_owned(), Tensor::from_slice(shape, values).unwrap())
    };
    shlo_files::write(&sandbox.path(file), &Vec::from_iter(tensors.iter().map(tensor))).unwrap();
}

#[rstest]
fn every_form_runs(
    #[values(
        "program.mlir",
        "format-0.mlirbc",
        "format-6.mlirbc",
        "vhlo-0.9.0.mlirbc",
        "vhlo-1.27.0.mlirbc",
        "vhlo.mlir"
    )]
    name: &str,
) {
    let sandbox = holding(name);
    let run = sandbox.run("shlo run program [[1,2,3],[0,1,0]]").exits(0);
    run.says("[[0.5, 4.0],\n [11.0, 6.75]]").says("[true, false, true]").says("[4.5, 17.75]");
    sandbox.run("shlo verify program").exits(0);
    sandbox.run("shlo golden program -o bundle --trials random --skip-result 3").exits(0);
    sandbox.run("shlo run bundle/program.mlir bundle/inputs.npz").exits(0);
}

#[rstest]
fn a_damaged_file_is_an_error(
    #[values("format-0.mlirbc", "format-6.mlirbc", "vhlo-1.27.0.mlirbc", "function.jax")]
    name: &str,
) {
    let (whole, read) =
        (bytes(name), |bytes: Vec<u8>| Program::from_binary("file", &(Arc::new(bytes) as _), 512));
    // A flatbuffer ends in parts that shlo has no need for.
    for length in 0..if name.ends_with("jax") { 1000 } else { whole.len() - 100 } {
        assert_eq!(
            read(whole[..length].to_vec()).unwrap_err().kind(),
            ErrorKind::Invalid,
            "{length}"
        );
    }
    let flipped = |at: usize| {
        Vec::from_iter(
            whole.iter().enumerate().map(|(own, byte)| byte ^ u8::from(own == at) << (at % 8)),
        )
    };
    let refused = (0..whole.len()).step_by(3).filter(|&at| read(flipped(at)).is_err()).count();
    assert!(refused > whole.len() / 20, "{refused}");
}

#[test]
fn a_newer_version_is_named_beside_the_newest_known() {
    let (sandbox, mut bytes) = (Sandbox::with(&[]), bytes("vhlo-1.27.0.mlirbc"));
    let at = bytes.windows(5).position(|part| part == b"v1.27").unwrap();
    bytes[at + 3] = b'9';
    sandbox.write("program", bytes);
    sandbox.run("shlo run program --random").exits(3).says("1.97.0").says("up to 1.27");
}

#[test]
fn an_error_in_bytecode_names_the_op_and_its_source() {
    let (sandbox, mut bytes) = (Sandbox::with(&[]), bytes("format-6.mlirbc"));
    let at = bytes.windows(11).position(|part| part == b"dot_general").unwrap();
    bytes[at] = b'n';
    sandbox.write("program", bytes);
    sandbox
        .run("shlo run program --random")
        .exits(3)
        .says("stablehlo.not_general")
        .says("\"model.py\":12:4");
}

const A: (&str, &[usize], &[f32]) = ("a", &[3, 2], &[1.0, 0.0, 0.0, 1.0, 1.0, 1.0]);
const B: (&str, &[usize], &[f32]) = ("w.b", &[2], &[10.0, 20.0]);

#[test]
fn an_export_takes_its_weights_by_name_from_shards() {
    let sandbox = holding("function.jax");
    sandbox
        .run("shlo info program")
        .exits(0)
        .says("arg0: tensor<3x2xf32>  w['a']")
        .says("tensor<?x3xf32>  x");
    save(&sandbox, "1.safetensors", &[A, ("mask", &[1], &[0.0])]);
    save(&sandbox, "2.safetensors", &[B]);
    let index = r#"{"weight_map": {"a": "1.safetensors", "mask": "1.safetensors", "w.b": "2.safetensors"}}"#;
    sandbox.write("model.safetensors.index.json", index);
    let run = "shlo run program model.safetensors.index.json [0,0,0,0] [[1,2,3]]";
    sandbox.run(run).exits(0).says("[[14.0, 25.0]]").says("no argument for 1 key");
    sandbox.run(&format!("{run} -o 2.safetensors")).exits(2);
    sandbox.write("model.safetensors.index.json", index.replace("\"2.", "\"../2."));
    sandbox.run(run).exits(2).says("a file beside it");
}

#[test]
fn a_misspelt_key_is_not_made_up() {
    let sandbox = holding("function.jax");
    save(&sandbox, "w.safetensors", &[A, ("w.c", B.1, B.2)]);
    sandbox
        .run("shlo run program w.safetensors --random")
        .exits(2)
        .says("\"w.c\" names no argument")
        .says("w['b']");
}

#[test]
fn random_makes_up_sizes_and_elided_constants() {
    let program = "func.func @main(%x: tensor<?x4xf32>) -> tensor<?x3xf32> {
      %w = stablehlo.constant dense_resource<__elided__> : tensor<4x3xf32>
      %y = stablehlo.dot %x, %w : (tensor<?x4xf32>, tensor<4x3xf32>) -> tensor<?x3xf32>
      return %y : tensor<?x3xf32>
    }";
    let sandbox = Sandbox::with(&[("p.mlir", program)]);
    sandbox
        .run("shlo run p.mlir --random --size 5")
        .exits(0)
        .says("tensor<5x3xf32>")
        .says("1 elided constant")
        .says("as a tensor<5x4xf32>");
    sandbox.run("shlo run p.mlir --random --shape 0=2x5").exits(2);
    sandbox.run("shlo run p.mlir [[1,2,3,4]]").exits(3).says("elided");
}

#[test]
fn each_of_several_modules_is_tested() {
    let module = |name: &str, expected: u8| {
        format!(
            "module @{name} {{
              func.func private @two() -> tensor<i8> {{ %c = stablehlo.constant dense<2> : tensor<i8>\n return %c : tensor<i8> }}
              func.func @main() {{ %c = call @two() : () -> tensor<i8>\n check.expect_eq_const %c, dense<{expected}> : tensor<i8>\n return }}
            }}\n"
        )
    };
    let sandbox = Sandbox::with(&[
        ("right.mlir", &(module("a", 2) + &module("b", 2))),
        ("wrong.mlir", &(module("a", 2) + &module("b", 3))),
    ]);
    sandbox.run("shlo test right.mlir").exits(0);
    sandbox.run("shlo test wrong.mlir").exits(1);
    sandbox.run("shlo run right.mlir").exits(2).says("@b::main");
}

#[rstest]
#[case("[1,2]", 0, "[[11.0, 22.0],")]
#[case("[1,2,3]", 4, "cannot be broadcast together")]
fn a_constraint_on_shapes_is_checked(#[case] row: &str, #[case] status: i32, #[case] text: &str) {
    let program = "func.func @main(%a: tensor<?xf32>, %b: tensor<?x?xf32>) -> tensor<?x?xf32> {
      %left = shape.shape_of %a : tensor<?xf32> -> tensor<1xindex>
      %both = shape.shape_of %b : tensor<?x?xf32> -> tensor<2xindex>
      %fit = shape.cstr_broadcastable %left, %both : tensor<1xindex>, tensor<2xindex>
      %all = shape.assuming_all %fit, %fit
      %sum = shape.assuming %all -> (tensor<?x?xf32>) {
        %rows = stablehlo.dynamic_broadcast_in_dim %a, %both, dims = [1] : (tensor<?xf32>, tensor<2xindex>) -> tensor<?x?xf32>
        %own = stablehlo.add %rows, %b : tensor<?x?xf32>
        shape.assuming_yield %own : tensor<?x?xf32>
      }
      return %sum : tensor<?x?xf32>
    }";
    let sandbox = Sandbox::with(&[("p.mlir", program)]);
    sandbox.run("shlo opt p.mlir --passes none -o printed.mlir").exits(0);
    for file in ["p.mlir", "printed.mlir"] {
        sandbox.run(&format!("shlo run {file} {row} [[10,20],[30,40]]")).exits(status).says(text);
    }
}
