//! Holds each vector function to its scalar one, bit for bit.

use rayon::prelude::*;
use rstest::rstest;
use shlo_numerics::real;

use super::*;

type Pair = (fn(Isa, &[f32], &mut [f32]), fn(f32) -> f32);

const ACOS: Pair = (acos_f32, real::acos_f32);
const ACOSH: Pair = (acosh_f32, real::acosh_f32);
const ASIN: Pair = (asin_f32, real::asin_f32);
const ASINH: Pair = (asinh_f32, real::asinh_f32);
const ATAN: Pair = (atan_f32, real::atan_f32);
const ATANH: Pair = (atanh_f32, real::atanh_f32);
const CBRT: Pair = (cbrt_f32, real::cbrt_f32);
const COS: Pair = (cos_f32, real::cos_f32);
const COSH: Pair = (cosh_f32, real::cosh_f32);
const DIGAMMA: Pair = (digamma_f32, real::digamma_f32);
const ERF: Pair = (erf_f32, real::erf_f32);
const ERFC: Pair = (erfc_f32, real::erfc_f32);
const ERF_INV: Pair = (erf_inv_f32, real::erf_inv_f32);
const EXP: Pair = (exp_f32, real::exp_f32);
const EXP2: Pair = (exp2_f32, real::exp2_f32);
const EXPM1: Pair = (expm1_f32, real::expm1_f32);
const LGAMMA: Pair = (lgamma_f32, real::lgamma_f32);
const LOG: Pair = (log_f32, real::log_f32);
const LOG1P: Pair = (log1p_f32, real::log1p_f32);
const LOG2: Pair = (log2_f32, real::log2_f32);
const LOGISTIC: Pair = (logistic_f32, real::logistic_f32);
const RSQRT: Pair = (rsqrt_f32, real::rsqrt_f32);
const SIGMOID: Pair = (sigmoid_f32, real::sigmoid_f32);
const SIN: Pair = (sin_f32, real::sin_f32);
const SINH: Pair = (sinh_f32, real::sinh_f32);
const TAN: Pair = (tan_f32, real::tan_f32);
const TANH: Pair = (tanh_f32, real::tanh_f32);

fn check((vector, scalar): Pair, input: &[f32]) {
    let expected: Vec<f32> = input.iter().map(|&x| scalar(x)).collect();
    let mut output = vec![0.0; input.len()];
    for isa in Isa::available() {
        output.fill(0.123);
        vector(isa, input, &mut output);
        if bytemuck::cast_slice::<_, u32>(&output) != bytemuck::cast_slice(&expected) {
            for ((x, actual), expected) in input.iter().zip(&output).zip(&expected) {
                assert_eq!(actual.to_bits(), expected.to_bits(), "at {x:e} on {isa:?}");
            }
        }
    }
}

/// Checks every `stride`th bit pattern.
fn sweep(pair: Pair, stride: u64) {
    const CHUNK: u64 = 4096;
    let count = (1u64 << 32).div_ceil(stride);
    (0..count.div_ceil(CHUNK)).into_par_iter().for_each(|chunk| {
        let indices = chunk * CHUNK..count.min((chunk + 1) * CHUNK);
        check(pair, &indices.map(|i| f32::from_bits((i * stride) as u32)).collect::<Vec<_>>());
    });
}

#[rstest]
fn samples_and_special_values_match_at_every_length(
    #[values(
        ACOS, ACOSH, ASIN, ASINH, ATAN, ATANH, CBRT, COS, COSH, DIGAMMA, ERF, ERFC, ERF_INV, EXP,
        EXP2, EXPM1, LGAMMA, LOG, LOG1P, LOG2, LOGISTIC, RSQRT, SIGMOID, SIN, SINH, TAN, TANH
    )]
    pair: Pair,
) {
    sweep(pair, 100_003);
    let edges = [
        0.0,
        1e-45,
        1e-38,
        1.0,
        3.92,
        9.1,
        78.400_81,
        87.0,
        88.8,
        100.0,
        104.0,
        1e9,
        f32::MAX,
        f32::INFINITY,
        f32::NAN,
    ];
    let input: Vec<f32> = edges
        .iter()
        .flat_map(|&x| [x, -x, x.next_up(), (-x).next_up()])
        .cycle()
        .take(200)
        .collect();
    for length in 0..=input.len() {
        check(pair, &input[..length]);
    }
}

/// `cargo test --release -p shlo-kernels -- --ignored every_input`; `STRIDE` thins the inputs.
#[rstest]
#[case::acos(ACOS)]
#[case::acosh(ACOSH)]
#[case::asin(ASIN)]
#[case::asinh(ASINH)]
#[case::atan(ATAN)]
#[case::atanh(ATANH)]
#[case::cbrt(CBRT)]
#[case::cos(COS)]
#[case::cosh(COSH)]
#[case::digamma(DIGAMMA)]
#[case::erf(ERF)]
#[case::erfc(ERFC)]
#[case::erf_inv(ERF_INV)]
#[case::exp(EXP)]
#[case::exp2(EXP2)]
#[case::expm1(EXPM1)]
#[case::lgamma(LGAMMA)]
#[case::log(LOG)]
#[case::log1p(LOG1P)]
#[case::log2(LOG2)]
#[case::logistic(LOGISTIC)]
#[case::rsqrt(RSQRT)]
#[case::sigmoid(SIGMOID)]
#[case::sin(SIN)]
#[case::sinh(SINH)]
#[case::tan(TAN)]
#[case::tanh(TANH)]
#[ignore = "takes minutes"]
fn every_input_matches(#[case] pair: Pair) {
    sweep(pair, std::env::var("STRIDE").map_or(1, |stride| stride.parse().unwrap()));
}

fn mix(x: u64) -> u64 {
    (x ^ x >> 31).wrapping_mul(0x9e37_79b9_7f4a_7c15)
}

/// `SAMPLES` sets how many inputs there are of each kind.
fn samples() -> u64 {
    std::env::var("SAMPLES").map_or(50_000, |samples| samples.parse().unwrap())
}

type BinaryPair = (fn(Isa, [&[f32]; 2], &mut [f32]), fn(f32, f32) -> f32);

const ATAN2: BinaryPair = (atan2_f32, real::atan2_f32);
const POW: BinaryPair = (pow_f32, real::pow_f32);

fn check_binary((vector, scalar): BinaryPair, operands: &[(f32, f32)]) {
    let (lhs, rhs): (Vec<_>, Vec<_>) = operands.iter().copied().unzip();
    let expected: Vec<_> = operands.iter().map(|&(x, y)| scalar(x, y)).collect();
    for isa in Isa::available() {
        let mut output = vec![0.123; operands.len()];
        vector(isa, [&lhs, &rhs], &mut output);
        for (((x, y), actual), expected) in operands.iter().zip(&output).zip(&expected) {
            assert_eq!(actual.to_bits(), expected.to_bits(), "at {x:e}, {y:e} on {isa:?}");
        }
    }
}

#[rstest]
fn special_pairs_match_at_every_length(#[values(ATAN2, POW)] pair: BinaryPair) {
    let small =
        [0.0, 1e-45, 1e-38, 1e-10, 0.1, 0.14, 0.25, 0.5, 1.0, 2.0, 3.0, 127.0, 149.0, 150.0];
    let large = [8_388_607.0, 16_777_215.0, 1e15, 3e15, 1e20, f32::MAX, f32::INFINITY, f32::NAN];
    let edges = small.iter().chain(&large).flat_map(|&x| [x, -x, x.next_up(), (-x).next_up()]);
    let operands: Vec<_> = edges.clone().flat_map(|x| edges.clone().map(move |y| (x, y))).collect();
    check_binary(pair, &operands);
    for length in 0..100 {
        check_binary(pair, &operands[61 * length..][..length]);
    }
}

#[rstest]
fn pairs_match_on_every_scale(#[values(ATAN2, POW)] pair: BinaryPair) {
    const CHUNK: u64 = 1001;
    let kinds = |index: u64| {
        let bits = mix(mix(mix(index)));
        let halves = [bits as u32, (bits >> 32) as u32];
        let [any, other] = halves.map(f32::from_bits);
        let [u, v] = halves.map(|half| half as i32 as f32 / i32::MAX as f32);
        // The exponent that takes a base to anywhere between underflow and overflow.
        let spanning = |base: f32| (base, 155.0 * v / real::log2_f32(base));
        [
            (any, other),
            (u, v),
            (10.0 * u.abs(), 5.0 * v),
            (4.0 * u, (40.0 * v).round()),
            ((300.0 * u).round(), (16.0 * v).round() / 2.0),
            spanning(any.abs()),
            spanning(1.0 + u / 2.0),
            spanning(1.0 + u / 4096.0),
        ]
    };
    (0..samples() / CHUNK).into_par_iter().for_each(|chunk| {
        let operands: Vec<_> = (chunk * CHUNK..(chunk + 1) * CHUNK).flat_map(kinds).collect();
        check_binary(pair, &operands);
    });
}

type DoublePair = (fn(Isa, &[f64], &mut [f64]), fn(f64) -> f64);

#[rstest]
#[case::acosh((acosh_f64 as _, real::acosh_f64 as _))]
#[case::asinh((asinh_f64 as _, real::asinh_f64 as _))]
#[case::atan((atan_f64 as _, real::atan_f64 as _))]
#[case::atanh((atanh_f64 as _, real::atanh_f64 as _))]
#[case::cos((cos_f64 as _, real::cos_f64 as _))]
#[case::cosh((cosh_f64 as _, real::cosh_f64 as _))]
#[case::digamma((digamma_f64 as _, real::digamma_f64 as _))]
#[case::erf((erf_f64 as _, real::erf_f64 as _))]
#[case::erfc((erfc_f64 as _, real::erfc_f64 as _))]
#[case::exp((exp_f64 as _, real::exp_f64 as _))]
#[case::exp2((exp2_f64 as _, real::exp2_f64 as _))]
#[case::expm1((expm1_f64 as _, real::expm1_f64 as _))]
#[case::lgamma((lgamma_f64 as _, real::lgamma_f64 as _))]
#[case::log((log_f64 as _, real::log_f64 as _))]
#[case::log1p((log1p_f64 as _, real::log1p_f64 as _))]
#[case::log2((log2_f64 as _, real::log2_f64 as _))]
#[case::logistic((logistic_f64 as _, real::logistic_f64 as _))]
#[case::rsqrt((rsqrt_f64 as _, real::rsqrt_f64 as _))]
#[case::sin((sin_f64 as _, real::sin_f64 as _))]
#[case::sinh((sinh_f64 as _, real::sinh_f64 as _))]
#[case::tanh((tanh_f64 as _, real::tanh_f64 as _))]
fn doubles_match_on_every_scale(#[case] pair: DoublePair) {
    const CHUNK: u64 = 1001;
    (0..samples() / CHUNK).into_par_iter().for_each(|chunk| {
        let random = (chunk * CHUNK..(chunk + 1) * CHUNK).map(|index| mix(mix(mix(index))));
        let kinds = |bits: u64| {
            let unit = bits as i64 as f64 / i64::MAX as f64;
            let scaled = unit / (1u64 << (bits % 64)) as f64;
            [
                f64::from_bits(bits),
                f64::from_bits(bits >> 11),
                scaled,
                unit,
                3.0 * unit,
                25.0 * unit,
                760.0 * unit,
                1.0 + scaled,
                600_000.0 * unit,
                (300_000.0 * unit).round() * std::f64::consts::FRAC_PI_2 + scaled,
            ]
        };
        let edges = [
            0.0,
            -0.0,
            5e-324,
            f64::INFINITY,
            f64::NEG_INFINITY,
            -f64::NAN,
            18.0,
            700.0,
            1.0,
            -1.0,
            2.0,
            0.25,
            24.0,
        ];
        let input: Vec<_> = edges.into_iter().chain(random.flat_map(kinds)).collect();
        let expected: Vec<_> = input.iter().map(|&x| pair.1(x)).collect();
        // Without fused multiply-adds it is the scalar function, of which a few calls tell enough.
        let lengths =
            |isa: Isa| [chunk as usize % 100, if isa.has_fma() { input.len() } else { 0 }];
        for (isa, len) in
            Isa::available().into_iter().flat_map(|isa| lengths(isa).map(|len| (isa, len)))
        {
            let mut output = vec![0.123; len];
            pair.0(isa, &input[..len], &mut output);
            for ((x, actual), expected) in input.iter().zip(&output).zip(&expected) {
                assert_eq!(actual.to_bits(), expected.to_bits(), "at {x:e} on {isa:?}");
            }
        }
    });
}
