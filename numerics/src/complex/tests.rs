//! Branch cuts, special values and extreme magnitudes, as Annex G of the C standard has them.

use std::f64::consts::{FRAC_PI_2, FRAC_PI_4, LN_2, PI};

use rstest::rstest;

use super::*;

const INF: f64 = f64::INFINITY;
const NAN: f64 = f64::NAN;
const ACOSH_2: f64 = 1.3169578969248168;
const HUGE: f64 = f64::from_bits(0x7fe << 52);

type Parts = (f64, f64);

fn complex((re, im): Parts) -> Complex64 {
    Complex64::new(re, im)
}

/// `Debug` tells the zeros apart, and not the NaNs.
fn assert_identical(result: Complex64, expected: Parts) {
    assert_eq!(format!("{:?}", (result.re, result.im)), format!("{expected:?}"));
}

#[rstest]
#[case(sqrt, (-4.0, 0.0), (0.0, 2.0))]
#[case(rsqrt, (-4.0, 0.0), (0.0, -0.5))]
#[case(log, (-2.0, 0.0), (LN_2, PI))]
#[case(log1p, (-3.0, 0.0), (LN_2, PI))]
#[case(cbrt, (-8.0, 0.0), (1.0, 3f64.sqrt()))]
#[case(asin, (2.0, 0.0), (FRAC_PI_2, ACOSH_2))]
#[case(acos, (-2.0, 0.0), (PI, -ACOSH_2))]
#[case(acosh, (-2.0, 0.0), (ACOSH_2, PI))]
#[case(atanh, (3.0, 0.0), (LN_2 / 2.0, FRAC_PI_2))]
fn the_sign_of_zero_picks_the_side_of_a_cut(
    #[case] function: fn(Complex64) -> Complex64,
    #[case] z: Parts,
    #[case] expected: Parts,
) {
    assert_identical(function(complex(z)), expected);
    assert_identical(function(complex(z).conj()).conj(), expected);
}

#[rstest]
#[case(sqrt, (NAN, INF), (INF, INF))]
#[case(sqrt, (-INF, 1.0), (0.0, INF))]
#[case(sqrt, (-0.0, -0.0), (0.0, -0.0))]
#[case(exp, (INF, 0.0), (INF, 0.0))]
#[case(exp, (NAN, -0.0), (NAN, -0.0))]
#[case(exp, (-INF, 2.0), (-0.0, 0.0))]
#[case(exp, (1.0, INF), (NAN, NAN))]
#[case(expm1, (1e-300, 1e-300), (1e-300, 1e-300))]
#[case(log, (-0.0, 0.0), (-INF, PI))]
#[case(log, (NAN, INF), (INF, NAN))]
#[case(log1p, (-1.0, 0.0), (-INF, 0.0))]
#[case(logistic, (-1000.0, 0.0), (0.0, 0.0))]
#[case(sinh, (0.0, INF), (0.0, NAN))]
#[case(cosh, (INF, 0.0), (INF, 0.0))]
#[case(tanh, (1000.0, 1.0), (1.0, 0.0))]
#[case(tanh, (-INF, NAN), (-1.0, 0.0))]
#[case(acos, (-INF, INF), (3.0 * FRAC_PI_4, -INF))]
#[case(acos, (0.0, NAN), (FRAC_PI_2, NAN))]
#[case(asinh, (INF, INF), (INF, FRAC_PI_4))]
#[case(atanh, (1.0, 0.0), (INF, 0.0))]
#[case(atanh, (INF, 1.0), (0.0, FRAC_PI_2))]
#[case(square, (HUGE, HUGE), (0.0, INF))]
#[case(sign, (5e-324, 0.0), (1.0, 0.0))]
fn special_values_are_exact(
    #[case] function: fn(Complex64) -> Complex64,
    #[case] z: Parts,
    #[case] expected: Parts,
) {
    assert_identical(function(complex(z)), expected);
}

#[rstest]
#[case(multiply, (HUGE, HUGE), (4.0, 4.0), (0.0, INF))]
#[case(divide, (HUGE, HUGE), (HUGE, -HUGE), (0.0, 1.0))]
#[case(divide, (1.0, -1.0), (0.0, 0.0), (INF, -INF))]
#[case(divide, (1.0, 1.0), (INF, 0.0), (0.0, 0.0))]
#[case(pow, (1.0, 1.0), (2.0, 0.0), (0.0, 2.0))]
#[case(pow, (-2.0, 0.0), (3.0, 0.0), (-8.0, 0.0))]
#[case(pow, (0.0, 0.0), (0.0, 0.0), (1.0, 0.0))]
#[case(pow, (0.0, 0.0), (2.0, 1.0), (0.0, 0.0))]
#[case(atan2, (1.0, 1.0), (1.0, 1.0), (FRAC_PI_4, 0.0))]
#[case(atan2, (0.0, 0.0), (-1.0, 0.0), (PI, 0.0))]
fn special_values_of_two_operands_are_exact(
    #[case] function: fn(Complex64, Complex64) -> Complex64,
    #[case] z: Parts,
    #[case] w: Parts,
    #[case] expected: Parts,
) {
    assert_identical(function(complex(z), complex(w)), expected);
}

/// The expected values are mpmath's.
#[rstest]
#[case(expm1, (0.6156, 1.0), -2.6470035676649412e-5)]
#[case(expm1, (2.6488, 1.5), 1.6346155162148737e-5)]
#[case(logistic, (-0.8767, 2.0), 3.5834814465275197e-6)]
fn a_real_part_whose_terms_cancel_keeps_its_digits(
    #[case] function: fn(Complex64) -> Complex64,
    #[case] z: Parts,
    #[case] expected: f64,
) {
    let error = function(complex(z)).re / expected - 1.0;
    assert!(error.abs() <= 2.0 * f64::EPSILON, "{error:e}");
}
