//! [`Vectors`] on every kind of AVX-512.
#![allow(unsafe_code)]

use std::arch::x86_64::*;

use bytemuck::cast;

use super::vectors::Vectors;
use crate::avx512f::{Avx512F, Doubles, intrinsics};

impl Vectors for Avx512F {
    const WIDTH: usize = 8;

    type Doubles = Doubles;
    type Singles = __m512;

    #[inline(always)]
    fn load(self, numbers: &[f64]) -> Doubles {
        self.load_doubles(numbers)
    }

    #[inline(always)]
    fn store(x: Doubles, numbers: &mut [f64]) {
        x.store(numbers);
    }

    intrinsics! {
        fn exponential(self, sign: f32, x: __m512) -> Option<(__m512, u64)> {
            Some(super::zmm_exponential::exponential(self, _mm512_mul_ps(x, _mm512_set1_ps(sign))))
        }

        fn splat(self, value: f64) -> Doubles {
            Doubles(_mm512_set1_pd(value))
        }

        fn times_plus(x: Doubles, factor: Doubles, addend: Doubles) -> Doubles {
            Doubles(_mm512_fmadd_pd(x.0, factor.0, addend.0))
        }

        fn sqrt(x: Doubles) -> Doubles {
            Doubles(_mm512_sqrt_pd(x.0))
        }

        fn clamp_doubles(x: Doubles, low: f64, high: f64) -> Doubles {
            Doubles(_mm512_min_pd(_mm512_max_pd(x.0, _mm512_set1_pd(low)), _mm512_set1_pd(high)))
        }

        fn equal(x: Doubles, y: Doubles) -> u64 {
            _mm512_cmp_pd_mask::<_CMP_EQ_OQ>(x.0, y.0).into()
        }

        fn at_most(x: Doubles, bound: f64) -> u64 {
            _mm512_cmp_pd_mask::<_CMP_LE_OQ>(x.0, _mm512_set1_pd(bound)).into()
        }

        fn look_up(self, table: &[f64; 16], x: Doubles) -> Doubles {
            let [low, high] = cast(*table);
            Doubles(_mm512_permutex2var_pd(low, cast(x.0), high))
        }

        fn shift_left(x: Doubles, count: u32) -> Doubles {
            Doubles(cast(_mm512_sllv_epi64(cast(x.0), _mm512_set1_epi64(count.into()))))
        }

        fn shift_right(x: Doubles, count: u32) -> Doubles {
            Doubles(cast(_mm512_srlv_epi64(cast(x.0), _mm512_set1_epi64(count.into()))))
        }

        fn and(x: Doubles, bits: u64) -> Doubles {
            Doubles(cast(_mm512_and_si512(cast(x.0), cast([bits; 8]))))
        }

        fn or(x: Doubles, bits: u64) -> Doubles {
            Doubles(cast(_mm512_or_si512(cast(x.0), cast([bits; 8]))))
        }

        fn offset(x: Doubles, bits: u64) -> Doubles {
            Doubles(cast(_mm512_add_epi64(cast(x.0), cast([bits; 8]))))
        }

        fn load_singles(self, numbers: &[f32]) -> __m512 {
            _mm512_loadu_ps(numbers[..16].as_ptr())
        }

        fn store_singles(self, x: __m512, numbers: &mut [f32]) {
            _mm512_storeu_ps(numbers[..16].as_mut_ptr(), x)
        }

        fn clamp(self, x: __m512, low: f32, high: f32) -> __m512 {
            _mm512_min_ps(_mm512_max_ps(x, _mm512_set1_ps(low)), _mm512_set1_ps(high))
        }

        fn copysign(self, x: __m512, sign: __m512) -> __m512 {
            _mm512_or_ps(_mm512_abs_ps(x), _mm512_and_ps(sign, _mm512_set1_ps(-0.0)))
        }

        fn reciprocal_of_one_plus(self, x: __m512) -> __m512 {
            _mm512_div_ps(_mm512_set1_ps(1.0), _mm512_add_ps(x, _mm512_set1_ps(1.0)))
        }

        fn equal_singles(self, x: __m512, y: __m512) -> u64 {
            _mm512_cmp_ps_mask::<_CMP_EQ_OQ>(x, y).into()
        }

        fn widen(self, x: __m512) -> (Doubles, Doubles) {
            let (low, high) = (_mm512_castps512_ps256(x), _mm512_extractf32x8_ps::<1>(x));
            (Doubles(_mm512_cvtps_pd(low)), Doubles(_mm512_cvtps_pd(high)))
        }

        fn narrow(low: Doubles, high: Doubles) -> __m512 {
            let (low, high) = (_mm512_cvtpd_ps(low.0), _mm512_cvtpd_ps(high.0));
            _mm512_insertf32x8::<1>(_mm512_castps256_ps512(low), high)
        }
    }
}
