//! Plugins, compiled with `cc`: the example, and one that misbehaves on request.

use rstest::rstest;
use serde_json::json;

use crate::sandbox::{Finished, Sandbox};

const EXAMPLE: &str = include_str!("../../../examples/plugin/kernels.c");
const LAYER: &str = include_str!("../../../examples/plugin/layer.mlir");
const TEST_PLUGIN: &str = include_str!("../data/test_plugin.c");

/// Adds `%x` to itself four times, in a loop that counts in i32.
const LOOP: &str = "\
func.func @main(%x: tensor<3xf32>) -> tensor<3xf32> {
  %zero = stablehlo.constant dense<0> : tensor<i32>
  %one = stablehlo.constant dense<1> : tensor<i32>
  %four = stablehlo.constant dense<4> : tensor<i32>
  %end:2 = stablehlo.while(%i = %zero, %sum = %x) : tensor<i32>, tensor<3xf32>
  cond {
    %more = stablehlo.compare LT, %i, %four : (tensor<i32>, tensor<i32>) -> tensor<i1>
    stablehlo.return %more : tensor<i1>
  } do {
    %next = stablehlo.add %i, %one : tensor<i32>
    %larger = stablehlo.add %sum, %x : tensor<3xf32>
    stablehlo.return %next, %larger : tensor<i32>, tensor<3xf32>
  }
  return %end#1 : tensor<3xf32>
}";

/// A folder with `p.mlir`, and `source` compiled as `k.so`.
fn sandbox(source: &str, program: &str) -> Sandbox {
    let sandbox = Sandbox::with(&[("k.c", source), ("p.mlir", program)]);
    sandbox.write("shlo_plugin.h", sandbox.run("shlo plugin --header").exits(0).out);
    sandbox.run("cc -std=c99 -Wall -Wextra -Werror -shared -fPIC k.c -o k.so -lm").exits(0);
    sandbox
}

/// Runs `line` with the test plugin set to `fault`.
fn with_fault(sandbox: &Sandbox, fault: &str, line: &str) -> Finished {
    sandbox.command(line).env("FAULT", fault).output().unwrap().into()
}

fn one_op(operand: &str, op: &str, result: &str) -> String {
    format!(
        "func.func @main(%x: {operand}) -> {result} {{
           %0 = {op} : ({operand}) -> {result}
           return %0 : {result}
         }}"
    )
}

#[test]
fn kernels_run_inside_loops_and_shlo_runs_what_they_decline() {
    let sandbox = sandbox(TEST_PLUGIN, LOOP);
    let line = "shlo run p.mlir '[1, 2, 3]' --plugin k.so --json";
    let json = with_fault(&sandbox, "log", line).exits(0).says("debugging").json();
    assert_eq!(json["results"][0]["values"], json!([5.0, 10.0, 15.0]));
    assert_eq!(
        json["kernels"],
        json!([{"kernel": "stablehlo.add", "taken": 4, "declined": 4, "reason": "only f32 and i8"}])
    );
    let spoiled = with_fault(&sandbox, "third", line).exits(0).json();
    assert_eq!(spoiled["results"][0]["values"], json!([5.0, 10.25, 15.0]));
}

#[test]
fn a_kernel_that_misbehaves_fails_the_run_at_its_op() {
    let sandbox = sandbox(TEST_PLUGIN, LOOP);
    for (fault, message) in [
        ("crash", "stablehlo.add: crashed (signal: 11"),
        ("exit", "exited without an answer"),
        ("print", "printed \"debugging\" to standard output"),
        ("fail", "failed: out of <b>3</b> tiles"),
        ("status", "returned 7"),
        ("short", "left 1 of the 3 elements of result 0 unwritten, the first at [2]"),
        ("accumulate", "left 3 of the 3 elements"),
        ("long", "wrote past the end of result 0"),
        ("scribble", "changed operand 0"),
    ] {
        let line = "shlo run p.mlir '[1, 2, 3]' --plugin k.so -o out.npy";
        with_fault(&sandbox, fault, line).exits(4).says(message).says("p.mlir:11");
        assert!(!sandbox.path("out.npy").exists());
    }
    with_fault(&sandbox, "hang", "shlo run p.mlir 1 --plugin k.so --timeout 0.5")
        .exits(4)
        .says("timed out");
}

#[test]
fn a_true_result_may_equal_the_mark_of_unwritten_memory() {
    let program = "func.func @main(%x: tensor<256xi8>) -> tensor<256xi8> {
        %all = stablehlo.iota dim = 0 : tensor<256xi8>
        %sum = stablehlo.add %x, %all : tensor<256xi8>
        return %sum : tensor<256xi8>
      }";
    let json = sandbox(TEST_PLUGIN, program).run("shlo run p.mlir 0 --plugin k.so --json").json();
    assert_eq!(
        json["results"][0]["values"],
        json!((0..=255u8).map(|n| n as i8).collect::<Vec<_>>())
    );
}

#[test]
fn a_run_in_which_no_kernel_took_a_call_is_unsupported() {
    let sandbox = sandbox(TEST_PLUGIN, LOOP);
    with_fault(&sandbox, "decline", "shlo run p.mlir 1 --plugin k.so")
        .exits(3)
        .says("took no call: stablehlo.add: 0 taken, 8 declined");
    sandbox.write("p.mlir", one_op("tensor<f32>", "stablehlo.negate %x", "tensor<f32>"));
    sandbox.run("shlo run p.mlir 1 --plugin k.so").exits(3).says("no kernel for any op");
}

#[test]
fn kernels_stand_for_custom_calls_functions_and_ops_of_dynamic_shape() {
    let program = "func.func private @thrice(tensor<2xf32>) -> tensor<2xf32>
      func.func @main(%x: tensor<2xf32>, %y: tensor<?xf32>) -> (tensor<2xf32>, tensor<?xf32>) {
        %0 = stablehlo.custom_call @twice(%x) : (tensor<2xf32>) -> tensor<2xf32>
        %1 = func.call @thrice(%0) : (tensor<2xf32>) -> tensor<2xf32>
        %2 = stablehlo.add %y, %y : tensor<?xf32>
        return %1, %2 : tensor<2xf32>, tensor<?xf32>
      }";
    let sandbox = sandbox(TEST_PLUGIN, program);
    let json = sandbox.run("shlo run p.mlir '[1, 2]' '[4]' --plugin k.so --json").exits(0).json();
    assert_eq!(json["results"][0]["values"], json!([6.0, 12.0]));
    assert_eq!(json["results"][1]["values"], json!([8.0]));
    assert!(json["kernels"].as_array().unwrap().iter().all(|tally| tally["taken"] == 1));

    let call = "stablehlo.custom_call @twice(%x)";
    sandbox.write("p.mlir", one_op("tensor<f64>", call, "tensor<f64>"));
    sandbox.run("shlo run p.mlir 1 --plugin k.so").exits(3).says("declined (only f32), and shlo");
    sandbox.run("shlo validate p.mlir --plugin k.so").exits(3).says("a composite's decomposition");
}

#[rstest]
#[case(
    "stablehlo.custom_call @describe(%x) {mhlo.backend_config = {eps = 0.25 : f32, on = true, \
     tile = array<i64: 8, 4>, modes = [\"a\", \"b\"]}, table = dense<[1.0, 0x7F800000]> : tensor<2xf32>}",
    "tensor<2xf32>",
    &["backend_config.eps = 0.25;", "backend_config.on = 1;", "backend_config.tile = 8 4;",
      "backend_config.modes.1 = 'b';", "table = 1.00 inf;", "describe gives f32"]
)]
#[case(
    "stablehlo.uniform_quantize %x",
    "tensor<2x!quant.uniform<i8:f32, 0.5:3>>",
    &["result0.scales = 0.50;", "result0.zero_points = 3;", "gives !quant.uniform<i8:f32"]
)]
fn a_kernel_sees_the_attributes(#[case] op: &str, #[case] result: &str, #[case] lines: &[&str]) {
    let sandbox = sandbox(TEST_PLUGIN, &one_op("tensor<2xf32>", op, result));
    let finished = sandbox.run("shlo run p.mlir 1 --plugin k.so").exits(4);
    lines.iter().fold(finished, |finished, line| finished.says(line));
}

#[test]
fn a_kernel_sees_the_op_of_a_simple_body() {
    let program = "func.func @main(%x: tensor<2x3xf32>, %init: tensor<f32>) -> tensor<2xf32> {
        %0 = stablehlo.reduce(%x init: %init) applies stablehlo.add across dimensions = [1]
          : (tensor<2x3xf32>, tensor<f32>) -> tensor<2xf32>
        return %0 : tensor<2xf32>
      }";
    let finished = sandbox(TEST_PLUGIN, program).run("shlo run p.mlir 1 0 --plugin k.so");
    finished.exits(4).says("dimensions = 1;").says("region0 = 'stablehlo.add';");
}

#[test]
fn what_is_no_sound_plugin_is_refused_with_the_cause() {
    let sandbox = sandbox(TEST_PLUGIN, LOOP);
    sandbox.run("shlo plugin k.so").exits(0).says("  stablehlo.add\n  custom_call @twice\n");
    for (fault, status, message) in [
        ("newer", 2, "it has version 2 of the ABI"),
        ("null", 2, "returned NULL"),
        ("typo", 2, "there is no op stablehlo.ad"),
        ("control", 2, "shlo runs stablehlo.while itself"),
        ("init-crash", 4, "cannot load the plugin k.so: crashed"),
    ] {
        with_fault(&sandbox, fault, "shlo plugin k.so").exits(status).says(message);
    }
    sandbox.run("shlo plugin absent.so").exits(2).says("No such file");
    sandbox.run("shlo plugin k.c").exits(2).says("cannot load the plugin k.c");
    sandbox.write("other.c", "int other(void) { return 0; }");
    sandbox.run("cc -shared -fPIC other.c -o other.so").exits(0);
    sandbox.run("shlo plugin other.so").exits(2).says("does not export shlo_plugin_init");
}

#[test]
fn conform_goes_on_after_a_crash_and_counts_only_the_plugins_own_ops() {
    let sandbox = sandbox(TEST_PLUGIN, LOOP);
    let line = "shlo conform --plugin k.so --op add,while --json";
    let statuses = |json: serde_json::Value, op: &str, status: &str| {
        let is_meant = |case: &&serde_json::Value| case["op"] == op && case["status"] == status;
        json["cases"].as_array().unwrap().iter().filter(is_meant).count()
    };
    let sound = sandbox.run(line).exits(0).json();
    let passed = statuses(sound.clone(), "add", "passed");
    assert!(passed > 0 && statuses(sound.clone(), "add", "unsupported") > 0);
    assert_eq!(statuses(sound, "while", "passed"), 0);

    let crashing = with_fault(&sandbox, "crash-on-empty", line).exits(1).json();
    let failed = statuses(crashing.clone(), "add", "failed");
    assert_eq!((failed > 0, statuses(crashing, "add", "passed")), (true, passed - failed));
    sandbox.run("shlo conform --plugin k.so --op negate").exits(1);
}

#[test]
fn the_example_passes_the_suite_and_runs_its_layer() {
    let sandbox = sandbox(EXAMPLE, LAYER);
    sandbox.run("shlo conform --plugin k.so --op dot_general --skip-tag huge").exits(0);
    sandbox
        .run("shlo run p.mlir --random --plugin k.so")
        .exits(0)
        .says("composite example.rms_norm: 1 taken")
        .says("stablehlo.dot_general: 2 taken");
}

#[test]
fn validate_passes_the_example_and_names_the_kernel_that_drops_a_tail() {
    let sandbox = sandbox(EXAMPLE, LAYER);
    let line = "shlo validate p.mlir --plugin k.so";
    sandbox.run(line).exits(0).says("pass each call of stablehlo.dot_general: 10 taken");

    // Only the second product has a k that is no multiple of 4.
    let sandbox = self::sandbox(&EXAMPLE.replace("p < k;", "p < k / 4 * 4;"), LAYER);
    sandbox
        .run(line)
        .exits(1)
        .says("pass each call of composite example.rms_norm")
        .says("dot_general: 10 taken, 5 wrong; the first is call 1 at line 6, on random inputs")
        .says("FAIL random inputs");
}

#[test]
fn validate_finds_the_wrong_call_in_a_loop_and_survives_a_broken_plugin() {
    let sandbox = sandbox(TEST_PLUGIN, LOOP);
    sandbox.run("shlo golden p.mlir '[1, 2, 3]' -o bundle").exits(0);
    for subject in ["p.mlir '[1, 2, 3]'", "bundle"] {
        let line = format!("shlo validate {subject} --plugin k.so --html r.html");
        sandbox.run(&line).exits(0);
        with_fault(&sandbox, "third", &line)
            .exits(1)
            .says("1 wrong; the first is call 3 at line 11");
        with_fault(&sandbox, "decline", &line).exits(3).says("took no call");
    }
    let line = "shlo validate p.mlir 1 --plugin k.so --html r.html";
    for (fault, message) in [("crash", "crashed"), ("print", "printed"), ("short", "unwritten")] {
        with_fault(&sandbox, fault, line).exits(1).says(message).says("line 11");
    }
    with_fault(&sandbox, "hang", &format!("{line} --timeout 1")).exits(1).says("timed out");
    with_fault(&sandbox, "fail", line).exits(1);
    let page = sandbox.read("r.html");
    assert!(
        page.contains("out of &lt;b&gt;3") && !page.contains("<b>") && !page.contains("<i>test")
    );
}

#[test]
fn validate_finds_a_wrong_call_that_the_end_result_hides() {
    let program = LOOP.replace(
        "return %end#1 : tensor<3xf32>",
        "%sign = stablehlo.sign %end#1 : tensor<3xf32>\n return %sign : tensor<3xf32>",
    );
    with_fault(&sandbox(TEST_PLUGIN, &program), "third", "shlo validate p.mlir 1 --plugin k.so")
        .exits(1)
        .says("FAIL each call of stablehlo.add")
        .says("pass the given inputs");
}

#[test]
fn a_kernel_that_declines_every_call_has_not_passed() {
    let f64_dot = "%double = stablehlo.convert %normed : (tensor<6x16xf32>) -> tensor<6x16xf64>
      %out = stablehlo.dot_general %double, %double, contracting_dims = [0] x [0] : (tensor<6x16xf64>, tensor<6x16xf64>) -> tensor<16x16xf64>
      return %out : tensor<16x16xf64>
    }";
    let (start, end) = (LAYER.find("  %wide").unwrap(), LAYER.find("func.func private").unwrap());
    let head = LAYER[..start].replacen("-> tensor<6x16xf32> {", "-> tensor<16x16xf64> {", 1);
    let program = format!("{head}{f64_dot}\n{}", &LAYER[end..]);
    let finished = sandbox(EXAMPLE, &program).run("shlo validate p.mlir --plugin k.so").exits(1);
    finished.says("UNDECIDED").says("a kernel took no call: stablehlo.dot_general: 0 taken");
}
