//! Further trials find the bugs that the usual ones do not reach.

use rstest::rstest;
use shlo_interpreter::Program;
use shlo_ops::tensor::Scalar;
use shlo_ops::{ElementType, Tensor};

use super::program;
use super::trials::numbers;
use crate::verdict::{Oracle, Outcome, Settings, Validation, validate_with};

fn seeded(seed: u64) -> Settings {
    let mut settings = Settings::default();
    settings.options.seed = seed;
    settings
}

/// `kernel` gives the elements of the one result from those of the arguments.
fn validate_numbers(
    program: &Program,
    settings: &Settings,
    kernel: impl Fn(&[Vec<f32>]) -> Vec<f32>,
) -> Validation {
    let ty = program.entry(None).unwrap().result_types[0].as_tensor().unwrap();
    let run = |inputs: &[Tensor]| {
        let y = kernel(&Vec::from_iter(inputs.iter().map(numbers)));
        let scalar = |at: usize| match ty.element {
            ElementType::Float(_) => Scalar::Float(y[at].into()),
            _ => Scalar::Integer(y[at] as i128),
        };
        Ok(vec![Tensor::from_fn(ty.element, &ty.sizes(), scalar)?])
    };
    validate_with(program, &[], run, settings).unwrap()
}

#[track_caller]
fn assert_outcome(validation: &Validation, is_honest: bool) {
    let expected = if is_honest { Outcome::Pass } else { Outcome::Fail };
    assert_eq!(validation.outcome(), expected, "{validation}");
}

/// Adam's second moment is corrected by `1 - 0.95^step`, which is 0 at first, and soon 1.
#[rstest]
fn a_step_count_takes_the_values_at_which_it_matters(
    #[values(0.95, 0.9, 0.0)] decay: f32,
    #[values(0, 1, 2, 3, 4)] seed: u64,
) {
    let body = "%step = stablehlo.convert %w : (tensor<i32>) -> tensor<f32>
        %one = stablehlo.constant dense<1.0> : tensor<f32>
        %decay = stablehlo.constant dense<0.95> : tensor<f32>
        %power = stablehlo.power %decay, %step : tensor<f32>
        %share = stablehlo.subtract %one, %power : tensor<f32>
        %shares = stablehlo.broadcast_in_dim %share, dims = [] : (tensor<f32>) -> T
        %corrected = stablehlo.divide %x, %shares : T
        %y = stablehlo.sqrt %corrected : T";
    let kernel = |inputs: &[Vec<f32>]| {
        let power = |decay: f32| shlo_numerics::real::pow_f32(decay, inputs[1][0]);
        // Only where the true one is a number, so that no stray NaN gives the bug away.
        let share = 1.0 - if power(0.95) < 1.0 { power(decay) } else { power(0.95) };
        inputs[0].iter().map(|x| (x / share).sqrt()).collect()
    };
    let program = program(&["40xf32", "i32"], "40xf32", body);
    assert_outcome(&validate_numbers(&program, &seeded(seed), kernel), decay == 0.95);
}

#[rstest]
fn a_bound_behind_a_dot_is_passed_and_met_from_both_sides(
    #[values(5000.0, 7000.0, f32::INFINITY)] bound: f32,
    #[values(0, 1, 2)] seed: u64,
) {
    let body = "%bound = stablehlo.constant dense<5000.0> : R
        %scale = stablehlo.constant dense<0.001> : R
        %dot = stablehlo.dot %x, %w : ( T, tensor<16xf32>) -> R
        %scaled = stablehlo.multiply %dot, %scale : R
        %y = stablehlo.minimum %scaled, %bound : R";
    let kernel = |inputs: &[Vec<f32>]| {
        let dot = |row: &[f32]| row.iter().zip(&inputs[1]).map(|(x, w)| x * w).sum::<f32>();
        inputs[0].chunks(16).map(|row| (dot(row) * 0.001).min(bound)).collect()
    };
    let program = program(&["32x16xf32", "16xf32"], "32xf32", body);
    assert_outcome(&validate_numbers(&program, &seeded(seed), kernel), bound == 5000.0);
}

#[rstest]
#[case::honest(Some(24))]
#[case::never_equal(None)]
#[case::dropped_tail(Some(23))]
fn rows_that_are_compared_are_wholly_equal_and_nearly_so(#[case] compared: Option<usize>) {
    let body = "%same = stablehlo.compare EQ, %x, %w : ( T, T) -> tensor<64x24xi1>
        %yes = stablehlo.constant dense<true> : tensor<i1>
        %y = stablehlo.reduce(%same init: %yes) applies stablehlo.and across dimensions = [1] : (tensor<64x24xi1>, tensor<i1>) -> R";
    let kernel = |inputs: &[Vec<f32>]| {
        let rows = inputs[0].chunks(24).zip(inputs[1].chunks(24));
        rows.map(|(a, b)| f32::from(compared.is_some_and(|n| a[..n] == b[..n]))).collect()
    };
    let program = program(&["64x24xf32"; 2], "64xi1", body);
    assert_outcome(&validate_numbers(&program, &seeded(0), kernel), compared == Some(24));
}

#[rstest]
fn a_domain_that_a_select_guards_is_left(#[values(true, false)] is_guarded: bool) {
    let body = "%zero = stablehlo.constant dense<0.0> : T
        %negative = stablehlo.compare LT, %x, %zero : ( T, T) -> tensor<40xi1>
        %root = stablehlo.sqrt %x : T
        %y = stablehlo.select %negative, %zero, %root : tensor<40xi1>, T";
    let root = |&x: &f32| if is_guarded && x < 0.0 { 0.0 } else { x.sqrt() };
    let kernel = |inputs: &[Vec<f32>]| inputs[0].iter().map(root).collect();
    let program = program(&["40xf32"], "40xf32", body);
    assert_outcome(&validate_numbers(&program, &seeded(0), kernel), is_guarded);
}

#[rstest]
fn an_index_passes_the_bounds_that_the_program_holds_it_to(
    #[values("%index = stablehlo.abs %w : I", "%index = stablehlo.multiply %w, %w : I")]
    index: &str,
    #[values(true, false)] is_clamped: bool,
) {
    let body = format!(
        r#"{index}
        %low = stablehlo.constant dense<0> : I
        %high = stablehlo.constant dense<99> : I
        %held = stablehlo.clamp %low, %index, %high : I
        %y = "stablehlo.gather"(%x, %held) {{dimension_numbers = #stablehlo.gather<collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1>}} : ( T, I) -> R"#
    );
    let program = program(&["100xf32", "40xi32"], "40xf32", &body.replace(" I", " tensor<40xi32>"));
    let run = |inputs: &[Tensor]| {
        let look_up = |&i: &i32| {
            let at = if index.contains("abs") { i.wrapping_abs() } else { i.wrapping_mul(i) };
            let at = if is_clamped { at.clamp(0, 99) } else { at.rem_euclid(100) };
            inputs[0].data::<f32>()[at as usize]
        };
        let y = Vec::from_iter(inputs[1].data::<i32>().iter().map(look_up));
        Ok(vec![Tensor::from_slice(&[40], &y)?])
    };
    assert_outcome(&validate_with(&program, &[], run, &seeded(0)).unwrap(), is_clamped);
}

#[test]
fn a_loop_that_other_inputs_would_keep_running_is_given_up() {
    let body = "%limit = stablehlo.constant dense<1.0e30> : T
        %never = stablehlo.compare GT, %x, %limit : ( T, T) -> tensor<4xi1>
        %far = stablehlo.constant dense<1000.0> : T
        %0 = stablehlo.while(%a = %x) : T cond {
          %beyond = stablehlo.compare GT, %a, %far : ( T, T) -> tensor<4xi1>
          %first = stablehlo.slice %beyond [0:1] : (tensor<4xi1>) -> tensor<1xi1>
          %more = stablehlo.reshape %first : (tensor<1xi1>) -> tensor<i1>
          stablehlo.return %more : tensor<i1>
        } do { stablehlo.return %a : T }
        %y = stablehlo.select %never, %far, %0 : tensor<4xi1>, T";
    let mut settings = seeded(0);
    settings.skipped_trials = vec!["limits".to_owned(), "ties".to_owned()];
    let program = program(&["4xf32"], "4xf32", body);
    let validation = validate_numbers(&program, &settings, |inputs| inputs[0].clone());
    assert_outcome(&validation, true);
    assert!(
        validation
            .to_string()
            .contains("no trial reached a true result of stablehlo.compare at line 5")
    );
}

#[rstest]
#[case::chosen(&["searched"], &[], true)]
#[case::not_chosen(&["random"], &[], false)]
#[case::skipped(&[], &["searched"], false)]
fn searched_trials_are_chosen_by_name_and_keep_to_a_range(
    #[case] trials: &[&str],
    #[case] skipped: &[&str],
    #[case] is_searched: bool,
) {
    let body = "%bound = stablehlo.constant dense<1000.0> : T
        %product = stablehlo.multiply %x, %w : T
        %square = stablehlo.multiply %product, %product : T
        %y = stablehlo.minimum %square, %bound : T";
    let mut settings = seeded(0);
    [settings.trials, settings.skipped_trials] =
        [trials, skipped].map(|names| names.iter().map(|&name| name.to_owned()).collect());
    settings.ranges = vec![(0, [0.001, 0.002])];
    let oracle = Oracle::new(&program(&["40xf32"; 2], "40xf32", body), &settings).unwrap();
    let made: Vec<_> = oracle.expectations(&[]).map(Result::unwrap).collect();
    assert_eq!(made.iter().any(|(name, _)| name == "inputs that reach other cases"), is_searched);
    let mut firsts = made.iter().flat_map(|(_, trial)| numbers(&trial.inputs[0]));
    assert!(firsts.all(|x| (0.001..=0.002).contains(&x)));
}

#[rstest]
#[case::by_algebra(
    "%0 = stablehlo.add %x, %x : T\n %y = stablehlo.subtract %0, %0 : T",
    Outcome::Pass
)]
#[case::for_want_of_inputs("%y = stablehlo.subtract %held, %x : T", Outcome::Undecided)]
#[case::in_rows_of_one(
    "%least = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %top = stablehlo.reduce(%held init: %least) applies stablehlo.maximum across dimensions = [1] : ( T, tensor<f32>) -> tensor<8xf32>
    %tops = stablehlo.reshape %top : (tensor<8xf32>) -> T\n %y = stablehlo.subtract %held, %tops : T",
    Outcome::Pass
)]
fn a_constant_result_is_undecided_only_if_an_unreached_case_may_be_the_reason(
    #[case] last: &str,
    #[case] outcome: Outcome,
) {
    let first =
        "%bound = stablehlo.constant dense<1.0e30> : T\n %held = stablehlo.minimum %x, %bound : T";
    let body = if last.contains("%held") { format!("{first}\n{last}") } else { last.to_owned() };
    let validation =
        validate_numbers(&program(&["8x1xf32"], "8x1xf32", &body), &seeded(0), |_| vec![0.0; 8]);
    assert_eq!(validation.outcome(), outcome, "{validation}");
}
