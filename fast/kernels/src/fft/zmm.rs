//! A transform's lanes on every kind of AVX-512.
#![allow(unsafe_code)]

use std::arch::x86_64::*;

use num_complex::Complex;
use shlo_numerics::fft::Lanes;

use super::{Register, pairs_of};
use crate::avx512f::{Avx512F, Doubles, intrinsics};
use crate::cache::prefetch_run;

impl Lanes for Register<Avx512F> {
    type Vector = Doubles;
    const WIDTH: usize = 8;

    #[inline(always)]
    fn vector(self, mut lane: impl FnMut(usize) -> f64) -> Doubles {
        self.load(&[lane(0), lane(1), lane(2), lane(3), lane(4), lane(5), lane(6), lane(7)])
    }

    #[inline(always)]
    fn lane(vector: &Doubles, index: usize) -> f64 {
        bytemuck::cast_ref::<_, [f64; 8]>(&vector.0)[index]
    }

    #[inline(always)]
    fn load(self, numbers: &[f64]) -> Doubles {
        self.0.load_doubles(numbers)
    }

    #[inline(always)]
    fn store(vector: Doubles, numbers: &mut [f64]) {
        vector.store(numbers);
    }

    #[inline(always)]
    fn interleave(a: Doubles, b: Doubles) -> (Doubles, Doubles) {
        (pick(a, b, [0, 8, 1, 9, 2, 10, 3, 11]), pick(a, b, [4, 12, 5, 13, 6, 14, 7, 15]))
    }

    #[inline(always)]
    fn deinterleave(a: Doubles, b: Doubles) -> (Doubles, Doubles) {
        (pick(a, b, [0, 2, 4, 6, 8, 10, 12, 14]), pick(a, b, [1, 3, 5, 7, 9, 11, 13, 15]))
    }

    #[inline(always)]
    fn pairs(self, numbers: &mut [f64]) -> &mut [Complex<Doubles>] {
        // SAFETY: a vector is its numbers, and `self` proves that the processor has such vectors.
        unsafe { pairs_of(numbers) }
    }

    #[inline(never)]
    fn out_of_line(self, work: impl FnOnce()) {
        self.0.vectorize(work);
    }

    #[inline(always)]
    fn prefetch(address: *const f64) {
        prefetch_run(address.cast(), 2 * size_of::<Doubles>());
    }
}

intrinsics! {
    fn pick(a: Doubles, b: Doubles, lanes: [u64; 8]) -> Doubles {
        Doubles(_mm512_permutex2var_pd(a.0, bytemuck::cast(lanes), b.0))
    }
}
