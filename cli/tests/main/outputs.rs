//! No output replaces an input, another output, or a file that shlo did not write.

use std::fs;
use std::os::unix::fs::PermissionsExt;

use rstest::rstest;

use crate::conform::OWN;
use crate::sandbox::Sandbox;

const SQUARE: &str = r#"func.func @main(%x: tensor<2xf32>) -> tensor<2xf32> {
  %0 = stablehlo.multiply %x, %x : tensor<2xf32>
  %1 = interpreter.probe %0, probe_id = "ID" : tensor<2xf32>
  return %1 : tensor<2xf32>
}"#;
const SERVE: &str = r#"--runner 'sh -c "exec $SHLO serve"'"#;
const CONFORM: &str = "shlo conform --suite own --no-builtin";

fn sandbox() -> Sandbox {
    let plain = SQUARE.replace("interpreter.probe %0, probe_id = \"ID\"", "stablehlo.negate %0");
    let sandbox = Sandbox::with(&[
        ("program.mlir", &plain),
        ("probe.mlir", SQUARE),
        ("own/negate.yaml", OWN),
    ]);
    sandbox.run("shlo run program.mlir '[1, 2]' -o x.npy").exits(0);
    sandbox.run("shlo extract program.mlir x.npy --value %0 -o made").exits(0);
    fs::copy(sandbox.path("made/inputs.npz"), sandbox.path("inputs.npz")).unwrap();
    std::os::unix::fs::symlink("x.npy", sandbox.path("link.npy")).unwrap();
    sandbox
}

fn snapshot(sandbox: &Sandbox) -> String {
    sandbox.run("sh -c 'find . -type f -exec cksum {} + | sort'").exits(0).out
}

#[rstest]
#[case("run program.mlir x.npy -o x.npy")]
#[case("run program.mlir x.npy -o ./link.npy")]
#[case("run program.mlir x.npy --chrome-trace program.mlir")]
#[case("run program.mlir x.npy --infeed inputs.npz --outfeed inputs.npz")]
#[case("extract program.mlir inputs.npz --value %0 -o .")]
#[case("extract program.mlir --value %0 -o program.mlir")]
#[case("extract made/program.mlir made/inputs.npz --value %0 -o made")]
#[case("bisect program.mlir inputs.npz SERVE -o .")]
#[case("grad program.mlir -o program.mlir")]
#[case("opt program.mlir --elide-constants 1 -o program.mlir")]
#[case("validate program.mlir x.npy --results x.npy --html program.mlir")]
#[case("compare x.npy inputs.npz --html inputs.npz")]
#[case("conform --suite own --no-builtin --junit own/negate.yaml")]
fn an_output_that_would_replace_an_input_is_refused(#[case] line: &str) {
    let sandbox = sandbox();
    let before = snapshot(&sandbox);
    sandbox
        .run(&format!("shlo {}", line.replace("SERVE", SERVE)))
        .exits(2)
        .says("would replace the input");
    assert_eq!(snapshot(&sandbox), before);
}

#[rstest]
#[case("run program.mlir x.npy -o out.npy --chrome-trace ./out.npy", "", "two outputs")]
#[case("conform --op negate --junit out --html out", "", "two outputs")]
#[case("run program.mlir x.npy --dump d", "d/index.json", "not from an earlier run")]
#[case("run program.mlir x.npy --dump d", "d/000000_multiply.npy", "not from an earlier run")]
#[case("run probe.mlir x.npy --probe-dir d", "d/index.csv", "not from an earlier run")]
#[case("run probe.mlir x.npy --probe-dir d", "d/probe1.npy", "not from an earlier run")]
#[case("conform --op negate --export d", "d/negate.mlir", "not from an earlier run")]
#[case("extract program.mlir --value %0 -o d", "d/inputs.npz", "not from an earlier run")]
#[case("conform --op negate --write-xfail notes", "notes", "no case's name")]
fn other_files_are_not_replaced_either(
    #[case] line: &str,
    #[case] file: &str,
    #[case] cause: &str,
) {
    let sandbox = sandbox();
    if !file.is_empty() {
        sandbox.write(file, "mine");
    }
    let before = snapshot(&sandbox);
    sandbox.run(&format!("shlo {line}")).exits(2).says(cause);
    assert_eq!(snapshot(&sandbox), before);
}

#[test]
fn a_read_only_file_stays() {
    let sandbox = sandbox();
    sandbox.write("out.npy", "mine");
    fs::set_permissions(sandbox.path("out.npy"), fs::Permissions::from_mode(0o444)).unwrap();
    sandbox.run("shlo run program.mlir x.npy -o out.npy").exits(2).says("read-only");
    assert_eq!(sandbox.read("out.npy"), "mine");
}

#[test]
fn opt_may_simplify_in_place() {
    let sandbox = sandbox();
    sandbox.run("shlo opt program.mlir -o program.mlir").exits(0);
    sandbox.run("shlo run program.mlir '[1, 3]'").exits(0).says("[-1.0, -9.0]");
}

#[test]
fn a_run_leaves_nothing_of_an_earlier_one() {
    let sandbox = sandbox();
    let listing = |folder: &str| sandbox.run(&format!("ls -A {folder}")).out.replace('\n', " ");
    sandbox.run("shlo extract program.mlir --value %0 -o made").exits(0);
    assert_eq!(listing("made"), "program.mlir ");
    sandbox.run(&format!("shlo bisect program.mlir {SERVE} -o made")).exits(0);
    assert_eq!(listing("made"), "");

    sandbox.write("d/notes", "mine");
    sandbox.run("shlo run probe.mlir x.npy --dump d --probe-dir d").exits(0);
    sandbox.run("shlo run program.mlir x.npy --dump d --probe-dir d").exits(0);
    assert_eq!(listing("d"), "000000_multiply.npy 000001_negate.npy index.csv index.json notes ");
    (0..2).for_each(|_| drop(sandbox.run("shlo conform --op negate --export d").exits(0)));
}

#[rstest]
#[case("--junit /dev/stdout >> log")]
#[case("--junit log >> log")]
#[case("--junit /dev/fd/3 3>> log")]
fn a_report_is_added_to_a_log_that_the_shell_has_open(#[case] redirection: &str) {
    let sandbox = Sandbox::with(&[("log", "earlier\n")]);
    sandbox.run(&format!(r#"sh -c '"$SHLO" conform --op after_all {redirection}'"#)).exits(0);
    assert!(sandbox.read("log").starts_with("earlier\n<?xml"), "{}", sandbox.read("log"));
}

#[cfg(target_os = "linux")]
#[test]
fn one_output_that_fails_keeps_the_others_from_being_replaced() {
    let sandbox = sandbox();
    sandbox.write("out.npy", "earlier");
    sandbox.run("shlo run program.mlir x.npy -o out.npy --chrome-trace /dev/full").exits(4);
    assert_eq!(sandbox.read("out.npy"), "earlier");
}

#[rstest]
fn a_rewritten_list_keeps_comments_and_the_cases_that_did_not_run(
    #[values("", "--xfail list")] flag: &str,
) {
    let list = "# Our board.\n\nadd/*/f32   slow path\nnegate/two/*  # fixed soon\nnegate/one/f64: never ran\n";
    let own = OWN.replace("[-1, -0.0]", "[-1, 0]").replace("types: [i32]", "types: [i32, i8]");
    let sandbox = Sandbox::with(&[("own/negate.yaml", &own), ("list", list)]);
    sandbox.run(&format!("{CONFORM} --type f32,i32 {flag} --write-xfail list")).exits(1);
    let expected = "# shlo expected failures, version 2\n# Our board.\n\nadd/*/f32   slow path\n\
        negate/two/i8  # fixed soon\nnegate/one/f64: never ran\nnegate/one/f32  # result 0";
    assert!(sandbox.read("list").starts_with(expected), "{}", sandbox.read("list"));
}

#[test]
fn a_probes_name_stays_one_cell_of_text() {
    let sandbox = Sandbox::with(&[("p.mlir", &SQUARE.replace("ID", r#"=a,\"b\"\0Ac"#))]);
    (0..2).for_each(|_| drop(sandbox.run("shlo run p.mlir 1 --probe-dir d").exits(0)));
    assert_eq!(sandbox.read("d/index.csv"), "\"'=a,\"\"b\"\"\nc\",tensor<2xf32>,d/probe1.npy\n");
}
