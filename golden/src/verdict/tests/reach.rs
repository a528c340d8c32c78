//! Aimed inputs reach what lies in a loop, behind a dot, under a window or behind a scale.

use rstest::rstest;
use shlo_ops::tensor::Scalar;
use shlo_ops::{ElementType, Tensor};

use super::program;
use super::trials::{failed, numbers, on_rows, row_sums, softmax_as, validate_rows};
use crate::verdict::{Settings, Validation, validate_with};

const EDGES: &str = "random inputs with large edges";
const SHIFTED: &str = "rows shifted far from zero";

#[rstest]
#[case::honest(f32::MIN, &[])]
#[case::a_floor(-1e4, &[SHIFTED])]
fn a_softmax_in_a_loop_gets_shifted_rows(#[case] floor: f32, #[case] failures: &[&str]) {
    let softmax = softmax_as("next").replace("%x", "%state");
    let body = format!(
        "%yes = stablehlo.constant dense<true> : tensor<i1>
         %done, %y = stablehlo.while(%more = %yes, %state = %x) : tensor<i1>, W
         cond {{ stablehlo.return %more : tensor<i1> }} do {{
           {softmax}
           %no = stablehlo.not %more : tensor<i1>
           stablehlo.return %no, %next : tensor<i1>, W
         }}"
    );
    let kernel = |row: &[f32]| {
        let top = row.iter().copied().fold(floor, f32::max);
        let powers = row.iter().map(|x| shlo_numerics::real::exp_f32(x - top));
        let total: f32 = powers.clone().sum();
        powers.map(|power| power / total).collect()
    };
    assert_eq!(failed(&validate_rows(&on_rows("f32", &body), kernel)), failures);
}

/// Judges a kernel on the rows of `%scores`, twice the product of a 16×32 and a 32×`columns` matrix.
fn validate_scores(
    columns: usize,
    shape: &[usize],
    body: &str,
    kernel: impl Fn(&[f32]) -> Vec<f32>,
) -> Validation {
    let body = format!(
        "%two = stablehlo.constant dense<2.0> : T
        %scaled = stablehlo.multiply %x, %two : T
        %scores = stablehlo.dot %scaled, %w : ( T, tensor<32x{columns}xf32>) -> W\n{body}"
    );
    let result = String::from_iter(shape.iter().map(|size| format!("{size}x"))) + "f32";
    let body = body.replace('W', &format!("tensor<16x{columns}xf32>"));
    let program = program(&["16x32xf32", &format!("32x{columns}xf32")], &result, &body);
    let run = |inputs: &[Tensor]| {
        let (x, w) = (numbers(&inputs[0]), numbers(&inputs[1]));
        let score = |row: &[f32], j| (0..32).map(|k| 2.0 * row[k] * w[k * columns + j]).sum();
        let scores = |row| Vec::from_iter((0..columns).map(|j| score(row, j)));
        let y = Vec::from_iter(x.chunks(32).flat_map(|row| kernel(&scores(row))));
        Ok(vec![Tensor::from_fn(ElementType::F32, shape, |at| Scalar::Float(y[at].into()))?])
    };
    validate_with(&program, &[], run, &Settings::default()).unwrap()
}

#[rstest]
#[case::honest(f32::MIN, 1000, None)]
#[case::from_zero(0.0, 1000, Some(SHIFTED))]
#[case::dropped_tail(f32::MIN, 999, Some(EDGES))]
fn a_maximum_of_a_dot_gets_negative_rows_and_a_large_tail(
    #[case] start: f32,
    #[case] looked_at: usize,
    #[case] failure: Option<&str>,
) {
    let body = "%least = stablehlo.constant dense<0xFF800000> : tensor<f32>
        %y = stablehlo.reduce(%scores init: %least) applies stablehlo.maximum across dimensions = [1] : (W, tensor<f32>) -> R";
    let kernel = |row: &[f32]| vec![row[..looked_at].iter().copied().fold(start, f32::max)];
    assert_eq!(failed(&validate_scores(1000, &[16], body, kernel)), failure.as_slice());
}

#[rstest]
#[case::honest(1e-30, &[])]
#[case::no_floor(0.0, &["rows of zeros"])]
fn a_norm_of_a_dot_gets_rows_of_zeros(#[case] floor: f32, #[case] failures: &[&str]) {
    let sums = row_sums("squares", "sum", 1).replace(
        "%sum_2 = stablehlo.broadcast_in_dim %sum_1,",
        "%floor = stablehlo.constant dense<1.0e-30> : tensor<16xf32>
         %kept = stablehlo.maximum %sum_1, %floor : tensor<16xf32>
         %sum_2 = stablehlo.broadcast_in_dim %kept,",
    );
    let body = format!(
        "%squares = stablehlo.multiply %scores, %scores : W\n {sums} %y = stablehlo.divide %squares, %sum : W"
    );
    let kernel = |row: &[f32]| {
        let sum = row.iter().map(|x| x * x).sum::<f32>().max(floor);
        row.iter().map(|x| x * x / sum).collect()
    };
    assert_eq!(failed(&validate_scores(64, &[16, 64], &body, kernel)), failures);
}

#[rstest]
fn a_wide_window_gets_only_negative_numbers(
    #[values("f32", "f16")] element: &str,
    #[values(f32::NEG_INFINITY, -1e4, 0.0)] start: f32,
) {
    let least = if element == "f32" { "0xFF800000" } else { "0xFC00" };
    let body = format!(
        r#"%least = stablehlo.constant dense<{least}> : tensor<{element}>
        %y = "stablehlo.reduce_window"(%x, %least) ({{
          ^bb0(%a: tensor<{element}>, %b: tensor<{element}>):
            %top = stablehlo.maximum %a, %b : tensor<{element}>
            stablehlo.return %top : tensor<{element}>
        }}) {{window_dimensions = array<i64: 8, 8>, window_strides = array<i64: 8, 8>}} : ( T, tensor<{element}>) -> R"#
    );
    let program = program(&[&format!("32x8x{element}")], &format!("4x1x{element}"), &body);
    let run = |inputs: &[Tensor]| {
        let x = numbers(&inputs[0]);
        let larger = |top: f32, &x: &f32| if x > top || x.is_nan() { x } else { top };
        let top = |at: usize| Scalar::Float(x[64 * at..][..64].iter().fold(start, larger).into());
        Ok(vec![Tensor::from_fn(inputs[0].element_type(), &[4, 1], top)?])
    };
    let validation = validate_with(&program, &[], run, &Settings::default()).unwrap();
    assert_eq!(failed(&validation), if start.is_finite() { &[SHIFTED][..] } else { &[] });
}

#[rstest]
#[case::honest(f32::round_ties_even, &[])]
#[case::away_from_zero(f32::round, &["inputs with ties"])]
fn a_rounding_behind_a_scale_gets_halves(#[case] round: fn(f32) -> f32, #[case] failures: &[&str]) {
    let body = "%scale = stablehlo.constant dense<16.0> : W
        %scaled = stablehlo.multiply %x, %scale : W
        %y = stablehlo.round_nearest_even %scaled : W";
    let kernel = |row: &[f32]| row.iter().map(|x| round(x * 16.0)).collect();
    assert_eq!(failed(&validate_rows(&on_rows("f32", body), kernel)), failures);
}

#[rstest]
fn each_search_for_extremes_gets_one_in_the_tail_and_rows_of_one_sign(
    #[values(
        ("%most = stablehlo.constant dense<0x7F800000> : tensor<f32>
          %0 = stablehlo.reduce(%x init: %most) applies stablehlo.minimum across dimensions = [1] : ( T, tensor<f32>) -> tensor<4xf32>
          %1 = stablehlo.reshape %0 : (tensor<4xf32>) -> R", -1.0),
        ("%1, %places = chlo.top_k(%x, k = 1) : T -> ( R, tensor<4x1xi32>)", 1.0)
    )]
    search: (&str, f32),
    #[values((f32::MIN, 4097, None), (0.0, 4097, Some(SHIFTED)), (f32::MIN, 4096, Some(EDGES)))]
    kernel: (f32, usize, Option<&str>),
) {
    let ((body, sign), (start, looked_at, failure)) = (search, kernel);
    let body = format!(
        "{body}\n %twice = stablehlo.add %1, %1 : R\n %y = stablehlo.add %twice, %twice : R"
    );
    let run = |inputs: &[Tensor]| {
        let x = numbers(&inputs[0]);
        let top =
            |at: usize| x[4097 * at..][..looked_at].iter().fold(start, |top, x| top.max(sign * x));
        Ok(vec![Tensor::from_fn(ElementType::F32, &[4, 1], |at| {
            Scalar::Float((4.0 * sign * top(at)).into())
        })?])
    };
    let validation =
        validate_with(&program(&["4x4097xf32"], "4x1xf32", &body), &[], run, &Settings::default());
    assert_eq!(failed(&validation.unwrap()), failure.as_slice());
}
