//! Each gradient rule agrees with a finite difference.

use num_complex::Complex64;
use proptest::prelude::*;
use shlo_backends::Options;
use shlo_interpreter::Program;
use shlo_ops::ir::{Builder, Module, Var};
use shlo_ops::op::Backward;
use shlo_ops::tensor::Scalar;
use shlo_ops::{ElementType, Tensor, registry};

use super::one_op;
use crate::support::{run_on, seeded};

const STEP: f64 = 1e-6;
const REAL: &str = "f64";
const COMPLEX: &str = "complex<f64>";

/// The cotangent of one operand of the program's only op, as a program of the operands and the
/// result's cotangent.
fn backward(forward: &Program, operand: usize) -> Program {
    let mut module = Module::clone(forward.module());
    let main = &mut module.functions[0];
    let op = main.body.operations[0].clone();
    let cotangent = Var::new(op.results[0].ty().clone());
    let wanted: Vec<_> = (0..op.operands.len()).map(|index| index == operand).collect();
    let rule = Backward {
        forward: &op,
        cotangents: &[Some(cotangent.clone())],
        wanted: &wanted,
        pull_back: &|_| unreachable!("these ops have no regions"),
    };
    let mut b = Builder::new(forward.module());
    let gradients = registry::create(&op).unwrap().gradient(&mut b, &rule).unwrap();
    let gradient = gradients.into_iter().nth(operand).flatten();
    let gradient = gradient.unwrap_or_else(|| b.splat_like(&op.operands[operand], 0.0).unwrap());
    main.body.arguments.push(cotangent);
    main.body.operations.extend(b.operations);
    (main.result_types, main.body.returns) =
        (vec![op.operands[operand].ty().clone()], vec![gradient]);
    main.argument_attributes.clear();
    main.argument_locations.clear();
    Program::from_module(module).unwrap()
}

/// Checks `Re(cotangent dy) = Re(gradient dx)`, which is JAX's convention for complex numbers too.
fn check(op: &str, operands: &[(&str, Complex64)], result: &str, differentiable: &[usize]) {
    let element = |name| ElementType::from_name(name).unwrap();
    let scalar = |name, z| Tensor::from_scalar(element(name), Scalar::Complex(z));
    let run = |program: &Program, arguments: &[Tensor]| {
        run_on(program, &Options::default(), arguments).unwrap()[0].scalar(0).to_complex()
    };
    let types: Vec<_> = operands.iter().map(|&(ty, _)| ty).collect();
    let forward = Program::parse(&one_op(op, "", &types, result)).unwrap();
    let point: Vec<_> = operands.iter().map(|&(ty, z)| scalar(ty, z)).collect();
    let cotangent = scalar(result, Complex64::new(0.7, -0.4));
    for &index in differentiable {
        let ((ty, x), dx) = (operands[index], Complex64::new(0.6, 0.9));
        let [ahead, behind] = [STEP, -STEP].map(|step| {
            let mut moved = point.clone();
            moved[index] = scalar(ty, x + dx * step);
            run(&forward, &moved)
        });
        let expected = (cotangent.scalar(0).to_complex() * (ahead - behind)).re / (2.0 * STEP);
        let gradient = run(
            &backward(&forward, index),
            &[&point[..], std::slice::from_ref(&cotangent)].concat(),
        );
        let actual = (gradient * dx).re;
        assert!(
            (actual - expected).abs() <= 1e-6 * (1.0 + expected.abs()),
            "{op} at {operands:?}, operand {index}: {actual}, not {expected}"
        );
    }
}

const HOLOMORPHIC: [&str; 24] = [
    "exp2",
    "log2",
    "cbrt",
    "cosine",
    "sine",
    "tan",
    "tanh",
    "exponential",
    "exponential_minus_one",
    "log",
    "log_plus_one",
    "logistic",
    "rsqrt",
    "sqrt",
    "negate",
    "chlo.acos",
    "chlo.asin",
    "chlo.asinh",
    "chlo.atan",
    "chlo.atanh",
    "chlo.cosh",
    "chlo.sinh",
    "chlo.tan",
    "chlo.square",
];
const REAL_ONLY: [&str; 14] = [
    "abs",
    "sign",
    "floor",
    "ceil",
    "round_nearest_afz",
    "round_nearest_even",
    "real",
    "imag",
    "chlo.erf",
    "chlo.erfc",
    "chlo.erf_inv",
    "chlo.lgamma",
    "chlo.digamma",
    "chlo.bessel_i1e",
];

fn point() -> impl Strategy<Value = Complex64> {
    (0.1..0.9, -0.9..0.9).prop_map(|(re, im)| Complex64::new(re, im))
}

proptest! {
    #![proptest_config(seeded(6))]

    #[test]
    fn of_unary_ops(x in point()) {
        for ty in [REAL, COMPLEX] {
            HOLOMORPHIC.iter().chain(&["chlo.conj"]).for_each(|op| check(op, &[(ty, x)], ty, &[0]));
            check("chlo.acosh", &[(ty, x + 1.0)], ty, &[0]);
        }
        for op in REAL_ONLY {
            [x, -x].into_iter().for_each(|x| check(op, &[(REAL, x)], REAL, &[0]));
        }
        check("chlo.bessel_i1e", &[(REAL, x * 100.0)], REAL, &[0]);
        for op in ["abs", "real", "imag", "convert"] {
            check(op, &[(COMPLEX, x)], REAL, &[0]);
        }
    }

    #[test]
    fn of_binary_and_ternary_ops(x in point(), y in point(), z in point(), pred: bool) {
        for op in ["add", "subtract", "multiply", "divide", "power", "atan2"] {
            [REAL, COMPLEX].into_iter().for_each(|ty| check(op, &[(ty, x), (ty, y)], ty, &[0, 1]));
        }
        for op in ["maximum", "minimum", "remainder"] {
            check(op, &[(REAL, x), (REAL, y)], REAL, &[0, 1]);
        }
        check("fma", &[(REAL, x), (REAL, y), (REAL, z)], REAL, &[0, 1, 2]);
        check("complex", &[(REAL, x), (REAL, y)], COMPLEX, &[0, 1]);
        check("chlo.zeta", &[(REAL, x + 2.0), (REAL, y)], REAL, &[1]);
        check("chlo.polygamma", &[(REAL, 2.0.into()), (REAL, y)], REAL, &[1]);
        check("select", &[("i1", f64::from(pred).into()), (REAL, x), (REAL, y)], REAL, &[1, 2]);
        for bounds in [[x, y, z], [y, z, x], [z, x, y], [z, y, x], [y, x, z], [x, z, y]] {
            check("clamp", &bounds.map(|z| (REAL, z)), REAL, &[0, 1, 2]);
        }
    }
}
