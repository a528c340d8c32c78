//! `cholesky`, `triangular_solve` and `fft`.

use proptest::prelude::*;
use rstest::rstest;

use crate::support::{assert_backends_agree, assert_gives, failure, seeded, tensor_type};

fn unary(op: &str, operand: &str, result: &str) -> String {
    format!(
        "func.func @main(%a: {operand}) -> {result} {{
           %r = stablehlo.{op} : ({operand}) -> {result}
           return %r : {result}
         }}"
    )
}

#[rstest]
#[case::lower(
    "true",
    "[[[4, nan], [2, 10]], [[1, 0], [0, 9]]]",
    "[[[2, 0], [1, 3]], [[1, 0], [0, 3]]]"
)]
#[case::upper(
    "false",
    "[[[4, 2], [nan, 10]], [[1, 0], [0, 9]]]",
    "[[[2, 1], [0, 3]], [[1, 0], [0, 3]]]"
)]
#[case::indefinite(
    "true",
    "[[[1, 2], [2, 1]], [[1, 0], [0, 9]]]",
    "[[[nan, nan], [nan, nan]], [[1, 0], [0, 3]]]"
)]
fn cholesky_reads_one_triangle_of_each_matrix(
    #[case] lower: &str,
    #[case] a: &str,
    #[case] expected: &str,
    #[values("tensor<2x2x2xbf16>", "tensor<2x2x2xf64>")] ty: &str,
) {
    assert_gives(&unary(&format!("cholesky %a, lower = {lower}"), ty, ty), &[a], &[expected]);
}

#[rstest]
#[case("true", "NO_TRANSPOSE", "[[2, 4], [13, 18]]")]
#[case("true", "TRANSPOSE", "[[5, 8], [12, 16]]")]
#[case("false", "NO_TRANSPOSE", "[[4, 8], [10, 16]]")]
#[case("false", "ADJOINT", "[[2, 9], [6, 19]]")]
fn triangular_solve_undoes_the_product(
    #[case] left: &str,
    #[case] transpose: &str,
    #[case] b: &str,
) {
    let ty = "tensor<2x2xf32>";
    let text = format!(
        r#"func.func @main(%a: {ty}, %b: {ty}) -> {ty} {{
             %x = "stablehlo.triangular_solve"(%a, %b) {{left_side = {left}, lower = true,
               unit_diagonal = false, transpose_a = #stablehlo<transpose {transpose}>}} : ({ty}, {ty}) -> {ty}
             return %x : {ty}
           }}"#
    );
    assert_gives(&text, &["[[2, nan], [1, 4]]", b], &["[[1, 2], [3, 4]]"]);
}

#[rstest]
#[case("RFFT, length = [2, 2]", "tensor<4xf32>", "tensor<3xcomplex<f32>>", "fft.C1")]
#[case("RFFT, length = [4]", "tensor<4xf16>", "tensor<3xcomplex<f32>>", "fft.C2")]
#[case("FFT, length = []", "tensor<4xcomplex<f32>>", "tensor<4xcomplex<f32>>", "fft.C3")]
#[case("RFFT, length = [5]", "tensor<4xf32>", "tensor<3xcomplex<f32>>", "fft.C4")]
#[case("IRFFT, length = [4]", "tensor<3xcomplex<f32>>", "tensor<5xf32>", "fft.C4")]
#[case("IRFFT, length = [-4]", "tensor<3xcomplex<f32>>", "tensor<?xf32>", "fft.C4")]
#[case("IRFFT, length = [4]", "tensor<4xcomplex<f32>>", "tensor<4xf32>", "fft.C5")]
fn fft_names_the_broken_constraint(
    #[case] attributes: &str,
    #[case] operand: &str,
    #[case] result: &str,
    #[case] label: &str,
) {
    let text = unary(&format!("fft %a, type = {attributes}"), operand, result);
    assert_eq!(failure(&text, &[]).label(), Some(label));
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn fft_backends_agree(
        shape in prop::collection::vec(prop_oneof![8 => 1..10usize, 1 => Just(0), 1 => Just(67)], 1..4),
        count in 1..4usize,
        fft_type in prop::sample::select(&["FFT", "IFFT", "RFFT", "IRFFT"][..]),
        real in prop::sample::select(&["f32", "f64"][..]),
        seed: u64,
    ) {
        let complex = format!("complex<{real}>");
        let mut half = shape.clone();
        half[shape.len() - 1] = shape.last().map_or(0, |&n| if n == 0 { 0 } else { n / 2 + 1 });
        let (operand, result) = match fft_type {
            "RFFT" => (tensor_type(&shape, real), tensor_type(&half, &complex)),
            "IRFFT" => (tensor_type(&half, &complex), tensor_type(&shape, real)),
            _ => (tensor_type(&shape, &complex), tensor_type(&shape, &complex)),
        };
        let lengths = &shape[shape.len().saturating_sub(count)..];
        let op = format!("fft %a, type = {fft_type}, length = {lengths:?}");
        assert_backends_agree(&unary(&op, &operand.to_string(), &result.to_string()), seed);
    }
}
