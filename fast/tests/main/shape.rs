//! The ops that move data: the fast paths against the reference, and the edges of their arithmetic.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use rstest::rstest;
use shlo_ops::types::joined;

use crate::support::{assert_backends_agree, assert_gives, failure, seeded, tensor_type};

/// One type of each size.
pub fn element() -> impl Strategy<Value = &'static str> {
    select(&["i1", "bf16", "f32", "i64", "complex<f64>"][..])
}

/// A program of one op, which stands before its function type.
pub fn one_op(op: &str, operands: &[impl ToString], result: impl ToString) -> String {
    let (types, result) = (operands.iter().map(ToString::to_string), result.to_string());
    let arguments = joined(types.clone().enumerate().map(|(i, ty)| format!("%{i}: {ty}")));
    format!(
        "func.func @main({arguments}) -> {result} {{\n%r = {op} : ({}) -> {result}\nreturn %r : {result}\n}}",
        joined(types)
    )
}

proptest! {
    #![proptest_config(seeded(48))]

    #[test]
    fn pad_agrees(element in element(), dims in vec((0..7i64, -4..5i64, -4..5i64, select(&[0i64, 0, 0, 1, 3][..])), 0..4)) {
        // The high padding grows until the size is not negative.
        let inner = |&(size, low, _, interior): &(i64, i64, i64, i64)| size + low + (size - 1).max(0) * interior;
        let high: Vec<_> = dims.iter().map(|dim| dim.2.max(-inner(dim))).collect();
        let result: Vec<_> = dims.iter().zip(&high).map(|(dim, high)| (inner(dim) + high) as usize).collect();
        let shape: Vec<_> = dims.iter().map(|dim| dim.0 as usize).collect();
        let (low, interior): (Vec<_>, Vec<_>) = dims.iter().map(|dim| (dim.1, dim.3)).unzip();
        let op = format!("stablehlo.pad %0, %1, low = {low:?}, high = {high:?}, interior = {interior:?}");
        let operands = [tensor_type(&shape, element), tensor_type(&[], element)];
        assert_backends_agree(&one_op(&op, &operands, tensor_type(&result, element)), 1);
    }

    #[test]
    fn concatenate_agrees(element in element(), mut shape in vec(1..6usize, 1..4), sizes in vec(0..20usize, 1..4), d: usize) {
        let d = d % shape.len();
        let mut with_size = |size| {
            shape[d] = size;
            tensor_type(&shape, element)
        };
        let inputs: Vec<_> = sizes.iter().map(|&size| with_size(size)).collect();
        let op = format!("stablehlo.concatenate {}, dim = {d}", joined((0..sizes.len()).map(|i| format!("%{i}"))));
        assert_backends_agree(&one_op(&op, &inputs, with_size(sizes.iter().sum())), 2);
    }

    #[test]
    fn slice_and_reverse_agree(element in element(), dims in vec((0..3usize, 0..9usize, 0..2usize, 1..4usize), 1..4)) {
        let shape: Vec<_> = dims.iter().map(|(before, len, after, _)| before + len + after).collect();
        let result: Vec<_> = dims.iter().map(|(_, len, _, stride)| len.div_ceil(*stride)).collect();
        let ranges = joined(dims.iter().map(|(start, len, _, stride)| format!("{start}:{}:{stride}", start + len)));
        let operand = [tensor_type(&shape, element)];
        assert_backends_agree(&one_op(&format!("stablehlo.slice %0 [{ranges}]"), &operand, tensor_type(&result, element)), 3);
        let reversed: Vec<_> = (0..dims.len()).filter(|&d| dims[d].2 == 1).collect();
        assert_backends_agree(&one_op(&format!("stablehlo.reverse %0, dims = {reversed:?}"), &operand, &operand[0]), 4);
    }

    #[test]
    fn dynamic_slices_agree(element in element(), index in select(&["i32", "ui8", "i64", "ui64"][..]), dims in vec((0..5usize, 0..12usize), 1..4)) {
        let (part, whole): (Vec<_>, Vec<_>) = dims.iter().map(|(part, rest)| (*part, part + rest)).unzip();
        let (slice, operand) = (tensor_type(&part, element), tensor_type(&whole, element));
        let starts = vec![tensor_type(&[], index); dims.len()];
        let names = |count: usize| joined((0..count + dims.len()).map(|i| format!("%{i}")));
        let op = format!("stablehlo.dynamic_slice {}, sizes = {part:?}", names(1));
        assert_backends_agree(&one_op(&op, &[std::slice::from_ref(&operand), &starts].concat(), &slice), 5);
        let op = format!("stablehlo.dynamic_update_slice {}", names(2));
        assert_backends_agree(&one_op(&op, &[&[operand.clone(), slice], &starts[..]].concat(), &operand), 6);
    }

    #[test]
    fn iota_agrees(element in select(&["i4", "ui32", "i64", "f32", "bf16", "complex<f32>"][..]), shape in vec(select(&[0, 1, 1, 3, 19usize][..]), 1..4), d: usize) {
        let op = format!("\"stablehlo.iota\"() {{iota_dimension = {} : i64}}", d % shape.len());
        assert_backends_agree(&one_op(&op, &[""; 0], tensor_type(&shape, element)), 7);
    }
}

#[rstest]
#[case::huge_stride("stablehlo.slice %0 [1:3:9223372036854775807]", &["tensor<3xi32>"], &["[1, 2, 3]"], "tensor<1xi32>", "[2]")]
#[case::huge_padding_cancels(
    "stablehlo.pad %0, %1, low = [-9223372036854775807], high = [1], interior = [9223372036854775807]",
    &["tensor<2xi32>", "tensor<i32>"], &["[1, 2]", "9"], "tensor<3xi32>", "[9, 2, 9]")]
#[case::unsigned_start_clamps_to_the_end("stablehlo.dynamic_slice %0, %1, sizes = [1]",
    &["tensor<3xi32>", "tensor<ui64>"], &["[1, 2, 3]", "18446744073709551615"], "tensor<1xi32>", "[3]")]
#[case::broadcast("stablehlo.broadcast %0, sizes = [2]", &["tensor<2xi32>"], &["[1, 2]"], "tensor<2x2xi32>", "[[1, 2], [1, 2]]")]
#[case::real_dynamic_slice("stablehlo.real_dynamic_slice %0, %1, %2, %3",
    &["tensor<?xi32>", "tensor<1xi32>", "tensor<1xi32>", "tensor<1xi32>"], &["[1, 2, 3, 4]", "[1]", "[4]", "[2]"], "tensor<?xi32>", "[2, 4]")]
#[case::shrinking("stablehlo.set_dimension_size %0, %1, dim = 1",
    &["tensor<2x2xi32>", "tensor<i32>"], &["[[1, 2], [3, 4]]", "1"], "tensor<2x?xi32, #stablehlo.bounds<?, 2>>", "[[1], [3]]")]
#[case::growing_adds_zeros("stablehlo.set_dimension_size %0, %1, dim = 0",
    &["tensor<?xi32, #stablehlo.bounds<4>>", "tensor<i32>"], &["[7]", "3"], "tensor<?xi32, #stablehlo.bounds<4>>", "[7, 0, 0]")]
fn gives(
    #[case] op: &str,
    #[case] types: &[&str],
    #[case] arguments: &[&str],
    #[case] result: &str,
    #[case] expected: &str,
) {
    assert_gives(&one_op(op, types, result), arguments, &[expected]);
}

#[rstest]
#[case(-1, "the shape [-1] has a negative size")]
#[case(5, "the shape [5] does not fit the result, tensor<?xi32, #stablehlo.bounds<4>>")]
fn a_shape_operand_is_checked_when_it_is_known(#[case] size: i64, #[case] message: &str) {
    let text = one_op(
        "stablehlo.dynamic_iota %0, dim = 0",
        &["tensor<1xi64>"],
        "tensor<?xi32, #stablehlo.bounds<4>>",
    );
    let error = failure(&text, &[shlo_ops::Tensor::from_slice(&[1], &[size]).unwrap()]);
    assert!(error.message().ends_with(message), "{error}");
}
