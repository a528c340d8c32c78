//! `shlo validate` and `shlo compare`.

use rstest::rstest;

use crate::sandbox::Sandbox;

const DOT: &str =
    "func.func @product(%a: tensor<6x9xf32>, %b: tensor<9x5xf32>) -> tensor<6x5xf32> {
  %0 = stablehlo.dot %a, %b : (tensor<6x9xf32>, tensor<9x5xf32>) -> tensor<6x5xf32>
  return %0 : tensor<6x5xf32>
}";
const SAME: &str =
    "func.func @main(%x: tensor<4xf32>) -> tensor<4xf32> { return %x : tensor<4xf32> }";
const ROOT: &str = "func.func @main(%x: tensor<4xf32>) -> tensor<4xf32> {
  %0 = stablehlo.sqrt %x : tensor<4xf32>
  return %0 : tensor<4xf32>
}";

/// Has the roots of `[1, 4, 9, 16]` in `right.npz`, and one of them 1% off in `near.npy`.
fn sandbox() -> Sandbox {
    let sandbox = Sandbox::with(&[("dot.mlir", DOT), ("same.mlir", SAME), ("root.mlir", ROOT)]);
    sandbox.run("shlo run same.mlir '[1, 2, 3, 4]' -o right.npz").exits(0);
    sandbox.run("shlo run same.mlir '[1, 2, 3.03, 4]' -o near.npy").exits(0);
    sandbox
}

#[rstest]
#[case("validate root.mlir '[1, 4, 9, 16]' --results right.npz", 0, "pass the given inputs")]
#[case(
    "validate root.mlir '[1, 4, 9, 16]' --results near.npy",
    1,
    "worst at [2]: expected 3.0 ± 7.2e-7, but got 3.03"
)]
#[case("validate root.mlir '[1, 4, 9, 16]' --results near.npy --rtol 0.02", 0, "given tolerance")]
#[case("validate root.mlir --results right.npz", 1, "the inputs of `shlo run --random --seed 0`")]
#[case("validate root.mlir", 2, "there is nothing to judge")]
#[case("validate root.mlir --results right.npz --runner cat", 2, "give one of them")]
#[case(
    "validate dot.mlir --results right.npz",
    2,
    "expected tensor<6x5xf32>, but got tensor<4xf32>"
)]
#[case("validate root.mlir --results right.npz --atol -1", 2, "not negative")]
#[case("compare right.npz right.npz", 0, "pass result0")]
#[case("compare near.npy right.npz", 1, "1 of 4 elements wrong")]
#[case("compare near.npy right.npz --atol 0.04", 0, "within 75% of the allowance")]
#[case("compare near.npy right.npz --ulp 1000", 1, "expected 3.0 ± 2.4e-4")]
#[case("compare near.npy absent.npy", 2, "cannot read absent.npy")]
fn files_are_judged(#[case] line: &str, #[case] status: i32, #[case] text: &str) {
    sandbox().run(&format!("shlo {line}")).exits(status).says(text);
}

#[test]
fn results_for_generated_inputs_are_judged_by_their_seed() {
    let sandbox = sandbox();
    sandbox.run("shlo run dot.mlir --random --seed 3 -o dot.npz").exits(0);
    sandbox.run("shlo validate dot.mlir --seed 3 --results dot.npz").exits(0);
    let report =
        sandbox.run("shlo validate dot.mlir --seed 4 --results dot.npz --json").exits(1).json();
    assert_eq!(report["outcome"], "fail");
    assert_eq!(report["trials"][0]["results"][0]["wrong"], 30);
    sandbox.run("shlo compare dot.npz right.npz").exits(1).says("expected tensor<4xf32>, but got");
}

#[cfg(unix)]
#[test]
fn a_runner_gets_the_entry_as_main_and_every_kind_of_trial() {
    let finished =
        sandbox().run(r#"shlo validate dot.mlir --runner 'sh -c "exec \"$SHLO\" serve"'"#);
    finished
        .exits(0)
        .says("pass exact probe")
        .says("pass accumulator probe")
        .says("pass special values");
}

#[cfg(unix)]
#[rstest]
#[case("exit 9", 1, "gave no results")]
#[case(r#"echo '{"id": '"$id"', "unsupported": "no roots"}'"#, 3, "no roots")]
fn a_runner_without_results_does_not_pass(
    #[case] reply: &str,
    #[case] status: i32,
    #[case] text: &str,
) {
    let sandbox = sandbox();
    let script = r#"echo '{"protocol": 1, "name": "mine"}'; read -r request
        id=$(printf %s "$request" | sed 's/.*"id": *\([0-9]*\).*/\1/')"#;
    sandbox.write("runner.sh", format!("{script}\n{reply}\n"));
    sandbox.run("shlo validate root.mlir --runner 'sh runner.sh'").exits(status).says(text);
}
