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

#[test]
fn a_reproducer_checks_itself_and_tells_nothing_of_the_machine() {
    let sandbox = swapping("sine", "cosine");
    let (model, folder) = (sandbox.path("model.mlir"), sandbox.path("").display().to_string());
    sandbox.write(
        "model.mlir",
        MODEL.replace(
            "%0 : tensor<3xf32>",
            &format!("%0 : tensor<3xf32> loc(\"{folder}net.py\":7:1)"),
        ),
    );
    sandbox.run(&format!("shlo bisect {} {PLANTED} -o report", model.display())).exits(1);
    let [program, report, check] = ["program.mlir", "report.txt", "check.mlir"]
        .map(|name| sandbox.read(&format!("report/{name}")));
    assert!(
        report.contains("backend: shlo") && program.contains("\"net.py\":7"),
        "{report}{program}"
    );
    assert!([program, report, check.clone()].iter().all(|text| !text.contains(&folder)));
    sandbox
        .run("shlo validate report/program.mlir report/inputs.npz --results report/expected.npz")
        .exits(0);
    sandbox.run("shlo test report/check.mlir").exits(0);
    sandbox.write("wrong.mlir", check.replace("sine", "cosine"));
    sandbox.run("shlo test wrong.mlir").exits(1);
}

/// Answers `unsupported` itself to the requests that match the shell pattern.
fn refusing(pattern: &str) -> Sandbox {
    let script = format!(
        r#"mkfifo requests replies; "$SHLO" serve < requests > replies &
        exec 3> requests 4< replies; read -r line <&4; printf '%s\n' "$line"; count=0
        while read -r request; do
            count=$((count + 1)); id=${{request#*\"id\":}}
            case $count$request in
                {pattern}) printf '{{"id":%s,"unsupported":"no"}}\n' "${{id%%[!0-9]*}}";;
                *) printf '%s\n' "$request" >&3; read -r line <&4; printf '%s\n' "$line";;
            esac
        done"#
    );
    Sandbox::with(&[("runner.sh", &script)])
}

#[test]
fn fuzz_learns_what_a_backend_lacks() {
    let sandbox = refusing("*stablehlo.add*|*stablehlo.broadcast_in_dim*|*xf32*");
    let json = sandbox
        .run(&format!("shlo fuzz --count 12 --max-size 20 {PLANTED} --json"))
        .exits(0)
        .json();
    assert!(json["right"].as_u64() >= Some(10), "{json}");
    assert!(json["avoided"].as_array().unwrap().contains(&"broadcast_in_dim".into()), "{json}");
}

#[rstest::rstest]
#[case("fuzz --count 30 --max-size 20", 4)]
#[case("conform --op negate --skip-tag large", 1)]
fn a_backend_that_loses_its_device_does_not_pass(#[case] command: &str, #[case] status: i32) {
    refusing("[3-9]{*|[0-9][0-9]*").run(&format!("shlo {command} {PLANTED}")).exits(status);
}

#[test]
fn a_list_of_what_is_unsupported_makes_lost_support_fail() {
    let sandbox = refusing("*xi8*");
    let conform = format!("shlo conform --op negate --skip-tag large {PLANTED}");
    sandbox.run(&format!("{conform} --write-xfail list")).exits(0);
    assert!(sandbox.read("list").contains("unsupported negate/ordinary/i8"));
    for (pattern, status) in [("*xi8*", 0), ("*xi8*|*xi16*", 1)] {
        let later = refusing(pattern);
        later.write("list", sandbox.read("list") + "negate/no_such_case/*\n");
        later
            .run(&format!("{conform} --xfail list"))
            .exits(status)
            .says("no_such_case/* matches no case");
    }
}

#[test]
fn fuzz_keeps_to_the_chosen_ops_and_types() {
    let sandbox = sandbox(r#"printf '%s\n' "$request" | tee -a requests"#);
    sandbox
        .run(&format!(
            "shlo fuzz --count 10 --max-size 20 --ops add,transpose --types i16 -j 2 {PLANTED}"
        ))
        .exits(0)
        .says("right: 10");
    let requests = sandbox.read("requests");
    let is_chosen =
        |rest: &str| ["add", "transpose", "constant"].iter().any(|op| rest.starts_with(op));
    assert!(
        requests.split("stablehlo.").skip(1).all(is_chosen) && !requests.contains("f32>"),
        "{requests}"
    );
}
