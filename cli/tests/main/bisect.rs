//! `shlo bisect` and `shlo fuzz`, on runners with a planted bug.

use crate::sandbox::Sandbox;

const MODEL: &str = "func.func @model(%x: tensor<3xf32>) -> tensor<3xf32> {
  %0 = stablehlo.negate %x : tensor<3xf32>
  %1 = stablehlo.sine %0 : tensor<3xf32>
  %2 = stablehlo.add %1, %x : tensor<3xf32>
  return %2 : tensor<3xf32>
}";
const HONEST: &str = r#"--runner 'sh -c "exec \"$SHLO\" serve"'"#;
const PLANTED: &str = "--runner 'sh runner.sh'";

/// Its runner is shlo behind the shell command `filter`, which sees each `$request`.
fn sandbox(filter: &str) -> Sandbox {
    let script = format!(r#"while read -r request; do {filter}; done | "$SHLO" serve"#);
    Sandbox::with(&[("model.mlir", MODEL), ("runner.sh", &script)])
}

fn swapping(from: &str, to: &str) -> Sandbox {
    sandbox(&format!(r#"printf '%s\n' "$request" | sed s/{from}/{to}/g"#))
}

#[test]
fn the_reproducer_fails_on_the_runner_and_passes_on_shlo() {
    let sandbox = swapping("sine", "cosine");
    let json =
        sandbox.run(&format!("shlo bisect model.mlir {PLANTED} -o report --json")).exits(1).json();
    let op = &json["culprit"]["ops"][0];
    assert_eq!((&op["op"], &op["line"]), (&"stablehlo.sine".into(), &3.into()));
    assert!(sandbox.read("report/program.mlir").contains(r#"loc("model.mlir":3:"#));
    let validate = "shlo validate report/program.mlir report/inputs.npz";
    sandbox.run(&format!("{validate} {PLANTED}")).exits(1);
    sandbox.run(&format!("{validate} {HONEST}")).exits(0);
}

#[test]
fn a_runner_that_dies_is_started_again() {
    let sandbox = sandbox(r#"case $request in *sine*) exit;; esac; printf '%s\n' "$request""#);
    sandbox
        .run(&format!("shlo bisect model.mlir [1,2,3] {PLANTED}"))
        .exits(1)
        .says("crash in stablehlo.sine");
}

#[test]
fn a_right_runner_passes_and_leaves_no_reproducer() {
    let sandbox = swapping("", "");
    sandbox
        .run(&format!("shlo bisect model.mlir {HONEST} -o report"))
        .exits(0)
        .says("found no wrong op");
    sandbox.run(&format!("shlo fuzz --count 5 {HONEST}")).exits(0).says("right: 5");
    assert!(
        !sandbox.path("report/program.mlir").exists() && !sandbox.path("fuzz-failures").exists()
    );
}

#[test]
fn a_fuzzed_failure_can_be_run_again_by_its_seed() {
    let sandbox = swapping("subtract", "add");
    let json = sandbox.run(&format!("shlo fuzz --count 20 {PLANTED} --json")).exits(1).json();
    let (seed, folder) =
        (&json["failures"][0]["seed"], json["failures"][0]["folder"].as_str().unwrap());
    sandbox
        .run(&format!("shlo fuzz --count 1 --seed {seed} {PLANTED}"))
        .exits(1)
        .says("wrong result in subtract");
    for folder in [folder.to_owned(), format!("{folder}/original")] {
        sandbox
            .run(&format!("shlo validate {folder}/program.mlir {folder}/inputs.npz {PLANTED}"))
            .exits(1);
    }
    sandbox
        .run(&format!("shlo fuzz --count 1 --seed {seed} --exclude subtract {PLANTED}"))
        .exits(0);
}

#[test]
fn bad_usage_is_explained() {
    let sandbox = swapping("", "");
    sandbox.run("shlo bisect model.mlir").exits(2).says("--runner");
    sandbox
        .run(&format!("shlo bisect model.mlir {HONEST} -o model.mlir"))
        .exits(2)
        .says("model.mlir");
    sandbox
        .run(&format!("shlo fuzz --exclude sinus {HONEST}"))
        .exits(2)
        .says("neither an op nor an element type");
}
