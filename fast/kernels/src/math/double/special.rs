//! The approximations of the error functions and the gamma functions on f64.

use shlo_numerics::real::{self, BERNOULLI};

use super::exponential::exponential_in_parts;
use super::functions::logarithm;
use super::sums::*;
use super::{FAR_FROM_UNDERFLOW, Function};
use crate::math::lanes::Lanes;
use crate::math::vectors::Vectors;

pub(super) struct Erf;

impl Function for Erf {
    const DOMAIN: [f64; 2] = Erfc::DOMAIN;
    const LEAST_SUM: f64 = FAR_FROM_UNDERFLOW;
    const ERROR: f64 = Erfc::ERROR;
    const SCALAR: fn(f64) -> f64 = real::erf_f64;

    /// `1 - erfc`, or the Taylor series below ¼, where that would cancel.
    #[inline(always)]
    fn approximate<S: Vectors>(x: Lanes<S>) -> (Sum<S>, Lanes<S>) {
        const FRAC_2_SQRT_PI: Constant = [std::f64::consts::FRAC_2_SQRT_PI, 1.533545961316588e-17];
        const TAYLOR: ([Constant; 3], [f64; 9]) = coefficients(&fractions!(12, |n| {
            (if n % 2 == 0 { 1.0 } else { -1.0 }, factorial(n) * (2 * n + 1) as f64)
        }));
        let (size, one) = (x.abs(), x.splat(1.0));
        let series = polynomial(times(size, whole(size)), &TAYLOR.0, TAYLOR.1);
        let near =
            product(times(size, (x.splat(FRAC_2_SQRT_PI[0]), x.splat(FRAC_2_SQRT_PI[1]))), series);
        let far = plus(one, scaled(positive_erfc(size), x.splat(-1.0)));
        let is_far = (size - 0.25).sign() * 0.5 + 0.5;
        let (near, far) = (scaled(near, one - is_far), scaled(far, is_far));
        ((near.0 + far.0, near.1 + far.1), x.sign())
    }
}

pub(super) struct Erfc;

impl Function for Erfc {
    /// The small part of every result is a normal number.
    const DOMAIN: [f64; 2] = [-24.0, 24.0];
    const ERROR: f64 = f64::EPSILON / 512.0;
    const SCALAR: fn(f64) -> f64 = real::erfc_f64;

    /// `2 - erfc(-x)` for a negative `x`.
    #[inline(always)]
    fn approximate<S: Vectors>(x: Lanes<S>) -> (Sum<S>, Lanes<S>) {
        let (sign, one) = (x.sign(), x.splat(1.0));
        (plus(one - sign, scaled(positive_erfc(x.abs()), sign)), one)
    }
}

/// `exp(-x²) / (x + 4)` times a polynomial in `(x - 4) / (x + 4)`, from `scripts/fit_approximations.py`.
#[inline(always)]
fn positive_erfc<S: Vectors>(x: Lanes<S>) -> Sum<S> {
    const FIRST: [Constant; 10] = [
        [1.095995661000491, 5.757110480497136e-17],
        [-0.976548729080882, -1.469617390791411e-17],
        [0.7732087022652372, -5.01882325972267e-17],
        [-0.5408538313132364, -1.8566933985626188e-17],
        [0.33085158787800567, -1.18345696633571e-17],
        [-0.1740109372398741, -1.0723247603851778e-17],
        [0.07638151490956288, 1.1335746231393708e-18],
        [-0.026370053341539176, -7.740912948979861e-19],
        [0.0061120556511966104, -4.061703157179572e-19],
        [-0.0002809588523816244, 2.2458331644976553e-20],
    ];
    const REST: [f64; 16] = [
        -0.00045505264063355473,
        0.0001768127343470737,
        -3.6354255193178613e-06,
        -1.88605483712812e-05,
        4.695378996143807e-06,
        1.4233245563207808e-06,
        -8.486203804838293e-07,
        -7.413253578368579e-08,
        1.280985400055125e-07,
        -4.0923968869326395e-10,
        -1.9377509933610682e-08,
        5.975445722761999e-10,
        3.037043551277184e-09,
        1.180830889653083e-10,
        -3.837036173984984e-10,
        -8.514479486233906e-11,
    ];
    let one = x.splat(1.0);
    let reciprocal = quotient(whole(one), exact_sum(x, x.splat(4.0)));
    let ratio = plus(one, scaled(reciprocal, x.splat(-8.0)));
    let factor = product(reciprocal, polynomial(ratio, &FIRST, REST));
    let power = times(x * -1.0, whole(x));
    let (near, excess) = exponential_in_parts(power.0);
    let (large, small) = plus(near, excess);
    product((large, power.1.times_plus(large, small)), factor)
}

/// Stirling's series are summed at `x + SHIFT`, and the gamma function's recurrence leads back to `x`.
const SHIFT: f64 = 10.0;
/// `(x + i) (x + 9 - i)` is `x (x + 9)` plus one of these.
const PAIRS: [f64; 5] = [0.0, 8.0, 14.0, 18.0, 20.0];

pub(super) struct Lgamma;

impl Function for Lgamma {
    const DOMAIN: [f64; 2] = [1e-100, 1e15];
    /// Nearer to a zero, too many digits cancel.
    const LEAST_SUM: f64 = 1.0 / 1024.0;
    const ERROR: f64 = f64::EPSILON / 4096.0;
    const SCALAR: fn(f64) -> f64 = real::lgamma_f64;

    #[inline(always)]
    fn approximate<S: Vectors>(x: Lanes<S>) -> (Sum<S>, Lanes<S>) {
        const LN_SQRT_2_PI: Constant = [0.9189385332046728, -3.8782941580672414e-17];
        const STIRLING: ([Constant; 3], [f64; 12]) = coefficients(&fractions!(15, |n| {
            (BERNOULLI[n].0, BERNOULLI[n].1 * ((2 * n + 2) * (2 * n + 1)) as f64)
        }));
        let (y, one) = (exact_sum(x, x.splat(SHIFT)), x.splat(1.0));
        let reciprocal = quotient(whole(one), y);
        let series = polynomial(product(reciprocal, reciprocal), &STIRLING.0, STIRLING.1);
        let series = plus_constant(LN_SQRT_2_PI, product(reciprocal, series));
        let main = difference(product((y.0 - 0.5, y.1), logarithm::<S, 5>(y)), y);
        let first = times(x, exact_sum(x, x.splat(SHIFT - 1.0)));
        let mut rising = first;
        for &offset in &PAIRS[1..] {
            rising = product(rising, sum(first, whole(x.splat(offset))));
        }
        let (large, small) = difference(sum(main, series), logarithm::<S, 5>(rising));
        (exact_sum(large, small), one)
    }
}

pub(super) struct Digamma;

impl Function for Digamma {
    const DOMAIN: [f64; 2] = Lgamma::DOMAIN;
    const LEAST_SUM: f64 = Lgamma::LEAST_SUM;
    const ERROR: f64 = Lgamma::ERROR;
    const SCALAR: fn(f64) -> f64 = real::digamma_f64;

    #[inline(always)]
    fn approximate<S: Vectors>(x: Lanes<S>) -> (Sum<S>, Lanes<S>) {
        const STIRLING: ([Constant; 3], [f64; 12]) = coefficients(&fractions!(15, |n| (
            BERNOULLI[n].0,
            BERNOULLI[n].1 * (2 * n + 2) as f64
        )));
        let (y, one) = (exact_sum(x, x.splat(SHIFT)), x.splat(1.0));
        let reciprocal = quotient(whole(one), y);
        let square = product(reciprocal, reciprocal);
        let series = product(square, polynomial(square, &STIRLING.0, STIRLING.1));
        let mut less = sum(series, scaled(reciprocal, x.splat(0.5)));
        let first = times(x, exact_sum(x, x.splat(SHIFT - 1.0)));
        let numerator = exact_sum(x * 2.0, x.splat(SHIFT - 1.0));
        for offset in PAIRS {
            less = sum(less, quotient(numerator, sum(first, whole(x.splat(offset)))));
        }
        let (large, small) = difference(logarithm::<S, 5>(y), less);
        (exact_sum(large, small), one)
    }
}
