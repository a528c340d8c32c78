//! An attribute is obeyed or refused, and one of the wrong type is an error.

use rstest::rstest;
use shlo_ops::ErrorKind::{self, Invalid, Unsupported};

use crate::support::{assert_gives, failure};

const DOT: &str = "%r = stablehlo.dot_general %x, %x, contracting_dims = [0] x [0] {ATTRIBUTE} : (T, T) -> tensor<f32>";
const COMPARE: &str = r#"%r = "stablehlo.compare"(%x, %x) {ATTRIBUTE} : (T, T) -> tensor<2xi1>"#;
const SORT: &str = r#"%r = "stablehlo.sort"(%x) <{ATTRIBUTE}> ({ ^bb0(%a: tensor<f32>, %b: tensor<f32>):
    %c = stablehlo.compare GT, %a, %b : (tensor<f32>, tensor<f32>) -> tensor<i1>
    stablehlo.return %c : tensor<i1> }) : (T) -> T"#;
const COMPOSITE: &str =
    r#"%r = stablehlo.composite "a.b" %x {decomposition = @f, ATTRIBUTE} : (T) -> T"#;
const CUSTOM_CALL: &str = "%r = stablehlo.custom_call @Sharding(%x) {ATTRIBUTE} : (T) -> T";
const OLD_DOT: &str =
    r#"%r = "stablehlo.dot_general"(%x, %x) {ATTRIBUTE} : (T, T) -> tensor<2x2xf32>"#;
const ADD: &str = r#"%r = "arith.addf"(%x, %x) <{ATTRIBUTE}> : (T, T) -> T"#;

fn with(op: &str, attribute: &str) -> String {
    let op = op
        .replace("ATTRIBUTE", attribute)
        .replace("(T", "(tensor<2xf32>")
        .replace(" T", " tensor<2xf32>");
    format!(
        "func.func private @f(%a: tensor<2xf32>) -> tensor<2xf32> {{ return %a : tensor<2xf32> }}
         func.func @main(%x: tensor<2xf32>) {{ {op}\n return }}"
    )
}

#[rstest]
#[case(COMPARE, "comparison_direction = #stablehlo<precision EQ>", Invalid)]
#[case(COMPARE, r#"comparison_direction = "EQ""#, Invalid)]
#[case(SORT, r#"is_stable = "yes""#, Invalid)]
#[case(SORT, "is_stable = 1 : i64", Invalid)]
#[case(COMPOSITE, r#"version = "x""#, Invalid)]
#[case(COMPOSITE, "composite_attributes = 3", Invalid)]
#[case(CUSTOM_CALL, "result_tilings = 3", Invalid)]
#[case(OLD_DOT, "dot_dimension_numbers = #stablehlo.gather<>", Invalid)]
#[case(SORT, "is_descending = true", Unsupported)]
#[case(DOT, "sparsity_config = #stablehlo.sparsity_config<lhs = 1>", Invalid)]
#[case(ADD, "roundingmode = 3 : i32", Unsupported)]
fn the_error_names_the_attribute(
    #[case] op: &str,
    #[case] attribute: &str,
    #[case] kind: ErrorKind,
) {
    let error = failure(&with(op, attribute), &[]);
    let name = attribute.split(' ').next().unwrap().replace("roundingmode", "toward_zero");
    assert!(error.kind() == kind && error.message().contains(&name), "{error}");
}

#[rstest]
#[case(r#"name = "dot.3""#)]
#[case("mhlo.note = #stablehlo<precision HIGH>")]
fn a_note_changes_nothing(#[case] attribute: &str) {
    assert_gives(&with(DOT, attribute), &["[1, 2]"], &[]);
}

/// The spacing of bf16 above 1 is 1/128, and its largest value is 3.3895314e38.
#[rstest]
#[case("to_nearest_even", "[1.0078125, -1.0078125, 1.0, inf, -inf, 0.0]")]
#[case("downward", "[1.0, -1.0078125, 1.0, 3.3895314e38, -inf, 0.0]")]
#[case("upward", "[1.0078125, -1.0, 1.0078125, inf, -3.3895314e38, 0x0001]")]
#[case("toward_zero", "[1.0, -1.0, 1.0, 3.3895314e38, -3.3895314e38, 0.0]")]
#[case("to_nearest_away", "[1.0078125, -1.0078125, 1.0078125, inf, -inf, 0.0]")]
fn truncf_obeys_its_rounding_mode(#[case] mode: &str, #[case] expected: &str) {
    let text = format!(
        "func.func @main(%x: tensor<6xf32>) -> tensor<6xbf16> {{
           %r = arith.truncf %x {mode} : tensor<6xf32> to tensor<6xbf16>
           return %r : tensor<6xbf16>
         }}"
    );
    assert_gives(
        &text,
        &["[1.005859375, -1.005859375, 1.00390625, 3.4e38, -3.4e38, 1e-44]"],
        &[expected],
    );
}

#[rstest]
#[case::one_of_four("4xf32", "040000000000803F")]
#[case::packed("2xi4", "0100000021")]
#[case::packed_booleans("8xi1", "0100000005")]
#[case::no_alignment("0xf32", "04")]
fn a_resource_must_hold_every_element(#[case] ty: &str, #[case] digits: &str) {
    let text = format!(
        "func.func @main() {{ %r = stablehlo.constant dense_resource<w> : tensor<{ty}>\n return }}
         {{-# dialect_resources: {{ builtin: {{ w: \"0x{digits}\" }} }} #-}}"
    );
    let error = failure(&text, &[]);
    assert!(error.kind() == Invalid && error.message().contains("resource `w`"), "{error}");
}
