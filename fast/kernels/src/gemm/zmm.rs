//! Vectors of 64 bytes, on every kind of AVX-512.

use std::arch::x86_64::*;

use bytemuck::cast;

use super::element::{Arithmetic, Element, MAX_LANES};
use super::partial::bit_mask;
use super::registers::Registers;
use crate::avx512f::Avx512F;

impl Registers for Avx512F {
    const BYTES: usize = 64;

    type Vector<T: Element> = __m512i;

    #[inline(always)]
    fn splat<T: Element>(self, value: T) -> __m512i {
        // SAFETY: that many lanes of any element fill a vector.
        unsafe { self.read([value; MAX_LANES].as_ptr()) }
    }

    #[inline(always)]
    fn multiply_add<T: Element>(self, [a, b, sum]: [__m512i; 3]) -> __m512i {
        // SAFETY: `self` proves the features, and pairs and quads are made only where their instructions are.
        unsafe {
            match T::ARITHMETIC.expect("other elements stay on AVX2") {
                Arithmetic::F32 => cast(_mm512_fmadd_ps(cast(a), cast(b), cast(sum))),
                Arithmetic::F64 => cast(_mm512_fmadd_pd(cast(a), cast(b), cast(sum))),
                Arithmetic::I32 => _mm512_add_epi32(_mm512_mullo_epi32(a, b), sum),
                Arithmetic::I64 => _mm512_add_epi64(_mm512_mullo_epi64(a, b), sum),
                Arithmetic::ByteQuads => _mm512_dpbusd_epi32(sum, b, a),
                Arithmetic::I16Pairs => _mm512_add_epi32(_mm512_madd_epi16(a, b), sum),
                Arithmetic::Bf16Pairs => cast(_mm512_dpbf16_ps(cast(sum), cast(a), cast(b))),
            }
        }
    }

    #[inline(always)]
    fn canonical<T: Element>(self, sum: __m512i) -> __m512i {
        // SAFETY: `self` proves the features.
        unsafe {
            match T::ARITHMETIC {
                Some(Arithmetic::F32 | Arithmetic::Bf16Pairs) => {
                    let is_nan = _mm512_cmpunord_ps_mask(cast(sum), cast(sum));
                    _mm512_mask_mov_epi32(sum, is_nan, self.splat(f32::NAN))
                }
                Some(Arithmetic::F64) => {
                    let is_nan = _mm512_cmpunord_pd_mask(cast(sum), cast(sum));
                    _mm512_mask_mov_epi64(sum, is_nan, self.splat(f64::NAN))
                }
                _ => sum,
            }
        }
    }

    #[inline(always)]
    unsafe fn read<T: Element>(self, from: *const T) -> __m512i {
        // SAFETY: the caller's promise.
        unsafe { from.cast::<__m512i>().read_unaligned() }
    }

    #[inline(always)]
    unsafe fn write<T: Element>(self, vector: __m512i, to: *mut T) {
        // SAFETY: the caller's promise.
        unsafe { to.cast::<__m512i>().write_unaligned(vector) }
    }

    #[inline(always)]
    unsafe fn read_first<T: Element>(self, from: *const T, count: usize) -> __m512i {
        // SAFETY: the caller's promise, and `self` proves the features.
        unsafe { _mm512_maskz_loadu_epi32(bit_mask::<T>(count), from.cast()) }
    }

    #[inline(always)]
    unsafe fn write_first<T: Element>(self, vector: __m512i, to: *mut T, count: usize) {
        // SAFETY: the caller's promise, and `self` proves the features.
        unsafe { _mm512_mask_storeu_epi32(to.cast(), bit_mask::<T>(count), vector) }
    }
}
