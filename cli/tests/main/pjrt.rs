//! PJRT plugins that cannot be used, or break down. The Python tests have one that works.

use rstest::rstest;

use crate::sandbox::{Finished, Sandbox};

fn conform(fault: &str, flags: &str) -> Finished {
    let sandbox =
        Sandbox::with(&[("toy.c", include_str!("../data/test_pjrt.c")), ("other.c", "int other;")]);
    sandbox.run("cc -shared -fPIC toy.c -o toy.so").exits(0);
    sandbox.run("cc -shared -fPIC other.c -o other.so").exits(0);
    let line = format!(
        "shlo conform --case negate/ordinary/i8 --case negate/ordinary/f32 --timeout 2 --pjrt {flags}"
    );
    sandbox.command(&line).env("FAULT", fault).output().unwrap().into()
}

#[rstest]
#[case("", "missing.so", 2, "cannot load the PJRT plugin missing.so")]
#[case("", "toy.c", 2, "cannot load the PJRT plugin toy.c")]
#[case("", "other.so", 2, "no function GetPjrtApi")]
#[case("major", "toy.so", 2, "version 1.81 of the PJRT API")]
#[case("", "toy.so --pjrt-device 1", 2, "there is no device 1")]
#[case("", "toy.so --pjrt-option count", 2, "NAME=VALUE")]
#[case("crash at once", "toy.so", 4, "cannot load the PJRT plugin toy.so")]
fn a_plugin_that_cannot_start_is_explained(
    #[case] fault: &str,
    #[case] flags: &str,
    #[case] status: i32,
    #[case] cause: &str,
) {
    conform(fault, flags).exits(status).says(cause);
}

#[rstest]
#[case("crash", "SIGSEGV")]
#[case("abort", "SIGABRT")]
#[case("hang", "timed out")]
fn a_breakdown_fails_one_case(#[case] fault: &str, #[case] cause: &str) {
    conform(fault, "toy.so")
        .exits(1)
        .says(cause)
        .says("1 failed, 1 unsupported")
        .says("toy (PJRT 0.81)");
}
