//! Verdicts on small programs whose right and wrong answers are known in advance.

mod reach;
mod room;
mod search;
mod sums;
mod trials;

use rstest::rstest;
use shlo_backends::Backend;
use shlo_backends::Options;
use shlo_interpreter::Program;
use shlo_interpreter::syntax::parse_literal;
use shlo_ops::{Tensor, TensorType};

use super::Outcome::{self, Fail, Pass, Undecided};
use super::{
    Expectation, Expected, Method, Profile, Settings, Tolerance, Verdict, validate, validate_with,
};
use crate::inputs::{Generator, Trial};
use shlo_backends::runner::InProcess;
use shlo_files::tensor_types;

/// `@main(%x, %w…) -> result`, where `T` in the body stands for the first argument's type.
fn program(arguments: &[&str], result: &str, body: &str) -> Program {
    let named =
        ["x", "w", "v"].iter().zip(arguments).map(|(name, ty)| format!("%{name}: tensor<{ty}>"));
    let body = body
        .replace(" T", &format!(" tensor<{}>", arguments[0]))
        .replace(" R", &format!(" tensor<{result}>"));
    let arguments = named.collect::<Vec<_>>().join(", ");
    Program::parse(&format!(
        "func.func @main({arguments}) -> tensor<{result}> {{ {body}\n return %y : tensor<{result}> }}"
    ))
    .unwrap()
}

fn literals(types: &[TensorType], texts: &[&str]) -> Vec<Tensor> {
    texts.iter().zip(types).map(|(text, ty)| parse_literal(text, ty).unwrap()).collect()
}

fn judge_with(program: &Program, inputs: &[&str], result: &str, settings: &Settings) -> Verdict {
    let main = program.entry(None).unwrap();
    let inputs = literals(&tensor_types(&main.body.argument_types()), inputs);
    let expectation = Expectation::new(program, &inputs, settings).unwrap();
    expectation.judge(&literals(&[expectation.results[0].tensor.ty()], &[result]))
}

fn judge(program: &Program, inputs: &[&str], result: &str) -> Verdict {
    judge_with(program, inputs, result, &Settings::default())
}

const SUM: &str = "%zero = stablehlo.constant dense<0.0> : R
    %y = stablehlo.reduce(%x init: %zero) applies stablehlo.add across dimensions = [0] : ( T, R) -> R";
const DOT: &str = "%y = stablehlo.dot %x, %w : ( T, T) -> R";
const CANCELLATION: &str = "%0 = stablehlo.add %x, %w : T\n %y = stablehlo.subtract %0, %x : T";
const ROUND_TRIP: &str = "%0 = stablehlo.convert %x : ( T) -> tensor<bf16>
    %y = stablehlo.convert %0 : (tensor<bf16>) -> T";
const SHARES: &str = "%two = stablehlo.constant dense<2.0> : T
    %0 = stablehlo.divide %x, %two : T
    %y = stablehlo.broadcast_in_dim %0, dims = [] : ( T) -> R";
const THREE_TERMS: &str = "%0 = stablehlo.add %x, %w : T\n %y = stablehlo.add %0, %v : T";
const WEIGHED: &str = "%0 = stablehlo.exponential %x : T\n %y = stablehlo.multiply %0, %w : T";
const TRIPLING: &str = "%three = stablehlo.constant dense<3.0> : T
    %y = stablehlo.while(%a = %x) : T cond {
      %more = stablehlo.compare LT, %a, %w : ( T, T) -> tensor<i1>
      stablehlo.return %more : tensor<i1>
    } do {
      %next = stablehlo.multiply %a, %three : T
      stablehlo.return %next : T
    }";

#[rstest]
#[case::no_rounding_between_ops(&["f32", "f32"], "f32", CANCELLATION, &["1e8", "1"], "1")]
#[case::complex(&["complex<f32>"; 2], "complex<f32>", CANCELLATION, &["(1e8, 1e8)", "(1, 2)"], "(1, 2)")]
#[case::convert_rounds(&["f32"], "f32", ROUND_TRIP, &["1.001"], "1")]
#[case::compensated_sum(&["3xf64"], "f64", SUM, &["[1e17, 1, -1e17]"], "1")]
#[case::compensated_dot(&["3xf64"; 2], "f64", DOT, &["[1e9, 1, -1e9]", "[1e9, 1, 1e9]"], "1")]
#[case::in_a_loop(&["bf16"; 2], "bf16", TRIPLING, &["1", "1e5"], "177147")]
#[case::declared_type_before_is_finite(&["f16"], "i1",
    "%0 = stablehlo.multiply %x, %x : T\n %y = stablehlo.is_finite %0 : ( T) -> R", &["300"], "false")]
fn the_truth_is_a_wide_evaluation(
    #[case] arguments: &[&str],
    #[case] result: &str,
    #[case] body: &str,
    #[case] inputs: &[&str],
    #[case] truth: &str,
) {
    let settings = Settings { tolerance: Some(Tolerance::default()), ..Settings::default() };
    let verdict = judge_with(&program(arguments, result, body), inputs, truth, &settings);
    assert!(verdict.is_pass(), "{verdict}");
}

#[rstest]
#[case::rounded(&["f32"; 2], "f32", "%y = stablehlo.add %x, %w : T", &["1", "1e-9"], "0x3F800001", Fail)]
#[case::sign_of_zero(&["f32"], "f32", "%y = stablehlo.negate %x : T", &["0.0"], "0.0", Fail)]
#[case::a_lone_select_keeps_the_sign(&["f32", "f32", "i1"], "f32",
    "%y = stablehlo.select %v, %x, %w : tensor<i1>, T", &["-0.0", "1", "true"], "0.0", Fail)]
#[case::four_ulps(&["f32"], "f32", "%y = stablehlo.exponential %x : T", &["0"], "0x3F800004", Pass)]
#[case::five_ulps(&["f32"], "f32", "%y = stablehlo.exponential %x : T", &["0"], "0x3F800005", Fail)]
#[case::flushed_operand(&["f32"; 2], "f32", "%y = stablehlo.multiply %x, %w : T", &["1e-40", "1e30"], "0", Pass)]
#[case::a_copy_keeps_subnormals(&["f32"], "1xf32", "%y = stablehlo.reshape %x : ( T) -> R", &["1e-40"], "[0]", Fail)]
#[case::any_order(&["3xf32"], "f32", SUM, &["[1, 5e-8, 5e-8]"], "1", Pass)]
#[case::integers_add_exactly(&["3xf32"], "f32", SUM, &["[4000000, 4000000, 3]"], "8000003.5", Fail)]
#[case::a_sum_may_overflow(&["3xf16"], "f16", SUM, &["[6e4, 6e4, -6e4]"], "inf", Undecided)]
#[case::narrow_accumulator(&["3xbf16"; 2], "bf16", DOT, &["[256, 1, 1]", "[1, 1, 1]"], "256", Fail)]
#[case::integers_wrap(&["i8"; 2], "i8", "%y = stablehlo.add %x, %w : T", &["127", "1"], "127", Fail)]
#[case::division_by_zero(&["2xi32"; 2], "2xi32", "%y = stablehlo.divide %x, %w : T", &["[6, 6]", "[0, 2]"], "[77, 3]", Pass)]
#[case::beside_division_by_zero(&["2xi32"; 2], "2xi32", "%y = stablehlo.divide %x, %w : T", &["[6, 6]", "[0, 2]"], "[-1, 4]", Fail)]
#[case::conversion_out_of_range(&["f32"], "i8", "%y = stablehlo.convert %x : ( T) -> R", &["300"], "44", Undecided)]
#[case::rounding_in_a_loop(&["f32"; 2], "f32", TRIPLING, &["0.1", "1e5"], "159432.34", Pass)]
#[case::wrong_in_a_loop(&["f32"; 2], "f32", TRIPLING, &["0.1", "1e5"], "159440", Fail)]
#[case::a_loop_that_rounding_keeps_from_ending(&["f32"; 2], "f32",
    &TRIPLING.replace("LT", "NE").replace("multiply", "divide"), &["9", "1"], "1", Undecided)]
#[case::an_intermediate_overflows(&["f16"], "f16",
    "%0 = stablehlo.multiply %x, %x : T\n %y = stablehlo.sqrt %0 : T", &["300"], "inf", Undecided)]
#[case::floor_flips(&["2xf32"; 2], "2xf32",
    "%0 = stablehlo.multiply %x, %w : T\n %y = stablehlo.floor %0 : T", &["[0.7, 0.75]", "[10, 10]"], "[7, 7]", Pass)]
#[case::floor_beside_a_flip(&["2xf32"; 2], "2xf32",
    "%0 = stablehlo.multiply %x, %w : T\n %y = stablehlo.floor %0 : T", &["[0.7, 0.75]", "[10, 10]"], "[6, 8]", Fail)]
#[case::random_values(&["f32"; 2], "1xf32", "%shape = stablehlo.constant dense<1> : tensor<1xi64>
    %y = stablehlo.rng %x, %w, %shape, distribution = UNIFORM : ( T, T, tensor<1xi64>) -> R", &["0", "1"], "[0.5]", Undecided)]
#[case::one_storage_step(&["!quant.uniform<i8:f32, 0.3>"], "!quant.uniform<i8:f32, 0.3>",
    "%y = stablehlo.multiply %x, %x : T", &["10"], "31", Pass)]
#[case::two_storage_steps(&["!quant.uniform<i8:f32, 0.3>"], "!quant.uniform<i8:f32, 0.3>",
    "%y = stablehlo.multiply %x, %x : T", &["10"], "32", Fail)]
#[case::dynamic_shape(&["?xf32"], "f32", SUM, &["[1, 2, 3]"], "6.0000005", Fail)]
#[case::shares_added_to_zeros(&["f32"], "2xf32", SHARES, &["-0.0"], "[0, 0]", Pass)]
#[case::shares_of_the_other_sign(&["f32"], "2xf32", SHARES, &["-2"], "[1, 1]", Fail)]
#[case::clamped_by_comparisons(&["f32"; 3], "f32",
    "%0 = stablehlo.maximum %x, %w : T\n %y = stablehlo.minimum %0, %v : T", &["-0.0", "0", "6"], "-0.0", Pass)]
#[case::a_lone_maximum(&["f32"; 2], "f32", "%y = stablehlo.maximum %x, %w : T", &["-0.0", "0"], "-0.0", Fail)]
#[case::exact_in_one_order(&["3xf32"; 3], "3xf32", THREE_TERMS,
    &["[0.1, 0.3, 0.5000001]", "[0.7, 0.9, 0.49999988]", "[0.2, 0.2, 1]"], "[1, 1.4, 1.9999999]", Pass)]
#[case::an_exact_zero(&["3xf32"; 3], "3xf32", THREE_TERMS,
    &["[0.1, 0.3, 0]", "[0.7, 0.9, 0]", "[0.2, 0.2, 0]"], "[1, 1.4, 1e-20]", Fail)]
#[case::an_exponent_clamped_at_minus_87(&["2x1xf32"; 2], "2x1xf32", WEIGHED,
    &["[[-95], [1]]", "[[100], [1]]"], "[[1.6e-36], [2.7182817]]", Pass)]
#[case::an_exponent_clamped_at_minus_50(&["2x1xf32"; 2], "2x1xf32", WEIGHED,
    &["[[-95], [1]]", "[[100], [1]]"], "[[1.9e-20], [2.7182817]]", Fail)]
fn the_default_settings_give_the_outcome(
    #[case] arguments: &[&str],
    #[case] result: &str,
    #[case] body: &str,
    #[case] inputs: &[&str],
    #[case] answer: &str,
    #[case] outcome: Outcome,
) {
    let verdict = judge(&program(arguments, result, body), inputs, answer);
    assert_eq!(verdict.outcome(), outcome, "{verdict}");
}

#[rstest]
#[case(&["i32"; 2], "%y = stablehlo.divide %x, %w : T", ["6", "0"], "stablehlo.divide at line 1 divides an integer by zero, or overflows")]
#[case(&["f16"; 2], "%0 = stablehlo.multiply %x, %w : T\n %y = stablehlo.sqrt %0 : T", ["300", "300"], "stablehlo.multiply at line 1 overflows its type")]
#[case(&["f32"; 2], "%0 = stablehlo.multiply %x, %w : T\n %y = stablehlo.floor %0 : T", ["0.7", "10"], "stablehlo.floor at line 2 decides otherwise after a rounding error")]
fn undecided_elements_name_their_cause(
    #[case] arguments: &[&str],
    #[case] body: &str,
    #[case] inputs: [&str; 2],
    #[case] cause: &str,
) {
    let verdict = judge(&program(arguments, arguments[0], body), &inputs, "7");
    assert_eq!(verdict.results[0].causes, [cause]);
}

#[rstest]
#[case::pieces_meet("%low = stablehlo.multiply %x, %w : T", ["0", "-2"], "0.0")]
#[case::a_mask_multiplies("%low = stablehlo.constant dense<0.0> : T", ["-3", "1"], "-0.0")]
fn a_piecewise_function_may_give_the_other_zero(
    #[case] low: &str,
    #[case] inputs: [&str; 2],
    #[case] other: &str,
) {
    let body = format!(
        "{low}\n %zero = stablehlo.constant dense<0.0> : T
        %is_high = stablehlo.compare GT, %x, %zero : ( T, T) -> tensor<i1>
        %y = stablehlo.select %is_high, %x, %low : tensor<i1>, T"
    );
    let program = program(&["f32"; 2], "f32", &body);
    let precise = Settings { profile: Profile::Precise, ..Settings::default() };
    assert_eq!(judge(&program, &inputs, other).outcome(), Pass);
    assert_eq!(judge(&program, &inputs, "1e-30").outcome(), Fail);
    assert_eq!(judge_with(&program, &inputs, other, &precise).outcome(), Fail);
}

#[test]
fn flags_admit_a_narrow_accumulator_and_cut_operands() {
    let narrow = Settings { narrow_accumulator: true, ..Settings::default() };
    let dot = program(&["3xbf16"; 2], "bf16", DOT);
    assert!(judge_with(&dot, &["[256, 1, 1]", "[1, 1, 1]"], "256", &narrow).is_pass());

    let fast = Settings { profile: Profile::Fast, ..Settings::default() };
    let (dot, inputs) = (program(&["1xf32"; 2], "f32", DOT), ["[1.0001]", "[3]"]);
    assert_eq!(judge(&dot, &inputs, "3").outcome(), Fail);
    assert_eq!(judge_with(&dot, &inputs, "3", &fast).outcome(), Pass);
    assert_eq!(judge_with(&dot, &["[2]", "[3]"], "6.001", &fast).outcome(), Fail);
}

#[test]
fn only_the_ties_of_an_unstable_sort_are_undecided() {
    let sort = |is_stable: bool| {
        let body = format!(
            r#"%keys, %y = "stablehlo.sort"(%x, %w) ({{
              ^bb0(%a: tensor<i32>, %b: tensor<i32>, %c: tensor<i32>, %d: tensor<i32>):
                %less = stablehlo.compare LT, %a, %b : (tensor<i32>, tensor<i32>) -> tensor<i1>
                stablehlo.return %less : tensor<i1>
            }}) {{dimension = 0 : i64, is_stable = {is_stable}}} : ( T, T) -> ( T, T)"#
        );
        judge(
            &program(&["4xi32"; 2], "4xi32", &body),
            &["[5, 1, 5, 9]", "[0, 1, 2, 3]"],
            "[1, 2, 0, 3]",
        )
    };
    assert_eq!((sort(false).outcome(), sort(false).results[0].undecided), (Pass, 2));
    assert_eq!(sort(true).results[0].wrong, 2);
}

#[test]
fn an_op_in_a_call_with_a_broadcast_constant_is_a_single_op() {
    let program = Program::parse(
        "func.func @main(%x: tensor<4xbf16>) -> tensor<4xbf16> {
           %0 = call @third(%x) : (tensor<4xbf16>) -> tensor<4xbf16>
           return %0 : tensor<4xbf16>
         }
         func.func private @third(%x: tensor<4xbf16>) -> tensor<4xbf16> {
           %c = stablehlo.constant dense<3.0> : tensor<f32>
           %0 = stablehlo.broadcast_in_dim %c, dims = [] : (tensor<f32>) -> tensor<4xf32>
           %1 = stablehlo.convert %x : (tensor<4xbf16>) -> tensor<4xf32>
           %2 = stablehlo.divide %1, %0 : tensor<4xf32>
           %3 = stablehlo.convert %2 : (tensor<4xf32>) -> tensor<4xbf16>
           return %3 : tensor<4xbf16>
         }",
    )
    .unwrap();
    let validation =
        validate(&program, &[], &mut InProcess::new(Options::default()), &Settings::default())
            .unwrap();
    assert!(validation.is_pass(), "{validation}");
    assert!(
        validation.trials.iter().all(|(_, verdict)| verdict.results[0].method == Method::Bound)
    );
    assert!(validation.trials.iter().any(|(name, _)| name == "special values"));
}

#[test]
fn special_values_find_a_maximum_that_drops_nan() {
    let program = program(&["64xf32"; 2], "64xf32", "%y = stablehlo.maximum %x, %w : T");
    let kernel = |inputs: &[Tensor]| {
        let pairs = inputs[0].data::<f32>().iter().zip(inputs[1].data::<f32>());
        let larger = |(&a, &b): (&f32, &f32)| {
            if a == b { f32::from_bits(a.to_bits() & b.to_bits()) } else { a.max(b) }
        };
        Ok(vec![Tensor::from_slice(&[64], &pairs.map(larger).collect::<Vec<_>>())?])
    };
    let validation = validate_with(&program, &[], kernel, &Settings::default()).unwrap();
    let (name, verdict) = &validation.trials[validation.evidence.as_ref().unwrap().trial];
    assert_eq!(name, "special values");
    assert_eq!(verdict.results[0].pattern.as_deref(), Some("only where an input is NaN"));
}

#[rstest]
#[case::half_of_the_inputs(4, "only where an input is negative")]
#[case::nearly_all_of_them(1, "only the last 4 columns")]
fn negative_inputs_are_blamed_only_beyond_chance(#[case] positive: usize, #[case] pattern: &str) {
    let tensor = |value: &dyn Fn(usize) -> f32| {
        vec![Tensor::from_slice(&[4, 8], &(0..32).map(value).collect::<Vec<_>>()).unwrap()]
    };
    let expectation = Expectation {
        inputs: tensor(&|at| if at % 8 < positive { 1.0 } else { -1.0 }),
        results: tensor(&|_| 0.0).into_iter().map(Expected::exactly).collect(),
        ..Expectation::default()
    };
    let verdict = expectation.judge(&tensor(&|at| if at % 8 < 4 { 0.0 } else { at as f32 }));
    assert_eq!(verdict.results[0].pattern.as_deref(), Some(pattern));
}

#[test]
fn a_small_bias_in_every_element_fails_the_rms_rule() {
    let body = "%0 = stablehlo.multiply %x, %x : T\n %y = stablehlo.multiply %0, %x : T";
    let inputs: Vec<f32> = (0..1000u16).map(|i| 1.050_07 + f32::from(i) * 2e-4).collect();
    let tensor = |values: &[f32]| [Tensor::from_slice(&[1000], values).unwrap()];
    let program = program(&["1000xf32"], "1000xf32", body);
    let expectation = Expectation::new(&program, &tensor(&inputs), &Settings::default()).unwrap();
    let off_by = |ulps: u32| {
        let cube = |&x: &f32| {
            f32::from_bits(((f64::from(x) * f64::from(x) * f64::from(x)) as f32).to_bits() + ulps)
        };
        expectation.judge(&tensor(&inputs.iter().map(cube).collect::<Vec<_>>())).results.remove(0)
    };
    assert_eq!(off_by(1).outcome, Pass);
    assert_eq!((off_by(4).outcome, off_by(4).wrong), (Fail, 0));
}

#[test]
fn an_expectation_is_the_same_on_any_backend_and_thread_count() {
    let body = "%0 = stablehlo.dot %x, %w : ( T, tensor<3x130xf32>) -> R\n %y = stablehlo.multiply %0, %0 : R";
    let program = program(&["130x3xf32", "3x130xf32"], "130x130xf32", body);
    let inputs = Generator::new(&program, None).unwrap().fill(Trial::ORDINARY, 0, &[]).unwrap();
    let expect = |backend, threads| {
        let mut settings = Settings::default();
        (settings.options.backend, settings.options.threads) = (backend, Some(threads));
        Expectation::new(&program, &inputs, &settings).unwrap()
    };
    assert!(expect(Backend::Fast, 3) == expect(Backend::Reference, 1));
}

/// The floor calls for every amplified pair, and the conversion for the other choices.
#[rstest]
fn evaluations_side_by_side_give_the_expectation_of_those_in_turn(
    #[values(2, 3, 16)] threads: usize,
) {
    let body = "%0 = stablehlo.multiply %x, %w : T\n %1 = stablehlo.floor %0 : T
        %2 = stablehlo.convert %1 : ( T) -> tensor<4xi8>
        %3 = stablehlo.convert %2 : (tensor<4xi8>) -> T
        %4 = stablehlo.exponential %x : T\n %y = stablehlo.add %3, %4 : T";
    let program = program(&["4xf32"; 2], "4xf32", body);
    let types = tensor_types(&program.entry(None).unwrap().body.argument_types());
    let inputs = literals(&types, &["[0.1, 0.3, 1.7, 2.0]", "[10.0, 1.5, 2.5, 900.0]"]);
    let expect = |threads| {
        let mut settings = Settings::default();
        settings.options.threads = Some(threads);
        Expectation::new(&program, &inputs, &settings).unwrap()
    };
    let in_turn = expect(1);
    let is_undecided = |at| in_turn.results[0].allowance.bound(at).is_infinite();
    assert_eq!([0, 1, 2, 3].map(is_undecided), [true, false, false, true]);
    assert!(expect(threads) == in_turn);
}

#[rstest]
#[case("divide", "[3, 3, 3]", 0)]
#[case("divide", "[3, 3, 0]", 1)]
#[case("divide", "[0, 0, 0]", 3)]
#[case("divide", "[-1, -1, -1]", 1)]
#[case("shift_left", "[3, 3, 3]", 0)]
#[case("shift_left", "[3, 3, 40]", 1)]
#[case("shift_left", "[40, 40, 40]", 3)]
fn a_repeated_divisor_or_amount_is_open_as_any_other(
    #[case] op: &str,
    #[case] operand: &str,
    #[case] undecided: usize,
) {
    let program = program(&["3xi32"; 2], "3xi32", &format!("%y = stablehlo.{op} %x, %w : T"));
    let verdict = judge(&program, &["[-2147483648, 6, 9]", operand], "[0, 0, 0]");
    assert_eq!(verdict.results[0].undecided, undecided);
}

/// The error is in the imaginary part of the last element, beyond the first block.
#[rstest]
fn each_part_of_a_complex_result_is_judged(#[values("f16", "f32", "f64")] part: &str) {
    let ty = format!("300xcomplex<{part}>");
    let program = program(&[ty.as_str(); 3], &ty, THREE_TERMS);
    let inputs = ["(0.1, 0.7)", "(0.2, 1.1)", "(0.3, 2.3)"];
    let result = |last: &str| format!("[{}(0.6, {last})]", "(0.6, 4.1), ".repeat(299));
    assert_eq!(judge(&program, &inputs, &result("4.1")).results[0].outcome, Pass);
    assert_eq!(judge(&program, &inputs, &result("4.5")).results[0].wrong, 1);
}

#[rstest]
#[case("[[1, 2, 3, 0], [5, 6, 7, 1], [9, 10, 11, 2]]", Some("only the last column"))]
#[case(
    "[[1, 2, 3, 4], [5, 6, 7, 8], [0, 0, 0, 0]]",
    Some("only the last row; every wrong element is 0.0")
)]
#[case(
    "[[1, 5, 9, 2], [6, 10, 3, 7], [11, 4, 8, 12]]",
    Some("transposed: the last two dimensions are swapped")
)]
#[case("[[2, 4, 6, 8], [10, 12, 14, 16], [18, 20, 22, 24]]", Some("off by a constant factor of 2"))]
#[case(
    "[[1.5, 2.5, 3.5, 4.5], [5.5, 6.5, 7.5, 8.5], [9.5, 10.5, 11.5, 12.5]]",
    Some("off by a constant 0.5")
)]
#[case("[[0, 1, 2, 3], [0, 5, 6, 7], [0, 9, 10, 11]]", Some("shifted by one along dimension 1"))]
#[case("[[4, 3, 2, 1], [8, 7, 6, 5], [12, 11, 10, 9]]", Some("reversed along dimension 1"))]
#[case("[[7, 2, 3, 4], [5, 6, 1, 8], [9, 10, 11, 3]]", None)]
fn a_failure_names_its_pattern(#[case] actual: &str, #[case] pattern: Option<&str>) {
    let ty = TensorType::new(&[3, 4][..], shlo_ops::ElementType::F32);
    let [expected, actual] = ["[[1, 2, 3, 4], [5, 6, 7, 8], [9, 10, 11, 12]]", actual]
        .map(|text| parse_literal(text, &ty).unwrap());
    let verdict =
        Expectation { results: vec![Expected::exactly(expected)], ..Expectation::default() }
            .judge(&[actual]);
    assert_eq!((verdict.outcome(), verdict.results[0].pattern.as_deref()), (Fail, pattern));
}

/// `1.5 · 1.0078125` is 1.51171875, which bf16 stores as 1.515625.
#[rstest]
#[case::rounded_once("[0.01171875, 2, 2]", Profile::Portable, Pass)]
#[case::stored_first("[0.015625, 2, 2]", Profile::Portable, Pass)]
#[case::stored_first_but_precise("[0.015625, 2, 2]", Profile::Precise, Fail)]
#[case::no_residual("[1.515625, 2, 2]", Profile::Portable, Fail)]
fn a_layer_may_be_stored_before_its_residual_is_added(
    #[case] answer: &str,
    #[case] profile: Profile,
    #[case] outcome: Outcome,
) {
    let body = "%0 = stablehlo.dot %x, %w : ( T, tensor<1xbf16>) -> tensor<3xf32>
        %1 = stablehlo.convert %v : ( R) -> tensor<3xf32>
        %2 = stablehlo.add %0, %1 : tensor<3xf32>
        %y = stablehlo.convert %2 : (tensor<3xf32>) -> R";
    let program = program(&["3x1xbf16", "1xbf16", "3xbf16"], "3xbf16", body);
    let settings = Settings { profile, ..Settings::default() };
    let verdict = judge_with(
        &program,
        &["[[1.5], [0], [0]]", "[1.0078125]", "[-1.5, 2, 2]"],
        answer,
        &settings,
    );
    assert_eq!(verdict.outcome(), outcome, "{verdict}");
}

/// Each row has scores of 513.07 and 4.53, so its result is 1. A ULP of the first is 6.1e-5.
#[rstest]
#[case::thirteen_ulps_of_a_score("1.0008", Pass)]
#[case::a_hundred("1.006", Fail)]
fn a_backward_pass_may_compute_its_scores_again(#[case] first: &str, #[case] outcome: Outcome) {
    let body = "%zero = stablehlo.constant dense<0.0> : tensor<f32>
        %least = stablehlo.constant dense<0xFF800000> : tensor<f32>
        %scores = stablehlo.dot %x, %w : ( T, tensor<2x2xf32>) -> T
        %top = stablehlo.reduce(%scores init: %least) applies stablehlo.maximum across dimensions = [1] : ( T, tensor<f32>) -> R
        %tops = stablehlo.broadcast_in_dim %top, dims = [0] : ( R) -> T
        %centered = stablehlo.subtract %scores, %tops : T
        %powers = stablehlo.exponential %centered : T
        %total = stablehlo.reduce(%powers init: %zero) applies stablehlo.add across dimensions = [1] : ( T, tensor<f32>) -> R
        %totals = stablehlo.broadcast_in_dim %total, dims = [0] : ( R) -> T
        %shares = stablehlo.divide %powers, %totals : T
        %weighed = stablehlo.multiply %shares, %v : T
        %y = stablehlo.reduce(%weighed init: %zero) applies stablehlo.add across dimensions = [1] : ( T, tensor<f32>) -> R";
    let program = program(&["8x2xf32", "2x2xf32", "8x2xf32"], "8xf32", body);
    let rows = |row: &str| format!("[{}]", [row; 8].join(", "));
    let inputs = [&*rows("[22.6, 0.1]"), "[[22.7, 0.2], [0.5, 0.1]]", &rows("[1, 1]")];
    let verdict = judge(&program, &inputs, &format!("[{first}, 1, 1, 1, 1, 1, 1, 1]"));
    assert_eq!(verdict.outcome(), outcome, "{verdict}");
}

#[rstest]
#[case::transposed(
    "%q = stablehlo.transpose %p, dims = [1, 0] : ( T) -> T",
    "[[7.5, 15.5], [10.5, 22.5]]"
)]
#[case::reversed("%q = stablehlo.reverse %p, dims = [1] : T", "[[10.5, 7.5], [22.5, 15.5]]")]
#[case::also_read_as_it_is(
    "%t = stablehlo.transpose %p, dims = [1, 0] : ( T) -> T\n %q = stablehlo.minimum %t, %p : T",
    "[[7.5, 10.5], [10.5, 22.5]]"
)]
fn a_product_that_is_read_in_another_order_is_judged_as_tightly(
    #[case] user: &str,
    #[case] right: &str,
) {
    let body = format!(
        "%p = stablehlo.dot %x, %x : ( T, T) -> T\n {user}\n %y = stablehlo.add %q, %w : T"
    );
    let (program, inputs) =
        (program(&["2x2xf32"; 2], "2x2xf32", &body), ["[[1, 2], [3, 4]]", "0.5"]);
    assert_eq!(judge(&program, &inputs, right).outcome(), Pass);
    assert_eq!(judge(&program, &inputs, &right.replace("7.5", "7.501")).outcome(), Fail);
    assert_eq!(judge(&program, &inputs, &right.replace("10.5", "10.501")).outcome(), Fail);
}
