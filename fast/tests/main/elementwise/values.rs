//! Corners that the spec leaves open, narrow types, and the ops that have no vectors.

use rstest::rstest;
use shlo_ops::ErrorKind;

use super::{comparison, one_op};
use crate::support::{assert_gives, failure};

#[rstest]
#[case::by_zero("divide", "3xi8", &["[5, -128, -7]", "[0, -1, 2]"], "[-1, -128, -3]")]
#[case::unsigned_by_zero("divide", "1xui4", &["[5]", "[0]"], "[15]")]
#[case::by_zero("remainder", "3xi8", &["[5, -128, -7]", "[0, -1, 2]"], "[5, 0, -1]")]
#[case::fractional("power", "5xi32", &["[2, -1, -1, 0, 1]", "[-1, -1, -2, -1, -9]"], "[0, -1, 1, 0, 1]")]
#[case::wraps("power", "2xi32", &["[2, 3]", "[64, 21]"], "[0, 1870418611]")]
#[case::too_far("shift_left", "3xi4", &["[1, 1, 1]", "[3, 4, -1]"], "[-8, 0, 0]")]
#[case::too_far("shift_right_logical", "2xi4", &["[-1, -1]", "[1, 4]"], "[7, 0]")]
#[case::too_far("shift_right_arithmetic", "3xui4", &["[8, 8, 7]", "[1, 9, 9]"], "[12, 15, 0]")]
#[case::beyond_32_bits("shift_left", "1xi64", &["[1]", "[4294967297]"], "[0]")]
#[case::narrow("popcnt", "2xi4", &["[-1, 5]"], "[4, 2]")]
#[case::narrow("count_leading_zeros", "3xi4", &["[-1, 1, 0]"], "[0, 3, 4]")]
#[case::keeps_a_payload("negate", "2xbf16", &["[0x7F81, 0.0]"], "[0xFF81, -0.0]")]
#[case::unsigned_zero("negate", "2xf8E4M3FNUZ", &["[0.0, 1.0]"], "[0.0, -1.0]")]
#[case::zeros("maximum", "3xf32", &["[-0.0, 0.0, 1.0]", "[0.0, -0.0, nan]"], "[0.0, 0.0, nan]")]
#[case::zeros("minimum", "3xf32", &["[-0.0, 0.0, nan]", "[0.0, -0.0, 1.0]"], "[-0.0, -0.0, nan]")]
// The f32 results are ties in these types; the exact ones are not.
#[case::rounds_once("chlo.bessel_i1e", "1xbf16", &["[0x0003]"], "[0x0001]")]
#[case::rounds_once("exponential", "1xf16", &["[0x1F79]"], "[0x3C07]")]
#[case::rounds_once("atan2", "1xf16", &["[0x0003]", "[2.0]"], "[0x0001]")]
#[case::f32("chlo.next_after", "4xf32", &["[1.0, 0.0, 0x80000001, inf]", "[0.0, -1.0, 1.0, 0.0]"], "[0x3F7FFFFF, 0x80000001, -0.0, 0x7F7FFFFF]")]
#[case::f64("chlo.next_after", "3xf64", &["[1.0, -1.0, 0.0]", "[2.0, 0.0, -0.0]"], "[0x3FF0000000000001, 0xBFEFFFFFFFFFFFFF, -0.0]")]
#[case::unsigned("chlo.mulhi", "1xui64", &["[18446744073709551615]"; 2], "[18446744073709551614]")]
#[case::signed("chlo.mulhi", "2xi4", &["[-8, -1]", "[-8, 1]"], "[4, -1]")]
#[case::complex("chlo.conj", "1xcomplex<f32>", &["[(1.0, 0.0)]"], "[(1.0, -0.0)]")]
fn gives(#[case] op: &str, #[case] ty: &str, #[case] operands: &[&str], #[case] expected: &str) {
    assert_gives(&one_op(op, "", &vec![ty; operands.len()], ty), operands, &[expected]);
}

#[rstest]
#[case("LT", "[true, false, true, false]")]
#[case("EQ", "[false, true, false, false]")]
fn the_total_order_tells_zeros_and_nans_apart(#[case] direction: &str, #[case] expected: &str) {
    let text = one_op("compare", &comparison(direction, "TOTALORDER"), &["4xf16"; 2], "4xi1");
    assert_gives(&text, &["[-0.0, nan, 0x7E00, nan]", "[0.0, nan, 0x7E01, inf]"], &[expected]);
}

#[rstest]
#[case::ignores_the_imaginary_part(
    "2xcomplex<f32>",
    "2xi1",
    "[(0.0, 1.0), (2.0, 0.0)]",
    "[false, true]"
)]
#[case::keeps_the_sign_of_nan("2xbf16", "2xf32", "[0xFFC1, 0x7F81]", "[0xFFC00000, 0x7FC00000]")]
#[case::saturates_i4("5xf32", "5xi4", "[-7.9, 7.9, -8.5, inf, nan]", "[-7, 7, -8, 7, 0]")]
#[case::saturates_ui8("5xf32", "5xui8", "[-0.9, -3.0, 254.9, 1e30, nan]", "[0, 0, 254, 255, 0]")]
#[case::saturates_i16("3xf64", "3xi16", "[-32767.5, -inf, 4e4]", "[-32767, -32768, 32767]")]
#[case::saturates_i32(
    "4xf32",
    "4xi32",
    "[2147483520.0, 2147483648.0, -3e9, -1.5]",
    "[2147483520, 2147483647, -2147483648, -1]"
)]
#[case::saturates_ui32(
    "3xf64",
    "3xui32",
    "[4294967294.9, 5e9, -1.0]",
    "[4294967294, 4294967295, 0]"
)]
#[case::saturates_ui64("3xf32", "3xui64", "[1e30, -1.0, nan]", "[18446744073709551615, 0, 0]")]
#[case::adds_an_imaginary_zero(
    "2xf32",
    "2xcomplex<f32>",
    "[-0.0, 2.5]",
    "[(-0.0, 0.0), (2.5, 0.0)]"
)]
fn convert(#[case] from: &str, #[case] to: &str, #[case] operand: &str, #[case] expected: &str) {
    assert_gives(&one_op("convert", "", &[from], to), &[operand], &[expected]);
}

#[rstest]
#[case("1xui32", "1x4xui8", "[0x04030201]", "[[1, 2, 3, 4]]")]
#[case("2xi4", "ui8", "[1, -2]", "0xE1")]
#[case("ui4", "4xi1", "3", "[true, true, false, false]")]
#[case("1xi4", "1xf4E2M1FN", "[-1]", "[-6.0]")]
fn a_bitcast_puts_low_bits_first(
    #[case] from: &str,
    #[case] to: &str,
    #[case] operand: &str,
    #[case] expected: &str,
) {
    assert_gives(&one_op("bitcast_convert", "", &[from], to), &[operand], &[expected]);
}

#[rstest]
#[case::numpy("chlo.broadcast_add", "", &["2x1xi32", "2xi32"], "2x2xi32", &["[[10], [20]]", "[1, 2]"], "[[11, 12], [21, 22]]")]
#[case::explicit("chlo.broadcast_subtract", "broadcast_dimensions = array<i64: 0>", &["2xi32", "2x2xi32"], "2x2xi32", &["[10, 20]", "[[1, 2], [3, 4]]"], "[[9, 8], [17, 16]]")]
#[case::compare("chlo.broadcast_compare", "comparison_direction = #chlo<comparison_direction LT>", &["i32", "2xi32"], "2xi1", &["1", "[1, 2]"], "[false, true]")]
#[case::select("chlo.broadcast_select", "", &["2xi1", "i32", "1xi32"], "2xi32", &["[true, false]", "1", "[2]"], "[1, 2]")]
#[case::dynamic("chlo.broadcast_multiply", "", &["?x?xi32", "?xi32"], "2x2xi32", &["[[2], [3]]", "[1, 10]"], "[[2, 20], [3, 30]]")]
#[case::like("chlo.constant_like", "value = 1.5 : f32", &["?xi32"], "?xf32", &["[0, 0]"], "[1.5, 1.5]")]
#[case::complex_like("chlo.constant_like", "value = #complex.number<:f32 1.0, 2.0> : complex<f32>", &["1xi32"], "1xcomplex<f32>", &["[0]"], "[(1.0, 2.0)]")]
fn operands_broadcast(
    #[case] op: &str,
    #[case] attributes: &str,
    #[case] types: &[&str],
    #[case] result: &str,
    #[case] operands: &[&str],
    #[case] expected: &str,
) {
    assert_gives(&one_op(op, attributes, types, result), operands, &[expected]);
}

#[rstest]
#[case(one_op("chlo.broadcast_add", "", &["2xf32", "3xf32"], "3xf32"), ErrorKind::Invalid, "sizes 2 and 3 must be equal")]
#[case(one_op("compare", &comparison("LT", "UNSIGNED"), &["i32"; 2], "i1"), ErrorKind::Invalid, "compare_type must be SIGNED for i32")]
#[case(one_op("bitcast_convert", "", &["3xi8"], "i32"), ErrorKind::Invalid, "must have size 4")]
#[case(one_op("remainder", "", &["complex<f32>"; 2], "complex<f32>"), ErrorKind::Unsupported, "does not define")]
fn is_refused(#[case] text: String, #[case] kind: ErrorKind, #[case] reason: &str) {
    let error = failure(&text, &[]);
    assert_eq!(error.kind(), kind);
    assert!(error.to_string().contains(reason), "{error}");
}
