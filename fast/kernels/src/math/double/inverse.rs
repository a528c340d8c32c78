//! The approximations of the arctangent and of the inverse hyperbolic functions on f64.

use std::f64::consts::{FRAC_PI_4, SQRT_2};

use shlo_numerics::real;

use super::functions::logarithm;
use super::sums::*;
use super::{FAR_FROM_UNDERFLOW, Function};
use crate::math::lanes::Lanes;
use crate::math::vectors::Vectors;

/// Nearer to zero, the logarithm of a sum that is nearly 1 has too few digits.
const LEAST_LOGARITHM: f64 = 1e-9;

pub(super) struct Atan;

impl Function for Atan {
    const DOMAIN: [f64; 2] = [-1e100, 1e100];
    const LEAST_SUM: f64 = FAR_FROM_UNDERFLOW;
    const ERROR: f64 = f64::EPSILON / 256.0;
    const SCALAR: fn(f64) -> f64 = real::atan_f64;

    /// Turns the point `(1, |x|)` back by the nearest multiple of π/4, and sums the Taylor series there.
    #[inline(always)]
    fn approximate<S: Vectors>(x: Lanes<S>) -> (Sum<S>, Lanes<S>) {
        const FRAC_PI_4_REST: f64 = 3.061616997868383e-17;
        const TAYLOR: ([Constant; 4], [f64; 20]) = coefficients(&fractions!(24, |n| (
            if n % 2 == 0 { 1.0 } else { -1.0 },
            (2 * n + 1) as f64
        )));
        let size = x.abs();
        // The cosine and the sine of that turn, in proportion.
        let cos = (size - (SQRT_2 + 1.0)).sign() * -0.5 + 0.5;
        let sin = (size - (SQRT_2 - 1.0)).sign() * 0.5 + 0.5;
        let rest = quotient(exact_sum(cos * size, sin * -1.0), exact_sum(cos, sin * size));
        let turns = sin - cos + 1.0;
        let (large, small) = odd_series(exact_sum(rest.0, rest.1), &TAYLOR);
        (plus(turns * FRAC_PI_4, (large, small + turns * FRAC_PI_4_REST)), x.sign())
    }
}

pub(super) struct Asinh;

impl Function for Asinh {
    const DOMAIN: [f64; 2] = Atan::DOMAIN;
    const LEAST_SUM: f64 = LEAST_LOGARITHM;
    const ERROR: f64 = f64::EPSILON / 256.0;
    const SCALAR: fn(f64) -> f64 = real::asinh_f64;

    #[inline(always)]
    fn approximate<S: Vectors>(x: Lanes<S>) -> (Sum<S>, Lanes<S>) {
        (area(x.abs(), 1.0), x.sign())
    }
}

pub(super) struct Acosh;

impl Function for Acosh {
    const DOMAIN: [f64; 2] = [1f64.next_up(), Atan::DOMAIN[1]];
    const ERROR: f64 = Asinh::ERROR;
    const SCALAR: fn(f64) -> f64 = real::acosh_f64;

    #[inline(always)]
    fn approximate<S: Vectors>(x: Lanes<S>) -> (Sum<S>, Lanes<S>) {
        (area(x, -1.0), x.splat(1.0))
    }
}

/// `log(x + sqrt(x² + unit))`.
#[inline(always)]
fn area<S: Vectors>(x: Lanes<S>, unit: f64) -> Sum<S> {
    let (large, small) = sum(times(x, whole(x)), whole(x.splat(unit)));
    let (large, small) = sum(root(exact_sum(large, small)), whole(x));
    logarithm::<S, 3>(exact_sum(large, small))
}

pub(super) struct Atanh;

impl Function for Atanh {
    const DOMAIN: [f64; 2] = [(-1f64).next_up(), 1f64.next_down()];
    const LEAST_SUM: f64 = LEAST_LOGARITHM;
    const ERROR: f64 = Asinh::ERROR;
    const SCALAR: fn(f64) -> f64 = real::atanh_f64;

    #[inline(always)]
    fn approximate<S: Vectors>(x: Lanes<S>) -> (Sum<S>, Lanes<S>) {
        let (size, one) = (x.abs(), x.splat(1.0));
        let (large, small) = quotient(exact_sum(one, size), exact_sum(one, size * -1.0));
        (logarithm::<S, 3>(exact_sum(large, small)), x.sign() * 0.5)
    }
}
