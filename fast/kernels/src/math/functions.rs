//! The approximations. `scripts/fit_approximations.py` gives their coefficients and errors.

use std::f64::consts::{FRAC_1_PI, LN_2, LOG2_E, PI};

use shlo_numerics::real;

use super::lanes::Lanes;
use super::vectors::Vectors;
use super::{Domain, Function};

pub(super) struct Exp;

impl Function for Exp {
    const DOMAIN: Domain = Domain::Saturating(-110.0, 90.0);
    const ERROR: f64 = 4.1e-11;
    const SCALAR: fn(f32) -> f32 = real::exp_f32;
    const IS_COMMON: bool = true;

    #[inline(always)]
    fn approximate<S: Vectors>(x: Lanes<S>) -> Lanes<S> {
        power_of_two(x, LOG2_E)
    }

    #[inline(always)]
    fn in_singles<S: Vectors>(simd: S, x: S::Singles) -> Option<(S::Singles, u64)> {
        simd.exponential(1.0, x)
    }
}

pub(super) struct Exp2;

impl Function for Exp2 {
    const DOMAIN: Domain = Domain::Saturating(-160.0, 130.0);
    const ERROR: f64 = Exp::ERROR;
    const SCALAR: fn(f32) -> f32 = real::exp2_f32;

    #[inline(always)]
    fn approximate<S: Vectors>(x: Lanes<S>) -> Lanes<S> {
        power_of_two(x, 1.0)
    }
}

/// `1 / (1 + exp(-x))` with each of its ops rounded, unlike [`Logistic`].
pub(super) struct Sigmoid;

impl Function for Sigmoid {
    const DOMAIN: Domain = Domain::Saturating(-90.0, 110.0);
    const ERROR: f64 = Exp::ERROR;
    const SCALAR: fn(f32) -> f32 = real::sigmoid_f32;

    #[inline(always)]
    fn approximate<S: Vectors>(x: Lanes<S>) -> Lanes<S> {
        power_of_two(x, -LOG2_E)
    }

    #[inline(always)]
    fn in_singles<S: Vectors>(simd: S, x: S::Singles) -> Option<(S::Singles, u64)> {
        simd.exponential(-1.0, x)
    }

    #[inline(always)]
    fn finish<S: Vectors>(simd: S, exponential: S::Singles) -> S::Singles {
        simd.reciprocal_of_one_plus(exponential)
    }
}

/// `2^(x * factor)`.
#[inline(always)]
pub(super) fn power_of_two<S: Vectors>(x: Lanes<S>, factor: f64) -> Lanes<S> {
    let (scale, r) = reduce_exponential(x, factor);
    scale
        * r.polynomial([
            0.9999999999616825,
            0.6931471807284488,
            0.2402265119815455,
            0.05550410353441378,
            0.009618027253977996,
            0.0013333922569434779,
            0.0001546929105894837,
            1.5201920123580903e-05,
        ])
}

pub(super) struct Expm1;

impl Function for Expm1 {
    const DOMAIN: Domain = Domain::Saturating(-20.0, 90.0);
    const ERROR: f64 = 1e-12;
    const COPY_SIGN: bool = true;
    const SCALAR: fn(f32) -> f32 = real::expm1_f32;

    #[inline(always)]
    fn approximate<S: Vectors>(x: Lanes<S>) -> Lanes<S> {
        let (scale, r) = reduce_exponential(x, LOG2_E);
        let (even, odd) = power_of_two_ratio(r);
        (scale - 1.0).times_plus(even, (scale + 1.0) * odd) / (even - odd)
    }
}

pub(super) struct Logistic;

impl Function for Logistic {
    const DOMAIN: Domain = Domain::Saturating(-110.0, 20.0);
    const ERROR: f64 = 1e-12;
    const SCALAR: fn(f32) -> f32 = real::logistic_f32;
    const IS_COMMON: bool = true;

    #[inline(always)]
    fn approximate<S: Vectors>(x: Lanes<S>) -> Lanes<S> {
        let (scale, r) = reduce_exponential(x, -LOG2_E);
        let (even, odd) = power_of_two_ratio(r);
        (even - odd) / scale.times_plus(even + odd, even - odd)
    }
}

/// `(2^k, r)` with `x * factor = k + r` and `r` within a half of zero.
#[inline(always)]
fn reduce_exponential<S: Vectors>(x: Lanes<S>, factor: f64) -> (Lanes<S>, Lanes<S>) {
    let (minus_k, scale) = x.round_to_power_of_two(factor);
    (scale, x.times_plus(x.splat(factor), minus_k))
}

/// `(even, odd)` with `2^r = (even + odd) / (even - odd)`: cheap for a caller that divides anyway.
#[inline(always)]
fn power_of_two_ratio<S: Vectors>(r: Lanes<S>) -> (Lanes<S>, Lanes<S>) {
    let square = r * r;
    (
        square.polynomial([1.0, 0.05147383810559679, 0.00013727106346809518]),
        r * square.polynomial([0.34657359027995066, 0.003963445714365285]),
    )
}

pub(super) struct Tanh;

impl Function for Tanh {
    const DOMAIN: Domain = Domain::Saturating(-9.1, 9.1);
    const ERROR: f64 = 4.2e-11;
    const SCALAR: fn(f32) -> f32 = real::tanh_f32;
    const IS_COMMON: bool = true;

    #[inline(always)]
    fn approximate<S: Vectors>(x: Lanes<S>) -> Lanes<S> {
        let square = x * x;
        let p = square.polynomial([
            0.9999999999591555,
            0.1409630322203431,
            0.004422073228315827,
            4.217364371362796e-05,
            1.105993227380393e-07,
            3.638280395338513e-11,
        ]);
        let q = square.polynomial([
            1.0,
            0.4742963651079719,
            0.029187529071201916,
            0.0005000879770150362,
            2.5945397873596946e-06,
            2.929750341239611e-09,
        ]);
        x * p / q
    }
}

pub(super) struct Sinh;

impl Function for Sinh {
    const DOMAIN: Domain = Domain::Saturating(-90.0, 90.0);
    const ERROR: f64 = 2.0 * Expm1::ERROR;
    const COPY_SIGN: bool = true;
    const SCALAR: fn(f32) -> f32 = real::sinh_f32;

    #[inline(always)]
    fn approximate<S: Vectors>(x: Lanes<S>) -> Lanes<S> {
        let grown = Expm1::approximate(x.abs());
        (grown + grown / (grown + 1.0)) * 0.5
    }
}

pub(super) struct Cosh;

impl Function for Cosh {
    const DOMAIN: Domain = Sinh::DOMAIN;
    const ERROR: f64 = Exp::ERROR;
    const SCALAR: fn(f32) -> f32 = real::cosh_f32;

    #[inline(always)]
    fn approximate<S: Vectors>(x: Lanes<S>) -> Lanes<S> {
        let exponential = Exp::approximate(x);
        (exponential + x.splat(1.0) / exponential) * 0.5
    }
}

pub(super) struct Erf;

impl Function for Erf {
    const DOMAIN: Domain = Domain::Saturating(-3.92, 3.92);
    const ERROR: f64 = 8e-12;
    const SCALAR: fn(f32) -> f32 = real::erf_f32;

    #[inline(always)]
    fn approximate<S: Vectors>(x: Lanes<S>) -> Lanes<S> {
        let square = x * x;
        let p = square.polynomial([
            1.128379167089299,
            0.19739964965146908,
            0.05767471791595285,
            0.004827174376136053,
            0.0005048550349122463,
            2.092973232643497e-05,
            7.501338532861362e-07,
            3.1060300603224765e-09,
        ]);
        let q = square.polynomial([
            1.0,
            0.5082742176358955,
            0.12053762971363434,
            0.017439275018133367,
            0.0016788983244142314,
            0.00010863388576519624,
            4.394419849229546e-06,
            7.455770733594887e-08,
        ]);
        x * p / q
    }
}

pub(super) struct Erfc;

impl Function for Erfc {
    const DOMAIN: Domain = Domain::Saturating(-3.9, 10.1);
    const ERROR: f64 = Exp::ERROR + 7e-12;
    const SCALAR: fn(f32) -> f32 = real::erfc_f32;

    #[inline(always)]
    fn approximate<S: Vectors>(x: Lanes<S>) -> Lanes<S> {
        let (magnitude, sign) = (x.abs(), x.sign());
        let p = magnitude.polynomial([
            1.0000000000059055,
            1.6109720642787932,
            1.2752417487699228,
            0.6072125112922115,
            0.18147088266569453,
            0.03232377196242602,
            0.0027221847542388653,
        ]);
        let q = magnitude.polynomial([
            1.0,
            2.7393512313981714,
            3.3662686100671544,
            2.418541430942299,
            1.1049185441973388,
            0.32406023438187676,
            0.05729243167509185,
            0.004824946213342831,
        ]);
        let tail = p / q * Exp::approximate(x * x * -1.0);
        sign.times_plus(tail, x.splat(1.0) - sign)
    }
}

pub(super) struct ErfInv;

impl Function for ErfInv {
    const DOMAIN: Domain = Domain::Within((-1f32).next_up(), 1f32.next_down());
    const ERROR: f64 = Log::ERROR + 1e-12;
    const SCALAR: fn(f32) -> f32 = real::erf_inv_f32;

    #[inline(always)]
    fn approximate<S: Vectors>(x: Lanes<S>) -> Lanes<S> {
        let w = Log::approximate(x.splat(1.0) - x * x).abs();
        let p = w.polynomial([
            0.8862269254528816,
            0.33031305674455863,
            0.08435533085195095,
            0.01544190781724366,
            0.002121900941958015,
            0.0002252365852325961,
            1.8335844058247585e-05,
            1.107678540337497e-06,
            4.618290427504567e-08,
            6.554433421804632e-10,
        ]);
        let q = w.polynomial([
            1.0,
            0.11091898405972654,
            0.05311423878817876,
            0.0047084321516562555,
            0.0009061957317728783,
            5.8932275550729624e-05,
            5.4169318288421265e-06,
            2.2909544823644418e-07,
            7.321118239183219e-09,
            2.4789948410955366e-11,
        ]);
        x * p / q
    }
}

pub(super) struct Log;

impl Function for Log {
    const DOMAIN: Domain = Domain::Within(f32::from_bits(1), f32::MAX);
    const ERROR: f64 = 8e-12;
    const SCALAR: fn(f32) -> f32 = real::log_f32;
    const IS_COMMON: bool = true;

    #[inline(always)]
    fn approximate<S: Vectors>(x: Lanes<S>) -> Lanes<S> {
        const SERIES: [f64; 5] = [
            2.000000000008428,
            0.6666666523991142,
            0.4000038597916414,
            0.2853497895124391,
            0.23617601217469159,
        ];
        logarithm(x, SERIES)
    }
}

/// `series` gives `log((1 + s) / (1 - s)) / s` from the square of `s`.
#[inline(always)]
pub(super) fn logarithm<S: Vectors, const N: usize>(x: Lanes<S>, series: [f64; N]) -> Lanes<S> {
    let (k, m) = x.split_exponent();
    let s = (m - 1.0) / (m + 1.0);
    s.times_plus((s * s).polynomial(series), k * LN_2)
}

pub(super) struct Log2;

impl Function for Log2 {
    const DOMAIN: Domain = Log::DOMAIN;
    const ERROR: f64 = Log::ERROR + 1e-15;
    const SCALAR: fn(f32) -> f32 = real::log2_f32;

    #[inline(always)]
    fn approximate<S: Vectors>(x: Lanes<S>) -> Lanes<S> {
        Log::approximate(x) * LOG2_E
    }
}

pub(super) struct Log1p;

impl Function for Log1p {
    const DOMAIN: Domain = Domain::Within((-1f32).next_up(), 1e15);
    const ERROR: f64 = Log::ERROR;
    const COPY_SIGN: bool = true;
    const SCALAR: fn(f32) -> f32 = real::log1p_f32;
    const IS_COMMON: bool = true;

    #[inline(always)]
    fn approximate<S: Vectors>(x: Lanes<S>) -> Lanes<S> {
        // The sum is inexact only for a tiny x, where the logarithm's slope is one.
        let sum = x + 1.0;
        Log::approximate(sum) + (x - (sum - 1.0))
    }
}

pub(super) struct Rsqrt;

impl Function for Rsqrt {
    /// A negative input gives NaN, which never counts as sure.
    const DOMAIN: Domain = Domain::Within(f32::NEG_INFINITY, f32::INFINITY);
    const ERROR: f64 = 1e-15;
    const SCALAR: fn(f32) -> f32 = real::rsqrt_f32;
    const IS_COMMON: bool = true;

    #[inline(always)]
    fn approximate<S: Vectors>(x: Lanes<S>) -> Lanes<S> {
        x.splat(1.0) / x.sqrt()
    }
}

pub(super) struct Cbrt;

impl Function for Cbrt {
    /// The logarithm of 0 comes out as that of 2^-1023, whose cube root rounds to 0.
    const DOMAIN: Domain = Domain::Within(f32::MIN, f32::MAX);
    const ERROR: f64 = Exp::ERROR + Log::ERROR / 4.0;
    const COPY_SIGN: bool = true;
    const SCALAR: fn(f32) -> f32 = real::cbrt_f32;

    #[inline(always)]
    fn approximate<S: Vectors>(x: Lanes<S>) -> Lanes<S> {
        power_of_two(Log::approximate(x.abs()), LOG2_E / 3.0)
    }
}

pub(super) struct Sin;

impl Function for Sin {
    const DOMAIN: Domain = Domain::Within(-500_000.0, 500_000.0);
    const ERROR: f64 = 1e-11;
    const SCALAR: fn(f32) -> f32 = real::sin_f32;
    const IS_COMMON: bool = true;

    #[inline(always)]
    fn approximate<S: Vectors>(x: Lanes<S>) -> Lanes<S> {
        let (k, sign) = (x * FRAC_1_PI).round_with_parity();
        sign * sine_after_half_turns(x, k)
    }
}

pub(super) struct Cos;

impl Function for Cos {
    const DOMAIN: Domain = Sin::DOMAIN;
    const ERROR: f64 = Sin::ERROR;
    const SCALAR: fn(f32) -> f32 = real::cos_f32;
    const IS_COMMON: bool = true;

    #[inline(always)]
    fn approximate<S: Vectors>(x: Lanes<S>) -> Lanes<S> {
        let (k, sign) = (x * FRAC_1_PI + 0.5).round_with_parity();
        sign * sine_after_half_turns(x, k - 0.5)
    }
}

pub(super) struct Tan;

impl Function for Tan {
    const DOMAIN: Domain = Sin::DOMAIN;
    const ERROR: f64 = Sin::ERROR + Cos::ERROR;
    const SCALAR: fn(f32) -> f32 = real::tan_f32;

    #[inline(always)]
    fn approximate<S: Vectors>(x: Lanes<S>) -> Lanes<S> {
        Sin::approximate(x) / Cos::approximate(x)
    }
}

/// `sin(x - kπ)`, for an angle within a quarter turn and a `k` of at most 19 bits.
#[inline(always)]
fn sine_after_half_turns<S: Vectors>(x: Lanes<S>, k: Lanes<S>) -> Lanes<S> {
    /// The first 34 bits of π, whose product with `k` is exact.
    const PI_HIGH: f64 = f64::from_bits(PI.to_bits() >> 19 << 19);
    /// The rest, including what `PI` itself lacks.
    const PI_LOW: f64 = (PI - PI_HIGH) + 1.2246467991473532e-16;
    let r = k.times_plus(x.splat(-PI_LOW), k.times_plus(x.splat(-PI_HIGH), x));
    r * (r * r).polynomial([
        0.9999999999999369,
        -0.1666666666643163,
        0.00833333331874018,
        -0.00019841266407354623,
        2.7556931578559596e-06,
        -2.5029505598589463e-08,
        1.5400980893712037e-10,
    ])
}
