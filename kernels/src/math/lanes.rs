//! Several vectors of f64 that move in step, so that a long chain of operations hides its latency.

use std::ops::{Add, Div, Mul, Sub};

use fearless_simd::{Simd, prelude::*};

/// How many vectors move in step.
pub(super) const VECTORS: usize = 6;

#[derive(Clone, Copy)]
pub(super) struct Lanes<S: Simd>(pub [S::f64s; VECTORS]);

/// The lanes whose vector `i` is the expression. A closure would not always be inlined.
macro_rules! each {
    ($i:ident => $vector:expr) => {
        each!($i => $vector; 0 1 2 3 4 5)
    };
    ($i:ident => $vector:expr; $($index:literal)*) => {
        Lanes([$({
            let $i = $index;
            $vector
        }),*])
    };
}

/// Adding this rounds a small number to an integer, which lands in the low bits of the sum.
const ROUNDER: f64 = (3u64 << 51) as f64;
const MANTISSA_BITS: u32 = 52;
const BIAS: f64 = 1023.0;

impl<S: Simd> Lanes<S> {
    #[inline(always)]
    pub fn splat(self, value: f64) -> Self {
        Self([S::f64s::splat(self.0[0].token(), value); VECTORS])
    }

    /// `self * factor + addend`, fused only where that is fast.
    #[inline(always)]
    pub fn times_plus(self, factor: Self, addend: Self) -> Self {
        each!(i => self.0[i].mul_add(factor.0[i], addend.0[i]))
    }

    #[inline(always)]
    pub fn sqrt(self) -> Self {
        each!(i => self.0[i].sqrt())
    }

    #[inline(always)]
    pub fn abs(self) -> Self {
        each!(i => self.0[i].abs())
    }

    /// -1 or 1, by the sign bit.
    #[inline(always)]
    pub fn sign(self) -> Self {
        let one = self.splat(1.0);
        each!(i => one.0[i].copysign(self.0[i]))
    }

    /// The polynomial with these coefficients, lowest degree first.
    #[inline(always)]
    pub fn polynomial<const N: usize>(self, coefficients: [f64; N]) -> Self {
        let mut sum = self.splat(coefficients[N - 1]);
        for degree in (0..N - 1).rev() {
            sum = sum.times_plus(self, self.splat(coefficients[degree]));
        }
        sum
    }

    /// The integer `k` nearest to `self * factor`, negated, and 2 to the power `k`.
    #[inline(always)]
    pub fn round_to_power_of_two(self, factor: f64) -> (Self, Self) {
        let rounder = self.splat(ROUNDER + BIAS);
        let sum = self.times_plus(self.splat(factor), rounder);
        (rounder - sum, each!(i => S::f64s::from_bits(sum.0[i].to_bits() << MANTISSA_BITS)))
    }

    /// The nearest integer `k`, and -1 to the power `k`.
    #[inline(always)]
    pub fn round_with_parity(self) -> (Self, Self) {
        let sum = self + ROUNDER;
        let sign = each!(i => S::f64s::from_bits(sum.0[i].to_bits() << 63 | 1f64.to_bits()));
        (sum - ROUNDER, sign)
    }

    /// For a positive normal number, `(k, m)` with `self = 2^k * m` and `m` in `√½..√2`.
    #[inline(always)]
    pub fn split_exponent(self) -> (Self, Self) {
        const LOWEST: u64 = std::f64::consts::FRAC_1_SQRT_2.to_bits();
        const MANTISSA: u64 = (1 << MANTISSA_BITS) - 1;
        let bits: Self =
            each!(i => S::f64s::from_bits(self.0[i].to_bits() + (1f64.to_bits() - LOWEST)));
        let biased: Self = each!(i => S::f64s::from_bits(bits.0[i].to_bits() >> MANTISSA_BITS | ROUNDER.to_bits()));
        let m = each!(i => S::f64s::from_bits((bits.0[i].to_bits() & MANTISSA) + LOWEST));
        (biased - (ROUNDER + BIAS), m)
    }
}

macro_rules! operator {
    ($name:ident, $method:ident) => {
        impl<S: Simd> $name for Lanes<S> {
            type Output = Self;

            #[inline(always)]
            fn $method(self, rhs: Self) -> Self {
                each!(i => self.0[i].$method(rhs.0[i]))
            }
        }

        impl<S: Simd> $name<f64> for Lanes<S> {
            type Output = Self;

            #[inline(always)]
            fn $method(self, rhs: f64) -> Self {
                self.$method(self.splat(rhs))
            }
        }
    };
}

operator!(Add, add);
operator!(Sub, sub);
operator!(Mul, mul);
operator!(Div, div);
