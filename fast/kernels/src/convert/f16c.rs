//! Conversions of f16 by the instructions that come with AVX2.
#![allow(unsafe_code)]

use std::arch::x86_64::*;

use bytemuck::cast;

use super::{NAN, SIGN};
use crate::Isa;

/// Converts whole vectors if `isa` can, and gives how many elements that was.
pub(super) fn widen(isa: Isa, input: &[u16], output: &mut [f32]) -> usize {
    #[target_feature(enable = "avx2,f16c")]
    fn vectors(input: &[u16], output: &mut [f32]) -> usize {
        let payload = cast([!(SIGN | NAN); 8]);
        for (to, &from) in output.as_chunks_mut::<8>().0.iter_mut().zip(input.as_chunks::<8>().0) {
            let wide = _mm256_cvtph_ps(cast(from));
            let dropped = _mm256_and_ps(_mm256_cmp_ps::<_CMP_UNORD_Q>(wide, wide), payload);
            *to = cast(_mm256_andnot_ps(dropped, wide));
        }
        input.len().min(output.len()) / 8 * 8
    }
    // SAFETY: `fearless_simd`'s AVX2 includes F16C.
    isa.level().as_avx2().map_or(0, |_| unsafe { vectors(input, output) })
}

/// The same as [`widen`], the other way.
pub(super) fn narrow(isa: Isa, input: &[f32], output: &mut [u16]) -> usize {
    #[target_feature(enable = "avx2,f16c")]
    fn vectors(input: &[f32], output: &mut [u16]) -> usize {
        for (to, &from) in output.as_chunks_mut::<8>().0.iter_mut().zip(input.as_chunks::<8>().0) {
            let wide = cast(from);
            let is_nan = _mm256_cmp_ps::<_CMP_UNORD_Q>(wide, wide);
            let canonical = _mm256_blendv_ps(wide, cast([NAN; 8]), is_nan);
            *to = cast(_mm256_cvtps_ph::<_MM_FROUND_TO_NEAREST_INT>(canonical));
        }
        input.len().min(output.len()) / 8 * 8
    }
    // SAFETY: `fearless_simd`'s AVX2 includes F16C.
    isa.level().as_avx2().map_or(0, |_| unsafe { vectors(input, output) })
}
