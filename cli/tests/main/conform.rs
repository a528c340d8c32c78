//! `shlo conform` on shlo itself: choosing cases, judging and reports.

use rstest::rstest;

use crate::sandbox::Sandbox;

/// `one` and `two` pass, until a test changes them.
pub const OWN: &str = "\
version: 1
op: negate
vectors:
  - name: one
    source: formula
    types: [f32]
    operands: ['tensor<2x$T> = [1, 0]']
    results: ['tensor<2x$T> = [-1, -0.0]']
  - name: two
    source: formula
    types: [i32]
    operands: ['tensor<$T> = 2']
    results: ['tensor<$T> = -2']
  - name: changes_type
    breaks: negate.C1
    operands: [tensor<f32>]
    results: [tensor<f64>]
";
const CONFORM: &str = "shlo conform --suite own --no-builtin";

fn failing() -> Sandbox {
    Sandbox::with(&[("own/negate.yaml", &OWN.replace("[-1, -0.0]", "[-1, 0]"))])
}

#[test]
fn a_failure_shows_the_difference_and_a_command_that_repeats_it() {
    let sandbox = failing();
    let expected = "\
FAIL negate/one/f32
  | result 0: 1 of 2 elements wrong, first at [1]: expected 0.0, but got -0.0
  rerun: shlo conform --suite own --case negate/one/f32

Failures by op:
  negate                          1  f32
2 passed, 1 failed, 0 unsupported (portable profile) on shlo
";
    assert_eq!(sandbox.run(CONFORM).exits(1).out, expected);
    sandbox
        .run("shlo conform --suite own --case negate/one/f32")
        .exits(1)
        .says("0 passed, 1 failed");
}

#[rstest]
#[case("--type i32", "negate/two/i32\n")]
#[case("--tag invalid", "negate/changes_type\n")]
#[case("--skip-tag invalid --case '*/t*'", "negate/two/i32\n")]
#[case("--op stablehlo.negate --shard 1/2", "negate/one/f32\nnegate/changes_type\n")]
#[case("--runner unused", "negate/one/f32\nnegate/two/i32\n")]
#[case("--runner unused --invalid --shard 3/3", "negate/changes_type\n")]
fn filters_choose_the_cases(#[case] flags: &str, #[case] names: &str) {
    assert_eq!(failing().run(&format!("{CONFORM} --list {flags}")).exits(0).out, names);
}

#[rstest]
#[case("--op negat", "--op negat matches no case")]
#[case("--type i32 --tag invalid", "no case passes all the filters")]
#[case("--shard 0/2", "I from 1 to N")]
#[case("--xfail absent.txt", "cannot read absent.txt")]
#[case("--junit absent/out.xml", "there is no folder absent")]
#[case("--runner ./absent", "cannot start the runner `./absent`")]
fn a_slip_in_the_flags_is_bad_usage(#[case] flags: &str, #[case] cause: &str) {
    failing().run(&format!("{CONFORM} {flags}")).exits(2).says(cause);
}

#[test]
fn expected_failures_pass_the_run_until_they_pass() {
    let sandbox = failing();
    sandbox.write(
        "old.txt",
        "\u{feff}negate/one/*  # loses a sign\r\nnegate/two/i32\r\nabs/*  # not run\r\n",
    );
    sandbox
        .run(&format!("{CONFORM} --xfail old.txt --write-xfail new.txt"))
        .exits(1)
        .says("UNEXPECTED PASS negate/two/i32");
    assert_eq!(
        sandbox.read("new.txt"),
        "# shlo expected failures, version 2\nnegate/one/*  # loses a sign\nabs/*  # not run\n"
    );
    sandbox.run(&format!("{CONFORM} --xfail new.txt")).exits(0).says("1 failed as expected");
}

#[test]
fn shards_merge_into_the_whole() {
    let sandbox = failing();
    sandbox.run(&format!("{CONFORM} --shard 1/2 --report 1.json")).exits(1);
    sandbox.run(&format!("{CONFORM} --shard 2/2 --report 2.json")).exits(0);
    let json =
        sandbox.run("shlo conform --merge 1.json 2.json --json --junit out.xml").exits(1).json();
    assert_eq!([&json["passed"], &json["failed"], &json["unsupported"]], [2, 1, 0]);
    assert!(sandbox.read("out.xml").contains(r#"<testsuite name="negate" tests="3" failures="1""#));
    sandbox.run("shlo conform --merge 2.json").exits(2).says("shard 1/2 is missing");
    sandbox.run("shlo conform --merge 1.json 2.json 2.json").exits(2).says("more than one report");
}

const SINE: &str = "\
version: 1
op: sine
vectors:
  - {name: one, source: mpmath, operands: ['tensor<2xf32> = [1, inf]'], results: ['tensor<2xf32> ~ [0.84147096, nan]']}
";

const MODULUS: &str = "\
version: 1
op: abs
vectors:
  - {name: inexact, source: mpmath, operands: ['tensor<complex<f32>> = (3, 4)'], results: ['tensor<f32> ~ 5.0000005']}
";

const DOT: &str = "\
version: 1
op: dot
vectors:
  - {name: cancels, source: formula, operands: ['tensor<3xf32> = [1e8, 1, -1e8]', 'tensor<3xf32> = 1'], results: ['tensor<f32> ~ 1']}
";

#[rstest]
#[case::exact(OWN.to_owned(), 0)]
#[case::wrong_integer(OWN.replace("= -2", "= -3"), 1)]
#[case::wrong_zero(OWN.replace("-0.0", "0"), 1)]
#[case::within_a_bound(OWN.replace("-0.0]", "0.5] +- [0, 0.5]"), 0)]
#[case::beyond_a_bound(OWN.replace("-0.0]", "0.5] +- [0.5, 0]"), 1)]
#[case::within_the_profile(SINE.replace("0.84147096", "0.8414711"), 0)]
#[case::beyond_the_profile(SINE.replace("0.84147096", "0.841472"), 1)]
#[case::not_nan(SINE.replace("nan", "0"), 1)]
#[case::complex_modulus(MODULUS.to_owned(), 0)]
#[case::real_modulus(MODULUS.replace("complex<f32>> = (3, 4)", "f32> = 5"), 1)]
#[case::cancellation(DOT.to_owned(), 0)]
#[case::beyond_any_order(DOT.replace("~ 1", "~ 100"), 1)]
fn an_exported_program_judges_as_the_suite_does(#[case] vectors: String, #[case] status: i32) {
    let sandbox = Sandbox::with(&[("own/vectors.yaml", &vectors)]);
    sandbox.run(CONFORM).exits(status);
    sandbox.run(&format!("{CONFORM} --export out")).exits(0);
    sandbox.run("shlo test out").exits(status);
}
