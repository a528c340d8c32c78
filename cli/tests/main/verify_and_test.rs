//! `shlo verify` and `shlo test`.

use rstest::rstest;

use crate::sandbox::Sandbox;

const RIGHT: &str = "\
func.func @main() {
  %0 = stablehlo.constant dense<[[1, 2]]> : tensor<1x2xi32>
  %1 = stablehlo.transpose %0, dims = [1, 0] : (tensor<1x2xi32>) -> tensor<2x1xi32>
  check.expect_eq_const %1, dense<[[1], [2]]> : tensor<2x1xi32>
  return
}
";

fn wrong() -> String {
    RIGHT.replace("[[1], [2]]", "[[1], [3]]")
}

fn invalid() -> String {
    RIGHT.replace("[1, 0]", "[0, 0]")
}

#[test]
fn an_error_shows_its_label_and_its_line_in_the_whole_file() {
    let sandbox = Sandbox::with(&[("two.mlir", &format!("{RIGHT}\n// -----\n{}", invalid()))]);
    let finished = sandbox.run("shlo verify two.mlir").exits(2);
    let lines: Vec<_> = finished.err.lines().collect();
    assert!(lines[0].starts_with("error[transpose.C2]: "), "{finished:?}");
    assert!(
        lines[1].starts_with("  ┌─ two.mlir:11:") && lines[2].starts_with("11│   %1 = "),
        "{finished:?}"
    );
    assert_eq!(finished.out, "FAIL two.mlir:9\n1 passed, 1 failed\n");
}

#[rstest]
#[case::right("test", RIGHT.to_owned(), 0)]
#[case::wrong("test", wrong(), 1)]
#[case::invalid("test", invalid(), 2)]
#[case::a_later_chunk("test", format!("{RIGHT}// -----\n// -----\n{}", wrong()), 1)]
#[case::nothing("test", "// -----\n".to_owned(), 2)]
#[case::arguments("test", RIGHT.replace("main()", "main(%x: tensor<i1>)"), 2)]
#[case::runs_nothing("verify", wrong(), 0)]
#[case::dashes_in_one_program("verify", RIGHT.replace("  return", "// -------\nreturn"), 0)]
#[case::windows("verify", format!("\u{feff}{}", RIGHT.replace('\n', "\r\n")), 0)]
fn the_status_says_what_is_wrong(#[case] command: &str, #[case] text: String, #[case] status: i32) {
    Sandbox::with(&[]).run_with_input(&format!("shlo {command} -"), &text).exits(status);
}

#[test]
fn a_folder_is_searched_to_any_depth() {
    let sandbox =
        Sandbox::with(&[("t/a.mlir", RIGHT), ("t/deep/b.mlir", &wrong()), ("t/notes.txt", "?")]);
    let json = sandbox.run("shlo test t --json").exits(1).json();
    assert_eq!(
        [&json["passed"], &json["failed"], &json["cases"][1]["errors"][0]["line"]],
        [1, 1, 4]
    );
}

#[test]
fn probes_are_saved_only_on_request() {
    let probe = "%2 = interpreter.probe %1, probe_id = \"p\" : tensor<2x1xi32>\n return";
    let sandbox = Sandbox::with(&[("a.mlir", &RIGHT.replace("return", probe))]);
    sandbox.run("shlo test a.mlir").exits(0);
    assert_eq!(sandbox.names(), ["a.mlir"]);
    sandbox.run("shlo test a.mlir --probe-dir probes").exits(0);
    assert!(sandbox.read("probes/index.csv").starts_with("p,tensor<2x1xi32>,probes"));
}
