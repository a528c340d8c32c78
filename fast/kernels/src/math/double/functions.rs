//! The approximations of the elementary functions on f64.

use std::f64::consts::{FRAC_1_PI, LN_2, LOG2_E};

use shlo_numerics::real;

use super::exponential::{LN_2_REST, exponential, exponential_in_parts, less_half_a_logarithm};
use super::sums::*;
use super::{FAR_FROM_UNDERFLOW, Function};
use crate::math::lanes::Lanes;
use crate::math::vectors::Vectors;

pub(super) struct Exp;

impl Function for Exp {
    /// Every result is a normal number.
    const DOMAIN: [f64; 2] = [-700.0, 700.0];
    const ERROR: f64 = f64::EPSILON / 1024.0;
    const SCALAR: fn(f64) -> f64 = real::exp_f64;
    const VANISHING: f64 = -746.0;

    #[inline(always)]
    fn approximate<S: Vectors>(x: Lanes<S>) -> (Sum<S>, Lanes<S>) {
        exponential(x)
    }
}

pub(super) struct Exp2;

impl Function for Exp2 {
    const DOMAIN: [f64; 2] = [-1000.0, 1000.0];
    const ERROR: f64 = 2.0 * Exp::ERROR;
    const SCALAR: fn(f64) -> f64 = real::exp2_f64;

    #[inline(always)]
    fn approximate<S: Vectors>(x: Lanes<S>) -> (Sum<S>, Lanes<S>) {
        let (power, rest) = times(x, (x.splat(LN_2), x.splat(LN_2_REST)));
        let ((large, small), scale) = Exp::approximate(power);
        ((large, rest.times_plus(large + small, small)), scale)
    }
}

pub(super) struct Sinh;

impl Function for Sinh {
    const DOMAIN: [f64; 2] = Logistic::DOMAIN;
    const LEAST_SUM: f64 = FAR_FROM_UNDERFLOW;
    const ERROR: f64 = f64::EPSILON / 2048.0;
    const SCALAR: fn(f64) -> f64 = real::sinh_f64;

    /// `(e + e / (e + 1)) / 2`, where `e` is `e^|x| - 1`.
    #[inline(always)]
    fn approximate<S: Vectors>(x: Lanes<S>) -> (Sum<S>, Lanes<S>) {
        let ((large, small), _) = Expm1::approximate(x.abs());
        let excess = exact_sum(large, small);
        let ratio = quotient(excess, sum(excess, whole(x.splat(1.0))));
        (sum(excess, ratio), x.sign() * 0.5)
    }
}

pub(super) struct Cosh;

impl Function for Cosh {
    const DOMAIN: [f64; 2] = Logistic::DOMAIN;
    const ERROR: f64 = Exp::ERROR;
    const SCALAR: fn(f64) -> f64 = real::cosh_f64;

    #[inline(always)]
    fn approximate<S: Vectors>(x: Lanes<S>) -> (Sum<S>, Lanes<S>) {
        let ((large, small), scale) = Exp::approximate(x.abs());
        let power = scaled(exact_sum(large, small), scale);
        (sum(power, quotient(whole(x.splat(1.0)), power)), x.splat(0.5))
    }
}

pub(super) struct Tanh;

impl Function for Tanh {
    const DOMAIN: [f64; 2] = [-18.0, 18.0];
    const ERROR: f64 = f64::EPSILON / 4096.0;
    const SCALAR: fn(f64) -> f64 = real::tanh_f64;

    /// `((p - 1) + t (p + 1)) / ((p + 1) + t (p - 1))`, where `t` is `tanh(x - log(p) / 2)`.
    #[inline(always)]
    fn approximate<S: Vectors>(x: Lanes<S>) -> (Sum<S>, Lanes<S>) {
        let (p, (h, rest)) = less_half_a_logarithm(x.abs());
        let (square, below, above) = (h * h, p - 1.0, p + 1.0);
        let series = square.polynomial([-1.0 / 3.0, 2.0 / 15.0, -17.0 / 315.0, 62.0 / 2835.0]);
        let t = (h, square.times_plus(h.times_plus(series, rest * -1.0), rest));
        let (dividend, divisor) = (plus_times(below, above, t), plus_times(above, below, t));
        // The small parts are up to 2^-14 of the large ones, too much for `quotient`.
        let reciprocal = x.splat(1.0) / (divisor.0 + divisor.1);
        let large = (dividend.0 + dividend.1) * reciprocal;
        let negated = large * -1.0;
        let remainder =
            negated.times_plus(divisor.0, dividend.0) + negated.times_plus(divisor.1, dividend.1);
        ((large, remainder * reciprocal), x.sign())
    }
}

pub(super) struct Expm1;

impl Function for Expm1 {
    const DOMAIN: [f64; 2] = Exp::DOMAIN;
    const ERROR: f64 = f64::EPSILON / 1024.0;
    const SCALAR: fn(f64) -> f64 = real::expm1_f64;

    #[inline(always)]
    fn approximate<S: Vectors>(x: Lanes<S>) -> (Sum<S>, Lanes<S>) {
        let (near, excess) = exponential_in_parts(x);
        let (large, small) = sum(exact_sum(near, x.splat(-1.0)), excess);
        // As a factor, the sign reaches a zero too.
        ((large.abs(), small * x.sign()), x.sign())
    }
}

pub(super) struct Logistic;

impl Function for Logistic {
    /// The small part of every result is a normal number.
    const DOMAIN: [f64; 2] = [-600.0, 600.0];
    const ERROR: f64 = f64::EPSILON / 16384.0;
    const SCALAR: fn(f64) -> f64 = real::logistic_f64;
    const VANISHING: f64 = Exp::VANISHING;

    #[inline(always)]
    fn approximate<S: Vectors>(x: Lanes<S>) -> (Sum<S>, Lanes<S>) {
        let ((near, excess), one) = (exponential_in_parts(x * -1.0), x.splat(1.0));
        (quotient(whole(one), sum(exact_sum(near, one), excess)), one)
    }
}

pub(super) struct Log;

impl Function for Log {
    const DOMAIN: [f64; 2] = [f64::MIN_POSITIVE, f64::MAX];
    const ERROR: f64 = f64::EPSILON / 256.0;
    const SCALAR: fn(f64) -> f64 = real::log_f64;

    #[inline(always)]
    fn approximate<S: Vectors>(x: Lanes<S>) -> (Sum<S>, Lanes<S>) {
        let (k, m) = x.split_exponent();
        (logarithm_of_parts::<S, 2>(k, whole(m)), x.splat(1.0))
    }
}

pub(super) struct Log2;

impl Function for Log2 {
    const DOMAIN: [f64; 2] = Log::DOMAIN;
    const ERROR: f64 = Log::ERROR;
    const SCALAR: fn(f64) -> f64 = real::log2_f64;

    #[inline(always)]
    fn approximate<S: Vectors>(x: Lanes<S>) -> (Sum<S>, Lanes<S>) {
        const LOG2_E_REST: f64 = 2.0355273740931033e-17;
        let (natural, one) = Log::approximate(x);
        (product(natural, (x.splat(LOG2_E), x.splat(LOG2_E_REST))), one)
    }
}

pub(super) struct Log1p;

impl Function for Log1p {
    const DOMAIN: [f64; 2] = [(-1f64).next_up(), 1e300];
    const LEAST_SUM: f64 = FAR_FROM_UNDERFLOW;
    const ERROR: f64 = Log::ERROR;
    const SCALAR: fn(f64) -> f64 = real::log1p_f64;

    #[inline(always)]
    fn approximate<S: Vectors>(x: Lanes<S>) -> (Sum<S>, Lanes<S>) {
        (logarithm::<S, 2>(exact_sum(x.splat(1.0), x)), x.splat(1.0))
    }
}

/// The first `SPLIT` terms of its series are sums. With two, the relative error is below 2^-61, and each further one gains five bits.
#[inline(always)]
pub(super) fn logarithm<S: Vectors, const SPLIT: usize>((large, small): Sum<S>) -> Sum<S> {
    let (k, m) = large.split_exponent();
    logarithm_of_parts::<S, SPLIT>(k, (m, small * (m / large)))
}

/// `k log 2 + 2 atanh s`, where `m = (1 + s) / (1 - s)`.
#[inline(always)]
fn logarithm_of_parts<S: Vectors, const SPLIT: usize>(k: Lanes<S>, m: Sum<S>) -> Sum<S> {
    /// Its product with an exponent is exact.
    const LN_2_HIGH: f64 = f64::from_bits(LN_2.to_bits() >> 11 << 11);
    let series =
        const { coefficients::<SPLIT, 11>(&fractions!(20, |n| (1.0, (2 * n + 1) as f64))) };
    let s = quotient(plus(m.0 - 1.0, whole(m.1)), plus(k.splat(1.0), m));
    let (large, small) = odd_series(s, &series);
    let small = k.times_plus(k.splat(LN_2 - LN_2_HIGH + LN_2_REST), small * 2.0);
    plus(k * LN_2_HIGH, (large * 2.0, small))
}

pub(super) struct Rsqrt;

impl Function for Rsqrt {
    const DOMAIN: [f64; 2] = Log::DOMAIN;
    const ERROR: f64 = 1e-27;
    const SCALAR: fn(f64) -> f64 = real::rsqrt_f64;

    /// A step of Newton's method.
    #[inline(always)]
    fn approximate<S: Vectors>(x: Lanes<S>) -> (Sum<S>, Lanes<S>) {
        let one = x.splat(1.0);
        let y = one / x.sqrt();
        let (root, minus_y) = (times(x, whole(y)), y * -1.0);
        let residual = minus_y.times_plus(root.1, minus_y.times_plus(root.0, one));
        ((y, y * 0.5 * residual), one)
    }
}

pub(super) struct Sin;

impl Function for Sin {
    const DOMAIN: [f64; 2] = [-500_000.0, 500_000.0];
    /// Nearer to a zero, the digits of π that are left out would show.
    const LEAST_SUM: f64 = 1e-9;
    const ERROR: f64 = f64::EPSILON / 256.0;
    const SCALAR: fn(f64) -> f64 = real::sin_f64;

    #[inline(always)]
    fn approximate<S: Vectors>(x: Lanes<S>) -> (Sum<S>, Lanes<S>) {
        let (k, sign) = (x * FRAC_1_PI).round_with_parity();
        (sine_after_half_turns(x, k), sign)
    }
}

pub(super) struct Cos;

impl Function for Cos {
    const DOMAIN: [f64; 2] = Sin::DOMAIN;
    const LEAST_SUM: f64 = Sin::LEAST_SUM;
    const ERROR: f64 = Sin::ERROR;
    const SCALAR: fn(f64) -> f64 = real::cos_f64;

    #[inline(always)]
    fn approximate<S: Vectors>(x: Lanes<S>) -> (Sum<S>, Lanes<S>) {
        let (k, sign) = (x * FRAC_1_PI + 0.5).round_with_parity();
        (sine_after_half_turns(x, k - 0.5), sign)
    }
}

/// `sin(x - kπ)`, for an angle within a quarter turn and a `k` of at most 19 bits.
#[inline(always)]
fn sine_after_half_turns<S: Vectors>(x: Lanes<S>, k: Lanes<S>) -> Sum<S> {
    /// The first two have 34 bits each, so their products with `k` are exact.
    const PI_PARTS: [f64; 3] = [3.1415926534682512, 1.2154201012607932e-10, 4.044532497591901e-21];
    const TAYLOR: ([Constant; 4], [f64; 9]) = coefficients(&fractions!(13, |n| (
        if n % 2 == 0 { 1.0 } else { -1.0 },
        factorial(2 * n + 1)
    )));
    let first = exact_sum(x, k * -PI_PARTS[0]);
    let second = exact_sum(first.0, k * -PI_PARTS[1]);
    let r = exact_sum(second.0, k.times_plus(x.splat(-PI_PARTS[2]), first.1 + second.1));
    odd_series(r, &TAYLOR)
}
