//! Steps that take a short cut where it is safe, on operands at the edges of where it is.

use std::f64::consts::{FRAC_PI_2, PI};

use num_complex::Complex64;
use rstest::rstest;
use shlo_numerics::real::{cos_f64, exp2_f64, log_f64, sin_f64};
use shlo_ops::tensor::Scalar;
use shlo_ops::{ElementType, Tensor};

use super::one_op;
use crate::random_ops::Draw;
use crate::support::{
    assert_backends_agree, assert_backends_agree_on, assert_taken, rounds, tunings,
};

/// Checks `op` on `operands`, which are equally long.
fn check(op: &str, element: ElementType, operands: &[Vec<Scalar>]) {
    let tensor = |all: &Vec<Scalar>| Tensor::from_fn(element, &[all.len()], |at| all[at]).unwrap();
    let len = operands[0].len();
    let result = format!("{len}x{}", if op == "abs" { element.real() } else { element });
    let ty = format!("{len}x{element}");
    let text = one_op(op, "", &vec![&*ty; operands.len()], &result);
    assert_backends_agree_on(&text, &Vec::from_iter(operands.iter().map(tensor)));
}

/// Each of `values` with each.
fn pairs<T: Copy>(values: &[T]) -> [Vec<T>; 2] {
    let all = values.iter().flat_map(|&a| values.iter().map(move |&b| (a, b)));
    <(_, _)>::into(all.unzip())
}

fn on_grid(sizes: &[f64]) -> Vec<Complex64> {
    let [re, im] = pairs(&Vec::from_iter(sizes.iter().flat_map(|&size| [size, -size])));
    re.into_iter().zip(im).map(|(re, im)| Complex64::new(re, im)).collect()
}

/// Numbers on every scale, and on the curves where the terms of some function cancel.
fn complex_numbers(seed: u64, count: usize) -> Vec<Complex64> {
    let mut draw = Draw::new(seed);
    let mut digits = move || draw.below(1 << 30) as f64 / f64::from(1 << 30);
    let mut unit = move || 2.0 * (digits() + digits() / f64::from(1 << 30)) - 1.0;
    let mut kinds = move || {
        let (x, y, scales) = (unit(), unit(), [unit(), unit()].map(|u| exp2_f64(u * 140.0)));
        let (cos, sin, small) = (cos_f64(PI * x), sin_f64(PI * x), scales[0].min(1.0));
        [
            (3.0 * x, 3.0 * y),
            (100.0 * x, 100.0 * y),
            (x * scales[0], y * scales[1]),
            (x * small, y * small),
            (3.0 * x, y * small),
            (x * small, 3.0 * y),
            (cos, sin),
            (cos - 1.0, sin),
            (-log_f64(cos.abs()), PI * x),
            (log_f64(cos.abs()), PI * x),
            (1.0 + x * small, y * small),
            (x * small, FRAC_PI_2 * (4.0 * y).round()),
        ]
    };
    let numbers = std::iter::repeat_with(&mut kinds).flatten();
    numbers.map(|(re, im)| Complex64::new(re, im)).take(count).collect()
}

fn scalars(numbers: impl IntoIterator<Item = Complex64>) -> Vec<Scalar> {
    numbers.into_iter().map(Scalar::Complex).collect()
}

#[rstest]
fn on_complex_functions(
    #[values(
        "abs",
        "cbrt",
        "cosine",
        "exp2",
        "exponential_minus_one",
        "log",
        "log2",
        "log_plus_one",
        "logistic",
        "rsqrt",
        "sign",
        "sine",
        "sqrt",
        "tan",
        "tanh",
        "chlo.acos",
        "chlo.acosh",
        "chlo.asin",
        "chlo.asinh",
        "chlo.atan",
        "chlo.atanh",
        "chlo.cosh",
        "chlo.sinh",
        "chlo.square"
    )]
    op: &str,
) {
    let sizes = [
        0.0,
        1e-45,
        1e-20,
        0.5,
        1.0,
        2.0,
        89.0,
        104.0,
        356.0,
        750.0,
        3e38,
        f64::INFINITY,
        f64::NAN,
    ];
    let numbers = on_grid(&sizes).into_iter().chain(complex_numbers(0, 1200 * rounds()));
    check(op, ElementType::C64, &[scalars(numbers)]);
    assert_taken(tunings()[0], if op == "abs" { "lanes.patched" } else { "complex.estimate" });
}

#[rstest]
#[case("power", ElementType::C64, &[0.0, 0.5, 1.0, 2.0, f64::INFINITY])]
#[case("divide", ElementType::C64, &[0.0, 1e-45, 1.0, 3e38, f64::INFINITY])]
#[case("divide", ElementType::C128, &[0.0, 1e-300, 1.0, 3.0, 1e200, f64::INFINITY])]
fn on_two_complex_operands(#[case] op: &str, #[case] element: ElementType, #[case] sizes: &[f64]) {
    let ([lhs, rhs], count) = (pairs(&on_grid(sizes)), 1200 * rounds());
    let (some, others) = (complex_numbers(1, count), complex_numbers(2, count + 7));
    // The quotient of such a pair is nearly real.
    let multiples = some.iter().zip(&others).map(|(z, w)| z * w.re);
    let rhs = scalars(rhs.into_iter().chain(others[7..].iter().copied()).chain(multiples));
    check(op, element, &[scalars([lhs, some.clone(), some].concat()), rhs]);
    assert_taken(tunings()[0], "lanes.patched");
}

#[rstest]
fn on_integer_division(
    #[values("divide", "remainder")] op: &str,
    #[values("i8", "ui8", "i16", "ui16", "i32", "ui32", "i64", "ui64")] element: &str,
) {
    let element = ElementType::from_name(element).unwrap();
    let integer = element.stored_integer().unwrap();
    let powers =
        [1, 3, 7, 8, 15, 16, 24, 31, 32, 49, 50, 51, 52, 53, 63, 64].map(|bits| 1i128 << bits);
    let near = powers.into_iter().flat_map(|power| [power - 1, power, power + 1, power / 3]);
    let fits = |x: &i128| (integer.min_value()..=integer.max_value()).contains(x);
    let values = Vec::from_iter(near.flat_map(|x| [x, -x]).filter(fits).map(Scalar::Integer));
    check(op, element, &pairs(&values));
}

#[rstest]
fn on_a_remainder_beside_its_quotient(#[values("i4", "i8", "ui16", "i32", "i64")] element: &str) {
    let ty = format!("tensor<300x{element}>");
    let text = format!(
        "func.func @main(%x: {ty}, %y: {ty}) -> {ty} {{
           %inverse = stablehlo.divide %y, %x : {ty}
           %quotient = stablehlo.divide %x, %y : {ty}
           %rest = stablehlo.remainder %x, %y : {ty}
           %both = stablehlo.xor %inverse, %quotient : {ty}
           %r = stablehlo.add %both, %rest : {ty}
           return %r : {ty}
         }}"
    );
    assert_backends_agree(&text, 0);
}

#[rstest]
fn on_shifts_by_a_constant(
    #[values("shift_left", "shift_right_arithmetic", "shift_right_logical")] op: &str,
    #[values("i8", "ui8", "i16", "ui16")] element: &str,
) {
    let ty = format!("tensor<300x{element}>");
    for amount in [0, 1, 7, 8, 15, 16, 127, if element.starts_with('i') { -1 } else { 255 }] {
        let text = format!(
            "func.func @main(%x: {ty}) -> {ty} {{
               %by = stablehlo.constant dense<{amount}> : {ty}
               %r = stablehlo.{op} %x, %by : {ty}
               return %r : {ty}
             }}"
        );
        assert_backends_agree(&text, 0);
    }
    assert_taken(tunings()[0], "shift.constant");
}
