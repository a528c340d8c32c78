//! The `arith`, `shape` and `tensor` ops, in the forms that exporters write.

use rstest::rstest;
use shlo_ops::{ErrorKind, Tensor};

use crate::support::{assert_gives, failure};

/// A program that takes `%a` and `%b` as bare `i8`s, and returns the `%r` of `body`.
fn on_scalars(body: &str, result: &str) -> String {
    format!(
        "func.func @main(%x: tensor<i8>, %y: tensor<i8>) -> tensor<{result}> {{
          %a = tensor.extract %x[] : tensor<i8>
          %b = tensor.extract %y[] : tensor<i8>
          {body}
          %t = tensor.from_elements %r : tensor<{result}>
          return %t : tensor<{result}>
        }}"
    )
}

#[rstest]
#[case("addi", "-128", "-1", "127")]
#[case("subi", "3", "5", "-2")]
#[case("muli", "16", "17", "16")]
#[case("divsi", "-7", "2", "-3")]
#[case("divui", "-7", "2", "124")]
#[case("remsi", "-7", "2", "-1")]
#[case("remui", "-7", "2", "1")]
#[case("floordivsi", "7", "-2", "-4")]
#[case("floordivsi", "-7", "-2", "3")]
#[case("ceildivsi", "7", "2", "4")]
#[case("ceildivsi", "-7", "2", "-3")]
#[case("maxsi", "-7", "2", "2")]
#[case("minsi", "-7", "2", "-7")]
#[case("andi", "6", "3", "2")]
#[case("ori", "6", "3", "7")]
#[case("xori", "6", "3", "5")]
fn integers_compute(#[case] op: &str, #[case] a: &str, #[case] b: &str, #[case] expected: &str) {
    assert_gives(&on_scalars(&format!("%r = arith.{op} %a, %b : i8"), "i8"), &[a, b], &[expected]);
}

#[rstest]
#[case("%r = arith.cmpi slt, %a, %b : i8", "i1", "true")]
#[case("%r = arith.cmpi ult, %a, %b : i8", "i1", "false")]
#[case("%c = arith.constant false\n%r = arith.select %c, %a, %b : i8", "i8", "2")]
#[case("%r = arith.extsi %a : i8 to i32", "i32", "-7")]
#[case("%r = arith.extui %a : i8 to i32", "i32", "249")]
#[case("%r = arith.trunci %b : i8 to i1", "i1", "false")]
#[case("%c = arith.constant true\n%r = arith.extsi %c : i1 to i8", "i8", "-1")]
#[case(
    "%i = arith.index_castui %a : i8 to index\n%r = arith.index_cast %i : index to i64",
    "i64",
    "249"
)]
#[case(
    "%f = arith.sitofp %a : i8 to f64\n%h = arith.constant 2.0 : f64\n%q = arith.divf %f, %h : f64\n%r = arith.fptosi %q : f64 to i8",
    "i8",
    "-3"
)]
fn minus_seven_and_two_give(#[case] body: &str, #[case] result: &str, #[case] expected: &str) {
    assert_gives(&on_scalars(body, result), &["-7", "2"], &[expected]);
}

#[rstest]
#[case("%r = arith.divsi %a, %b : i8", ErrorKind::Runtime, "1 is divided by zero")]
#[case(
    "%r = arith.extsi %a : i8 to i8",
    ErrorKind::Invalid,
    "this cast must widen an integer, not make i8 of i8"
)]
#[case(
    "%v = tensor.from_elements %a : tensor<1xi8>\n%i = arith.index_cast %a : i8 to index\n%r = tensor.extract %v[%i] : tensor<1xi8>",
    ErrorKind::Runtime,
    "the index 1 must be in 0..1"
)]
fn one_and_zero_fail(#[case] body: &str, #[case] kind: ErrorKind, #[case] message: &str) {
    let arguments = [1i8, 0].map(|value| Tensor::from_slice(&[], &[value]).unwrap());
    let error = failure(&on_scalars(body, "i8"), &arguments);
    assert_eq!((error.kind(), error.message()), (kind, message));
}

#[test]
fn shapes_drive_dynamic_ops() {
    let text = "func.func @main(%x: tensor<?x1xi32>) -> (tensor<?xi32>, tensor<2xi64>) {
      %c0 = arith.constant 0 : index
      %c1 = arith.constant 1 : index
      %own = shape.shape_of %x : tensor<?x1xi32> -> tensor<2xindex>
      %row = shape.const_shape [3] : tensor<1xindex>
      %any = shape.broadcast %own, %row : tensor<2xindex>, tensor<1xindex> -> tensor<?xindex>
      %both = shape.to_extent_tensor %any : tensor<?xindex> -> tensor<2xindex>
      %wide = stablehlo.dynamic_broadcast_in_dim %x, %both, dims = [0, 1] : (tensor<?x1xi32>, tensor<2xindex>) -> tensor<?x3xi32>
      %count = shape.num_elements %both : tensor<2xindex> -> index
      %line = tensor.from_elements %count : tensor<1xindex>
      %flat = stablehlo.dynamic_reshape %wide, %line : (tensor<?x3xi32>, tensor<1xindex>) -> tensor<?xi32>
      %rows = tensor.dim %x, %c0 : tensor<?x1xi32>
      %columns = shape.get_extent %both, %c1 : tensor<2xindex>, index -> index
      %sum = arith.addi %rows, %columns : index
      %cast = tensor.cast %any : tensor<?xindex> to tensor<2xindex>
      %sizes = tensor.insert %sum into %cast[%c1] : tensor<2xindex>
      %out = arith.index_cast %sizes : tensor<2xindex> to tensor<2xi64>
      return %flat, %out : tensor<?xi32>, tensor<2xi64>
    }";
    assert_gives(text, &["[[7], [8]]"], &["[7, 7, 7, 8, 8, 8]", "[2, 5]"]);
}
