//! Reductions, windows and sorts: their order of evaluation, and each fast path against the reference.

use proptest::prelude::*;
use proptest::sample::select;
use rstest::rstest;
use shlo_ops::Tensor;

use crate::support::{
    assert_backends_agree, assert_backends_agree_on, assert_gives, seeded, tensor_type,
};

const ELEMENTS: &[&str] =
    &["f32", "f32", "f64", "bf16", "f8E4M3FN", "i32", "ui32", "i64", "i4", "ui8"];
const BODIES: &[&str] = &["add", "add", "maximum", "minimum", "multiply", "subtract"];

fn body(op: &str, element: &str) -> String {
    format!(
        "{{^bb0(%a: tensor<{element}>, %b: tensor<{element}>):
           %c = stablehlo.{op} %a, %b : tensor<{element}>
           stablehlo.return %c : tensor<{element}>}}"
    )
}

/// A program of one op, whose operands are the arguments. `rest` is its regions and attributes.
fn program(op: &str, rest: &str, operands: &[String], results: &[String]) -> String {
    let list = |count: usize, item: &dyn Fn(usize) -> String| {
        (0..count).map(item).collect::<Vec<_>>().join(", ")
    };
    let arguments = list(operands.len(), &|i| format!("%x{i}: {}", operands[i]));
    let (uses, returned) =
        (list(operands.len(), &|i| format!("%x{i}")), list(results.len(), &|i| format!("%r#{i}")));
    let (count, operands, results) = (results.len(), operands.join(", "), results.join(", "));
    format!(
        "func.func @main({arguments}) -> ({results}) {{
           %r:{count} = \"{op}\"({uses}) {rest} : ({operands}) -> ({results})
           return {returned} : {results}
         }}"
    )
}

fn ty(shape: &[usize], element: &str) -> String {
    tensor_type(shape, element).to_string()
}

fn reduce(shape: &[usize], dimensions: &[usize], elements: &[&str], body: &str) -> String {
    let kept: Vec<_> =
        (0..shape.len()).filter(|d| !dimensions.contains(d)).map(|d| shape[d]).collect();
    let types =
        |shape: &[usize]| elements.iter().map(|element| ty(shape, element)).collect::<Vec<_>>();
    let rest = format!("({body}) {{dimensions = {}}}", array(dimensions.iter().copied()));
    program("stablehlo.reduce", &rest, &[types(shape), types(&[])].concat(), &types(&kept))
}

fn array<T: ToString>(items: impl Iterator<Item = T>) -> String {
    let items: Vec<_> = items.map(|item| item.to_string()).collect();
    if items.is_empty() {
        "array<i64>".to_owned()
    } else {
        format!("array<i64: {}>", items.join(", "))
    }
}

/// The input's size, the window, its stride, both dilations, and both paddings.
type Sliding = [i64; 7];

/// The input's shape, the result's shape, and the attributes.
fn windows(axes: &[Sliding]) -> (Vec<usize>, Vec<usize>, String) {
    let count = |&[size, window, stride, base, dilation, low, high]: &Sliding| {
        let spare = low + ((size - 1) * base + 1).max(0) + high - (window - 1) * dilation - 1;
        if spare < 0 { 0 } else { (spare / stride + 1) as usize }
    };
    let [dimensions, strides, base, dilations] =
        [1, 2, 3, 4].map(|at| array(axes.iter().map(|axis| axis[at])));
    let padding: Vec<_> = axes.iter().map(|axis| [axis[5], axis[6]]).collect();
    let attributes = format!(
        "{{window_dimensions = {dimensions}, window_strides = {strides}, base_dilations = {base},
          window_dilations = {dilations}, padding = dense<{padding:?}> : tensor<{}x2xi64>}}",
        axes.len()
    );
    (
        axes.iter().map(|axis| axis[0] as usize).collect(),
        axes.iter().map(count).collect(),
        attributes,
    )
}

fn reduce_window(axes: &[Sliding], op: &str, element: &str) -> String {
    let (shape, result, attributes) = windows(axes);
    let rest = format!("({}) {attributes}", body(op, element));
    program(
        "stablehlo.reduce_window",
        &rest,
        &[ty(&shape, element), ty(&[], element)],
        &[ty(&result, element)],
    )
}

fn sliding(most_dilation: i64) -> impl Strategy<Value = Vec<Sliding>> {
    let crossed =
        (1..12i64, 1..4i64, 1..4i64, 1..=most_dilation, 1..=most_dilation, -1..3i64, -1..3i64);
    let whole = (1..20i64).prop_map(|size| [size, 1, 1, 1, 1, 0, 0]);
    prop::collection::vec(prop_oneof![2 => crossed.prop_map(Sliding::from), 1 => whole], 1..4)
}

/// JAX's argmax for `GT`, and its argmin for `LT`.
fn arg_extreme(direction: &str, element: &str, index: &str) -> String {
    let (value, index) = (ty(&[], element), ty(&[], index));
    format!(
        "{{^bb0(%a: {value}, %i: {index}, %b: {value}, %j: {index}):
           %better = stablehlo.compare {direction}, %a, %b : ({value}, {value}) -> tensor<i1>
           %nan = stablehlo.compare NE, %a, %a : ({value}, {value}) -> tensor<i1>
           %keep = stablehlo.or %better, %nan : tensor<i1>
           %same = stablehlo.compare EQ, %a, %b : ({value}, {value}) -> tensor<i1>
           %first = stablehlo.compare LT, %i, %j : ({index}, {index}) -> tensor<i1>
           %tie = stablehlo.and %same, %first : tensor<i1>
           %keep_index = stablehlo.or %keep, %tie : tensor<i1>
           %c = stablehlo.select %keep, %a, %b : tensor<i1>, {value}
           %k = stablehlo.select %keep_index, %i, %j : tensor<i1>, {index}
           stablehlo.return %c, %k : {value}, {index}}}"
    )
}

proptest! {
    #![proptest_config(seeded(48))]

    #[test]
    fn reduce_agrees(
        axes in prop::collection::vec((select(&[0, 1, 2, 3, 8, 9, 17][..]), any::<bool>()), 0..4),
        op in select(BODIES), element in select(ELEMENTS), seed: u64,
    ) {
        let shape: Vec<_> = axes.iter().map(|axis| axis.0).collect();
        let dimensions: Vec<_> = (0..axes.len()).rev().filter(|&d| axes[d].1).collect();
        assert_backends_agree(&reduce(&shape, &dimensions, &[element], &body(op, element)), seed);
    }

    #[test]
    fn argmax_agrees(
        shape in select(&[[1, 5], [3, 70], [5, 130], [70, 9]][..]), dimension in 0..2usize,
        direction in select(&["GT", "LT", "GE", "NE"][..]),
        element in select(&["f32", "f64", "i32", "i1", "bf16"][..]), seed: u64,
    ) {
        let text = reduce(&shape, &[dimension], &[element, "i32"], &arg_extreme(direction, element, "i32"));
        assert_backends_agree(&text, seed);
    }

    #[test]
    fn reduce_window_agrees(
        axes in prop_oneof![sliding(1), sliding(2)], op in select(BODIES), element in select(ELEMENTS), seed: u64,
    ) {
        assert_backends_agree(&reduce_window(&axes, op, element), seed);
    }

    #[test]
    fn cumulative_windows_agree(
        [outer, length, inner] in [1..6i64, 1..40i64, 1..4i64], reverse: bool,
        (op, init) in select(&[("add", 0), ("subtract", 0), ("multiply", 1), ("maximum", 1), ("add", 1)][..]),
        element in select(ELEMENTS), seed: u64,
    ) {
        let [low, high] = if reverse { [0, length - 1] } else { [length - 1, 0] };
        let axes = [[outer, 1, 1, 1, 1, 0, 0], [length, length, 1, 1, 1, low, high], [inner, 1, 1, 1, 1, 0, 0]];
        let constant = format!(
            "%n = stablehlo.constant dense<{init}> : tensor<i32>
             %init = stablehlo.convert %n : (tensor<i32>) -> tensor<{element}>
             %r:"
        );
        let text = reduce_window(&axes, op, element).replace("%x0, %x1", "%x0, %init").replace("%r:", &constant);
        assert_backends_agree(&text, seed);
    }

    #[test]
    fn select_and_scatter_agrees(axes in sliding(1), direction in select(&["GE", "LE", "GT", "NE"][..]), seed: u64) {
        let (shape, source, attributes) = windows(&axes);
        let rest = format!(
            "({{^bb0(%a: tensor<f32>, %b: tensor<f32>):
                %c = stablehlo.compare {direction}, %a, %b : (tensor<f32>, tensor<f32>) -> tensor<i1>
                stablehlo.return %c : tensor<i1>}}, {}) {attributes}",
            body("add", "f32")
        );
        let operands = [&shape[..], &source, &[]].map(|shape| ty(shape, "f32"));
        assert_backends_agree(&program("stablehlo.select_and_scatter", &rest, &operands, &operands[..1]), seed);
    }

    #[test]
    fn sort_agrees(
        shape in select(&[[1, 1], [3, 17], [1, 140], [0, 4]][..]), dimension in 0..2usize,
        direction in select(&["LT", "GT", "LE"][..]), order in select(&["%a, %b", "%b, %a"][..]),
        element in select(ELEMENTS), total: bool, second_key: bool, seed: u64,
    ) {
        let (key, other) = (ty(&[], element), ty(&[], "i8"));
        let kind = if total && element.contains('f') { ", TOTALORDER" } else { "" };
        let rest = format!(
            "({{^bb0(%a: {key}, %b: {key}, %i: {other}, %j: {other}):
                %less = stablehlo.compare {direction}, {order}{kind} : ({key}, {key}) -> tensor<i1>
                %same = stablehlo.compare EQ, %a, %b{kind} : ({key}, {key}) -> tensor<i1>
                %m = stablehlo.abs %i : {other}
                %n = stablehlo.abs %j : {other}
                %next = stablehlo.compare LT, %m, %n : ({other}, {other}) -> tensor<i1>
                %tie = stablehlo.and %same, %next : tensor<i1>
                %both = stablehlo.or %less, %tie : tensor<i1>
                stablehlo.return {} : tensor<i1>}}) {{dimension = {dimension} : i64}}",
            if second_key { "%both" } else { "%less" }
        );
        let types = [ty(&shape, element), ty(&shape, "i8")];
        assert_backends_agree(&program("stablehlo.sort", &rest, &types, &types), seed);
    }

    #[test]
    fn top_k_agrees(length in 9..200usize, k in 0..10usize, element in select(ELEMENTS), seed: u64) {
        let results = [ty(&[3, k], element), ty(&[3, k], "i32")];
        let text = program("chlo.top_k", &format!("{{k = {k} : i64}}"), &[ty(&[3, length], element)], &results);
        assert_backends_agree(&text, seed);
    }
}

/// In bf16, 256 + 1 rounds back to 256. So a fold loses every 1, and adjacent pairs only the first.
#[rstest]
#[case::a_float_sum_adds_adjacent_pairs("add", "bf16", "[256, 1, 1, 1, 1, 1]", "0", "260")]
#[case::anything_else_folds_from_the_left("subtract", "i32", "[1, 2, 3, 4, 5, 6]", "100", "79")]
fn reduce_has_one_order(
    #[case] op: &str,
    #[case] element: &str,
    #[case] input: &str,
    #[case] init: &str,
    #[case] expected: &str,
) {
    assert_gives(&reduce(&[6], &[0], &[element], &body(op, element)), &[input, init], &[expected]);
}

#[rstest]
#[case::from_the_left([2, 0], "subtract", "0", "[-1, -3, -7]")]
#[case::from_the_right([0, 2], "subtract", "0", "[3, -2, 4]")]
#[case::padding_counts_as_init([2, 0], "add", "10", "[31, 23, 17]")]
#[case::and_so_it_does_in_reverse([0, 2], "add", "10", "[17, 26, 34]")]
fn cumulative_windows_fold_from_their_shared_end(
    #[case] padding: [i64; 2],
    #[case] op: &str,
    #[case] init: &str,
    #[case] expected: &str,
) {
    let text = reduce_window(&[[3, 3, 1, 1, 1, padding[0], padding[1]]], op, "i32");
    assert_gives(&text, &["[1, 2, 4]", init], &[expected]);
}

#[test]
fn top_k_uses_the_total_order_and_keeps_ties_in_order() {
    let text = program(
        "chlo.top_k",
        "{k = 5 : i64}",
        &[ty(&[6], "f32")],
        &[ty(&[5], "f32"), ty(&[5], "i32")],
    );
    assert_gives(
        &text,
        &["[-0.0, 2, nan, 0.0, 2, -1]"],
        &["[nan, 2, 2, 0.0, -0.0]", "[2, 1, 4, 3, 0]"],
    );
}

#[rstest]
fn argmax_agrees_on_every_short_row_of_ties_zeros_and_nans(
    #[values("GT", "LT")] direction: &str,
    #[values(0.0, 1.0, f32::NAN)] init: f32,
) {
    const VALUES: [f32; 5] = [-1.0, -0.0, 0.0, 1.0, f32::NAN];
    // Each row of three values, with ascending indices and with descending ones.
    let (mut values, mut indices) = (Vec::new(), Vec::new());
    for row in 0..250 {
        values.extend([row % 5, row / 5 % 5, row / 25 % 5].map(|digit| VALUES[digit]));
        indices.extend(if row < 125 { [0, 1, 2] } else { [2, 1, 0] });
    }
    let arguments = [
        Tensor::from_slice(&[250, 3], &values),
        Tensor::from_slice(&[250, 3], &indices),
        Tensor::from_slice(&[], &[init]),
        Tensor::from_slice(&[], &[1]),
    ];
    let text = reduce(&[250, 3], &[1], &["f32", "i32"], &arg_extreme(direction, "f32", "i32"));
    assert_backends_agree_on(&text, &arguments.map(Result::unwrap));
}

/// An argmax whose positions are an iota along `counted`. It gives the extremes too if `both`.
fn arg_extreme_of_iota(
    shape: &[usize],
    [reduced, counted]: [usize; 2],
    (direction, element, index): (&str, &str, &str),
    both: bool,
) -> String {
    let kept: Vec<_> = (0..shape.len()).filter(|&d| d != reduced).map(|d| shape[d]).collect();
    let [[values, indices], [value, position], [extremes, found]] =
        [shape, &[], &kept].map(|shape| [ty(shape, element), ty(shape, index)]);
    let (returned, types) = match both {
        true => ("%r#0, %r#1", format!("{extremes}, {found}")),
        false => ("%r#1", found.clone()),
    };
    let body = arg_extreme(direction, element, index);
    format!(
        "func.func @main(%x: {values}, %value: {value}, %position: {position}) -> ({types}) {{
           %iota = stablehlo.iota dim = {counted} : {indices}
           %r:2 = \"stablehlo.reduce\"(%x, %iota, %value, %position) ({body}) {{dimensions = array<i64: {reduced}>}}
             : ({values}, {indices}, {value}, {position}) -> ({extremes}, {found})
           return {returned} : {types}
         }}"
    )
}

proptest! {
    #![proptest_config(seeded(96))]

    #[test]
    fn argmax_of_an_iota_agrees(
        shape in select(vec![&[1, 1, 5][..], &[70, 9, 1], &[3, 70, 3], &[9, 9, 9], &[2, 2, 130], &[67], &[0, 3]]),
        reduced in 0..3usize, shift in select(&[0, 0, 0, 1][..]),
        direction in select(&["GT", "LT", "GE", "NE"][..]),
        element in select(&["f32", "f32", "f64", "i32", "i64", "i1", "bf16"][..]),
        index in select(&["i32", "i64", "ui32", "i4"][..]), both: bool, seed: u64,
    ) {
        let dimensions = [reduced, reduced + shift].map(|d| d % shape.len());
        assert_backends_agree(&arg_extreme_of_iota(shape, dimensions, (direction, element, index), both), seed);
    }
}

#[rstest]
fn argmax_of_an_iota_agrees_on_every_short_line_of_ties_zeros_and_nans(
    #[values("GT", "LT")] direction: &str,
    #[values(0, 1)] dimension: usize,
    #[values(f32::NEG_INFINITY, -0.0, 1.0, f32::INFINITY, f32::NAN)] init: f32,
) {
    const VALUES: [f32; 5] = [-1.0, -0.0, 0.0, 1.0, f32::NAN];
    let value = |line: usize, step: usize| VALUES[line / 5usize.pow(step as u32) % 5];
    let (shape, values): (_, Vec<_>) = match dimension {
        0 => ([3, 125], (0..375).map(|at| value(at % 125, at / 125)).collect()),
        _ => ([125, 3], (0..375).map(|at| value(at / 3, at % 3)).collect()),
    };
    let arguments = [
        Tensor::from_slice(&shape, &values),
        Tensor::from_slice(&[], &[init]),
        Tensor::from_slice(&[], &[1]),
    ];
    let text = arg_extreme_of_iota(&shape, [dimension; 2], (direction, "f32", "i32"), true);
    assert_backends_agree_on(&text, &arguments.map(Result::unwrap));
}

#[rstest]
fn promotion_converts_a_nan_as_convert_does(#[values("bf16", "f16")] element: &str) {
    let text = format!(
        r#"func.func @main(%x: tensor<2x{element}>, %init: tensor<{element}>) -> (tensor<f32>, tensor<f32>) {{
          %promoted = "stablehlo.reduce"(%x, %init) ({{ ^bb0(%a: tensor<f32>, %b: tensor<f32>):
            stablehlo.return %b : tensor<f32>
          }}) {{dimensions = array<i64: 0>}} : (tensor<2x{element}>, tensor<{element}>) -> tensor<f32>
          %converted = stablehlo.convert %init : (tensor<{element}>) -> tensor<f32>
          return %promoted, %converted : tensor<f32>, tensor<f32>
        }}"#
    );
    crate::support::assert_gives(&text, &["0xFFC1", "0xFFC1"], &["0xFFC00000", "0xFFC00000"]);
}

/// The fast backend inlines the call, and the reference does not; both must see a sum.
#[test]
fn a_sum_behind_a_call_has_the_tree_of_a_sum() {
    let text = "func.func private @plus(%a: tensor<f32>, %b: tensor<f32>) -> tensor<f32> {
        %sum = chlo.broadcast_add %b, %a : (tensor<f32>, tensor<f32>) -> tensor<f32>
        return %sum : tensor<f32>
      }
      func.func @main(%x: tensor<4xf32>, %init: tensor<f32>) -> tensor<f32> {
        %r = stablehlo.reduce(%x init: %init) across dimensions = [0] : (tensor<4xf32>, tensor<f32>) -> tensor<f32>
        reducer(%a: tensor<f32>, %b: tensor<f32>) {
          %sum = func.call @plus(%a, %b) : (tensor<f32>, tensor<f32>) -> tensor<f32>
          stablehlo.return %sum : tensor<f32>
        }
        return %r : tensor<f32>
      }";
    // A left fold would lose both ones, and give 2^24.
    crate::support::assert_gives(text, &["[16777216, 0, 1, 1]", "0"], &["16777218"]);
}

/// On small positive samples, this `select` cannot be told from that of a maximum.
#[test]
fn a_pool_by_magnitude_is_not_taken_for_a_maximum() {
    let text = r#"func.func @main(%x: tensor<4xf32>, %source: tensor<2xf32>, %init: tensor<f32>) -> tensor<4xf32> {
      %r = "stablehlo.select_and_scatter"(%x, %source, %init) ({
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %p = stablehlo.abs %a : tensor<f32>
          %q = stablehlo.abs %b : tensor<f32>
          %keeps = stablehlo.compare GE, %p, %q : (tensor<f32>, tensor<f32>) -> tensor<i1>
          stablehlo.return %keeps : tensor<i1>
      }, {
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %sum = stablehlo.add %a, %b : tensor<f32>
          stablehlo.return %sum : tensor<f32>
      }) {window_dimensions = array<i64: 2>, window_strides = array<i64: 2>}
        : (tensor<4xf32>, tensor<2xf32>, tensor<f32>) -> tensor<4xf32>
      return %r : tensor<4xf32>
    }"#;
    assert_gives(text, &["[1, -3, -2, 1]", "[10, 20]", "0"], &["[0, 10, 20, 0]"]);
}
