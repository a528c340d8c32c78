//! `dot_general`, `dot`, the einsums and `ragged_dot`.

use proptest::prelude::*;
use rstest::rstest;
use shlo_ops::Tensor;

use crate::support::*;

/// A program of one op on `types`, written `"2x3xf32, 3xf32 -> 2xf32"`.
pub fn one_op(name: &str, attributes: &str, types: &str) -> String {
    let tensors =
        |list: &str| list.split(", ").map(|ty| format!("tensor<{ty}>")).collect::<Vec<_>>();
    let (operands, results) = types.split_once(" -> ").unwrap();
    let (operands, results) = (tensors(operands), tensors(results));
    let names =
        |prefix: &str, count| (0..count).map(|i| format!("%{prefix}{i}")).collect::<Vec<_>>();
    let (inputs, outputs) = (names("a", operands.len()), names("r", results.len()).join(", "));
    let arguments: Vec<_> =
        inputs.iter().zip(&operands).map(|(name, ty)| format!("{name}: {ty}")).collect();
    let [arguments, inputs, operands, results] =
        [arguments, inputs, operands, results].map(|list| list.join(", "));
    format!(
        "func.func @main({arguments}) -> ({results}) {{
           {outputs} = \"{name}\"({inputs}) {{{attributes}}} : ({operands}) -> ({results})
           return {outputs} : {results}
         }}"
    )
}

/// `2x3xf32`.
pub fn spelt(shape: &[usize], element: &str) -> String {
    shape.iter().map(|size| format!("{size}x")).chain([element.to_owned()]).collect()
}

/// Operand and result types that take each path through the conversions.
pub fn element_types() -> impl Strategy<Value = (&'static str, &'static str)> {
    const OTHERS: [(&str, &str); 14] = [
        ("f64", "f64"),
        ("f32", "f64"),
        ("f32", "bf16"),
        ("bf16", "bf16"),
        ("f16", "f32"),
        ("f8E4M3FN", "f8E4M3FN"),
        ("i8", "i32"),
        ("ui8", "ui8"),
        ("i4", "i4"),
        ("i8", "f32"),
        ("ui32", "ui32"),
        ("i16", "i64"),
        ("i1", "i1"),
        ("complex<f32>", "complex<f32>"),
    ];
    prop_oneof![Just(("f32", "f32")), prop::sample::select(&OTHERS[..])]
}

/// A `dot_general` whose operands have their batch, own and two contracting dimensions in `orders`.
fn shuffled_dot(
    [b, m, n, k, l]: [usize; 5],
    orders: &[Vec<usize>; 2],
    (from, to): (&str, &str),
) -> String {
    let [lhs, rhs] = [(m, &orders[0]), (n, &orders[1])].map(|(own, order)| {
        let mut shape = [0; 4];
        order.iter().zip([b, own, k, l]).for_each(|(&dimension, size)| shape[dimension] = size);
        spelt(&shape, from)
    });
    let numbers = format!(
        "dot_dimension_numbers = #stablehlo.dot<lhs_batching_dimensions = [{}], \
         rhs_batching_dimensions = [{}], lhs_contracting_dimensions = {:?}, \
         rhs_contracting_dimensions = {:?}>",
        orders[0][0],
        orders[1][0],
        &orders[0][2..],
        &orders[1][2..]
    );
    one_op("stablehlo.dot_general", &numbers, &format!("{lhs}, {rhs} -> {}", spelt(&[b, m, n], to)))
}

fn orders() -> impl Strategy<Value = [Vec<usize>; 2]> {
    prop::array::uniform2(Just(vec![0, 1, 2, 3]).prop_shuffle())
}

proptest! {
    #![proptest_config(seeded(96))]

    #[test]
    fn backends_agree_on_any_layout_and_type(
        sizes in (1..3usize, prop::sample::select(&[0, 1, 2, 6, 7, 17][..]),
            prop::sample::select(&[1, 7, 8, 16, 17, 33][..]), 0..10usize, 1..3usize),
        orders in orders(),
        elements in element_types(),
        seed: u64,
    ) {
        assert_backends_agree(&shuffled_dot(sizes.into(), &orders, elements), seed);
    }
}

#[rstest]
#[case::converted_block_by_block("2x130xbf16, 130x140xbf16 -> 2x140xf32")]
#[case::converted_line_by_line("140x130xf16, 130xf16 -> 140xf16")]
#[case::in_pairs("20x34xi8, 34x40xi8 -> 20x40xi32")]
fn backends_agree_on_long_narrow_operands(#[case] types: &str) {
    assert_backends_agree(&one_op("stablehlo.dot", "", types), 0);
}

#[rstest]
// 4097² = 2²⁴ + 2¹³ + 1 needs 25 bits.
#[case::fused("2xf32, 2xf32 -> f32", "[-16785408, 4097]", "[1, 4097]", "1")]
#[case::ascending("3xf32, 3xf32 -> f32", "[1, 1e8, -1e8]", "1", "0")]
#[case::from_positive_zero("1xf32, 1xf32 -> f32", "[-0.0]", "1", "0")]
#[case::empty_sum("0xf32, 0xf32 -> f32", "[]", "[]", "0")]
#[case::canonical_nan("1xf32, 1xf32 -> f32", "[inf]", "0", "nan")]
#[case::narrow_sums_in_f32("5xbf16, 5xbf16 -> bf16", "[256, 1, 1, 1, 1]", "1", "260")]
#[case::operands_are_not_narrowed("2xf32, 2xf32 -> bf16", "[257, -256]", "1", "1")]
#[case::integers_widen_first("2xi8, 2xi8 -> i32", "[-128, 127]", "[-128, 127]", "32513")]
#[case::unsigned_by_signed("1xui8, 1xi8 -> i32", "[255]", "[-1]", "-255")]
#[case::integers_wrap("2xi8, 2xi8 -> i8", "100", "[1, 2]", "44")]
#[case::integers_to_float("2xi32, 2xi32 -> f32", "1073741824", "4", "8589934592")]
#[case::booleans("2x2xi1, 2xi1 -> 2xi1", "[[1, 1], [0, 0]]", "1", "[1, 0]")]
#[case::complex(
    "1xcomplex<f32>, 1xcomplex<f32> -> complex<f32>",
    "[(1, 2)]",
    "[(3, 4)]",
    "(-5, 10)"
)]
fn a_dot_is_one_chain_rounded_once(
    #[case] types: &str,
    #[case] lhs: &str,
    #[case] rhs: &str,
    #[case] expected: &str,
) {
    assert_gives(&one_op("stablehlo.dot", "", types), &[lhs, rhs], &[expected]);
}

/// The operand is 2¹⁸ + 2⁹ + 1, which is three components in bf16 and two in tf32.
#[rstest]
#[case("bf16", "f32", 1, "262657", "262144")]
#[case("tf32", "f32", 1, "262657", "262656")]
#[case("bf16", "f32", 3, "262657", "262656")]
#[case("bf16", "f32", 6, "262657", "262657")]
#[case("tf32", "f32", 3, "262657", "262657")]
#[case("bf16", "f32", 9, "inf", "inf")]
#[case("f16", "f16", 1, "2049", "2048")]
fn an_algorithm_rounds_or_splits_the_operands(
    #[case] precision: &str,
    #[case] accumulation: &str,
    #[case] operations: u32,
    #[case] operand: &str,
    #[case] expected: &str,
) {
    let attributes = format!(
        "dot_dimension_numbers = #stablehlo.dot<>, algorithm = #stablehlo.dot_algorithm<
           lhs_precision_type = {precision}, rhs_precision_type = {precision},
           accumulation_type = {accumulation}, lhs_component_count = 1, rhs_component_count = 1,
           num_primitive_operations = {operations}, allow_imprecise_accumulation = false>"
    );
    let program = one_op("stablehlo.dot_general", &attributes, "f32, f32 -> f32");
    assert_gives(&program, &[operand, "1"], &[expected]);
    assert_gives(&program, &["1", operand], &[expected]);
}

const SQUARES: [&str; 2] = ["[[1, 2], [3, 4]]", "[[5, 6], [7, 8]]"];

#[rstest]
#[case("ab,bc->ca", "2x2xi32, 2x2xi32 -> 2x2xi32", &SQUARES, "[[19, 43], [22, 50]]")]
#[case("cb,ba", "2x2xi32, 2x2xi32 -> 2x2xi32", &SQUARES, "[[19, 43], [22, 50]]")]
#[case("aa,ab->a", "2x2xi32, 2x2xi32 -> 2xi32", &SQUARES, "[11, 60]")]
#[case("...a,...a->...", "1x2xi32, 2x2xi32 -> 2xi32", &["[[1, 2]]", SQUARES[1]], "[17, 23]")]
#[case("ab->b", "2x2xi32 -> 2xi32", &SQUARES[..1], "[4, 6]")]
#[case("aa", "2x2xi32 -> i32", &SQUARES[..1], "5")]
#[case("ab->ba", "1x2xf32 -> 2x1xf32", &["[[-0.0, 1]]"], "[[-0.0], [1]]")]
fn an_einsum_follows_its_equation(
    #[case] equation: &str,
    #[case] types: &str,
    #[case] operands: &[&str],
    #[case] expected: &str,
) {
    let name = if operands.len() == 1 { "stablehlo.unary_einsum" } else { "stablehlo.einsum" };
    assert_gives(
        &one_op(name, &format!("einsum_config = \"{equation}\""), types),
        operands,
        &[expected],
    );
}

#[rstest]
#[case("ab->a", "needs 2 terms before `->`, not 1")]
#[case("abc,ab->a", "`abc` must name each dimension of tensor<2x3xf32>")]
#[case("ab,ba->a", "`b` must have one size, not 3 and 2")]
#[case("a1,ab->a", "`a1` may hold only letters and one `...`")]
#[case("ab,ab->z", "each letter of the result `z` must appear once there, and in an operand")]
fn a_bad_equation_is_explained(#[case] equation: &str, #[case] message: &str) {
    let config = format!("einsum_config = \"{equation}\"");
    let error = failure(&one_op("stablehlo.einsum", &config, "2x3xf32, 2x3xf32 -> 2xf32"), &[]);
    assert_eq!(error.message(), format!("einsum_config {equation:?}: {message}"));
}

fn ragged_dot(dimensions: &str, types: &str) -> String {
    let numbers = format!("ragged_dot_dimension_numbers = #chlo.ragged_dot<{dimensions}>");
    one_op("chlo.ragged_dot", &numbers, types)
}

const RAGGED_ROWS: &str = "lhs_ragged_dimensions = [0], rhs_group_dimensions = [0]";
const RAGGED_DEPTH: &str = "lhs_contracting_dimensions = [0], rhs_contracting_dimensions = [0], lhs_ragged_dimensions = [0]";

#[rstest]
#[case::rows(RAGGED_ROWS, "4xf32, 2xf32, 2xi32 -> 4xf32", ["[1, 2, 3, 4]", "[inf, 10]", "[1, 2]"], "[inf, 20, 30, 0]")]
#[case::too_long(RAGGED_ROWS, "2xf32, 2xf32, 2xi32 -> 2xf32", ["[1, 2]", "[3, 10]", "[1, 9]"], "[3, 20]")]
#[case::rows_in_batches(
    "lhs_batching_dimensions = [0], rhs_batching_dimensions = [0], lhs_ragged_dimensions = [1], rhs_group_dimensions = [1]",
    "2x2xf32, 2x2xf32, 2x2xi32 -> 2x2xf32", [SQUARES[0], SQUARES[1], "[[1, 1], [0, 2]]"], "[[5, 12], [24, 32]]")]
#[case::depth(RAGGED_DEPTH, "4xf32, 4xf32, 3xi32 -> 3xf32", ["[1, 2, 3, 4]", "[inf, 1, 10, 7]", "[1, 0, 2]"], "[inf, 0, 32]")]
#[case::inner_depth(
    "lhs_contracting_dimensions = [0, 1], rhs_contracting_dimensions = [0, 1], lhs_ragged_dimensions = [1]",
    "2x2xf32, 2x2xf32, 2x2xi32 -> 2xf32", [SQUARES[0], SQUARES[1], "[[1, 1], [0, 2]]"], "[5, 65]")]
#[case::batch(
    "lhs_batching_dimensions = [0], rhs_batching_dimensions = [0], lhs_ragged_dimensions = [0]",
    "2xf32, 2xf32, 2xi32 -> 2xf32", ["[1, 2]", "[3, 4]", "[1, 1]"], "[3, 8]")]
fn a_ragged_dot_keeps_its_groups_apart(
    #[case] dimensions: &str,
    #[case] types: &str,
    #[case] operands: [&str; 3],
    #[case] expected: &str,
) {
    assert_gives(&ragged_dot(dimensions, types), &operands, &[expected]);
}

#[test]
fn a_negative_group_size_is_an_error() {
    let one = Tensor::from_slice(&[1], &[1f32]).unwrap();
    let arguments = [one.clone(), one, Tensor::from_slice(&[1], &[-1]).unwrap()];
    let error = failure(&ragged_dot(RAGGED_ROWS, "1xf32, 1xf32, 1xi32 -> 1xf32"), &arguments);
    assert_eq!(error.message(), "a group size is -1, but must not be negative");
}

/// Short integers are summed in parts of the depth, which need not lie in one run as the whole does.
#[rstest]
fn contracting_dimensions_may_lie_in_another_order(
    #[values("i8", "i16")] element: &str,
    #[values([6, 9], [9, 6], [7, 5])] sizes: [usize; 2],
) {
    let ([p, q], result) = (sizes, "tensor<40x40xi32>");
    let (lhs, rhs) =
        (format!("tensor<40x{p}x{q}x{element}>"), format!("tensor<40x{q}x{p}x{element}>"));
    let text = format!(
        "func.func @main(%a: {lhs}, %b: {rhs}) -> {result} {{
          %r = stablehlo.dot_general %a, %b, contracting_dims = [1, 2] x [2, 1] : ({lhs}, {rhs}) -> {result}
          return %r : {result}
        }}"
    );
    assert_backends_agree(&text, 0);
}
