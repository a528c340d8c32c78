//! Loops that are unrolled, or compiled, give the bits of the separate ops.

use std::time::Duration;

use proptest::prelude::*;
use rstest::rstest;
use shlo_backends::Options;
use shlo_interpreter::Program;
use shlo_ops::Tensor;

use crate::support::{
    assert_backends_agree, assert_backends_agree_on, assert_gives, run_on, seeded, tunings,
};

const INDEX: &str = "tensor<i32>";

/// A body's ops on 4×4 matrices, the last of which gives `%{r}`.
fn ops(kind: usize, element: &str, [r, x, y]: [&str; 3]) -> String {
    let [ty, row, line, pair, scalar] =
        ["4x4x", "1x4x", "4x", "4x8x", ""].map(|shape| format!("tensor<{shape}{element}>"));
    match kind {
        0 => format!("{r} = stablehlo.subtract {x}, {y} : {ty}"),
        1 => format!(
            "{r} = stablehlo.dot_general {x}, {y}, contracting_dims = [1] x [0] : ({ty}, {ty}) -> {ty}"
        ),
        2 => format!("{r} = stablehlo.transpose {x}, dims = [1, 0] : ({ty}) -> {ty}"),
        3 => format!(
            "{r}.0 = stablehlo.reshape {x} : ({ty}) -> tensor<16x{element}>
             {r} = stablehlo.reshape {r}.0 : (tensor<16x{element}>) -> {ty}"
        ),
        4..=6 => format!(
            "{r}.0 = stablehlo.dynamic_slice {y}, %i, %i, sizes = [1, 4] : ({ty}, {INDEX}, {INDEX}) -> {row}
             {r} = stablehlo.dynamic_update_slice {x}, {r}.0, %next, %i : ({ty}, {row}, {INDEX}, {INDEX}) -> {ty}"
        ),
        7 => format!(
            "{r} = stablehlo.dynamic_update_slice {x}, {y}, %i, %i : ({ty}, {ty}, {INDEX}, {INDEX}) -> {ty}"
        ),
        8 => format!(
            "{r}.0 = stablehlo.concatenate {x}, {y}, dim = 1 : ({ty}, {ty}) -> {pair}
             {r} = stablehlo.slice {r}.0 [0:4, 1:8:2] : ({pair}) -> {ty}"
        ),
        9 => format!(
            "{r}.0 = stablehlo.reduce({x} init: %init) applies stablehlo.add across dimensions = [1]
                 : ({ty}, {scalar}) -> {line}
             {r}.1 = stablehlo.broadcast_in_dim {r}.0, dims = [0] : ({line}) -> {ty}
             {r} = stablehlo.maximum {r}.1, {y} : {ty}"
        ),
        10 => format!(
            "{r}.0 = stablehlo.compare LT, %i, %one : ({INDEX}, {INDEX}) -> tensor<i1>
             {r} = stablehlo.select {r}.0, {x}, {y} : tensor<i1>, {ty}"
        ),
        _ => format!("{r} = stablehlo.constant dense<0x3> : {ty}"),
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn any_body_and_any_next_state_keep_their_bits(
        element in prop::sample::select(vec!["f32", "f32", "f64", "i32"]),
        body in prop::collection::vec((0..12usize, 0..99usize, 0..99usize), 0..7),
        returned in prop::array::uniform3(0..12usize),
        turns in 0..5,
        seed: u64,
    ) {
        let ty = format!("tensor<4x4x{element}>");
        let (mut values, mut lines) = (["%captured", "%a", "%b", "%c"].map(String::from).to_vec(), String::new());
        for (kind, x, y) in body {
            let result = format!("%v{}", values.len());
            lines += &ops(kind, element, [&result, &values[x % values.len()], &values[y % values.len()]]);
            lines += "\n";
            values.push(result);
        }
        let [a, b, c] = returned.map(|back| &values[values.len() - 1 - back % values.len()]);
        let text = format!(
            "func.func @main(%x: {ty}, %captured: {ty}, %init: tensor<{element}>) -> ({ty}, {ty}, {ty}, {ty}, {ty}) {{
            %zero = stablehlo.constant dense<0> : {INDEX}
            %one = stablehlo.constant dense<1> : {INDEX}
            %turns = stablehlo.constant dense<{turns}> : {INDEX}
            %own = stablehlo.negate %x : {ty}
            %r:4 = stablehlo.while(%i = %zero, %a = %x, %b = %own, %c = %captured) : {INDEX}, {ty}, {ty}, {ty}
            cond {{
                %go = stablehlo.compare LT, %i, %turns : ({INDEX}, {INDEX}) -> tensor<i1>
                stablehlo.return %go : tensor<i1>
            }} do {{
                %next = stablehlo.add %i, %one : {INDEX}
                {lines}
                stablehlo.return %next, {a}, {b}, {c} : {INDEX}, {ty}, {ty}, {ty}
            }}
            return %r#1, %r#2, %r#3, %x, %captured : {ty}, {ty}, {ty}, {ty}, {ty}
        }}"
        );
        assert_backends_agree(&text, seed);
    }
}

/// Steps the pair `(a, b)` to `(b, a + b)` while the flag that it carries is set.
const FIBONACCI: &str = "func.func @main(%x: tensor<2xi32>, %limit: tensor<i32>) -> tensor<2xi32> {
    %true = stablehlo.constant dense<true> : tensor<i1>
    %r:3 = stablehlo.while(%go = %true, %a = %x, %b = %x) : tensor<i1>, tensor<2xi32>, tensor<2xi32>
    cond {
        stablehlo.return %go : tensor<i1>
    } do {
        %sum = stablehlo.add %a, %b : tensor<2xi32>
        %first = stablehlo.slice %sum [0:1] : (tensor<2xi32>) -> tensor<1xi32>
        %scalar = stablehlo.reshape %first : (tensor<1xi32>) -> tensor<i32>
        %more = stablehlo.compare LT, %scalar, %limit : (tensor<i32>, tensor<i32>) -> tensor<i1>
        stablehlo.return %more, %b, %sum : tensor<i1>, tensor<2xi32>, tensor<2xi32>
    }
    return %r#2 : tensor<2xi32>
}";

#[test]
fn the_state_is_right_after_an_odd_and_an_even_number_of_turns() {
    assert_gives(FIBONACCI, &["[1, 10]", "5"], &["[5, 50]"]);
    assert_gives(FIBONACCI, &["[1, 10]", "6"], &["[8, 80]"]);
}

/// The state starts at a static size or a dynamic one. Each turn appends the counter, or takes another list.
#[rstest]
fn a_state_may_change_its_size(
    #[values("%longer", "%other")] next: &str,
    #[values("64", "?")] first_size: &str,
    #[values(3, tunings()[0].stepped_turns + 3)] turns: usize,
) {
    let (first, list, one) =
        (format!("tensor<{first_size}xi32>"), "tensor<?xi32>", "tensor<1xi32>");
    let text = format!(
        "func.func @main(%first: {first}, %other: {list}) -> {list} {{
          %start = stablehlo.constant dense<64> : {INDEX}
          %step = stablehlo.constant dense<1> : {INDEX}
          %end = stablehlo.constant dense<{}> : {INDEX}
          %r:2 = \"stablehlo.while\"(%start, %first) ({{
          ^cond(%i: {INDEX}, %x: {list}):
            %go = stablehlo.compare LT, %i, %end : ({INDEX}, {INDEX}) -> tensor<i1>
            stablehlo.return %go : tensor<i1>
          }}, {{
          ^body(%i: {INDEX}, %x: {list}):
            %last = stablehlo.reshape %i : ({INDEX}) -> {one}
            %longer = stablehlo.concatenate %x, %last, dim = 0 : ({list}, {one}) -> {list}
            %next = stablehlo.add %i, %step : {INDEX}
            stablehlo.return %next, {next} : {INDEX}, {list}
          }}) : ({INDEX}, {first}) -> ({INDEX}, {list})
          return %r#1 : {list}
        }}",
        64 + turns
    );
    let count = |len: usize| Tensor::from_slice(&[len], &Vec::from_iter(0..len as i32)).unwrap();
    let expected = count(if next == "%other" { 70 } else { 64 + turns });
    assert_eq!(assert_backends_agree_on(&text, &[count(64), count(70)]), [expected]);
}

#[test]
fn an_endless_loop_meets_its_timeout() {
    let mut options = Options::default();
    options.timeout = Some(Duration::from_millis(20));
    let arguments = [Tensor::from_slice(&[2], &[0, 0]), Tensor::from_slice(&[], &[1])];
    let program = Program::parse(FIBONACCI).unwrap();
    let error = run_on(&program, &options, &arguments.map(Result::unwrap)).unwrap_err();
    assert!(error.message().contains("`timeout`"), "{error}");
}

/// Counts in an i8 from `start` by `step`, and adds to a tensor that is large enough to unroll for.
#[rstest]
#[case::none(5, "LT", 5, 1, 0)]
#[case::upwards(0, "LT", 5, 1, 5)]
#[case::inclusive(1, "LE", 7, 3, 3)]
#[case::downwards(9, "GT", 1, -2, 4)]
#[case::too_many_to_unroll(0, "LT", 9, 1, 9)]
#[case::wrapping_around(100, "LT", 110, 50, 21)]
fn a_short_loop_over_a_large_tensor_runs_as_often_as_its_counter_says(
    #[case] start: i32,
    #[case] direction: &str,
    #[case] limit: i32,
    #[case] step: i32,
    #[case] turns: u32,
) {
    let ty = "tensor<20000xi32>";
    let text = format!(
        "func.func @main(%x: {ty}) -> {ty} {{
            %start = stablehlo.constant dense<{start}> : tensor<i8>
            %r:2 = stablehlo.while(%i = %start, %y = %x) : tensor<i8>, {ty}
            cond {{
                %limit = stablehlo.constant dense<{limit}> : tensor<i8>
                %go = stablehlo.compare {direction}, %i, %limit : (tensor<i8>, tensor<i8>) -> tensor<i1>
                stablehlo.return %go : tensor<i1>
            }} do {{
                %step = stablehlo.constant dense<{step}> : tensor<i8>
                %next = stablehlo.add %i, %step : tensor<i8>
                %sum = stablehlo.add %y, %x : {ty}
                stablehlo.return %next, %sum : tensor<i8>, {ty}
            }}
            return %r#1 : {ty}
        }}"
    );
    assert_gives(&text, &["1"], &[&(1 + turns).to_string()]);
}
