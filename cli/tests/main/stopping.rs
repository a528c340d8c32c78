//! A full disk, a closed pipe and Ctrl-C.

use std::os::unix::process::ExitStatusExt;

use rstest::rstest;

use crate::runners::{sandbox, wait_for, wait_until_gone};
use crate::sandbox::{Finished, Sandbox};

const IOTA: &str = "\
func.func @main() -> tensor<100000xf32> {
  %0 = stablehlo.iota dim = 0 : tensor<100000xf32>
  return %0 : tensor<100000xf32>
}";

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

#[test]
fn a_closed_pipe_ends_the_command_quietly() {
    let sandbox = Sandbox::with(&[("iota.mlir", IOTA)]);
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let output = sandbox.command("shlo run iota.mlir").stdout(writer).output().unwrap();
    assert_eq!(Finished::from(output).exits(4).err, "");
}

#[test]
fn an_interrupt_ends_the_runner_and_writes_no_report() {
    let sandbox = sandbox("wait");
    let mut child = sandbox
        .command("shlo conform --suite own --no-builtin --runner 'sh runner.sh' --junit out.xml")
        .spawn()
        .unwrap();
    wait_for(|| sandbox.path("asked").exists());
    sandbox.run(&format!("sh -c 'kill -INT {}'", child.id())).exits(0);
    assert_eq!(child.wait().unwrap().signal(), Some(2));
    wait_until_gone(&sandbox);
    assert!(!sandbox.path("out.xml").exists());
}
