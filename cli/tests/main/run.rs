//! `shlo run`, and what all commands share.

use rstest::rstest;
use serde_json::json;

use crate::sandbox::Sandbox;

const ADD: &str = "\
func.func @main(%x: tensor<2xf32>, %y: tensor<2xf32>) -> tensor<2xf32> {
  %sum = stablehlo.add %x, %y : tensor<2xf32>
  return %sum : tensor<2xf32>
}";

const ENDLESS: &str = "\
func.func @main() -> tensor<i1> {
  %true = stablehlo.constant dense<true> : tensor<i1>
  %0 = stablehlo.while(%going = %true) : tensor<i1>
  cond { stablehlo.return %going : tensor<i1> } do { stablehlo.return %going : tensor<i1> }
  return %0 : tensor<i1>
}";

fn sandbox() -> Sandbox {
    Sandbox::with(&[
        ("add.mlir", ADD),
        ("f64.mlir", &ADD.replace("f32", "f64")),
        ("large.mlir", &ADD.replace("<2x", "<100000x")),
        (
            "foreign.mlir",
            &ADD.replace("stablehlo.add %x, %y :", "\"my.op\"(%x) : (tensor<2xf32>) ->"),
        ),
        ("endless.mlir", ENDLESS),
        ("short.npy", "\u{93}NUM"),
    ])
}

#[test]
fn results_are_printed_with_their_types() {
    let finished = sandbox().run_with_input("shlo run - '[1, 2.5]' -3", ADD).exits(0);
    assert_eq!((&*finished.out, &*finished.err), ("result0: tensor<2xf32>\n[-2.0, -0.5]\n", ""));
}

#[test]
fn json_has_the_results_and_each_time() {
    let json = sandbox().run("shlo run add.mlir '[1, inf]' 1 --repeat 3 --json").exits(0).json();
    assert_eq!(
        json["results"],
        json!([{"name": "result0", "type": "tensor<2xf32>", "shape": [2], "values": [2.0, "inf"]}])
    );
    assert_eq!(json["run_seconds"].as_array().unwrap().len(), 3);
}

#[rstest]
fn written_results_read_back(#[values("npy", "npz", "safetensors")] extension: &str) {
    let (sandbox, name) = (sandbox(), format!("out.{extension}"));
    assert_eq!(sandbox.run(&format!("shlo run add.mlir '[1, 2]' 1 -o {name}")).exits(0).out, "");
    let stored = shlo::files::read(&sandbox.path(&name)).unwrap();
    assert_eq!(stored[0].as_stored().unwrap().as_slice(), Some(&[2.0f32, 3.0][..]));
}

#[test]
fn a_wider_input_needs_cast() {
    let sandbox = sandbox();
    sandbox.run("shlo run f64.mlir '[1, 2]' 0 -o x.npy").exits(0);
    let message = "error: argument 0 (x.npy): expected tensor<2xf32>, but got tensor<2xf64>; --cast converts it\n";
    assert_eq!(sandbox.run("shlo run add.mlir x.npy 1").exits(2).err, message);
    sandbox.run("shlo run add.mlir x.npy 1 --cast").exits(0).says("[2.0, 3.0]");
}

#[test]
fn random_inputs_depend_on_the_seed_alone() {
    let sandbox = sandbox();
    let [first, again, other] = [1, 1, 2]
        .map(|seed| sandbox.run(&format!("shlo run add.mlir --random --seed {seed}")).exits(0).out);
    assert_eq!(first, again);
    assert_ne!(first, other);
}

#[test]
fn trace_and_dump_show_each_value() {
    let sandbox = sandbox();
    let finished = sandbox.run("shlo run add.mlir 1 2 --trace --dump values").exits(0);
    assert!(
        finished.err.ends_with("%sum = stablehlo.add [3.0, 3.0] : tensor<2xf32>\n"),
        "{finished:?}"
    );
    let index: serde_json::Value =
        serde_json::from_str(&sandbox.read("values/index.json")).unwrap();
    assert_eq!(
        (&index["values"][0]["name"], &index["values"][0]["line"]),
        (&json!("%sum"), &json!(2))
    );
    sandbox.run("shlo run add.mlir values/000000_add.npy 0").exits(0).says("[3.0, 3.0]");
}

#[rstest]
#[case("run add.mlir 1", 2, "argument 1, a tensor<2xf32>, is missing")]
#[case("run add.mlir 1 2 3", 2, "has 2 arguments, but 3 came")]
#[case("run add.mlir 1 '[1, 2, 3]'", 2, "argument 1 (a literal)")]
#[case("run add.mlir 1 short.npy", 2, "short.npy: the file is truncated")]
#[case("run add.mlir 1 absent.npz", 2, "cannot read absent.npz")]
#[case("run absent.mlir", 2, "cannot read absent.mlir")]
#[case("run add.mlir 1 2 -o out.txt", 2, "must end in .npy, .npz or .safetensors")]
#[case("run add.mlir 1 2 --entry other", 2, "no function @other")]
#[case("run add.mlir 1 2 --repeat 0", 2, "--repeat")]
#[case("walk", 2, "unrecognized subcommand")]
#[case("run foreign.mlir 1 2", 3, "my.op")]
#[case("run large.mlir 1 2 --max-memory 100K", 4, "--max-memory")]
#[case("run endless.mlir --timeout 0.2", 4, "--timeout")]
fn a_failure_has_its_status_and_cause_in_text_and_json(
    #[case] line: &str,
    #[case] status: i32,
    #[case] cause: &str,
) {
    let finished = sandbox().run(&format!("shlo {line} --json")).exits(status);
    assert!(finished.err.starts_with("error") && finished.err.contains(cause), "{finished:?}");
    assert_eq!(finished.json()["status"], status);
    assert!(finished.json()["errors"][0]["message"].as_str().unwrap().contains(cause));
}

#[test]
fn a_long_message_is_clipped() {
    let finished =
        sandbox().run(&format!("shlo run add.mlir 1 2 --entry {}", "x".repeat(5000))).exits(2);
    assert!(finished.err.len() < 500 && finished.err.ends_with("--entry\n"), "{finished:?}");
}

#[rstest]
#[case("shlo --help", "Exit status:")]
#[case("shlo run --help", "Examples:")]
#[case("shlo --version", env!("CARGO_PKG_VERSION"))]
#[case("shlo completions bash", "--max-memory")]
fn help_goes_to_standard_output(#[case] line: &str, #[case] text: &str) {
    assert!(sandbox().run(line).exits(0).out.contains(text));
}

#[test]
fn a_grid_takes_and_gives_each_process_s_tensors_in_turn() {
    let exchange = r#"func.func @main(%x: tensor<2xf32>) -> tensor<2xf32> {
      %start = stablehlo.create_token : !stablehlo.token
      %fed, %read = "stablehlo.infeed"(%start) : (!stablehlo.token) -> (tensor<2xf32>, !stablehlo.token)
      %sum = stablehlo.add %x, %fed : tensor<2xf32>
      %written = "stablehlo.outfeed"(%sum, %read) : (tensor<2xf32>, !stablehlo.token) -> !stablehlo.token
      %other = "stablehlo.collective_permute"(%x) {source_target_pairs = dense<[[0, 1], [1, 0]]> : tensor<2x2xi64>}
        : (tensor<2xf32>) -> tensor<2xf32>
      return %other : tensor<2xf32>
    }"#;
    let sandbox = Sandbox::with(&[("add.mlir", ADD), ("exchange.mlir", exchange)]);
    sandbox.run("shlo run add.mlir 100 0 -o fed.npy").exits(0);
    let line = "shlo run exchange.mlir [1,2] [3,4] --replicas 2 --infeed fed.npy";
    let report =
        sandbox.run(&format!("{line} --infeed fed.npy --outfeed out.npz --json")).exits(0).json();
    assert_eq!(report["results"][0]["values"], json!([3.0, 4.0]));
    assert_eq!(report["results"][1]["values"], json!([1.0, 2.0]));
    let outfeed = shlo::files::read(&sandbox.path("out.npz")).unwrap();
    let outfeed: Vec<_> = outfeed.iter().map(|stored| stored.as_stored().unwrap()).collect();
    let expected = [[101.0f32, 102.0], [103.0, 104.0]]
        .map(|row| shlo::Tensor::from_slice(&[2], &row).unwrap());
    assert_eq!(outfeed, expected);

    sandbox.run(line).exits(4).says("infeed");
    sandbox.run(&format!("{line} --trace")).exits(2);
    sandbox.run("shlo run exchange.mlir [1,2] --replicas 2").exits(2).says("argument 1");
}
