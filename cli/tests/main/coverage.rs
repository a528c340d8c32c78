//! A pass speaks for every result, every element and every program.

use rstest::rstest;
use shlo::{Tensor, files};

use crate::sandbox::Sandbox;

/// The second result is random, so that nothing can judge it.
const HALF_RANDOM: &str = "\
func.func @main(%x: tensor<999xf32>) -> (tensor<999xf32>, tensor<f32>) {
  %twice = stablehlo.add %x, %x : tensor<999xf32>
  %zero = stablehlo.constant dense<0.0> : tensor<f32>
  %one = stablehlo.constant dense<1.0> : tensor<f32>
  %shape = stablehlo.constant dense<> : tensor<0xi64>
  %random = stablehlo.rng %zero, %one, %shape, distribution = UNIFORM : (tensor<f32>, tensor<f32>, tensor<0xi64>) -> tensor<f32>
  return %twice, %random : tensor<999xf32>, tensor<f32>
}";

/// `floor(x / 3)`, which is undecided where 3 divides `x`.
const THIRDS: &str = "\
func.func @main(%x: tensor<4xf32>) -> tensor<4xf32> {
  %three = stablehlo.constant dense<3.0> : tensor<4xf32>
  %third = stablehlo.divide %x, %three : tensor<4xf32>
  %whole = stablehlo.floor %third : tensor<4xf32>
  return %whole : tensor<4xf32>
}";
const SERVE: &str = r#"--runner 'sh -c "exec $SHLO serve"'"#;

fn write_results(sandbox: &Sandbox, name: &str, results: Vec<Tensor>) {
    let keyed = results.into_iter().enumerate().map(|(i, tensor)| (format!("result{i}"), tensor));
    files::write(&sandbox.path(name), &keyed.collect::<Vec<_>>()).unwrap();
}

#[test]
fn a_judged_result_does_not_carry_an_unjudged_one() {
    let sandbox = Sandbox::with(&[("p.mlir", HALF_RANDOM)]);
    let validate = format!("shlo validate p.mlir {SERVE}");
    sandbox.run(&validate).exits(1).says("no trial could judge half of result 1");
    sandbox.run(&format!("{validate} --skip-result 1")).exits(0).says("left out");
    sandbox.run(&format!("{validate} --skip-result 0,1")).exits(2);
    sandbox.run(&format!("{validate} --skip-result 2")).exits(2);

    sandbox.run("shlo golden p.mlir -o b --all-trials").exits(3).says("result 1");
    sandbox.run("shlo golden p.mlir -o b --all-trials --skip-result 1").exits(0);
    sandbox.run(&format!("shlo validate b {SERVE}")).exits(0);
}

#[test]
fn a_long_sum_of_zero_does_not_pass_beside_a_right_result() {
    let program = "func.func @main(%x: tensor<1048576xf32>) -> (tensor<1048576xf32>, tensor<f32>) {
      %same = stablehlo.reverse %x, dims = [0] : tensor<1048576xf32>
      %zero = stablehlo.constant dense<0.0> : tensor<f32>
      %sum = stablehlo.reduce(%x init: %zero) applies stablehlo.add across dimensions = [0] : (tensor<1048576xf32>, tensor<f32>) -> tensor<f32>
      return %same, %sum : tensor<1048576xf32>, tensor<f32>
    }";
    let wrong = program.replace("return %same, %sum", "return %same, %zero");
    let sandbox = Sandbox::with(&[("p.mlir", program), ("wrong.mlir", &wrong)]);
    sandbox.run("shlo run wrong.mlir --random -o wrong.npz").exits(0);
    sandbox.run("shlo validate p.mlir --results wrong.npz").exits(1);
}

#[rstest]
#[case::rounded_up(2.0, 0)]
#[case::rounded_down(1.0, 0)]
#[case::nan(f32::NAN, 1)]
#[case::infinity(f32::INFINITY, 1)]
#[case::wild(1e6, 1)]
fn an_undecided_element_must_be_a_value_that_a_run_could_give(
    #[case] value: f32,
    #[case] status: i32,
) {
    let main = r#"#include "b/golden.h"
        #include <stdio.h>
        int main(void) {
          float out[4] = {0, 0, 1, 0};
          return scanf("%f", &out[3]) != 1 ? 9 : !golden_check(&golden_results[0][0], out).is_pass;
        }"#;
    let sandbox = Sandbox::with(&[("p.mlir", THIRDS), ("main.c", main)]);
    write_results(
        &sandbox,
        "r.npz",
        vec![Tensor::from_slice(&[4], &[0.0, 0.0, 1.0, value]).unwrap()],
    );
    sandbox
        .run("shlo validate p.mlir '[1, 2, 4, 6]' --results r.npz")
        .exits(status)
        .says("1 of 4 undecided");
    sandbox.run("shlo golden p.mlir '[1, 2, 4, 6]' -o b --format c").exits(0);
    sandbox.run("shlo validate b --results r.npz").exits(status);
    sandbox.run("cc -std=c99 -Wall -Werror main.c -o main").exits(0);
    sandbox.run_with_input("sh -c ./main", &value.to_string()).exits(status);
}

/// `ceil(span / step)` sizes an iota. In f64 the second has one element more than in f32.
#[rstest]
#[case("f64", "16.0", "1.0", 16)]
#[case("f32", "0.3", "0.1", 3)]
#[case("f32", "48.0", "3.0", 16)]
fn what_fixes_a_shape_is_computed_as_written(
    #[case] float: &str,
    #[case] span: &str,
    #[case] step: &str,
    #[case] size: usize,
) {
    let program = format!(
        "func.func @main(%x: tensor<{size}xf32>, %span: tensor<1x{float}>) -> tensor<{size}xf32> {{
           %step = stablehlo.constant dense<{step}> : tensor<1x{float}>
           %steps = stablehlo.divide %span, %step : tensor<1x{float}>
           %whole = stablehlo.ceil %steps : tensor<1x{float}>
           %size = stablehlo.convert %whole : (tensor<1x{float}>) -> tensor<1xi64>
           %iota = stablehlo.dynamic_iota %size, dim = 0 : (tensor<1xi64>) -> tensor<{size}xf32>
           %y = stablehlo.add %x, %iota : tensor<{size}xf32>
           return %y : tensor<{size}xf32>
         }}"
    );
    let sandbox = Sandbox::with(&[("p.mlir", &program)]);
    sandbox
        .run(&format!("shlo validate p.mlir 0.7 {span} {SERVE}"))
        .exits(0)
        .says("one op's bound");
    sandbox.run(&format!("shlo golden p.mlir 0.7 {span} -o b")).exits(0);
}

#[test]
fn an_exact_division_leaves_nothing_undecided() {
    let sandbox = Sandbox::with(&[("p.mlir", &THIRDS.replace("3.0", "2.0"))]);
    write_results(
        &sandbox,
        "r.npz",
        vec![Tensor::from_slice(&[4], &[0f32, 1.0, 2.0, 2.0]).unwrap()],
    );
    sandbox
        .run("shlo validate p.mlir '[1, 2, 4, 6]' --results r.npz")
        .exits(1)
        .says("1 of 4 elements wrong");
}

#[test]
fn a_test_that_reaches_no_check_has_not_passed() {
    let check = "%0 = stablehlo.constant dense<1> : tensor<i8>\n check.expect_eq %0, %0 : tensor<i8>\n return";
    let unreached =
        format!("func.func @main() {{ return }}\nfunc.func private @never() {{ {check} }}");
    let sandbox = Sandbox::with(&[
        ("none.mlir", &unreached),
        ("one.mlir", &format!("func.func @main() {{ {check} }}")),
    ]);
    sandbox.run("shlo test none.mlir").exits(1).says("0 passed, 0 failed, 1 ran no check");
    sandbox
        .run("shlo test .")
        .exits(0)
        .says("NO CHECK ./none.mlir:1\n1 passed, 0 failed, 1 ran no check");
}

#[test]
fn shards_of_different_selections_do_not_merge() {
    let sandbox = Sandbox::with(&[]);
    for (op, shard, name) in [("ceil", 1, "a"), ("ceil", 2, "b"), ("floor", 2, "other")] {
        sandbox
            .run(&format!("shlo conform --op {op} --shard {shard}/2 --report {name}.json"))
            .exits(0);
    }
    sandbox.run("shlo conform --merge a.json b.json").exits(0);
    sandbox.run("shlo conform --merge a.json other.json").exits(2).says("different selections");
}
