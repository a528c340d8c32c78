//! `e^x` in f32 lanes, from a table that fits two registers of AVX-512. That is half the work of f64 lanes.
#![allow(unsafe_code)]

use std::arch::x86_64::*;
use std::f32::consts::{LN_2, LOG2_E, SQRT_2};

use bytemuck::cast;

use crate::avx512f::Avx512F;

/// `2^(j/32)`, rounded.
#[rustfmt::skip]
const ROOTS: [f32; 32] = [
    1.0, 1.0218972, 1.0442737, 1.0671405, 1.0905077, 1.1143868, 1.1387886, 1.1637249,
    1.1892071, 1.2152474, 1.2418578, 1.269051, 1.2968396, 1.3252367, 1.3542556, 1.38391,
    SQRT_2, 1.4451808, 1.4768262, 1.5091645, 1.5422108, 1.5759809, 1.6104903, 1.6457555,
    1.6817929, 1.7186193, 1.7562522, 1.7947091, 1.8340081, 1.8741677, 1.9152066, 1.9571441,
];
/// What each lacks, as a share of it.
#[rustfmt::skip]
const ROOTS_REST: [f32; 32] = [
    0.0, -4.7084576e-08, 4.628547e-08, -5.5604225e-08,
    -1.19921575e-08, -4.8776062e-08, 4.7297824e-08, -3.4814427e-08,
    3.193418e-08, -2.6886665e-08, 3.6210572e-08, 1.118421e-09,
    -3.099072e-08, -2.638301e-08, -7.475213e-09, -4.2456357e-08,
    1.7114271e-08, 2.3001967e-08, -3.0476834e-08, -1.6538538e-08,
    5.233334e-09, -3.5920646e-08, 6.1075918e-09, -3.1140544e-08,
    -1.4719605e-08, -2.8218102e-08, -5.258795e-09, -6.3603873e-09,
    -6.1282597e-09, -2.4880409e-08, 5.1406093e-09, -8.697267e-09,
];
/// What `LN_2` lacks.
const LN_2_REST: f32 = -1.9046542e-09;
/// Adding this rounds a small number to thirty-seconds, whose number lands in the low bits of the sum.
const ROUNDER: f32 = (3 << 17) as f32;
/// A bound on the error of the two parts, whose sum is between 0.98 and 2. Half of it would not do.
const ERROR: f32 = 1.0 / (1u64 << 34) as f32;
/// Up to this magnitude of `x` the result is a normal number, so scaling it does not round again.
const LARGEST: f32 = 87.0;
/// An input up to this gives +0, as a masked score of attention does.
const VANISHING: f32 = -104.0;

/// The results, and a bit for each that is sure to be correctly rounded.
#[inline(always)]
pub(super) fn exponential(_: Avx512F, x: __m512) -> (__m512, u64) {
    // SAFETY: the token proves that the processor has these instructions.
    unsafe {
        let (splat, fma) = (_mm512_set1_ps, _mm512_fmadd_ps);
        let sum = fma(x, splat(LOG2_E), splat(ROUNDER));
        let exponent = _mm512_sub_ps(sum, splat(ROUNDER));
        let [roots, rests]: [[__m512; 2]; 2] = cast([ROOTS, ROOTS_REST]);
        let root = _mm512_permutex2var_ps(roots[0], cast(sum), roots[1]);
        let rest = _mm512_permutex2var_ps(rests[0], cast(sum), rests[1]);
        // `e^x` is `2^⌊exponent⌋ · root · e^r · (1 + rest)`, and `r` is exact.
        let (r, rest) = (fma(exponent, splat(-LN_2), x), fma(exponent, splat(-LN_2_REST), rest));

        let series = fma(fma(r, splat(1.0 / 24.0), splat(1.0 / 6.0)), r, splat(0.5));
        let large = fma(root, r, root);
        let lost = fma(root, r, _mm512_sub_ps(root, large));
        let small = fma(_mm512_mul_ps(_mm512_mul_ps(r, r), root), series, fma(rest, large, lost));
        let inner = _mm512_add_ps(large, _mm512_sub_ps(small, splat(ERROR)));
        let outer = _mm512_add_ps(large, _mm512_add_ps(small, splat(ERROR)));

        let covered = _mm512_cmp_ps_mask::<_CMP_LE_OQ>(_mm512_abs_ps(x), splat(LARGEST));
        let sure = _mm512_mask_cmp_ps_mask::<_CMP_EQ_OQ>(covered, inner, outer);
        let vanishes = _mm512_cmp_ps_mask::<_CMP_LE_OQ>(x, splat(VANISHING));
        (_mm512_maskz_scalef_ps(covered, inner, exponent), (sure | vanishes).into())
    }
}
