//! AVX-512 as Skylake and Cascade Lake have it. `fearless_simd`'s own level starts at Ice Lake.
#![allow(unsafe_code)]

use std::arch::x86_64::*;
use std::ops::{Add, Div, Mul, Neg, Sub};

use fearless_simd::{Avx2, Level};

/// A proof that the processor has the features of x86-64-v4.
#[derive(Clone, Copy)]
pub(crate) struct Avx512F(Avx2);

impl Avx512F {
    pub fn detect() -> Option<Self> {
        let is_present = is_x86_feature_detected!("avx512f")
            && is_x86_feature_detected!("avx512bw")
            && is_x86_feature_detected!("avx512cd")
            && is_x86_feature_detected!("avx512dq")
            && is_x86_feature_detected!("avx512vl");
        Level::new().as_avx2().filter(|_| is_present).map(Self)
    }

    #[inline(always)]
    pub fn avx2(self) -> Avx2 {
        self.0
    }

    /// Runs `body`, which must be `#[inline(always)]`, compiled with these features.
    #[inline(always)]
    pub fn vectorize<R>(self, body: impl FnOnce() -> R) -> R {
        #[inline]
        #[target_feature(enable = "avx512f,avx512bw,avx512cd,avx512dq,avx512vl")]
        #[target_feature(enable = "avx2,bmi1,bmi2,cmpxchg16b,f16c,fma,lzcnt,movbe,popcnt,xsave")]
        fn vectorize_avx512f<R>(body: impl FnOnce() -> R) -> R {
            body()
        }
        // SAFETY: `detect` found the first line of features, and `Avx2` proves the second.
        unsafe { vectorize_avx512f(body) }
    }
}

/// Defines functions whose bodies use the intrinsics. Each must take an [`Avx512F`] or a vector.
macro_rules! intrinsics {
    ($($visibility:vis fn $name:ident($($parameters:tt)*) $(-> $result:ty)? $body:block)*) => {$(
        #[inline(always)]
        $visibility fn $name($($parameters)*) $(-> $result)? {
            // SAFETY: a parameter proves the features, and slices are cut to a vector's length.
            unsafe { $body }
        }
    )*};
}
pub(crate) use intrinsics;

/// Eight f64. Only an [`Avx512F`] makes the first, so it is a proof too.
#[derive(Clone, Copy)]
pub(crate) struct Doubles(pub __m512d);

impl Avx512F {
    intrinsics! {
        pub fn load_doubles(self, numbers: &[f64]) -> Doubles {
            Doubles(_mm512_loadu_pd(numbers[..8].as_ptr()))
        }
    }
}

impl Doubles {
    intrinsics! {
        pub fn store(self, numbers: &mut [f64]) {
            _mm512_storeu_pd(numbers[..8].as_mut_ptr(), self.0)
        }
    }
}

macro_rules! operator {
    ($name:ident, $method:ident, $intrinsic:ident) => {
        impl $name for Doubles {
            type Output = Self;

            intrinsics! {
                fn $method(self, rhs: Self) -> Self {
                    Self($intrinsic(self.0, rhs.0))
                }
            }
        }

        impl $name<f64> for Doubles {
            type Output = Self;

            intrinsics! {
                fn $method(self, rhs: f64) -> Self {
                    Self($intrinsic(self.0, _mm512_set1_pd(rhs)))
                }
            }
        }
    };
}

operator!(Add, add, _mm512_add_pd);
operator!(Sub, sub, _mm512_sub_pd);
operator!(Mul, mul, _mm512_mul_pd);
operator!(Div, div, _mm512_div_pd);

impl Neg for Doubles {
    type Output = Self;

    intrinsics! {
        fn neg(self) -> Self {
            Self(_mm512_xor_pd(self.0, _mm512_set1_pd(-0.0)))
        }
    }
}
