//! The approximations of the inverse trigonometric and hyperbolic functions.

use std::f64::consts::SQRT_2;

use shlo_numerics::real;

use super::functions::Log;
use super::lanes::Lanes;
use super::vectors::Vectors;
use super::{Domain, Function};

pub(super) struct Atan;

impl Function for Atan {
    const DOMAIN: Domain = Domain::Saturating(-1e9, 1e9);
    const ERROR: f64 = 1.8e-12;
    const SCALAR: fn(f32) -> f32 = real::atan_f32;

    #[inline(always)]
    fn approximate<S: Vectors>(x: Lanes<S>) -> Lanes<S> {
        angle_from_half_tangent(x / (x.times_plus(x, x.splat(1.0)).sqrt() + 1.0))
    }
}

pub(super) struct Asin;

impl Function for Asin {
    const DOMAIN: Domain = Domain::Within(-1.0, 1.0);
    const ERROR: f64 = Atan::ERROR;
    const SCALAR: fn(f32) -> f32 = real::asin_f32;

    #[inline(always)]
    fn approximate<S: Vectors>(x: Lanes<S>) -> Lanes<S> {
        angle_from_half_tangent(x / ((x.splat(1.0) - x * x).sqrt() + 1.0))
    }
}

pub(super) struct Acos;

impl Function for Acos {
    const DOMAIN: Domain = Asin::DOMAIN;
    const ERROR: f64 = Atan::ERROR;
    const SCALAR: fn(f32) -> f32 = real::acos_f32;

    #[inline(always)]
    fn approximate<S: Vectors>(x: Lanes<S>) -> Lanes<S> {
        let quarter_tangent = (x.splat(1.0) - x).sqrt() / ((x + 1.0).sqrt() + SQRT_2);
        angle_from_half_tangent(quarter_tangent) * 2.0
    }
}

/// `2 atan t`, for `t` from -1 to 1.
#[inline(always)]
pub(super) fn angle_from_half_tangent<S: Vectors>(t: Lanes<S>) -> Lanes<S> {
    let square = t * t;
    let p = square.polynomial([
        1.9999999999966944,
        3.177574562610884,
        1.4836502526567663,
        0.20200448670665033,
        0.003715972017195819,
    ]);
    let q = square.polynomial([
        1.0,
        1.922120614259766,
        1.1825320118240872,
        0.25361239784610495,
        0.013368113249823944,
    ]);
    t * p / q
}

pub(super) struct Asinh;

impl Function for Asinh {
    const DOMAIN: Domain = Domain::Within(f32::MIN, f32::MAX);
    const ERROR: f64 = Log::ERROR;
    const COPY_SIGN: bool = true;
    const SCALAR: fn(f32) -> f32 = real::asinh_f32;

    #[inline(always)]
    fn approximate<S: Vectors>(x: Lanes<S>) -> Lanes<S> {
        let square = x * x;
        log_of_one_plus(x.abs() + square / ((square + 1.0).sqrt() + 1.0))
    }
}

pub(super) struct Acosh;

impl Function for Acosh {
    const DOMAIN: Domain = Domain::Within(1.0, f32::MAX);
    const ERROR: f64 = Log::ERROR;
    const SCALAR: fn(f32) -> f32 = real::acosh_f32;

    #[inline(always)]
    fn approximate<S: Vectors>(x: Lanes<S>) -> Lanes<S> {
        log_of_one_plus((x - 1.0) + (x * x - 1.0).sqrt())
    }
}

pub(super) struct Atanh;

impl Function for Atanh {
    const DOMAIN: Domain = Domain::Within((-1f32).next_up(), 1f32.next_down());
    const ERROR: f64 = Log::ERROR;
    const COPY_SIGN: bool = true;
    const SCALAR: fn(f32) -> f32 = real::atanh_f32;

    #[inline(always)]
    fn approximate<S: Vectors>(x: Lanes<S>) -> Lanes<S> {
        let magnitude = x.abs();
        log_of_one_plus(magnitude * 2.0 / (x.splat(1.0) - magnitude)) * 0.5
    }
}

/// For an `x` with all the digits of an f64, some of which the sum loses.
#[inline(always)]
fn log_of_one_plus<S: Vectors>(x: Lanes<S>) -> Lanes<S> {
    let sum = x + 1.0;
    Log::approximate(sum) + (x - (sum - 1.0)) / sum
}
