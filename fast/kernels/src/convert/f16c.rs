//! Conversions of f16 by the instructions that come with AVX2 and AVX-512.
#![allow(unsafe_code)]

use std::arch::x86_64::*;

use bytemuck::{Pod, cast};

use super::{NAN, SIGN};
use crate::Isa;

/// Converts whole vectors if `isa` can, and gives how many elements that was.
pub(super) fn widen(isa: Isa, input: &[u16], output: &mut [f32]) -> usize {
    // SAFETY: `by_vectors` calls each only with its instructions.
    unsafe {
        by_vectors(
            isa,
            input,
            output,
            #[inline(always)]
            |x| cast(widen_8(cast(x))),
            #[inline(always)]
            |x| cast(widen_16(cast(x))),
        )
    }
}

/// The same as [`widen`], the other way.
pub(super) fn narrow(isa: Isa, input: &[f32], output: &mut [u16]) -> usize {
    // SAFETY: `by_vectors` calls each only with its instructions.
    unsafe {
        by_vectors(
            isa,
            input,
            output,
            #[inline(always)]
            |x| cast(narrow_8(cast(x))),
            #[inline(always)]
            |x| cast(narrow_16(cast(x))),
        )
    }
}

/// Both in turn. The only NaN in between is the canonical one, which needs no care.
pub(super) fn round(isa: Isa, input: &[f32], output: &mut [f32]) -> usize {
    // SAFETY: `by_vectors` calls each only with its instructions.
    unsafe {
        by_vectors(
            isa,
            input,
            output,
            #[inline(always)]
            |x| cast(_mm256_cvtph_ps(narrow_8(cast(x)))),
            #[inline(always)]
            |x| cast(_mm512_cvtph_ps(narrow_16(cast(x)))),
        )
    }
}

#[inline(always)]
fn by_vectors<A: Pod, B: Pod>(
    isa: Isa,
    input: &[A],
    output: &mut [B],
    on_avx2: impl Fn([A; 8]) -> [B; 8],
    on_avx512: impl Fn([A; 16]) -> [B; 16],
) -> usize {
    #[inline(always)]
    fn each<A: Copy, B, const N: usize>(
        from: &[A],
        to: &mut [B],
        convert: impl Fn([A; N]) -> [B; N],
    ) -> usize {
        for (to, &from) in to.as_chunks_mut().0.iter_mut().zip(from.as_chunks().0) {
            *to = convert(from);
        }
        from.len().min(to.len()) / N * N
    }
    match (isa.avx512f(), isa.level().as_avx2()) {
        (Some(token), _) => token.vectorize(
            #[inline(always)]
            || each(input, output, on_avx512),
        ),
        // It includes F16C.
        (_, Some(token)) => fearless_simd::Simd::vectorize(
            token,
            #[inline(always)]
            || each(input, output, on_avx2),
        ),
        _ => 0,
    }
}

#[inline]
#[target_feature(enable = "avx2,f16c")]
fn widen_8(x: __m128i) -> __m256 {
    let wide = _mm256_cvtph_ps(x);
    let is_nan = _mm256_cmp_ps::<_CMP_UNORD_Q>(wide, wide);
    _mm256_andnot_ps(_mm256_and_ps(is_nan, cast([!(SIGN | NAN); 8])), wide)
}

#[inline]
#[target_feature(enable = "avx512f")]
fn widen_16(x: __m256i) -> __m512i {
    let wide = _mm512_cvtph_ps(x);
    let is_nan = _mm512_cmpunord_ps_mask(wide, wide);
    _mm512_mask_and_epi32(cast(wide), is_nan, cast(wide), cast([SIGN | NAN; 16]))
}

#[inline]
#[target_feature(enable = "avx2,f16c")]
fn narrow_8(x: __m256) -> __m128i {
    let canonical = _mm256_blendv_ps(x, cast([NAN; 8]), _mm256_cmp_ps::<_CMP_UNORD_Q>(x, x));
    _mm256_cvtps_ph::<_MM_FROUND_TO_NEAREST_INT>(canonical)
}

#[inline]
#[target_feature(enable = "avx512f")]
fn narrow_16(x: __m512) -> __m256i {
    let canonical = _mm512_mask_mov_ps(x, _mm512_cmpunord_ps_mask(x, x), cast([NAN; 16]));
    _mm512_cvtps_ph::<_MM_FROUND_TO_NEAREST_INT>(canonical)
}
