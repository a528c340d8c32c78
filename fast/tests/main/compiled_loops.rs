//! A loop that is compiled gives the bits of the reference, whatever its body holds.

use rstest::rstest;
use shlo_golden::random_program::{Choices, Style, generate};
use shlo_interpreter::Program;
use shlo_ops::types::joined;

use crate::random_loops as loops;
use crate::random_ops::{self as ops, Draw, Generator};
use crate::random_products as products;
use crate::random_states::nested_loops;
use crate::random_windows as windows;
use crate::support::{
    assert_backends_agree, assert_backends_agree_on, assert_gives, assert_taken, failure, rounds,
    tunings,
};
use crate::{random_fusions as fusions, random_groups as groups, random_networks as networks};

/// `text` with its `@main` as the body of a loop. The arguments pass a barrier beside the counter, so no op is hoisted.
pub fn in_loop(text: &str, turns: usize) -> String {
    let program = Program::parse(text).unwrap_or_else(|error| panic!("{error}\n{text}"));
    let main = program.entry(None).unwrap();
    let (arguments, results) = (main.body.argument_types(), &main.result_types);
    let each = |count: usize, name: &dyn Fn(usize) -> String| joined((0..count).map(name));
    let (taken, given, index) = (joined(&arguments), joined(results), "tensor<i32>");
    let (inputs, outputs) = (arguments.len(), results.len());
    format!(
        "{}
        func.func @main({}) -> ({given}) {{
          %zero = stablehlo.constant dense<0> : {index}
          %one = stablehlo.constant dense<1> : {index}
          %turns = stablehlo.constant dense<{turns}> : {index}
          %first:{outputs} = func.call @body({}) : ({taken}) -> ({given})
          %r:{} = stablehlo.while(%i = %zero, {}) : {index}, {given}
          cond {{
            %go = stablehlo.compare LT, %i, %turns : ({index}, {index}) -> tensor<i1>
            stablehlo.return %go : tensor<i1>
          }} do {{
            %b:{} = stablehlo.optimization_barrier %i, {2} : {index}, {taken}
            %next = stablehlo.add %b#0, %one : {index}
            %new:{outputs} = func.call @body({}) : ({taken}) -> ({given})
            stablehlo.return %next, {} : {index}, {given}
          }}
          return {} : {given}
        }}",
        text.replace("@main", "private @body"),
        each(inputs, &|k| format!("%x{k}: {}", arguments[k])),
        each(inputs, &|k| format!("%x{k}")),
        outputs + 1,
        each(outputs, &|k| format!("%s{k} = %first#{k}")),
        inputs + 1,
        each(inputs, &|k| format!("%b#{}", k + 1)),
        each(outputs, &|k| format!("%new#{k}")),
        each(outputs, &|k| format!("%r#{}", k + 1)),
    )
}

#[rstest]
#[case::gather(ops::gather, "while.gather while.nested_gather while.gathered_rows")]
#[case::scatter(
    ops::scatter,
    "while.scatter while.nested_scatter while.scattered_rows while.bodies"
)]
#[case::one_window(fusions::one_window, "fusion.one_window")]
#[case::window(ops::window, "while.bodies while.nested_window")]
#[case::reduce(ops::reduce, "while.reduce while.extreme while.packed_reduce")]
#[case::layout(ops::layout, "while.kernel")]
#[case::dot_general(products::dot_general, "while.dot")]
#[case::convolution(products::convolution, "while.nested_convolution")]
#[case::odd_convolution(windows::convolution, "while.nested_convolution while.vectors")]
#[case::odd_window(windows::reduce_window, "while.nested_window while.vectors")]
#[case::epilogue(networks::epilogue, "shlo.fusion.epilogue")]
#[case::arg_extreme(groups::arg_extreme, "while.extreme while.nested_reduce")]
#[case::sort(groups::sort, "while.op while.bodies while.sort")]
#[case::elementwise(groups::elementwise, "while.arithmetic while.kernel")]
#[case::arithmetic(fusions::arithmetic, "while.arithmetic while.packs")]
#[case::reduced_group(groups::reduced_group, "while.reduce")]
#[case::transposed_dot(groups::transposed_dot, "while.dot")]
#[case::inner_loops(groups::loops, "while.arithmetic while.packs")]
#[case::dynamic(groups::dynamic, "while.run")]
#[case::rows(fusions::rows, "while.reduce")]
#[case::fixed_matrix(loops::fixed_matrix, "while.nested_dot")]
#[case::roll(fusions::roll, "while.nest while.vectors")]
#[case::recurrence(loops::recurrence, "while.nested_dot while.nested_reduce while.routine")]
#[case::rotation(fusions::rotation, "while.arithmetic")]
#[case::hash_rounds(loops::hash_rounds, "while.packs")]
fn any_op_in_a_loop_keeps_its_bits(#[case] generate: Generator, #[case] paths: &str) {
    let [standard, shrunken] = tunings();
    for case in 0..56 * rounds() {
        let mut draw = Draw::new(case as u64);
        let sample = generate(&mut draw, [2, 6, 4, 16, 30, 100, 60][case % 7]);
        let turns = if case % 5 == 0 { standard.stepped_turns + 3 } else { 3 + case % 2 };
        assert_backends_agree_on(
            &in_loop(&sample.text, turns),
            &sample.arguments(&mut draw, case % 4 == 1),
        );
    }
    assert_taken(standard, "while.compiled");
    assert_taken(shrunken, paths);
}

#[test]
fn the_extremes_of_a_few_columns_keep_their_bits() {
    let standard = tunings()[0];
    for case in 0..16 * rounds() {
        let mut draw = Draw::new(case as u64);
        let shape = [2 + draw.below(3), 4 + draw.below(5)];
        let sample = groups::arg_extreme_along(&mut draw, &shape, 0, ["f32", "i32"]);
        let text = in_loop(&sample.text, standard.stepped_turns + 3);
        assert_backends_agree_on(&text, &sample.arguments(&mut draw, case % 4 > 0));
    }
    assert_taken(standard, "while.packed_extreme");
}

#[test]
fn a_state_keeps_the_bits_of_its_nans() {
    let [standard, shrunken] = tunings();
    for case in 0..160 * rounds() {
        let mut draw = Draw::new(case as u64);
        let turns = if case % 4 == 0 { standard.stepped_turns } else { 6 } + draw.below(6);
        let sample = nested_loops(&mut draw, turns);
        assert_backends_agree_on(&sample.text, &sample.arguments(&mut draw, case % 3 > 0));
    }
    for tuning in [standard, shrunken] {
        assert_taken(tuning, "while.any_nan while.trade while.packs");
    }
}

/// `SHLO_RANDOM_PROGRAMS` asks for a longer search.
#[rstest]
fn any_program_in_a_loop_keeps_its_bits(#[values(Style::Portable, Style::Wild)] style: Style) {
    let count = std::env::var("SHLO_RANDOM_PROGRAMS").map_or(60, |count| count.parse().unwrap());
    for seed in 0..count {
        let sample = generate(Choices::from_seed(seed), style).unwrap();
        if !sample.inputs.is_empty() && sample.inputs.iter().all(|input| input.len() < 1000) {
            let (start, end) =
                (sample.text.find("func.func").unwrap(), sample.text.rfind('}').unwrap());
            let functions = sample.text[start..end].replace("public @main", "@main");
            assert_backends_agree_on(&in_loop(&functions, 3), &sample.inputs);
        }
    }
    assert_taken(tunings()[1], "while.compiled while.nest");
}

/// The state goes round in vectors, which overlap at most lengths. A roll, a reversal and a
/// function's scalar calls take them apart, and a mask passes from one op to the next.
#[rstest]
fn a_state_in_vectors_keeps_its_bits(#[values("f32", "f64", "i32", "ui32")] element: &str) {
    let turns = tunings()[0].stepped_turns + 9;
    let function = if element.starts_with('f') { "sine" } else { "popcnt" };
    for len in [2, 3, 4, 5, 7, 8, 13, 32] {
        let [ty, pred] = [element, "i1"].map(|element| format!("tensor<{len}x{element}>"));
        let (head, tail) =
            (format!("tensor<1x{element}>"), format!("tensor<{}x{element}>", len - 1));
        let (row, rows) =
            (format!("tensor<1x{len}x{element}>"), format!("tensor<{turns}x{len}x{element}>"));
        let index = "tensor<i32>";
        let text = format!(
            "func.func @main(%x: {ty}, %y: {ty}, %rows: {rows}) -> ({ty}, {ty}, {rows}) {{
              %zero = stablehlo.constant dense<0> : {index}
              %one = stablehlo.constant dense<1> : {index}
              %turns = stablehlo.constant dense<{turns}> : {index}
              %r:4 = stablehlo.while(%i = %zero, %a = %x, %b = %y, %all = %rows) : {index}, {ty}, {ty}, {rows}
              cond {{
                %go = stablehlo.compare LT, %i, %turns : ({index}, {index}) -> tensor<i1>
                stablehlo.return %go : tensor<i1>
              }} do {{
                %row = stablehlo.dynamic_slice %all, %i, %zero, sizes = [1, {len}] : ({rows}, {index}, {index}) -> {row}
                %given = stablehlo.reshape %row : ({row}) -> {ty}
                %head = stablehlo.slice %a [0:1] : ({ty}) -> {head}
                %tail = stablehlo.slice %a [1:{len}] : ({ty}) -> {tail}
                %rolled = stablehlo.concatenate %tail, %head, dim = 0 : ({tail}, {head}) -> {ty}
                %reversed = stablehlo.reverse %b, dims = [0] : {ty}
                %sum = stablehlo.add %rolled, %given : {ty}
                %less = stablehlo.compare LT, %sum, %b : ({ty}, {ty}) -> {pred}
                %more = stablehlo.compare GE, %given, %reversed : ({ty}, {ty}) -> {pred}
                %either = stablehlo.or %less, %more : {pred}
                %bent = stablehlo.{function} %b : {ty}
                %chosen = stablehlo.select %either, %bent, %given : {pred}, {ty}
                %other = stablehlo.select %less, %a, %given : {pred}, {ty}
                %shown = stablehlo.subtract %chosen, %sum : {ty}
                %update = stablehlo.reshape %shown : ({ty}) -> {row}
                %updated = stablehlo.dynamic_update_slice %all, %update, %i, %zero : ({rows}, {row}, {index}, {index}) -> {rows}
                %next = stablehlo.add %i, %one : {index}
                stablehlo.return %next, %chosen, %other, %updated : {index}, {ty}, {ty}, {rows}
              }}
              return %r#1, %r#2, %r#3 : {ty}, {ty}, {rows}
            }}"
        );
        assert_backends_agree(&text, len as u64);
    }
    tunings().into_iter().for_each(|tuning| assert_taken(tuning, "while.packs"));
}

#[rstest]
#[case("shift_left", "1", "[2, -2, 12, 0]")]
#[case("shift_left", "31", "[-2147483648, -2147483648, 0, 0]")]
#[case("shift_left", "32", "[0, 0, 0, 0]")]
#[case("shift_right_logical", "1", "[0, 2147483647, 3, 1073741824]")]
#[case("shift_right_logical", "-1", "[0, 0, 0, 0]")]
#[case("shift_right_arithmetic", "1", "[0, -1, 3, -1073741824]")]
#[case("shift_right_arithmetic", "33", "[0, -1, 0, -1]")]
fn a_vector_shifts_by_one_amount(#[case] op: &str, #[case] amount: &str, #[case] expected: &str) {
    let text = format!(
        "func.func @main(%x: tensor<4xi32>, %amount: tensor<i32>) -> tensor<4xi32> {{
          %amounts = stablehlo.broadcast_in_dim %amount, dims = [] : (tensor<i32>) -> tensor<4xi32>
          %y = stablehlo.{op} %x, %amounts : tensor<4xi32>
          return %y : tensor<4xi32>
        }}"
    );
    let text = in_loop(&text, tunings()[0].stepped_turns + 3);
    assert_gives(&text, &["[1, -1, 6, -2147483648]", amount], &[expected]);
    assert_taken(tunings()[0], "while.packs");
}

#[test]
fn a_check_in_a_long_loop_fails_in_its_turn() {
    let text = "func.func @main() -> tensor<i32> {
        %zero = stablehlo.constant dense<0> : tensor<i32>
        %one = stablehlo.constant dense<1> : tensor<i32>
        %turns = stablehlo.constant dense<3000> : tensor<i32>
        %late = stablehlo.constant dense<2000> : tensor<i32>
        %r = stablehlo.while(%i = %zero) : tensor<i32>
        cond {
            %go = stablehlo.compare LT, %i, %turns : (tensor<i32>, tensor<i32>) -> tensor<i1>
            stablehlo.return %go : tensor<i1>
        } do {
            %capped = stablehlo.minimum %i, %late : tensor<i32>
            stablehlo.custom_call @check.expect_eq(%i, %capped) {has_side_effect = true} : (tensor<i32>, tensor<i32>) -> ()
            %next = stablehlo.add %i, %one : tensor<i32>
            stablehlo.return %next : tensor<i32>
        }
        return %r : tensor<i32>
    }";
    let message = failure(text, &[]).to_string();
    assert!(message.contains("2001"), "{message}");
}

/// The steps of the Collatz sequence, as the On-Line Encyclopedia of Integer Sequences has them in A006577.
#[rstest]
#[case("1", "0")]
#[case("27", "111")]
#[case("837799", "524")]
#[case("63728127", "949")]
fn a_branch_in_a_loop_goes_both_ways(#[case] start: &str, #[case] steps: &str) {
    let text = r#"func.func @main(%start: tensor<i64>) -> tensor<i64> {
        %zero = stablehlo.constant dense<0> : tensor<i64>
        %one = stablehlo.constant dense<1> : tensor<i64>
        %three = stablehlo.constant dense<3> : tensor<i64>
        %r:2 = stablehlo.while(%n = %start, %steps = %zero) : tensor<i64>, tensor<i64>
        cond {
            %go = stablehlo.compare NE, %n, %one : (tensor<i64>, tensor<i64>) -> tensor<i1>
            stablehlo.return %go : tensor<i1>
        } do {
            %bit = stablehlo.and %n, %one : tensor<i64>
            %index = stablehlo.convert %bit : (tensor<i64>) -> tensor<i32>
            %next = "stablehlo.case"(%index) ({
                %half = stablehlo.shift_right_logical %n, %one : tensor<i64>
                stablehlo.return %half : tensor<i64>
            }, {
                %triple = stablehlo.multiply %n, %three : tensor<i64>
                %more = stablehlo.add %triple, %one : tensor<i64>
                stablehlo.return %more : tensor<i64>
            }) : (tensor<i32>) -> tensor<i64>
            %count = stablehlo.add %steps, %one : tensor<i64>
            stablehlo.return %next, %count : tensor<i64>, tensor<i64>
        }
        return %r#1 : tensor<i64>
    }"#;
    assert_gives(text, &[start], &[steps]);
}
