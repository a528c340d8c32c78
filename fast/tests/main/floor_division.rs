//! A quotient or a remainder that is corrected to round down becomes a shift or a mask, and no look-alike does.

use rstest::rstest;

use crate::random_groups::{function, splat};
use crate::support::{assert_backends_agree, assert_gives, assert_taken, tunings};

/// `x // divisor` and `x % divisor` as JAX spells them, with the `changes` to its text.
fn program(element: &str, len: usize, divisor: i32, changes: &[(&str, &str)]) -> String {
    let (ty, mask) = (format!("tensor<{len}x{element}>"), format!("tensor<{len}xi1>"));
    let compared = format!(": ({ty}, {ty}) -> {mask}");
    let constants = [("%y", divisor), ("%other", 4), ("%zero", 0), ("%one", 1)];
    let ops = format!(
        "{}
         %moved = stablehlo.reverse %x, dims = [0] : {ty}
         %q = stablehlo.divide %x, %y : {ty}
         %r = stablehlo.remainder %x, %y : {ty}
         %x_sign = stablehlo.sign %x : {ty}
         %y_sign = stablehlo.sign %y : {ty}
         %unlike = stablehlo.compare NE, %x_sign, %y_sign {compared}
         %inexact = stablehlo.compare NE, %r, %zero {compared}
         %lowers = stablehlo.and %unlike, %inexact : {mask}
         %lower = stablehlo.subtract %q, %one : {ty}
         %quotient = stablehlo.select %lowers, %lower, %q : {mask}, {ty}
         %r_below = stablehlo.compare LT, %r, %zero {compared}
         %y_below = stablehlo.compare LT, %y, %zero {compared}
         %differ = stablehlo.compare NE, %r_below, %y_below : ({mask}, {mask}) -> {mask}
         %raises = stablehlo.and %differ, %inexact : {mask}
         %higher = stablehlo.add %r, %y : {ty}
         %remainder = stablehlo.select %raises, %higher, %r : {mask}, {ty}",
        constants.map(|(name, value)| splat(name, value, &ty)).join("\n")
    );
    let ops = changes.iter().fold(ops, |ops, (old, new)| {
        assert!(ops.contains(old), "{old}");
        ops.replace(old, new)
    });
    function(&[("%x", &ty)], &ops, &[("%quotient", &ty), ("%remainder", &ty)]).text
}

#[test]
fn they_round_down() {
    let expected = ["[-16, -2, -1, -1, 0, 0, 1, 15]", "[0, 7, 0, 7, 0, 7, 0, 7]"];
    assert_gives(&program("i8", 8, 8, &[]), &["[-128, -9, -8, -1, 0, 7, 8, 127]"], &expected);
    assert_taken(tunings()[0], "floor_division");
}

#[rstest]
fn any_divisor_keeps_its_bits(#[values("i8", "i32", "i64")] element: &str) {
    for divisor in [-128, -4, -1, 0, 1, 2, 3, 16, 64] {
        assert_backends_agree(&program(element, 200, divisor, &[]), divisor as u64);
    }
    assert_taken(tunings()[0], "floor_division");
}

#[rstest]
#[case::no_test_of_the_remainder("and %unlike, %inexact", "and %unlike, %unlike")]
#[case::sign_of_another("sign %x", "sign %moved")]
#[case::remainder_of_another("remainder %x, %y", "remainder %moved, %y")]
#[case::remainder_by_another("remainder %x, %y", "remainder %x, %other")]
#[case::corrects_another("subtract %q, %one", "subtract %r, %one")]
#[case::corrects_upwards("subtract %q, %one", "add %q, %one")]
#[case::adds_another("add %r, %y", "add %r, %other")]
#[case::compares_with_one("NE, %r, %zero", "NE, %r, %one")]
#[case::compares_with_the_divisor("NE, %x_sign, %y_sign", "NE, %x, %y_sign")]
#[case::the_other_way("LT, %r, %zero", "GT, %r, %zero")]
fn a_look_alike_keeps_its_bits(#[case] old: &str, #[case] new: &str) {
    assert_backends_agree(&program("i32", 200, 8, &[(old, new)]), 1);
}
