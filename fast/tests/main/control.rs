//! Control flow, calls, and the limits on a run.

use std::time::Duration;

use rstest::rstest;
use shlo_backends::Options;
use shlo_interpreter::Program;
use shlo_ops::ErrorKind;

use crate::support::{assert_gives, failure, run_on};

#[rstest]
#[case::first("0", "[2, 4]")]
#[case::last("1", "[1, 2]")]
#[case::negative_means_last("-7", "[1, 2]")]
#[case::too_large_means_last("2", "[1, 2]")]
fn case_picks_a_branch_that_captures_values(#[case] index: &str, #[case] expected: &str) {
    let text = r#"func.func @main(%i: tensor<i32>, %x: tensor<2xf32>) -> tensor<2xf32> {
        %r = "stablehlo.case"(%i) ({
            %y = stablehlo.add %x, %x : tensor<2xf32>
            stablehlo.return %y : tensor<2xf32>
        }, {
            stablehlo.return %x : tensor<2xf32>
        }) : (tensor<i32>) -> tensor<2xf32>
        return %r : tensor<2xf32>
    }"#;
    assert_gives(text, &[index, "[1, 2]"], &[expected]);
}

#[test]
fn a_loop_on_scalars_can_move_its_state_around() {
    let text = "func.func @main(%a: tensor<i32>, %b: tensor<i32>, %c: tensor<i32>) -> (tensor<i32>, tensor<i32>, tensor<i32>) {
        %r:3 = stablehlo.while(%x = %a, %y = %b, %z = %c) : tensor<i32>, tensor<i32>, tensor<i32>
        cond {
            %go = stablehlo.compare LT, %x, %y : (tensor<i32>, tensor<i32>) -> tensor<i1>
            stablehlo.return %go : tensor<i1>
        } do {
            stablehlo.return %y, %z, %x : tensor<i32>, tensor<i32>, tensor<i32>
        }
        return %r#0, %r#1, %r#2 : tensor<i32>, tensor<i32>, tensor<i32>
    }";
    assert_gives(text, &["1", "2", "3"], &["3", "1", "2"]);
}

/// Doubles an i8 until it wraps to zero, adding `%step` to `%sum` at each turn.
fn doubling_loop(ty: &str) -> String {
    format!(
        "func.func @main(%n: tensor<i8>, %step: {ty}) -> ({ty}, {ty}) {{
            %r:3 = stablehlo.while(%i = %n, %sum = %step, %s = %step) : tensor<i8>, {ty}, {ty}
            cond {{
                %go = stablehlo.convert %i : (tensor<i8>) -> tensor<i1>
                stablehlo.return %go : tensor<i1>
            }} do {{
                %j = stablehlo.add %i, %i : tensor<i8>
                %next = stablehlo.add %sum, %s : {ty}
                stablehlo.return %j, %next, %s : tensor<i8>, {ty}, {ty}
            }}
            return %r#1, %step : {ty}, {ty}
        }}"
    )
}

#[rstest]
#[case::scalars("tensor<i32>", "1", "3", "27")]
#[case::no_turns("tensor<i32>", "0", "3", "3")]
#[case::tensors("tensor<5xi32>", "64", "[1, 2, 3, 4, 5]", "[3, 6, 9, 12, 15]")]
#[case::dynamic("tensor<?xi32>", "64", "[1, 2]", "[3, 6]")]
fn a_loop_leaves_its_operands_intact(
    #[case] ty: &str,
    #[case] n: &str,
    #[case] step: &str,
    #[case] sum: &str,
) {
    assert_gives(&doubling_loop(ty), &[n, step], &[sum, step]);
}

#[test]
fn endless_recursion_is_refused() {
    let error = failure(
        "func.func @main() { func.call @main() : () -> ()\n %c = stablehlo.constant dense<1> : tensor<i8>\n check.expect_eq %c, %c : tensor<i8>\n return }",
        &[],
    );
    assert_eq!(error.kind(), ErrorKind::Runtime);
    assert!(error.message().contains("`max_call_depth`"), "{error}");
}

#[test]
fn an_endless_loop_times_out() {
    let text = "func.func @main() -> tensor<i1> {
        %t = stablehlo.constant dense<true> : tensor<i1>
        %r = stablehlo.while(%go = %t) : tensor<i1>
        cond { stablehlo.return %go : tensor<i1> } do { stablehlo.return %go : tensor<i1> }
        return %r : tensor<i1>
    }";
    let mut options = Options::default();
    options.timeout = Some(Duration::from_millis(10));
    let error = run_on(&Program::parse(text).unwrap(), &options, &[]).unwrap_err();
    assert!(error.message().contains("`timeout`"), "{error}");
}

#[test]
fn all_unsupported_ops_are_listed_at_once() {
    let error = failure(
        "func.func @main() {\n \"a.b\"() : () -> ()\n \"c.d\"() : () -> ()\n \"a.b\"() : () -> ()\n return }",
        &[],
    );
    assert_eq!(error.kind(), ErrorKind::Unsupported);
    let messages: Vec<_> =
        [&error].into_iter().chain(error.related()).map(|error| error.message()).collect();
    assert_eq!(messages, ["unknown op a.b", "unknown op c.d"]);
}

#[test]
fn a_broken_constraint_shows_its_label_and_line() {
    let text = "func.func @main(%x: tensor<2x3xf32>) {
  %0 = stablehlo.transpose %x, dims = [0, 0] : (tensor<2x3xf32>) -> tensor<3x2xf32>
  return
}";
    assert_eq!(
        failure(text, &[]).to_string(),
        "error[transpose.C2]: permutation [0, 0] must reorder 0..2
 ┌─ <program>:2:8
2│   %0 = stablehlo.transpose %x, dims = [0, 0] : (tensor<2x3xf32>) -> tensor<3x2xf32>"
    );
}
