//! `shlo golden`, and validating against what it writes.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use shlo::{Tensor, files};
use shlo_golden::bundle::Bundle;

use crate::sandbox::{Finished, Sandbox};

const KINDS: &str = include_str!("../data/kinds.mlir");
/// Written by the first release, from `kinds.mlir`. Never write it again.
const VERSION_1: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/data/bundle-v1");

const MATMUL: &str = "\
func.func @matmul(%a: tensor<2x3xf32>, %b: tensor<3xf32>) -> tensor<2xf32> {
  %0 = stablehlo.dot_general %a, %b, contracting_dims = [1] x [0] : (tensor<2x3xf32>, tensor<3xf32>) -> tensor<2xf32>
  return %0 : tensor<2xf32>
}";
const OPERANDS: &str = "'[[1, 2, 3], [4, 5, 6]]' '[1, 10, 100.1]'";

/// The bytes of each file under `folder`.
fn contents(folder: &Path) -> BTreeMap<String, Vec<u8>> {
    let mut all = BTreeMap::new();
    for entry in fs::read_dir(folder).unwrap().map(Result::unwrap) {
        let (name, path) = (entry.file_name().into_string().unwrap(), entry.path());
        if path.is_dir() {
            all.extend(
                contents(&path).into_iter().map(|(own, bytes)| (format!("{name}/{own}"), bytes)),
            );
        } else {
            all.insert(name, fs::read(path).unwrap());
        }
    }
    all
}

fn write_vector(sandbox: &Sandbox, name: &str, values: &[f32]) {
    let tensor = Tensor::from_slice(&[values.len()], values).unwrap();
    files::write(&sandbox.path(name), &[(String::new(), tensor)]).unwrap();
}

#[test]
fn a_bundle_judges_files_and_runners() {
    let sandbox = Sandbox::with(&[("p.mlir", MATMUL)]);
    sandbox.run(&format!("shlo golden p.mlir {OPERANDS} -o new/b")).exits(0);
    write_vector(&sandbox, "near.npy", &[321.30002, 654.6]);
    write_vector(&sandbox, "far.npy", &[321.3, 654.61]);
    sandbox.run("shlo validate new/b --results near.npy").exits(0);
    sandbox.run("shlo validate new/b --results far.npy").exits(1).says("at [1]: expected 654");
    sandbox.run(r#"shlo validate new/b --runner 'sh -c "exec $SHLO serve"'"#).exits(0);
    for flags in ["--profile portable", "--rtol 1", "1 1", "--trial 1"] {
        sandbox.run(&format!("shlo validate new/b --results far.npy {flags}")).exits(2);
    }

    sandbox.run(&format!("shlo golden p.mlir {OPERANDS} -o new/b --atol 0.1")).exits(0);
    sandbox.run("shlo validate new/b --results far.npy").exits(0);
}

#[test]
fn each_trial_of_a_bundle_is_judged_by_its_own_results() {
    let sandbox = Sandbox::with(&[("p.mlir", MATMUL)]);
    sandbox.run("shlo golden p.mlir -o b --all-trials").exits(0).says("probe");
    sandbox.run("shlo run b/program.mlir b/inputs.3.npz -o out.npy").exits(0);
    sandbox.run("shlo validate b --results out.npy").exits(1);
    sandbox.run("shlo validate b --results out.npy --trial 3").exits(0);
    sandbox.run("shlo validate b --results out.npy --trial 0").exits(1);
}

#[test]
fn a_folder_has_the_results_of_every_trial_and_given_inputs_are_stored_once() {
    let sandbox = Sandbox::with(&[("p.mlir", MATMUL), ("out/notes.txt", "")]);
    write_vector(&sandbox, "arg1.npy", &[1.5, 2.5, -3.0]);
    sandbox.run("shlo golden p.mlir arg1.npy --random --trials random,large -o b").exits(0);
    assert_eq!(files::read(&sandbox.path("b/inputs.1.npz")).unwrap().len(), 1);

    sandbox.run("shlo run p.mlir b/inputs.npz -o out/results.npy").exits(0);
    sandbox.run("shlo validate b --results out/results.npy").exits(0).says("only the first trial");
    sandbox.run("shlo validate b --results out").exits(2).says("no results.1.npz");
    sandbox.run("shlo run p.mlir b/inputs.npz -o out/results.1.safetensors").exits(0);
    sandbox.run("shlo validate b --results out").exits(1).says("FAIL large");
    sandbox.run("shlo run p.mlir b/inputs.1.npz arg1.npy -o out/results.1.safetensors").exits(0);
    sandbox.run("shlo validate b --results out").exits(0).says("2 of 2");
    sandbox.run("shlo validate b --results out --trial 1").exits(0).says("pass large");
    sandbox.run(r#"shlo validate b --runner 'sh -c "exec $SHLO serve"'"#).exits(0).says("2 of 2");
    sandbox.run("shlo validate b --results b").exits(2).says("is a bundle");
}

#[test]
fn a_trial_that_cannot_pass_a_result_is_kept_to_fail_it() {
    let chaotic = "func.func @main(%x: tensor<256xf32>) -> tensor<256xf32> {
        %0 = stablehlo.multiply %x, %x : tensor<256xf32>
        %1 = stablehlo.multiply %0, %0 : tensor<256xf32>
        %2 = stablehlo.sine %1 : tensor<256xf32>
        return %2 : tensor<256xf32>
      }";
    let sandbox = Sandbox::with(&[("p.mlir", chaotic), ("out/notes.txt", "")]);
    sandbox.run("shlo golden p.mlir --trials random,large -o b").exits(0);
    sandbox.run("shlo run p.mlir b/inputs.npz -o out/results.npy").exits(0);
    sandbox.run("shlo run p.mlir b/inputs.1.npz -o out/results.1.npy").exits(0);
    sandbox.run("shlo validate b --results out").exits(0).says("UNDECIDED large");
    write_vector(&sandbox, "out/results.1.npy", &[f32::NAN; 256]);
    sandbox.run("shlo validate b --results out").exits(1).says("FAIL large");
}

#[test]
fn a_bundle_and_its_header_keep_the_suspects() {
    let program = "func.func @main(%x: tensor<4096xbf16>) -> tensor<4096xbf16> {
          %0 = stablehlo.convert %x : (tensor<4096xbf16>) -> tensor<4096xf32>
          %1 = stablehlo.multiply %0, %0 : tensor<4096xf32>
          %2 = stablehlo.multiply %1, %0 : tensor<4096xf32>
          %3 = stablehlo.convert %2 : (tensor<4096xf32>) -> tensor<4096xbf16>
          return %3 : tensor<4096xbf16>
        }";
    let test = r#"#include "b/golden.h"
      int main(void) {
        static uint16_t out[4096];
        for (size_t i = 0; i < 4096; i++) {
          float x = (float)golden_value(&golden_inputs[0][0], golden_inputs[0][0].data, i);
          union { float value; uint32_t bits; } cube = {x * x * x};
          out[i] = (cube.bits + HALF) >> 16;
        }
        golden_verdict verdict = golden_check(&golden_results[0][0], out);
        return verdict.is_biased + !verdict.is_pass;
      }"#;
    let sandbox = Sandbox::with(&[("p.mlir", program), ("test.c", test)]);
    sandbox.run("shlo golden p.mlir -o b --trials random --format c").exits(0);
    let (_, expectation) = Bundle::open(&sandbox.path("b"), 100).unwrap().trials.remove(0);
    for (half, status) in [(0x8000, 0), (0, 2)] {
        sandbox.run(&format!("cc -DHALF={half} test.c -o test")).exits(0);
        sandbox.run("sh -c ./test").exits(status);

        let x = &expectation.inputs[0];
        let cubes = x.scalars().map(|x| x.to_f64() as f32).map(|x| x * x * x);
        let bytes: Vec<_> =
            cubes.flat_map(|y| (((y.to_bits() + half) >> 16) as u16).to_le_bytes()).collect();
        let verdict =
            expectation.judge(&[Tensor::from_bytes(x.element_type(), x.shape(), &bytes).unwrap()]);
        assert_eq!(verdict.results[0].suspect.is_some(), status != 0, "{verdict}");
    }
}

#[test]
fn the_bytes_depend_on_the_seed_and_on_nothing_of_the_machine() {
    let sandbox = Sandbox::with(&[("p.mlir", KINDS), ("elsewhere/q.mlir", KINDS)]);
    let all = "--intermediates --format c --skip-result 10";
    sandbox.run(&format!("shlo golden p.mlir -o a {all} --threads 3")).exits(0);
    sandbox.run(&format!("shlo golden p.mlir -o b {all} --seed 1")).exits(0);
    sandbox.run(&format!("shlo golden p.mlir -o c {all} --backend reference")).exits(0);
    let line = format!("shlo golden elsewhere/q.mlir -o elsewhere/d {all} --threads 1");
    Finished::from(sandbox.command(&line).env("SHLO_ISA", "scalar").output().unwrap()).exits(0);

    let [a, b, c, d] = ["a", "b", "c", "elsewhere/d"].map(|name| contents(&sandbox.path(name)));
    assert!(a == c && a == d && a["inputs.npz"] != b["inputs.npz"]);
    assert!(a.contains_key("intermediates/000001_tanh.npy"));
}

#[test]
fn nothing_but_a_bundle_is_replaced() {
    let sandbox = Sandbox::with(&[("p.mlir", MATMUL), ("notes/manifest.json", "{}")]);
    sandbox.run("shlo golden p.mlir -o notes").exits(2).says("neither empty nor a bundle");
    sandbox.run("shlo golden p.mlir -o .").exits(2);
    sandbox.run("shlo golden p.mlir -o p.mlir").exits(2).says("no folder");

    fs::create_dir(sandbox.path("b")).unwrap();
    sandbox.run("shlo golden p.mlir -o b --intermediates").exits(0);
    sandbox.write("b/intermediates/mine.txt", "kept");
    sandbox.run("shlo golden p.mlir -o b").exits(2).says("intermediates/mine.txt is no part");
    fs::remove_file(sandbox.path("b/intermediates/mine.txt")).unwrap();
    sandbox.run("shlo golden b/program.mlir b/inputs.npz -o b").exits(0);
    assert_eq!(contents(&sandbox.path("b")).len(), 6);
    assert_eq!(sandbox.names(), ["b", "notes", "p.mlir"]);
    assert_eq!(sandbox.read("notes/manifest.json"), "{}");
}

#[test]
fn a_failure_leaves_the_earlier_bundle_and_nothing_else() {
    let sandbox = Sandbox::with(&[("p.mlir", MATMUL)]);
    sandbox.run("shlo golden p.mlir -o b").exits(0);
    let earlier = contents(&sandbox.path("."));
    for folder in ["b", "new/b"] {
        let line = format!(r#"exec "$SHLO" golden p.mlir -o {folder} --seed 1 --format c"#);
        sandbox.run(&format!("sh -c 'ulimit -f 4; {line}'")).exits(4).says("File too large");
    }
    assert!(contents(&sandbox.path(".")) == earlier);
    assert_eq!(sandbox.names(), ["b", "p.mlir"]);
}

#[test]
fn a_result_that_generated_inputs_make_all_nan_is_not_judged() {
    let root = "func.func @main(%x: tensor<8xf32>) -> tensor<8xf32> {
        %far = stablehlo.constant dense<1.0e20> : tensor<8xf32>
        %0 = stablehlo.multiply %x, %x : tensor<8xf32>
        %1 = stablehlo.subtract %0, %far : tensor<8xf32>
        %2 = stablehlo.sqrt %1 : tensor<8xf32>
        return %2 : tensor<8xf32>
      }";
    let sandbox = Sandbox::with(&[("p.mlir", root)]);
    let validate = r#"shlo validate p.mlir --runner 'sh -c "exec $SHLO serve"'"#;
    sandbox.run(validate).exits(1).says("make a result all NaN");
    sandbox.run("shlo golden p.mlir -o b").exits(3).says("make a result all NaN");
    sandbox.run(&format!("{validate} --range 0=2e10:3e10")).exits(0);
    sandbox.run(&format!("{validate} '[0, 1, 2, 3, 4, 5, 6, 7]'")).exits(0);
}

#[test]
fn a_program_that_generated_inputs_give_one_answer_is_not_judged() {
    let is_magic = "func.func @main(%x: tensor<8xi32>) -> tensor<8xi1> {
        %magic = stablehlo.constant dense<982038906> : tensor<8xi32>
        %0 = stablehlo.multiply %x, %x : tensor<8xi32>
        %1 = stablehlo.add %0, %x : tensor<8xi32>
        %2 = stablehlo.compare EQ, %1, %magic : (tensor<8xi32>, tensor<8xi32>) -> tensor<8xi1>
        return %2 : tensor<8xi1>
      }";
    let sandbox = Sandbox::with(&[("p.mlir", is_magic)]);
    let validate = r#"shlo validate p.mlir --runner 'sh -c "exec $SHLO serve"'"#;
    sandbox.run(validate).exits(1).says("with the same number");
    sandbox.run("shlo golden p.mlir -o b").exits(3).says("with the same number");
    sandbox.run(&format!("{validate} --range 0=31335:31339")).exits(0);
    sandbox.run(&format!("{validate} '[0, 1, 2, 3, 4, 5, 6, 7]'")).exits(0);
}

#[test]
fn a_program_that_cannot_be_judged_gets_no_bundle() {
    let rng = "func.func @main(%a: tensor<f32>, %b: tensor<f32>) -> tensor<2xf32> {
        %shape = stablehlo.constant dense<2> : tensor<1xi64>
        %0 = stablehlo.rng %a, %b, %shape, distribution = UNIFORM
          : (tensor<f32>, tensor<f32>, tensor<1xi64>) -> tensor<2xf32>
        return %0 : tensor<2xf32>
      }";
    let sandbox = Sandbox::with(&[("p.mlir", rng)]);
    sandbox.run("shlo golden p.mlir 0 1 -o b").exits(3).says("no trial can judge");
    assert_eq!(sandbox.names(), ["p.mlir"]);
}

#[test]
fn a_damaged_or_newer_bundle_is_refused_with_the_cause() {
    let sandbox = Sandbox::with(&[("p.mlir", MATMUL)]);
    sandbox.run("shlo golden p.mlir -o b --intermediates").exits(0);
    sandbox.run("shlo run p.mlir --random -o out.npy").exits(0);
    let validate = || sandbox.run("shlo validate b --results out.npy");
    for (name, bytes) in contents(&sandbox.path("b")) {
        let (path, mut flipped) = (format!("b/{name}"), bytes.clone());
        flipped[bytes.len() / 2] ^= 0x40;
        let culprit = if name == "SHA256SUMS" { "cannot open the bundle b" } else { &name };
        for damaged in [&flipped, &bytes[..bytes.len() / 2], &[]] {
            sandbox.write(&path, damaged);
            validate().exits(2).says(culprit);
        }
        fs::remove_file(sandbox.path(&path)).unwrap();
        validate().exits(2).says(&format!("{name} is missing"));
        sandbox.write(&path, bytes);
    }
    validate().exits(0);
    sandbox.write("b/manifest.json", r#"{"format": "shlo-golden", "version": 3}"#);
    validate().exits(2).says("format version 3, which is newer");
}

#[test]
fn files_that_disagree_are_refused_whatever_their_checksums() {
    let sound = contents(Path::new(VERSION_1));
    let decode = |name: &str, bytes: Vec<u8>| {
        let read = |own: &str| Ok(if own == name { bytes.clone() } else { sound[own].clone() });
        Bundle::decode("program.mlir", &read, 100).err().unwrap().message().to_owned()
    };
    let edited = |from: &str, to: &str| {
        let manifest = String::from_utf8_lossy(&sound["manifest.json"]).replacen(from, to, 1);
        decode("manifest.json", manifest.into_bytes())
    };
    assert!(edited(" 3,", " 4,").contains("gives the shape [4, 5]"));
    assert!(edited(r#""rms_limit": null"#, r#""rms_limit": -1"#).contains("negative or NaN"));
    assert!(
        decode("allowed.npz", sound["results.npz"].clone()).starts_with("allowed.npz: result0")
    );
    assert!(decode("inputs.npz", sound["results.npz"].clone()).contains("expected 4 tensors"));
}

#[test]
fn the_bundle_of_version_1_still_opens_and_judges() {
    let sandbox = Sandbox::with(&[]);
    std::os::unix::fs::symlink(VERSION_1, sandbox.path("b")).unwrap();
    let serve = r#"--runner 'sh -c "exec $SHLO serve"'"#;
    sandbox.run(&format!("shlo validate b {serve}")).exits(1).says("judge half of result 10 (");
    let validate = "shlo validate b --skip-result 10";
    sandbox.run(&format!("{validate} {serve}")).exits(0).says("7 of 7");
    sandbox.run(&format!("{validate} --trial 1 --results b/results.1.npz")).exits(0);
    sandbox.run(&format!("{validate} --trial 0 --results b/results.1.npz")).exits(1).says("FAIL");
}

#[test]
fn the_c_header_judges_as_validate_does() {
    let check = include_str!("../data/check_header.c");
    let sandbox = Sandbox::with(&[("p.mlir", KINDS), ("check.c", check)]);
    sandbox
        .run("shlo golden p.mlir -o b --all-trials --format c --name kit --skip-result 10")
        .exits(0);
    let strict = "cc -std=c99 -pedantic -Wall -Wextra -Wconversion -Werror -Ib";
    sandbox.run(&format!("{strict} -O1 -ffast-math check.c -o check")).exits(0);

    let (_, expectation) = Bundle::open(&sandbox.path("b"), 100).unwrap().trials.remove(0);
    let mut outcomes = BTreeMap::<_, usize>::new();
    for (index, expected) in expectation.results.iter().enumerate() {
        let (tensor, size) = (&expected.tensor, expected.tensor.element_type().size());
        // The same bit in every element: the last, some middle ones, and the sign.
        for bit in [0, 2, 3 * size, 4 * size, 8 * size - 1] {
            let mut bytes = tensor.to_bytes().to_vec();
            bytes.chunks_mut(size).for_each(|element| element[bit / 8] ^= 1 << (bit % 8));
            let mut results: Vec<_> =
                expectation.results.iter().map(|r| r.tensor.clone()).collect();
            results[index] =
                Tensor::from_bytes(tensor.element_type(), tensor.shape(), &bytes).unwrap();
            let finding = &expectation.judge(&results).results[index];
            let is_pass = finding.outcome != shlo_golden::verdict::Outcome::Fail;
            *outcomes.entry((is_pass, finding.wrong > 0)).or_default() += 1;

            sandbox.write("actual", bytes);
            let said = sandbox.run(&format!("sh -c './check {index} actual'")).exits(0).out;
            let wanted = format!("{} {} {}", finding.wrong, finding.undecided, u8::from(is_pass));
            assert_eq!(said, wanted, "result {index}, bit {bit}");
        }
    }
    assert!(outcomes[&(true, false)] > 10 && outcomes[&(false, true)] > 10, "{outcomes:?}");
}

#[test]
fn the_c_header_tests_a_kernel_with_no_library() {
    let test = r#"#include "b/golden.h"
      int main(void) {
        for (int t = 0; t < GOLDEN_TRIALS; t++) {
          const float *a = golden_inputs[t][0].data, *b = golden_inputs[t][1].data;
          float out[2] = {0, 0};
          for (int i = 0; i < TERMS; i++) out[i / 3] += a[i] * b[i % 3];
          if (!golden_check(&golden_results[t][0], out).is_pass) return 1;
        }
        return 0;
      }"#;
    let sandbox = Sandbox::with(&[("p.mlir", MATMUL), ("test.c", test)]);
    sandbox.run("shlo golden p.mlir -o b --all-trials --format c").exits(0);
    for (terms, status) in [(6, 0), (5, 1)] {
        sandbox.run(&format!("cc -ffreestanding -DTERMS={terms} test.c -o test")).exits(0);
        sandbox.run("sh -c ./test").exits(status);
    }
    sandbox.run("shlo golden p.mlir -o b --format c --name 2d").exits(2);
}
