//! Hard cases of the functions that are computed here; `scripts/accuracy` sweeps them all.

use rstest::rstest;

use super::*;

const INF: f64 = f64::INFINITY;
const NAN: f64 = f64::NAN;

/// The expected values are mpmath's.
#[rstest]
#[case::logistic(logistic_f64, -700.0, 9.85967654375977e-305)]
#[case::lgamma_beside_a_negative_zero(lgamma_f64, -2.4570247382208006, 5.619192358950097e-17)]
#[case::lgamma_beside_one(lgamma_f64, 1.0000000000000002, -1.2816762426960008e-16)]
#[case::lgamma_of_a_huge_number(lgamma_f64, 1.5e+300, 1.0352714895094828e+303)]
#[case::digamma_beside_its_zero(digamma_f64, 1.4616321449683622, -9.241265521729427e-17)]
#[case::digamma_beside_a_negative_zero(digamma_f64, -0.5040830082644554, 7.289763902976895e-17)]
#[case::digamma_reflected(digamma_f64, -7.25, 5.189977214956288)]
#[case::bessel_series(bessel_i1e_f64, -3.5, -0.18739997660305)]
#[case::bessel_asymptotic(bessel_i1e_f64, 50.0, 0.0559931238928954)]
#[case::zeta(|q| zeta_f64(2.5, q), 0.75, 2.491542385511935)]
#[case::zeta_of_a_negative_point(|q| zeta_f64(3.0, q), -4.25, -61.99063218366379)]
#[case::polygamma_whose_factorial_overflows(|x| polygamma_f64(200.0, x), 100.0, -9.125424691096223e-28)]
fn rounds_correctly(#[case] function: fn(f64) -> f64, #[case] x: f64, #[case] expected: f64) {
    assert_eq!(function(x), expected);
}

#[rstest]
#[case(logistic_f64(-INF), 0.0)]
#[case(logistic_f64(NAN), NAN)]
#[case(log_f64(-1.0), NAN)]
#[case(rsqrt_f64(-0.0), -INF)]
#[case(hypot_f64(NAN, -INF), INF)]
#[case(pow_f64(NAN, 0.0), 1.0)]
#[case(pow_f64(-1.0, INF), 1.0)]
#[case(pow_f64(-0.0, -3.0), -INF)]
#[case(erf_inv_f64(-1.0), -INF)]
#[case(lgamma_f64(1.0), 0.0)]
#[case(lgamma_f64(-3.0), INF)]
#[case(digamma_f64(0.0), NAN)]
#[case(zeta_f64(1.0, 2.0), INF)]
#[case(zeta_f64(0.5, 2.0), NAN)]
#[case(zeta_f64(2.0, -1.0), INF)]
#[case(zeta_f64(3.0, -1.0), NAN)]
#[case(zeta_f64(2.5, -1.5), NAN)]
#[case(zeta_f64(INF, 1.0), 1.0)]
#[case(zeta_f64(1e300, 1e300), 0.0)]
#[case(polygamma_f64(1.5, 1.0), NAN)]
#[case(polygamma_f64(1.0, INF), 0.0)]
#[case(bessel_i1e_f64(-INF), -0.0)]
fn special_values_are_exact(#[case] result: f64, #[case] expected: f64) {
    assert_eq!(result.to_bits(), expected.to_bits(), "{result}");
}

#[test]
fn a_result_just_short_of_a_tie_does_not_round_up() {
    // logistic(x) is just below 1/2 + x/4, and bessel_i1e(x) just below x/2.
    assert_eq!(logistic_f32(3.0 * f32::EPSILON), 0.5f32.next_up());
    assert_eq!(bessel_i1e_f32(f32::from_bits(3)).to_bits(), 1);
    assert_eq!(crate::FloatType::BF16.encode(bessel_i1e_f64(f32::from_bits(3 << 16).into())), 1);
}

/// The fast backend takes these powers by arithmetic. `STRIDE=1` tries every f32.
#[test]
fn simple_powers_are_plain_arithmetic() {
    let stride = std::env::var("STRIDE").map_or(4099, |stride| stride.parse().unwrap());
    for x in (1..f32::INFINITY.to_bits()).step_by(stride).map(f32::from_bits) {
        let wide = f64::from(x);
        let expected = [(wide * wide * wide) as f32, x.recip(), x.sqrt(), rsqrt_f32(x)];
        assert_eq!([3.0, -1.0, 0.5, -0.5].map(|y| pow_f32(x, y)), expected, "of {x:e}");
    }
}

#[test]
fn estimates_of_zeta_and_polygamma_have_44_bits() {
    let orders = [1.000001, 1.5, 2.0, 3.0, 4.7, 11.0, 26.0, 39.5, 40.0];
    for (s, step) in orders.into_iter().flat_map(|s| (-60..60).map(move |step| (s, step))) {
        let q = f64::from(exp2_f32(step as f32 / 6.1));
        let check = |estimate: Option<f64>, exact: f64| {
            assert!((estimate.unwrap() / exact - 1.0).abs() < 128.0 * f64::EPSILON, "at {s}, {q}");
        };
        check(zeta::estimate(s, q), zeta_f64(s, q));
        if s.fract() == 0.0 {
            check(zeta::estimate_polygamma(s - 1.0, q), polygamma_f64(s - 1.0, q));
        }
    }
}
