//! Each aimed trial and each suspect finds the bug that it is for, and passes the honest kernel.

use rstest::rstest;
use shlo_interpreter::Program;
use shlo_ops::tensor::Scalar;
use shlo_ops::{ElementType, Tensor};

use super::program;
use crate::verdict::{Oracle, Outcome, Settings, Validation, validate_with};

const MAXIMUM: &str = "%least = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %top = stablehlo.reduce(%x init: %least) applies stablehlo.maximum across dimensions = [1] : ( T, tensor<f32>) -> tensor<16xf32>";

/// `%sum` has the mean of each row of `%terms` in all its places, if `count` is 64.
pub(super) fn row_sums(terms: &str, sum: &str, count: usize) -> String {
    format!(
        "%{sum}_0 = stablehlo.constant dense<0.0> : tensor<f32>
         %{sum}_1 = stablehlo.reduce(%{terms} init: %{sum}_0) applies stablehlo.add across dimensions = [1] : (W, tensor<f32>) -> tensor<16xf32>
         %{sum}_2 = stablehlo.broadcast_in_dim %{sum}_1, dims = [0] : (tensor<16xf32>) -> W
         %{sum}_3 = stablehlo.constant dense<{count}.0> : W
         %{sum} = stablehlo.divide %{sum}_2, %{sum}_3 : W\n"
    )
}

pub(super) fn on_rows(element: &str, body: &str) -> Program {
    let ty = format!("16x64x{element}");
    program(&[&ty], &ty, &body.replace('W', "tensor<16x64xf32>"))
}

/// `%{result}` is the softmax of `%x`.
pub(super) fn softmax_as(result: &str) -> String {
    let total = row_sums("powers", "total", 1);
    format!(
        "{MAXIMUM}
         %tops = stablehlo.broadcast_in_dim %top, dims = [0] : (tensor<16xf32>) -> W
         %below = stablehlo.subtract %x, %tops : W
         %powers = stablehlo.exponential %below : W
         {total} %{result} = stablehlo.divide %powers, %total : W"
    )
}

fn softmax() -> Program {
    on_rows("f32", &softmax_as("y"))
}

fn layer_norm(element: &str) -> Program {
    let (mean, variance) = (row_sums("wide", "mean", 64), row_sums("squares", "variance", 64));
    on_rows(
        element,
        &format!(
            "%wide = stablehlo.convert %x : ( T) -> W
         {mean} %centered = stablehlo.subtract %wide, %mean : W
         %squares = stablehlo.multiply %centered, %centered : W
         {variance} %scale = stablehlo.rsqrt %variance : W
         %normal = stablehlo.multiply %centered, %scale : W
         %y = stablehlo.convert %normal : (W) -> T"
        ),
    )
}

pub(super) fn numbers(tensor: &Tensor) -> Vec<f32> {
    tensor.scalars().map(|x| x.to_f64() as f32).collect()
}

pub(super) fn validate_rows(program: &Program, kernel: impl Fn(&[f32]) -> Vec<f32>) -> Validation {
    let run = |inputs: &[Tensor]| {
        let (x, y) =
            (&inputs[0], numbers(&inputs[0]).chunks(64).flat_map(&kernel).collect::<Vec<_>>());
        Ok(vec![Tensor::from_fn(x.element_type(), x.shape(), |at| Scalar::Float(y[at].into()))?])
    };
    validate_with(program, &[], run, &Settings::default()).unwrap()
}

pub(super) fn failed(validation: &Validation) -> Vec<&str> {
    assert_ne!(validation.outcome(), Outcome::Undecided);
    let failed = validation.trials.iter().filter(|(_, verdict)| verdict.outcome() == Outcome::Fail);
    failed.map(|(name, _)| &**name).collect()
}

#[rstest]
#[case::honest(f32::MIN, &[])]
#[case::a_maximum_with_a_floor(-1e4, &["rows shifted far from zero"])]
#[case::no_guard_for_a_masked_block(f32::NEG_INFINITY, &["rows masked with -inf"])]
fn an_online_softmax_needs_the_right_start(#[case] start: f32, #[case] trials: &[&str]) {
    let exp = shlo_numerics::real::exp_f32;
    let kernel = |row: &[f32]| {
        let (top, total) = row.iter().fold((start, 0.0), |(top, total), &x| {
            let new = top.max(x);
            (new, total * exp(top - new) + exp(x - new))
        });
        row.iter().map(|x| exp(x - top) / total).collect()
    };
    assert_eq!(failed(&validate_rows(&softmax(), kernel)), trials);
}

/// Judges `weights(x) · w`, where `body` leaves the weights in `%weights`.
fn validate_gate(element: &str, body: &str, weights: impl Fn(&[f32]) -> Vec<f32>) -> Validation {
    let ty = format!("16x64x{element}");
    let body = format!(
        "%values = stablehlo.convert %w : ( T) -> W
         {body}
         %gated = stablehlo.multiply %weights, %values : W
         %y = stablehlo.convert %gated : (W) -> T"
    );
    let program = program(&[&ty, &ty], &ty, &body.replace('W', "tensor<16x64xf32>"));
    let run = |inputs: &[Tensor]| {
        let (x, w) = (&inputs[0], numbers(&inputs[1]));
        let weights = Vec::from_iter(numbers(x).chunks(64).flat_map(&weights));
        let product = |at: usize| Scalar::Float((weights[at] * w[at]).into());
        Ok(vec![Tensor::from_fn(x.element_type(), x.shape(), product)?])
    };
    validate_with(&program, &[], run, &Settings::default()).unwrap()
}

#[rstest]
#[case::honest(1.0, true)]
#[case::scaled(1.001, false)]
fn probabilities_may_be_made_again_from_a_saved_sum(#[case] scale: f32, #[case] passes: bool) {
    use shlo_numerics::real::{exp_f32, log_f32};
    let validation = validate_gate("f32", &softmax_as("weights"), |row| {
        let top = row.iter().copied().fold(f32::MIN, f32::max);
        let saved = top + log_f32(row.iter().map(|x| exp_f32(x - top)).sum());
        row.iter().map(|x| scale * exp_f32(x - saved)).collect()
    });
    assert_eq!(validation.is_pass(), passes, "{validation}");
}

#[rstest]
#[case::honest(0.25, true)]
#[case::another_constant(0.26, false)]
fn an_activation_may_be_stored_before_its_gate(#[case] slope: f32, #[case] passes: bool) {
    let body = "%wide = stablehlo.convert %x : ( T) -> W
        %slope = stablehlo.constant dense<0.25> : W
        %half = stablehlo.constant dense<0.5> : W
        %scaled = stablehlo.multiply %wide, %slope : W
        %gate = stablehlo.add %scaled, %half : W
        %weights = stablehlo.multiply %wide, %gate : W";
    let stored =
        |x: &f32| shlo_ops::types::FloatType::BF16.round((x * (x * slope + 0.5)).into()) as f32;
    let validation = validate_gate("bf16", body, |row| row.iter().map(stored).collect());
    assert_eq!(validation.is_pass(), passes, "{validation}");
}

fn normalized(row: &[f32], variance: fn(&[f32], f32) -> f32) -> Vec<f32> {
    let mean = row.iter().sum::<f32>() / 64.0;
    row.iter().map(|x| (x - mean) / variance(row, mean).sqrt()).collect()
}

fn two_passes(row: &[f32], mean: f32) -> f32 {
    row.iter().map(|x| (x - mean) * (x - mean)).sum::<f32>() / 64.0
}

#[test]
fn shifted_rows_find_a_variance_in_one_pass() {
    let one_pass = |row: &[f32], mean| two_passes(row, 0.0) - mean * mean;
    let validate = |variance| validate_rows(&layer_norm("f32"), |row| normalized(row, variance));
    assert!(validate(two_passes).is_pass());
    assert_eq!(failed(&validate(one_pass)), ["rows shifted far from zero"]);
}

#[rstest]
#[case::honest(1.0, 0, None)]
#[case::truncated(1.0, 0xffff, Some("a conversion at line 16 that truncates"))]
#[case::divided_by_n_minus_1(0.992_157, 0, Some("the sum at line 10 is off by one term"))]
fn a_suspect_is_named(#[case] scale: f32, #[case] dropped: u32, #[case] bug: Option<&str>) {
    let store = |y: f32| f32::from_bits((y * scale).to_bits() & !dropped);
    let kernel = |row: &[f32]| normalized(row, two_passes).into_iter().map(store).collect();
    let validation = validate_rows(&layer_norm("bf16"), kernel);
    let finding = &validation.trials[0].1.results[0];
    assert_eq!((validation.is_pass(), finding.wrong), (bug.is_none(), 0), "{validation}");
    assert!(
        finding.suspect.as_deref().unwrap_or("").starts_with(bug.unwrap_or("")),
        "{validation}"
    );
}

#[rstest]
fn a_comparison_meets_equal_operands(
    #[values("", "3x")] shape: &str,
    #[values("f32", "i64", "bf16")] element: &str,
) {
    let (ty, result) = (format!("{shape}{element}"), format!("{shape}i1"));
    let program = program(&[&ty, &ty], &result, "%y = stablehlo.compare EQ, %x, %w : ( T, T) -> R");
    let never = |inputs: &[Tensor]| {
        Ok(vec![Tensor::from_fn(ElementType::Bool, inputs[0].shape(), |_| Scalar::Integer(0))?])
    };
    let validation = validate_with(&program, &[], never, &Settings::default()).unwrap();
    assert!(failed(&validation).contains(&"inputs with ties"));
}

fn inputs_of_each_trial(program: &Program, settings: &Settings) -> Vec<Vec<f32>> {
    let oracle = Oracle::new(program, settings).unwrap();
    oracle
        .trials()
        .into_iter()
        .map(|trial| numbers(&oracle.inputs(trial, &[]).unwrap()[0]))
        .collect()
}

#[test]
fn a_length_takes_both_ends_of_the_positions_that_it_is_compared_with() {
    let body = "%positions = stablehlo.iota dim = 0 : tensor<500xi32>
        %lengths = stablehlo.broadcast_in_dim %x, dims = [] : ( T) -> tensor<500xi32>
        %y = stablehlo.compare LT, %positions, %lengths : (tensor<500xi32>, tensor<500xi32>) -> R";
    let lengths =
        inputs_of_each_trial(&program(&["i32"], "500xi1", body), &Settings::default()).concat();
    assert!(lengths.iter().all(|length| (1.0..=500.0).contains(length)), "{lengths:?}");
    assert!(lengths.contains(&1.0) && lengths.contains(&500.0), "{lengths:?}");
    assert!(lengths.iter().any(|length| (10.0..490.0).contains(length)), "{lengths:?}");
}

#[test]
fn a_chosen_range_holds_in_the_chosen_trials() {
    let mut settings = Settings { ranges: vec![(0, [0.875, 1.0])], ..Settings::default() };
    let numbers = inputs_of_each_trial(&softmax(), &settings).concat();
    assert!(numbers.iter().all(|x| (0.875..=1.0).contains(x)));
    assert!(numbers.iter().any(|&x| x < 0.88) && numbers.iter().any(|&x| x > 0.995));

    settings.trials = ["small", "large"].map(String::from).into();
    settings.skipped_trials = vec!["small".to_owned()];
    let trials = Oracle::new(&softmax(), &settings).unwrap().trials();
    assert_eq!(trials.iter().map(|trial| trial.keyword()).collect::<Vec<_>>(), ["large"]);

    for ranges in
        [(1, [0.0, 1.0]), (0, [1.0, 0.0]), (0, [0.0, f64::INFINITY]), (0, [f64::NAN, 0.0])]
    {
        assert!(
            Oracle::new(&softmax(), &Settings { ranges: vec![ranges], ..Settings::default() })
                .is_err()
        );
    }
}

#[test]
fn a_dynamic_argument_takes_several_sizes_unless_one_is_chosen() {
    let program = program(&["?xf32"; 2], "?xf32", "%y = stablehlo.add %x, %w : T");
    let drops_past_128 = |inputs: &[Tensor]| {
        let (x, w) = (numbers(&inputs[0]), numbers(&inputs[1]));
        let sums: Vec<_> =
            (0..x.len()).map(|at| if at < 128 { x[at] + w[at] } else { 0.0 }).collect();
        Ok(vec![Tensor::from_slice(&[sums.len()], &sums)?])
    };
    let mut settings = Settings::default();
    let validation = validate_with(&program, &[], drops_past_128, &settings).unwrap();
    assert_eq!(validation.outcome(), Outcome::Fail);
    settings.sizes.usual = Some(100);
    assert!(inputs_of_each_trial(&program, &settings).iter().all(|x| x.len() == 100));
}

#[rstest]
#[case::never("1.0e30", &[
    "stablehlo.negate at line 4, in stablehlo.if at line 4",
    "a true result of stablehlo.compare at line 3",
])]
#[case::sometimes("0.0", &[])]
fn a_branch_that_no_trial_takes_is_listed(#[case] threshold: &str, #[case] unreached: &[&str]) {
    let body = format!(
        r#"%limit = stablehlo.constant dense<{threshold}> : T
        %twice = stablehlo.add %x, %x : T
        %above = stablehlo.compare GT, %twice, %limit : ( T, T) -> tensor<i1>
        %y = "stablehlo.if"(%above) ({{ %n = stablehlo.negate %x : T
            stablehlo.return %n : T }}, {{ stablehlo.return %x : T }}) : (tensor<i1>) -> T"#
    );
    let program = program(&["f32"], "f32", &body);
    let mut backend = shlo_backends::runner::InProcess::new(Default::default());
    let validation =
        crate::verdict::validate(&program, &[], &mut backend, &Settings::default()).unwrap();
    assert_eq!(validation.unreached, unreached, "{validation}");
}

#[test]
fn a_deep_narrow_program_has_a_roughness_limit_that_a_kernel_in_f32_meets() {
    let step = |at: usize| {
        let (op, other) = [("tanh", ""), ("add", ", %w")][at % 2];
        format!("%v{} = stablehlo.{op} %v{at}{other} : T\n", at + 1)
    };
    let body = format!(
        "%v0 = stablehlo.negate %x : T\n{} %y = stablehlo.negate %v80 : T",
        String::from_iter((0..80).map(step))
    );
    let program = program(&["2048xbf16"; 2], "2048xbf16", &body);
    let oracle = Oracle::new(&program, &Settings::default()).unwrap();
    let inputs = oracle.inputs(oracle.trials()[0], &[]).unwrap();
    let expectation = super::Expectation::new(&program, &inputs, &Settings::default()).unwrap();
    let limit = expectation.results[0].roughness_limit.unwrap();
    let step = |w: f32, v: f32| 1.0 - 2.0 / (shlo_numerics::real::exp_f32(2.0 * v) + 1.0) + w;
    let x = numbers(&inputs[0]).into_iter().zip(numbers(&inputs[1]));
    let x = Vec::from_iter(x.map(|(x, w)| -(0..40).fold(-x, |v, _| step(w, v))));
    let smooth =
        Tensor::from_fn(inputs[0].element_type(), &[2048], |at| Scalar::Float(x[at].into()));
    assert!(expectation.judge(&[smooth.unwrap()]).is_pass());
    let jagged = |at: usize| Scalar::Float(f64::from(x[at]) + [limit, -limit][at % 2]);
    let jagged = Tensor::from_fn(inputs[0].element_type(), &[2048], jagged).unwrap();
    assert_eq!(expectation.judge(&[jagged]).outcome(), Outcome::Fail);
}

const NAN_TO_ZERO: &str = "%zeros = stablehlo.constant dense<0.0> : W
    %is_nan = stablehlo.compare NE, %x, %x : (W, W) -> tensor<16x64xi1>
    %kept = stablehlo.select %is_nan, %zeros, %x : tensor<16x64xi1>, W\n";

#[rstest]
#[case::honest(|x: f32| !x.is_nan(), &[])]
#[case::no_test(|_| true, &["inputs with NaN"])]
fn a_sum_that_skips_nan_gets_some(#[case] is_kept: fn(f32) -> bool, #[case] failures: &[&str]) {
    let program = on_rows("f32", &format!("{NAN_TO_ZERO} {}", row_sums("kept", "y", 64)));
    let mean = |row: &[f32]| vec![row.iter().filter(|&&x| is_kept(x)).sum::<f32>() / 64.0; 64];
    assert_eq!(failed(&validate_rows(&program, mean)), failures);
}

#[rstest]
#[case::honest(f32::is_finite, 1024, &[])]
#[case::only_nan(|x: f32| !x.is_nan(), 1024, &["inputs with inf", "inputs with -inf"])]
#[case::no_absolute_value(|x| x < f32::INFINITY, 1024, &["inputs with -inf"])]
#[case::dropped_tail(f32::is_finite, 1023, &["inputs with NaN", "inputs with inf", "inputs with -inf"])]
fn an_overflow_flag_gets_each_value_alone(
    #[case] is_finite: fn(f32) -> bool,
    #[case] looked_at: usize,
    #[case] failures: &[&str],
) {
    let body = "%half = stablehlo.constant dense<0.5> : T
        %scaled = stablehlo.multiply %x, %half : T
        %each = stablehlo.is_finite %scaled : ( T) -> tensor<1024xi1>
        %true = stablehlo.constant dense<true> : R
        %y = stablehlo.reduce(%each init: %true) applies stablehlo.and across dimensions = [0] : (tensor<1024xi1>, R) -> R";
    let run = |inputs: &[Tensor]| {
        let flag = numbers(&inputs[0]).into_iter().take(looked_at).all(is_finite);
        Ok(vec![Tensor::from_fn(ElementType::Bool, &[], |_| Scalar::Integer(flag.into()))?])
    };
    let validation =
        validate_with(&program(&["1024xf32"], "i1", body), &[], run, &Settings::default());
    assert_eq!(failed(&validation.unwrap()), failures);
}

#[test]
fn a_rectifier_may_let_nan_through() {
    let body = "%zeros = stablehlo.constant dense<0.0> : W
        %is_high = stablehlo.compare GT, %x, %zeros : (W, W) -> tensor<16x64xi1>
        %y = stablehlo.select %is_high, %x, %zeros : tensor<16x64xi1>, W";
    let by_mask = |row: &[f32]| row.iter().map(|&x| x * f32::from(x > 0.0)).collect();
    assert_eq!(validate_rows(&on_rows("f32", body), by_mask).outcome(), Outcome::Pass);
}
