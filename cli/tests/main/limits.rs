//! What asks for too much is refused, by every command, with a status and not a signal.

use rstest::rstest;

use crate::sandbox::{Finished, Sandbox};

const HUGE: &str = "\
func.func @main() -> tensor<f32> {
  %zero = stablehlo.constant dense<0.0> : tensor<f32>
  %0 = stablehlo.iota dim = 0 : tensor<SHAPExf32>
  %1 = stablehlo.reduce(%0 init: %zero) applies stablehlo.add across dimensions = [0, 1]
    : (tensor<SHAPExf32>, tensor<f32>) -> tensor<f32>
  return %1 : tensor<f32>
}";

const RECURSIVE: &str = "\
func.func @main() -> tensor<f32> {
  %0 = func.call @main() : () -> tensor<f32>
  return %0 : tensor<f32>
}";

/// Calls itself `%n` times.
const COUNTDOWN: &str = r#"
func.func @main(%n: tensor<i32>) -> tensor<i32> {
  %one = stablehlo.constant dense<1> : tensor<i32>
  %0 = "stablehlo.case"(%n) ({ stablehlo.return %n : tensor<i32> }, {
    %less = stablehlo.subtract %n, %one : tensor<i32>
    %1 = func.call @main(%less) : (tensor<i32>) -> tensor<i32>
    %2 = stablehlo.add %1, %one : tensor<i32>
    stablehlo.return %2 : tensor<i32>
  }) : (tensor<i32>) -> tensor<i32>
  return %0 : tensor<i32>
}"#;

/// One op of 2 × 10^12 multiply-adds.
const LONG_OP: &str = "\
func.func @main() -> tensor<1x1x1000001xf32> {
  %0 = stablehlo.iota dim = 2 : tensor<1x1x3000000xf32>
  %1 = stablehlo.iota dim = 2 : tensor<1x1x2000000xf32>
  %2 = stablehlo.convolution(%0, %1) dim_numbers = [b, f, 0]x[o, i, 0]->[b, f, 0], window = {}
    {batch_group_count = 1, feature_group_count = 1}
    : (tensor<1x1x3000000xf32>, tensor<1x1x2000000xf32>) -> tensor<1x1x1000001xf32>
  return %2 : tensor<1x1x1000001xf32>
}";

fn nested(depth: usize) -> String {
    let open = "%r = \"stablehlo.case\"(%i) ({\n".repeat(depth);
    let close = "}) : (tensor<i32>) -> tensor<i32>\nstablehlo.return %r : tensor<i32>\n";
    format!(
        "func.func @main() -> tensor<i32> {{\n%i = stablehlo.constant dense<7> : tensor<i32>\n{open}\
         stablehlo.return %i : tensor<i32>\n{}}}) : (tensor<i32>) -> tensor<i32>\nreturn %r : tensor<i32>\n}}",
        close.repeat(depth - 1)
    )
}

fn of_rank(rank: usize) -> String {
    let ty = format!("tensor<{}i8>", "1x".repeat(rank));
    format!("func.func @main() -> {ty} {{ %0 = stablehlo.iota dim = 0 : {ty} return %0 : {ty} }}")
}

/// Runs `shlo line` beside `p.mlir`, on Linux in 1 GB of address space.
fn capped(program: &str, line: &str) -> Finished {
    let cap = if cfg!(target_os = "linux") { "ulimit -v 1048576;" } else { "" };
    Sandbox::with(&[("p.mlir", program)]).run(&format!(r#"sh -c '{cap} exec "$SHLO" {line}'"#))
}

#[rstest]
#[case::huge(HUGE.replace("SHAPE", "1000000000x1000000000"), "--max-memory")]
#[case::overflowing(HUGE.replace("SHAPE", "4294967296x4294967296"), "more than 2^64")]
#[case::beyond_the_cap(HUGE.replace("SHAPE", "100000x100000000"), "out of memory")]
#[case::recursive(RECURSIVE.to_owned(), "--max-call-depth")]
#[case::recursive_grid(
    RECURSIVE.replace("func.call @main()", "\"interpreter.run_parallel\"() {programs = [[@main]]}"),
    // Threads or memory may run out first, and each has its own message.
    ""
)]
fn a_run_that_needs_too_much_is_refused(
    #[case] program: String,
    #[case] cause: &str,
    #[values("run", "run --backend reference", "run --threads 4", "test")] command: &str,
) {
    capped(&program, &format!("{command} p.mlir")).exits(4).says(cause);
}

#[rstest]
fn what_runs_nothing_takes_any_size(
    #[values(HUGE.replace("SHAPE", "1000000000x1000000000"), RECURSIVE.to_owned())] program: String,
    #[values(
        "verify",
        "info",
        "grad",
        "opt --passes inline,fold,refine",
        "cost --gigaops 1 --gb-per-sec 1"
    )]
    command: &str,
) {
    capped(&program, &format!("{command} p.mlir")).exits(0);
}

#[rstest]
fn every_command_refuses_deep_nesting(
    #[values("run", "verify", "test", "info", "grad", "opt", "cost")] command: &str,
) {
    capped(&nested(100_000), &format!("{command} p.mlir")).exits(4).says("--max-nesting");
}

#[test]
fn the_nesting_limit_can_be_raised() {
    capped(&nested(255), "run p.mlir").exits(0).says("\n7\n");
    capped(&nested(300), "run p.mlir").exits(4).says("more than 512 deep");
    capped(&nested(300), "run p.mlir --max-nesting 700").exits(0).says("\n7\n");
    capped(&nested(300), "run p.mlir --max-nesting 5000").exits(2).says("4096");
}

#[test]
fn the_call_depth_can_be_raised_beyond_any_one_stack() {
    capped(COUNTDOWN, "run p.mlir 4999").exits(0).says("\n4999\n");
    capped(COUNTDOWN, "run p.mlir 5001").exits(4).says("more than 10000 deep");
    let sandbox = Sandbox::with(&[("p.mlir", COUNTDOWN)]);
    sandbox.run("shlo run p.mlir 40000 --max-call-depth 100000").exits(0).says("\n40000\n");
}

#[test]
fn the_highest_rank_is_128() {
    capped(&of_rank(128), "run p.mlir").exits(0);
    capped(&of_rank(129), "run p.mlir").exits(4).says("rank 129, and the limit is 128");
}

#[cfg(target_os = "linux")]
#[test]
fn memory_beside_tensors_is_bounded_too() {
    let line = "run p.mlir --max-call-depth 1000000000";
    capped(RECURSIVE, line).exits(4);
    let sandbox = Sandbox::with(&[("p.mlir", RECURSIVE)]);
    sandbox.run(&format!("shlo {line} --max-memory 1M")).exits(4).says("the process has grown");
}

#[rstest]
fn a_timeout_ends_one_long_op(#[values("run", "test", "golden -o out")] command: &str) {
    capped(LONG_OP, &format!("{command} p.mlir --backend reference --timeout 1"))
        .exits(4)
        .says("--timeout");
}

#[test]
fn a_server_answers_the_request_after_one_that_timed_out() {
    let request =
        |program: &str| format!("{}\n", serde_json::json!({ "id": 1, "program": program }));
    let finished = Sandbox::with(&[])
        .run_with_input(
            "shlo serve --backend reference --timeout 2",
            &(request(LONG_OP) + &request(&of_rank(1))),
        )
        .exits(0);
    let replies: Vec<_> = finished.out.lines().skip(1).collect();
    assert!(replies[0].contains("--timeout") && replies[1].contains("AA=="), "{finished:?}");
}

#[test]
fn deeply_nested_vectors_and_literals_are_refused() {
    let brackets = "[".repeat(100_000);
    let sandbox =
        Sandbox::with(&[("v.yaml", &format!("vectors: {brackets}")), ("p.mlir", COUNTDOWN)]);
    sandbox.run("shlo conform --no-builtin --suite v.yaml").exits(4).says("more than 512 deep");
    sandbox.run(&format!("shlo run p.mlir {brackets}")).exits(2).says("a literal");
}
