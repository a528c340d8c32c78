//! AVX-512 as Skylake and Cascade Lake have it. `fearless_simd`'s own level starts at Ice Lake.
#![allow(unsafe_code)]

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
