//! The approximations of the functions on f64, and the arithmetic on sums that they are made of.

use std::f64::consts::{FRAC_1_PI, LN_2, LOG2_E};

use shlo_numerics::real;

use super::{Function, Sum};
use crate::math::lanes::Lanes;
use crate::math::vectors::Vectors;

/// What `LN_2` lacks.
const LN_2_REST: f64 = 2.3190468138462996e-17;

pub(super) struct Exp;

impl Function for Exp {
    /// Every result is a normal number.
    const DOMAIN: [f64; 2] = [-700.0, 700.0];
    const ERROR: f64 = f64::EPSILON / 256.0;
    const SCALAR: fn(f64) -> f64 = real::exp_f64;
    const VANISHING: f64 = -746.0;

    #[inline(always)]
    fn approximate<S: Vectors>(x: Lanes<S>) -> (Sum<S>, Lanes<S>) {
        let (scale, fraction) = exponential(x);
        (plus(x.splat(1.0), fraction), scale)
    }
}

pub(super) struct Tanh;

impl Function for Tanh {
    /// Short of this, `scale ± 1` are exact.
    const DOMAIN: [f64; 2] = [-18.0, 18.0];
    const ERROR: f64 = f64::EPSILON / 64.0;
    const SCALAR: fn(f64) -> f64 = real::tanh_f64;

    /// `(e^2x - 1) / (e^2x + 1)`.
    #[inline(always)]
    fn approximate<S: Vectors>(x: Lanes<S>) -> (Sum<S>, Lanes<S>) {
        let (scale, (large, small)) = exponential(x.abs() * 2.0);
        let scaled = (large * scale, small * scale);
        (quotient(plus(scale - 1.0, scaled), plus(scale + 1.0, scaled)), x.sign())
    }
}

/// `(2^k, f)` with `e^x = 2^k (1 + f)`. The error is below 2^-62; if `k` is 0, 2^-60 of `f`.
#[inline(always)]
fn exponential<S: Vectors>(x: Lanes<S>) -> (Lanes<S>, Sum<S>) {
    /// `1 / 4!` to `1 / 15!`.
    const TAYLOR: [f64; 12] = {
        let (mut terms, mut factorial, mut index) = ([0.0; 12], 6.0, 0);
        while index < terms.len() {
            factorial *= (index + 4) as f64;
            terms[index] = 1.0 / factorial;
            index += 1;
        }
        terms
    };
    let (minus_k, scale) = x.round_to_power_of_two(LOG2_E);
    // This is exact.
    let r = minus_k.times_plus(x.splat(LN_2), x);
    let sum = plus_reciprocal(6.0, (r * r.polynomial(TAYLOR), x.splat(0.0)));
    let sum = plus(x.splat(0.5), times(r, sum));
    let (large, small) = times(r, plus(x.splat(1.0), times(r, sum)));
    (scale, (large, (minus_k * LN_2_REST).times_plus(large + 1.0, small)))
}

pub(super) struct Log;

impl Function for Log {
    const DOMAIN: [f64; 2] = [f64::MIN_POSITIVE, f64::MAX];
    const ERROR: f64 = f64::EPSILON / 256.0;
    const SCALAR: fn(f64) -> f64 = real::log_f64;

    /// `k log 2 + 2 atanh s`, where `x = 2^k (1 + s) / (1 - s)`.
    #[inline(always)]
    fn approximate<S: Vectors>(x: Lanes<S>) -> (Sum<S>, Lanes<S>) {
        /// `1 / 5`, `1 / 7` and so on.
        const SERIES: [f64; 11] = {
            let (mut terms, mut index) = ([0.0; 11], 0);
            while index < terms.len() {
                terms[index] = 1.0 / (2 * index + 5) as f64;
                index += 1;
            }
            terms
        };
        /// Its product with an exponent is exact.
        const LN_2_HIGH: f64 = f64::from_bits(LN_2.to_bits() >> 11 << 11);
        let ((k, m), zero, one) = (x.split_exponent(), x.splat(0.0), x.splat(1.0));
        let s = quotient((m - 1.0, zero), plus(one, (m, zero)));
        let square = product(s, s);
        let sum = plus_reciprocal(3.0, (square.0 * square.0.polynomial(SERIES), zero));
        let (large, small) = product(s, plus(one, product(square, sum)));
        let small = k.times_plus(x.splat(LN_2 - LN_2_HIGH + LN_2_REST), small * 2.0);
        (plus(k * LN_2_HIGH, (large * 2.0, small)), one)
    }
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
        let (root, minus_y) = (times(x, (y, x.splat(0.0))), y * -1.0);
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
    /// `1 / 9!`, `-1 / 11!` and so on to `1 / 25!`.
    const TAYLOR: [f64; 9] = {
        let (mut terms, mut factorial, mut index) = ([0.0; 9], -5040.0, 0);
        while index < terms.len() {
            factorial *= -(((2 * index + 8) * (2 * index + 9)) as f64);
            terms[index] = 1.0 / factorial;
            index += 1;
        }
        terms
    };
    let first = exact_sum(x, k * -PI_PARTS[0]);
    let second = exact_sum(first.0, k * -PI_PARTS[1]);
    let r = exact_sum(second.0, k.times_plus(x.splat(-PI_PARTS[2]), first.1 + second.1));
    let square = product(r, r);
    let sum = plus_reciprocal(-5040.0, (square.0 * square.0.polynomial(TAYLOR), x.splat(0.0)));
    let sum = plus_reciprocal(120.0, product(square, sum));
    let sum = plus_reciprocal(-6.0, product(square, sum));
    product(r, plus(x.splat(1.0), product(square, sum)))
}

#[inline(always)]
fn exact_sum<S: Vectors>(a: Lanes<S>, b: Lanes<S>) -> Sum<S> {
    let sum = a + b;
    let from_b = sum - a;
    (sum, (a - (sum - from_b)) + (b - from_b))
}

/// [`plus`] for `1 / n`, with the digits that an f64 lacks.
#[inline(always)]
fn plus_reciprocal<S: Vectors>(n: f64, (large, small): Sum<S>) -> Sum<S> {
    let rest = (1.0 / n).mul_add(-n, 1.0) / n;
    plus(large.splat(1.0 / n), (large, small + rest))
}

/// `a` must be zero, or no smaller than the large part.
#[inline(always)]
fn plus<S: Vectors>(a: Lanes<S>, (large, small): Sum<S>) -> Sum<S> {
    let sum = a + large;
    (sum, (a - sum) + large + small)
}

#[inline(always)]
fn times<S: Vectors>(a: Lanes<S>, (large, small): Sum<S>) -> Sum<S> {
    let product = a * large;
    (product, a.times_plus(small, a.times_plus(large, product * -1.0)))
}

#[inline(always)]
fn product<S: Vectors>(a: Sum<S>, b: Sum<S>) -> Sum<S> {
    let (large, small) = times(a.0, b);
    (large, a.1.times_plus(b.0, small))
}

#[inline(always)]
fn quotient<S: Vectors>(dividend: Sum<S>, divisor: Sum<S>) -> Sum<S> {
    let reciprocal = divisor.0.splat(1.0) / divisor.0;
    let quotient = dividend.0 * reciprocal;
    let negated = quotient * -1.0;
    let remainder = negated.times_plus(divisor.0, dividend.0);
    (quotient, negated.times_plus(divisor.1, remainder + dividend.1) * reciprocal)
}
