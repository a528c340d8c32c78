//! The vectors that functions are computed in: those of `fearless_simd`, or wider ones that it lacks.

use std::ops::{Add, Div, Mul, Sub};

use fearless_simd::{Simd, prelude::*};

/// An instruction set's widest vectors of f64 and f32. A slice holds one number for each lane.
pub(super) trait Vectors: Copy {
    /// The lanes of `Doubles`. `Singles` has twice as many.
    const WIDTH: usize;

    type Doubles: Copy
        + Add<Output = Self::Doubles>
        + Sub<Output = Self::Doubles>
        + Mul<Output = Self::Doubles>
        + Div<Output = Self::Doubles>;
    type Singles: Copy;

    fn splat(self, value: f64) -> Self::Doubles;
    fn load(self, numbers: &[f64]) -> Self::Doubles;
    fn store(x: Self::Doubles, numbers: &mut [f64]);
    /// Fused only where that is fast.
    fn times_plus(x: Self::Doubles, factor: Self::Doubles, addend: Self::Doubles) -> Self::Doubles;
    fn sqrt(x: Self::Doubles) -> Self::Doubles;
    /// A NaN gives any number.
    fn clamp_doubles(x: Self::Doubles, low: f64, high: f64) -> Self::Doubles;
    /// A bit for each lane, as in the other comparisons.
    fn equal(x: Self::Doubles, y: Self::Doubles) -> u64;
    fn at_most(x: Self::Doubles, bound: f64) -> u64;

    /// The entries that the four lowest bits of the lanes number.
    fn look_up(self, table: &[f64; 16], x: Self::Doubles) -> Self::Doubles;

    /// This and the next four take each lane's bits as an integer.
    fn shift_left(x: Self::Doubles, count: u32) -> Self::Doubles;
    fn shift_right(x: Self::Doubles, count: u32) -> Self::Doubles;
    fn and(x: Self::Doubles, bits: u64) -> Self::Doubles;
    fn or(x: Self::Doubles, bits: u64) -> Self::Doubles;
    fn offset(x: Self::Doubles, bits: u64) -> Self::Doubles;

    fn load_singles(self, numbers: &[f32]) -> Self::Singles;
    fn store_singles(self, x: Self::Singles, numbers: &mut [f32]);
    /// A NaN gives any number.
    fn clamp(self, x: Self::Singles, low: f32, high: f32) -> Self::Singles;
    fn copysign(self, x: Self::Singles, sign: Self::Singles) -> Self::Singles;
    /// `1 / (1 + x)`, rounded twice.
    fn reciprocal_of_one_plus(self, x: Self::Singles) -> Self::Singles;
    fn equal_singles(self, x: Self::Singles, y: Self::Singles) -> u64;
    fn widen(self, x: Self::Singles) -> (Self::Doubles, Self::Doubles);
    fn narrow(low: Self::Doubles, high: Self::Doubles) -> Self::Singles;

    /// `e^(sign · x)` without f64 lanes, where that is faster, and a bit for each lane that is correctly rounded.
    #[inline(always)]
    fn exponential(self, _sign: f32, _x: Self::Singles) -> Option<(Self::Singles, u64)> {
        None
    }
}

impl<S: Simd> Vectors for S {
    const WIDTH: usize = S::f64s::LEN;

    type Doubles = S::f64s;
    type Singles = S::f32s;

    #[inline(always)]
    fn splat(self, value: f64) -> S::f64s {
        S::f64s::splat(self, value)
    }

    #[inline(always)]
    fn load(self, numbers: &[f64]) -> S::f64s {
        S::f64s::from_slice(self, numbers)
    }

    #[inline(always)]
    fn store(x: S::f64s, numbers: &mut [f64]) {
        x.store_slice(numbers)
    }

    #[inline(always)]
    fn times_plus(x: S::f64s, factor: S::f64s, addend: S::f64s) -> S::f64s {
        x.mul_add(factor, addend)
    }

    #[inline(always)]
    fn sqrt(x: S::f64s) -> S::f64s {
        x.sqrt()
    }

    #[inline(always)]
    fn clamp_doubles(x: S::f64s, low: f64, high: f64) -> S::f64s {
        x.max(low).min(high)
    }

    #[inline(always)]
    fn equal(x: S::f64s, y: S::f64s) -> u64 {
        x.simd_eq(y).to_bitmask()
    }

    #[inline(always)]
    fn at_most(x: S::f64s, bound: f64) -> u64 {
        x.simd_le(bound).to_bitmask()
    }

    #[inline(always)]
    fn look_up(self, table: &[f64; 16], x: S::f64s) -> S::f64s {
        S::f64s::from_fn(
            self,
            #[inline(always)]
            |lane| table[x.as_slice()[lane].to_bits() as usize % 16],
        )
    }

    #[inline(always)]
    fn shift_left(x: S::f64s, count: u32) -> S::f64s {
        S::f64s::from_bits(x.to_bits() << count)
    }

    #[inline(always)]
    fn shift_right(x: S::f64s, count: u32) -> S::f64s {
        S::f64s::from_bits(x.to_bits() >> count)
    }

    #[inline(always)]
    fn and(x: S::f64s, bits: u64) -> S::f64s {
        S::f64s::from_bits(x.to_bits() & bits)
    }

    #[inline(always)]
    fn or(x: S::f64s, bits: u64) -> S::f64s {
        S::f64s::from_bits(x.to_bits() | bits)
    }

    #[inline(always)]
    fn offset(x: S::f64s, bits: u64) -> S::f64s {
        S::f64s::from_bits(x.to_bits() + bits)
    }

    #[inline(always)]
    fn load_singles(self, numbers: &[f32]) -> S::f32s {
        S::f32s::from_slice(self, numbers)
    }

    #[inline(always)]
    fn store_singles(self, x: S::f32s, numbers: &mut [f32]) {
        x.store_slice(numbers)
    }

    #[inline(always)]
    fn clamp(self, x: S::f32s, low: f32, high: f32) -> S::f32s {
        x.max(low).min(high)
    }

    #[inline(always)]
    fn copysign(self, x: S::f32s, sign: S::f32s) -> S::f32s {
        x.copysign(sign)
    }

    #[inline(always)]
    fn reciprocal_of_one_plus(self, x: S::f32s) -> S::f32s {
        S::f32s::splat(self, 1.0) / (x + 1.0)
    }

    #[inline(always)]
    fn equal_singles(self, x: S::f32s, y: S::f32s) -> u64 {
        x.simd_eq(y).to_bitmask()
    }

    #[inline(always)]
    fn widen(self, x: S::f32s) -> (S::f64s, S::f64s) {
        x.widen()
    }

    #[inline(always)]
    fn narrow(low: S::f64s, high: S::f64s) -> S::f32s {
        low.narrow(high)
    }
}
