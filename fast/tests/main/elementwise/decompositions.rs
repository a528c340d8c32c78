//! A CHLO op in core StableHLO gives nearly what its own kernel does.

use num_complex::Complex64;
use rstest::rstest;
use shlo_backends::Options;
use shlo_interpreter::{Program, passes};
use shlo_ops::ir::Module;
use shlo_ops::tensor::Scalar;
use shlo_ops::{ElementType, Tensor, registry};

use super::one_op;
use crate::support::{awkward, run_on, tensor_type};

/// The results of the program as it is, and decomposed.
fn both_ways(text: &str, arguments: &[Tensor]) -> [Tensor; 2] {
    let program = Program::parse(text).unwrap();
    let mut module = Module::clone(program.module());
    let body = &mut module.functions[0].body;
    passes::rewrite(body, program.module(), &|op, signature, b| {
        registry::create(op)?.decompose(signature, b, &op.operands)
    })
    .unwrap();
    body.walk(&mut |op| assert!(op.name.starts_with("stablehlo."), "{} remains", op.name));
    [program, Program::from_module(module).unwrap()]
        .map(|program| run_on(&program, &Options::default(), arguments).unwrap().remove(0))
}

/// Special values, then a grid of ordinary ones, then one of magnitudes.
fn reals() -> Vec<f64> {
    let special = [0.0, 0.5, 1.0, 2.0, 89.0, 710.0, 0.999_999, f64::INFINITY, f64::NAN];
    let ordinary = (1..200).map(|step| f64::from(step * step) * 0.000_713);
    let magnitudes = std::iter::successors(Some(1e-30), |x| (*x < 1e30).then_some(x * 317.0));
    special.into_iter().chain(ordinary).chain(magnitudes).flat_map(|x| [x, -x]).collect()
}

/// Compares within `ulps` of the result or of `floor`, whichever is larger.
fn assert_close(op: &str, element: ElementType, operands: &[Vec<Scalar>], ulps: f64, floor: f64) {
    let ElementType::Float(float) = element.real() else { unreachable!("these are inexact types") };
    let (len, ty) = (operands[0].len(), format!("{}x{element}", operands[0].len()));
    let tensor = |values: &Vec<Scalar>| Tensor::from_fn(element, &[len], |at| values[at]).unwrap();
    let arguments: Vec<_> = operands.iter().map(tensor).collect();
    let [kernel, decomposed] =
        both_ways(&one_op(op, "", &vec![&ty; operands.len()], &ty), &arguments);
    let size = |z: Complex64| z.re.abs().max(z.im.abs());
    for (at, (expected, actual)) in kernel.scalars().zip(decomposed.scalars()).enumerate() {
        let (expected, actual) = (expected.to_complex(), actual.to_complex());
        let allowed = ulps * float.ulp(size(expected).max(floor));
        let close =
            actual.is_finite() && expected.is_finite() && size(actual - expected) <= allowed;
        assert!(
            close || actual == expected || (actual.is_nan() && expected.is_nan()),
            "{op} of {element} {:?} is {actual:e}, not {expected:e}",
            operands.iter().map(|operand| operand[at]).collect::<Vec<_>>(),
        );
    }
}

const REAL_TYPES: [ElementType; 3] = [ElementType::BF16, ElementType::F32, ElementType::F64];

#[rstest]
#[case("acos", 4.0, 0.0)]
#[case("acosh", 4.0, 0.0)]
#[case("asin", 4.0, 0.0)]
#[case("asinh", 4.0, 0.0)]
#[case("atan", 4.0, 0.0)]
#[case("atanh", 4.0, 0.0)]
#[case("cosh", 4.0, 0.0)]
#[case("sinh", 4.0, 0.0)]
#[case("tan", 0.0, 0.0)]
#[case("square", 0.0, 0.0)]
#[case("erf", 8.0, 0.0)]
#[case("erfc", 16.0, 0.0)]
#[case("erf_inv", 16.0, 0.0)]
#[case("bessel_i1e", 16.0, 0.0)]
#[case("lgamma", 64.0, 1.0)]
#[case("digamma", 16.0, 1.0)]
fn on_real_numbers(#[case] op: &str, #[case] ulps: f64, #[case] floor: f64) {
    let operands = [reals().into_iter().map(Scalar::Float).collect()];
    for element in REAL_TYPES {
        let ulps = if element == ElementType::BF16 { ulps.min(1.0) } else { ulps };
        assert_close(&format!("chlo.{op}"), element, &operands, ulps, floor);
    }
}

#[rstest]
#[case("chlo.zeta", &[0.5, 1.0, 1.25, 2.0, 3.0, 7.5])]
#[case("chlo.polygamma", &[-1.0, 0.0, 1.0, 1.5, 2.0, 5.0])]
fn on_orders_and_points(#[case] op: &str, #[case] orders: &[f64]) {
    let points = [-30.25, -2.0, -0.75, 0.0, 0.01, 1.0, 3.5, 40.0, 1e4, f64::NAN];
    let pairs = orders
        .iter()
        .flat_map(|&order| points.map(|point| (Scalar::Float(order), Scalar::Float(point))));
    let operands: (Vec<_>, Vec<_>) = pairs.unzip();
    let operands = [operands.0, operands.1];
    REAL_TYPES.into_iter().for_each(|element| assert_close(op, element, &operands, 32.0, 0.0));
}

#[rstest]
fn on_complex_numbers(
    #[values(
        "acos", "acosh", "asin", "asinh", "atan", "atanh", "cosh", "sinh", "tan", "square", "conj"
    )]
    op: &str,
) {
    let parts = [-9.5, -2.0, -0.75, -0.0, 0.0, 1e-3, 0.75, 3.0];
    let points =
        parts.iter().flat_map(|&re| parts.map(|im| Scalar::Complex(Complex64::new(re, im))));
    let operands = [points.collect()];
    for element in [ElementType::C64, ElementType::C128] {
        assert_close(&format!("chlo.{op}"), element, &operands, 16.0, 0.0);
    }
}

#[rstest]
#[case("chlo.mulhi", 2, &["i4", "ui8", "i32", "i64", "ui64"], None)]
#[case("chlo.next_after", 2, &["f8E4M3FNUZ", "f8E5M2", "bf16", "f32", "f64"], None)]
#[case("chlo.is_inf", 1, &["f4E2M1FN", "f16", "f64"], Some("i1"))]
#[case("chlo.is_neg_inf", 1, &["f4E2M1FN", "f16", "f64"], Some("i1"))]
#[case("chlo.is_pos_inf", 1, &["f4E2M1FN", "f16", "f64"], Some("i1"))]
fn exactly(
    #[case] op: &str,
    #[case] arity: u64,
    #[case] elements: &[&str],
    #[case] result: Option<&str>,
) {
    for element in elements {
        let arguments: Vec<_> = (0..arity)
            .map(|seed| awkward(&tensor_type(&[2000], element), seed << 40, true))
            .collect();
        let [ty, result] = [element, result.unwrap_or(element)].map(|name| format!("2000x{name}"));
        let [kernel, decomposed] =
            both_ways(&one_op(op, "", &vec![ty; arguments.len()], &result), &arguments);
        assert_eq!(decomposed, kernel, "{op} of {element}");
    }
}
