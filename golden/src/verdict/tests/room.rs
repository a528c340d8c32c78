//! The room for honest kernels reaches no further than its reasons do.

use rstest::rstest;
use shlo_numerics::real::exp_f32;
use shlo_ops::Tensor;
use shlo_ops::tensor::Scalar;
use shlo_ops::types::FloatType;

use super::trials::{numbers, on_rows, validate_rows};
use super::{judge, program};
use crate::verdict::{Outcome, Settings, validate_with};

fn in_bf16(x: f32) -> f32 {
    FloatType::BF16.round(x.into()) as f32
}

fn truncated(x: f32) -> f32 {
    f32::from_bits(x.to_bits() & !0xffff)
}

#[derive(Clone, Copy, PartialEq)]
enum Rounded {
    Nothing,
    Positions,
    Frequencies,
}

#[rstest]
fn the_angles_of_a_rotation_are_not_kept_in_16_bits(
    #[values(
        "%angles = stablehlo.dot %positions, %frequencies : (tensor<64x1xf32>, tensor<1x16xf32>) -> W",
        "%rows = stablehlo.broadcast_in_dim %positions, dims = [0, 1] : (tensor<64x1xf32>) -> W
         %columns = stablehlo.broadcast_in_dim %frequencies, dims = [0, 1] : (tensor<1x16xf32>) -> W
         %angles = stablehlo.multiply %rows, %columns : W"
    )]
    product: &str,
    #[values(Rounded::Nothing, Rounded::Positions, Rounded::Frequencies)] rounded: Rounded,
) {
    let body = format!(
        "%positions = stablehlo.convert %w : (tensor<64x1xi32>) -> tensor<64x1xf32>
         %pairs = stablehlo.iota dim = 1 : tensor<1x16xf32>
         %rate = stablehlo.constant dense<-0.3> : tensor<1x16xf32>
         %logarithms = stablehlo.multiply %pairs, %rate : tensor<1x16xf32>
         %frequencies = stablehlo.exponential %logarithms : tensor<1x16xf32>
         {product}
         %cosines = stablehlo.cosine %angles : W
         %wide = stablehlo.convert %x : ( T) -> W
         %turned = stablehlo.multiply %wide, %cosines : W
         %y = stablehlo.convert %turned : (W) -> T"
    );
    let program =
        program(&["64x16xbf16", "64x1xi32"], "64x16xbf16", &body.replace('W', "tensor<64x16xf32>"));
    let run = |inputs: &[Tensor]| {
        let (x, positions) = (numbers(&inputs[0]), numbers(&inputs[1]));
        let kept = |what: Rounded, x: f32| if what == rounded { in_bf16(x) } else { x };
        let turned = |at: usize| {
            let frequency = kept(Rounded::Frequencies, exp_f32((at % 16) as f32 * -0.3));
            let angle = kept(Rounded::Positions, positions[at / 16]) * frequency;
            Scalar::Float((x[at] * shlo_numerics::real::cos_f32(angle)).into())
        };
        Ok(vec![Tensor::from_fn(inputs[0].element_type(), &[64, 16], turned)?])
    };
    let validation = validate_with(&program, &[], run, &Settings::default()).unwrap();
    let outcome = if rounded == Rounded::Nothing { Outcome::Pass } else { Outcome::Fail };
    assert_eq!(validation.outcome(), outcome, "{validation}");
}

#[rstest]
#[case::honest(in_bf16, Outcome::Pass)]
#[case::truncated(truncated, Outcome::Fail)]
fn a_clamp_does_not_hide_a_truncation(#[case] store: fn(f32) -> f32, #[case] outcome: Outcome) {
    let body = "%wide = stablehlo.convert %x : ( T) -> W
        %low = stablehlo.constant dense<0.015625> : W
        %high = stablehlo.constant dense<0.984375> : W
        %kept = stablehlo.clamp %low, %wide, %high : W
        %logarithm = stablehlo.log %kept : W
        %third = stablehlo.constant dense<0.33> : W
        %scaled = stablehlo.multiply %logarithm, %third : W
        %y = stablehlo.convert %scaled : (W) -> T";
    let each = |x: &f32| store(shlo_numerics::real::log_f32(x.clamp(0.015625, 0.984375)) * 0.33);
    let validation = validate_rows(&on_rows("bf16", body), |row| row.iter().map(each).collect());
    assert_eq!(validation.trials[0].1.outcome(), outcome, "{validation}");
}

#[rstest]
#[case::honest(|x| x, |x| x, Outcome::Pass)]
#[case::a_stored_norm(|x: f32| FloatType::F16.round(x.into()) as f32, |x| x, Outcome::Pass)]
#[case::truncated(|x| x, |x: f32| f32::from_bits(x.to_bits() & !0x1fff), Outcome::Fail)]
fn a_shared_norm_does_not_hide_a_truncation(
    #[case] keep: fn(f32) -> f32,
    #[case] store: fn(f32) -> f32,
    #[case] outcome: Outcome,
) {
    let body = "%wide = stablehlo.convert %x : ( T) -> W
        %squares = stablehlo.multiply %wide, %wide : W
        %zero = stablehlo.constant dense<0.0> : tensor<f32>
        %sum = stablehlo.reduce(%squares init: %zero) applies stablehlo.add across dimensions = [0] : (W, tensor<f32>) -> tensor<f32>
        %norm = stablehlo.sqrt %sum : tensor<f32>
        %norms = stablehlo.broadcast_in_dim %norm, dims = [] : (tensor<f32>) -> W
        %gains = stablehlo.convert %w : ( T) -> W
        %unit = stablehlo.divide %wide, %norms : W
        %scaled = stablehlo.multiply %unit, %gains : W
        %y = stablehlo.convert %scaled : (W) -> T";
    let ty = "16384xf16";
    let program = program(&[ty, ty], ty, &body.replace('W', "tensor<16384xf32>"));
    let run = |inputs: &[Tensor]| {
        let (x, gains) = (numbers(&inputs[0]), numbers(&inputs[1]));
        let norm = keep(x.iter().map(|&x| f64::from(x * x)).sum::<f64>().sqrt() as f32);
        let each = |at: usize| Scalar::Float(store(x[at] / norm * gains[at]).into());
        Ok(vec![Tensor::from_fn(inputs[0].element_type(), &[x.len()], each)?])
    };
    let validation = validate_with(&program, &[], run, &Settings::default()).unwrap();
    assert_eq!(validation.outcome(), outcome, "{validation}");
}

/// Two of these five means round. The others are exact only in this order of the ops.
#[rstest]
#[case::by_another_formula("[0.55, 0.65, 0.50000006, 0.5, 0.5]", Outcome::Pass)]
#[case::wrong("[0.55, 0.65, 0.50001, 0.5, 0.5]", Outcome::Fail)]
fn a_sum_that_is_exact_by_chance_has_room(#[case] answer: &str, #[case] outcome: Outcome) {
    let body = "%half = stablehlo.constant dense<0.5> : T
        %0 = stablehlo.multiply %x, %half : T
        %1 = stablehlo.multiply %w, %half : T
        %y = stablehlo.add %0, %1 : T";
    let inputs = ["[0.1, 0.3, 0.25, 0.25, 0.25]", "[1, 1, 0.75, 0.75, 0.75]"];
    let verdict = judge(&program(&["5xf32", "5xf32"], "5xf32", body), &inputs, answer);
    assert_eq!(verdict.outcome(), outcome, "{verdict}");
}

#[rstest]
#[case::as_written("[-3.6241438e-04, -2.2758439e-06]", Outcome::Pass)]
#[case::as_a_difference("[-3.6210688e-04, -2.7483439e-06]", Outcome::Pass)]
#[case::cut_off("[0, 0]", Outcome::Fail)]
fn a_gate_may_round_at_the_size_of_one(#[case] result: &str, #[case] outcome: Outcome) {
    let body = "%gate = stablehlo.exponential %x : T\n %y = stablehlo.multiply %x, %gate : T";
    let program = program(&["2xf32"], "2xf32", body);
    assert_eq!(judge(&program, &["[-10.25, -15.75]"], result).outcome(), outcome);
}

#[rstest]
#[case::just_beyond("[1.001, 1, 1]", "[65504, 65504, 65504]", Outcome::Pass)]
#[case::just_within("[0.9995, 1, 1]", "[0x7C00, 65504, 65504]", Outcome::Pass)]
#[case::saturated("[1.02, 1, 1]", "[65504, 65504, 65504]", Outcome::Fail)]
fn a_result_beside_the_largest_number_may_overflow_or_not(
    #[case] scales: &str,
    #[case] result: &str,
    #[case] outcome: Outcome,
) {
    let body = "%0 = stablehlo.convert %x : ( T) -> W\n %1 = stablehlo.convert %w : ( T) -> W
        %2 = stablehlo.multiply %0, %1 : W\n %3 = stablehlo.add %2, %2 : W
        %y = stablehlo.convert %3 : (W) -> T";
    let program = program(&["3xf16"; 2], "3xf16", &body.replace('W', "tensor<3xf32>"));
    assert_eq!(judge(&program, &["[32752, 32752, 32752]", scales], result).outcome(), outcome);
}

/// The sum, 259, lies between the bf16 numbers 258 and 260.
#[rstest]
fn a_sum_that_is_widened_may_have_been_rounded_to_its_own_type(
    #[values(
        "%sum = stablehlo.dot %x, %w : ( T, T) -> tensor<bf16>",
        "%zero = stablehlo.constant dense<0.0> : tensor<bf16>
         %sum = stablehlo.reduce(%x init: %zero) applies stablehlo.add across dimensions = [0] : ( T, tensor<bf16>) -> tensor<bf16>"
    )]
    sum: &str,
    #[values(("259", Outcome::Pass), ("260", Outcome::Pass), ("264", Outcome::Fail))] case: (
        &str,
        Outcome,
    ),
) {
    let body = format!("{sum}\n %y = stablehlo.convert %sum : (tensor<bf16>) -> R");
    let program = program(&["2xbf16"; 2], "f32", &body);
    assert_eq!(judge(&program, &["[256, 3]", "[1, 1]"], case.0).outcome(), case.1);
}

#[rstest]
#[case::from_the_bias(4096, 1.0, Outcome::Pass)]
#[case::dropped_term(4095, 1.0, Outcome::Fail)]
#[case::scaled(4096, 1.0001, Outcome::Fail)]
fn a_sum_may_start_from_its_bias(
    #[case] terms: usize,
    #[case] scale: f32,
    #[case] outcome: Outcome,
    #[values(1.0, -0.01)] rate: f32,
) {
    let body = &format!(
        "%dot = stablehlo.dot %x, %w : ( T, tensor<4096xf32>) -> R
        %rate = stablehlo.constant dense<{rate:?}> : R
        %scaled = stablehlo.multiply %rate, %dot : R
        %y = stablehlo.add %scaled, %v : R"
    );
    let run = |inputs: &[Tensor]| {
        let [x, w, biases] = [0, 1, 2].map(|at| numbers(&inputs[at]));
        let sum = |(row, bias): (&[f32], f32)| {
            scale * row[..terms].iter().zip(&w).fold(bias, |sum, (x, w)| sum + rate * x * w)
        };
        Ok(vec![Tensor::from_slice(&[32], &Vec::from_iter(x.chunks(4096).zip(biases).map(sum)))?])
    };
    let program = program(&["32x4096xf32", "4096xf32", "32xf32"], "32xf32", body);
    let validation = validate_with(&program, &[], run, &Settings::default()).unwrap();
    assert_eq!(validation.outcome(), outcome, "{validation}");
}

#[rstest]
#[case::by_logistic(|x: f32| 2.0 / (1.0 + exp_f32(-2.0 * x)) - 1.0, Outcome::Pass)]
#[case::a_rough_fraction(|x: f32| (x * (27.0 + x * x) / (27.0 + 9.0 * x * x)).clamp(-1.0, 1.0), Outcome::Fail)]
fn a_tanh_among_other_ops_may_round_at_the_size_of_one(
    #[case] tanh: fn(f32) -> f32,
    #[case] outcome: Outcome,
) {
    let body = "%tanh = stablehlo.tanh %x : W\n %y = stablehlo.add %tanh, %tanh : W";
    let kernel = |row: &[f32]| row.iter().map(|&x| 2.0 * tanh(x)).collect();
    assert_eq!(validate_rows(&on_rows("f32", body), kernel).outcome(), outcome);
}

#[rstest]
fn a_variance_may_be_welfords_but_not_from_one_sum_of_squares(
    #[values(true, false)] is_welfords: bool,
) {
    let body = "%zero = stablehlo.constant dense<0.0> : tensor<f32>
        %count = stablehlo.constant dense<2048.0> : R
        %sum = stablehlo.reduce(%x init: %zero) applies stablehlo.add across dimensions = [1] : ( T, tensor<f32>) -> R
        %mean = stablehlo.divide %sum, %count : R
        %means = stablehlo.broadcast_in_dim %mean, dims = [0] : ( R) -> T
        %centered = stablehlo.subtract %x, %means : T
        %squares = stablehlo.multiply %centered, %centered : T
        %y = stablehlo.reduce(%squares init: %zero) applies stablehlo.add across dimensions = [1] : ( T, tensor<f32>) -> R";
    let squares = |row: &[f32]| {
        let step = |(mean, squares): (f32, f32), (&x, count): (&f32, u16)| {
            let next = mean + (x - mean) / f32::from(count);
            (next, squares + (x - mean) * (x - next))
        };
        let (mean, squares) = row.iter().zip(1..).fold((0.0, 0.0), step);
        if is_welfords {
            squares
        } else {
            row.iter().map(|x| x * x).sum::<f32>() - 2048.0 * mean * mean
        }
    };
    let run = |inputs: &[Tensor]| {
        Ok(vec![Tensor::from_slice(
            &[32],
            &Vec::from_iter(numbers(&inputs[0]).chunks(2048).map(squares)),
        )?])
    };
    let program = program(&["32x2048xf32"], "32xf32", body);
    let validation = validate_with(&program, &[], run, &Settings::default()).unwrap();
    assert_eq!(validation.is_pass(), is_welfords, "{validation}");
}

/// The squares add up to 578, which is 576 in bf16. The mean and the scale need no rounding.
#[rstest]
#[case::stored("[-17.0295, 17.0295]", Outcome::Pass)]
#[case::further_off("[-17.9, 17.9]", Outcome::Fail)]
fn a_norm_may_store_its_sum_of_squares(#[case] result: &str, #[case] outcome: Outcome) {
    let body = "%wide = stablehlo.convert %x : ( T) -> R
        %zero = stablehlo.constant dense<0.0> : tensor<f32>
        %sum = stablehlo.reduce(%wide init: %zero) applies stablehlo.add across dimensions = [0] : ( R, tensor<f32>) -> tensor<f32>
        %means = stablehlo.broadcast_in_dim %sum, dims = [] : (tensor<f32>) -> R
        %centered = stablehlo.subtract %wide, %means : R
        %squares = stablehlo.multiply %centered, %centered : R
        %total = stablehlo.reduce(%squares init: %zero) applies stablehlo.add across dimensions = [0] : ( R, tensor<f32>) -> tensor<f32>
        %count = stablehlo.constant dense<578.0> : tensor<f32>
        %variance = stablehlo.divide %total, %count : tensor<f32>
        %scale = stablehlo.rsqrt %variance : tensor<f32>
        %scales = stablehlo.broadcast_in_dim %scale, dims = [] : (tensor<f32>) -> R
        %y = stablehlo.multiply %centered, %scales : R";
    let program = program(&["2xbf16"], "2xf32", body);
    assert_eq!(judge(&program, &["[-17, 17]"], result).outcome(), outcome);
}
