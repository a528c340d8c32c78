//! A full disk, a closed pipe and Ctrl-C.

use std::io::Read;
use std::os::unix::process::ExitStatusExt;
use std::process::Child;

use rstest::rstest;

use crate::runners::{sandbox, wait_for, wait_until_gone};
use crate::sandbox::{Finished, Sandbox};

const IOTA: &str = "\
func.func @main() -> tensor<100000xf32> {
  %0 = stablehlo.iota dim = 0 : tensor<100000xf32>
  return %0 : tensor<100000xf32>
}";

/// shlo leaves a signal ignored, as it is if the tests run under `nohup` or in the background.
fn start(sandbox: &Sandbox, arguments: &str) -> Child {
    let shlo = env!("CARGO_BIN_EXE_shlo");
    sandbox.command(&format!("env --default-signal {shlo:?} {arguments}")).spawn().unwrap()
}

#[rstest]
fn a_write_that_fails_leaves_the_earlier_file(
    #[values("out.npy", "out.npz", "out.safetensors")] name: &str,
) {
    let sandbox = Sandbox::with(&[("iota.mlir", IOTA), (name, "earlier")]);
    let finished = sandbox
        .run(&format!(r#"sh -c 'ulimit -f 8; exec "$SHLO" run iota.mlir -o {name}'"#))
        .exits(4);
    assert_eq!(finished.err, format!("error: cannot write {name}: File too large\n"));
    assert_eq!(
        (sandbox.names(), &*sandbox.read(name)),
        (vec!["iota.mlir".to_owned(), name.to_owned()], "earlier")
    );
}

#[rstest]
#[case::program("opt constant.mlir -o a")]
#[case::reports("conform --op negate --write-xfail a --junit b --html c")]
#[case::export("conform --op after_all,convert --export .")]
#[case::reproducer("extract constant.mlir --value %0 -o .")]
fn a_full_disk_changes_none_of_a_commands_files(#[case] line: &str) {
    let iota = "iota dim = 0";
    let constant = IOTA.replace(iota, &format!("constant dense<{:?}>", Vec::from_iter(0..5000)));
    let constant = constant.replace("100000", "5000");
    let names = ["a", "after_all.mlir", "b", "c", "program.mlir"];
    let sandbox = Sandbox::with(&["a", "b", "c"].map(|name| (name, "# earlier")));
    sandbox.write("constant.mlir", constant);
    sandbox.write("iota.mlir", IOTA);
    sandbox.run("shlo conform --op after_all --export .").exits(0);
    sandbox.run("shlo extract iota.mlir --value %0 -o .").exits(0);
    let (before, texts) = (sandbox.names(), names.map(|name| sandbox.read(name)));
    sandbox
        .run(&format!(r#"sh -c 'ulimit -f 4; exec "$SHLO" {line}'"#))
        .exits(4)
        .says("File too large");
    assert_eq!(sandbox.names(), before);
    assert_eq!(names.map(|name| sandbox.read(name)), texts);
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_behind_standard_output_is_an_error() {
    let sandbox = Sandbox::with(&[("iota.mlir", IOTA)]);
    sandbox.run(r#"sh -c 'exec "$SHLO" run iota.mlir > /dev/full'"#).exits(4).says("No space left");
}

/// The second report goes to a pipe that nobody reads, so the first is still unfinished.
#[rstest]
fn a_signal_removes_an_unfinished_file(#[values(1, 2, 15)] signal: i32) {
    let sandbox = Sandbox::with(&[("out.xml", "earlier")]);
    sandbox.run("mkfifo pipe").exits(0);
    let mut child = start(&sandbox, "conform --op after_all --junit out.xml --html pipe");
    wait_for(|| sandbox.names().len() == 3);
    sandbox.run(&format!("sh -c 'kill -{signal} {}'", child.id())).exits(0);
    assert_eq!(child.wait().unwrap().signal(), Some(signal));
    assert_eq!(sandbox.names(), ["out.xml", "pipe"]);
    assert_eq!(sandbox.read("out.xml"), "earlier");
}

#[test]
fn an_interrupt_ends_a_command_whose_output_nobody_reads() {
    let sandbox = Sandbox::with(&[("iota.mlir", &IOTA.replace("100000", "60000"))]);
    let mut child = start(&sandbox, "run iota.mlir --json");
    child.stdout.as_mut().unwrap().read_exact(&mut [0]).unwrap();
    sandbox.run(&format!("sh -c 'kill -INT {}'", child.id())).exits(0);
    assert_eq!(child.wait().unwrap().signal(), Some(2));
}

#[test]
fn a_closed_pipe_ends_the_command_quietly() {
    let sandbox = Sandbox::with(&[("iota.mlir", IOTA)]);
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let output = sandbox.command("shlo run iota.mlir").stdout(writer).output().unwrap();
    assert_eq!(Finished::from(output).exits(4).err, "");
}

#[rstest]
fn a_signal_ends_the_runner(#[values(1, 2)] signal: i32) {
    let sandbox = sandbox("wait");
    let mut child =
        start(&sandbox, "conform --suite own --no-builtin --runner 'sh runner.sh' --junit out.xml");
    wait_for(|| sandbox.path("asked").exists());
    sandbox.run(&format!("sh -c 'kill -{signal} {}'", child.id())).exits(0);
    assert_eq!(child.wait().unwrap().signal(), Some(signal));
    wait_until_gone(&sandbox);
}

/// The second input is a pipe, so shlo has mapped the first, and not yet read it, when it opens that.
#[test]
fn an_input_that_is_cut_short_during_the_run_is_an_error() {
    let negate =
        "func.func @main(%x: tensor<1000000xf32>, %y: tensor<100000xf32>) -> tensor<1000000xf32> {
      %0 = stablehlo.negate %x : tensor<1000000xf32>
      return %0 : tensor<1000000xf32>
    }";
    let large = IOTA.replace("100000", "1000000");
    let sandbox =
        Sandbox::with(&[("small.mlir", IOTA), ("large.mlir", &large), ("p.mlir", negate)]);
    sandbox.run("shlo run small.mlir -o small.npy").exits(0);
    sandbox.run("shlo run large.mlir -o x.npy").exits(0);
    sandbox.run("mkfifo pipe.npy").exits(0);
    let child = sandbox.command("shlo run p.mlir x.npy pipe.npy -o out.npy").spawn().unwrap();
    sandbox.run("sh -c '{ : > x.npy; cat small.npy; } > pipe.npy'").exits(0);
    Finished::from(child.wait_with_output().unwrap()).exits(4).says("truncated");
    assert!(!sandbox.path("out.npy").exists());
}

#[test]
fn an_interrupted_conformance_run_writes_what_ran() {
    let runner = r#"n=0; while read -r request; do n=$((n + 1)); [ $n = 4 ] && { touch stuck; sleep 60; }; printf '%s\n' "$request"; done | "$SHLO" serve"#;
    let sandbox = Sandbox::with(&[("runner.sh", runner)]);
    let mut child = sandbox
        .command("shlo conform --op negate --runner 'sh runner.sh' --report r.json --html r.html")
        .spawn()
        .unwrap();
    while !sandbox.path("stuck").exists() {
        std::thread::sleep(std::time::Duration::from_millis(10));
    }
    sandbox.run(&format!("sh -c 'kill -INT {}'", child.id())).exits(0);
    assert!(!child.wait().unwrap().success());
    let report: serde_json::Value = serde_json::from_str(&sandbox.read("r.json")).unwrap();
    assert_eq!((&report["passed"], &report["success"]), (&3.into(), &false.into()), "{report}");
    assert!(report["partial"].as_u64() > Some(10));
}
