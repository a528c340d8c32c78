//! Several vectors of f64 that move in step, so that a long chain of operations hides its latency.

use std::ops::{Add, Div, Mul, Sub};

use super::vectors::Vectors;

/// How many vectors move in step.
pub(super) const VECTORS: usize = 6;

#[derive(Clone, Copy)]
pub(super) struct Lanes<S: Vectors>(pub [S::Doubles; VECTORS], S);

/// The lanes whose vector `i` is the expression. A closure would not always be inlined.
macro_rules! each {
    ($like:ident, $i:ident => $vector:expr) => {
        each!($like, $i => $vector; 0 1 2 3 4 5)
    };
    ($like:ident, $i:ident => $vector:expr; $($index:literal)*) => {
        Lanes([$({
            let $i = $index;
            $vector
        }),*], $like.1)
    };
}

/// Adding this rounds a small number to an integer, which lands in the low bits of the sum.
const ROUNDER: f64 = (3u64 << 51) as f64;
const SIGN: u64 = 1 << 63;
const MANTISSA_BITS: u32 = 52;
const BIAS: f64 = 1023.0;

impl<S: Vectors> Lanes<S> {
    #[inline(always)]
    pub fn zeros(simd: S) -> Self {
        Self([simd.splat(0.0); VECTORS], simd)
    }

    #[inline(always)]
    pub fn splat(self, value: f64) -> Self {
        Self([self.1.splat(value); VECTORS], self.1)
    }

    /// `self * factor + addend`, fused only where that is fast.
    #[inline(always)]
    pub fn times_plus(self, factor: Self, addend: Self) -> Self {
        each!(self, i => S::times_plus(self.0[i], factor.0[i], addend.0[i]))
    }

    #[inline(always)]
    pub fn sqrt(self) -> Self {
        each!(self, i => S::sqrt(self.0[i]))
    }

    #[inline(always)]
    pub fn abs(self) -> Self {
        each!(self, i => S::and(self.0[i], !SIGN))
    }

    /// A NaN gives any number.
    #[inline(always)]
    pub fn clamp(self, low: f64, high: f64) -> Self {
        each!(self, i => S::clamp_doubles(self.0[i], low, high))
    }

    /// A bit for each lane, as in [`Lanes::at_most`].
    #[inline(always)]
    pub fn equal(self, other: Self) -> u64 {
        let mut bits = 0;
        for i in 0..VECTORS {
            bits |= S::equal(self.0[i], other.0[i]) << (i * S::WIDTH);
        }
        bits
    }

    #[inline(always)]
    pub fn at_most(self, bound: f64) -> u64 {
        let mut bits = 0;
        for i in 0..VECTORS {
            bits |= S::at_most(self.0[i], bound) << (i * S::WIDTH);
        }
        bits
    }

    /// -1 or 1, by the sign bit.
    #[inline(always)]
    pub fn sign(self) -> Self {
        each!(self, i => S::or(S::and(self.0[i], SIGN), 1f64.to_bits()))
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
        (rounder - sum, each!(self, i => S::shift_left(sum.0[i], MANTISSA_BITS)))
    }

    /// For the integer `n` nearest to `16 * self * factor`: `-n`, a number with its lowest bits, and 2 to the power `⌊n / 16⌋`.
    #[inline(always)]
    pub fn round_to_sixteenths(self, factor: f64) -> (Self, Self, Self) {
        let rounder = self.splat(ROUNDER + 16.0 * BIAS);
        let sum = self.times_plus(self.splat(16.0 * factor), rounder);
        let exponent = f64::INFINITY.to_bits();
        (
            rounder - sum,
            sum,
            each!(self, i => S::and(S::shift_left(sum.0[i], MANTISSA_BITS - 4), exponent)),
        )
    }

    /// The entries that the four lowest bits of the lanes number.
    #[inline(always)]
    pub fn look_up(self, table: &[f64; 16]) -> Self {
        each!(self, i => self.1.look_up(table, self.0[i]))
    }

    /// The nearest integer `k`, and -1 to the power `k`.
    #[inline(always)]
    pub fn round_with_parity(self) -> (Self, Self) {
        let sum = self + ROUNDER;
        let sign = each!(self, i => S::or(S::shift_left(sum.0[i], 63), 1f64.to_bits()));
        (sum - ROUNDER, sign)
    }

    /// For a positive normal number, `(k, m)` with `self = 2^k * m` and `m` in `√½..√2`.
    #[inline(always)]
    pub fn split_exponent(self) -> (Self, Self) {
        const LOWEST: u64 = std::f64::consts::FRAC_1_SQRT_2.to_bits();
        const MANTISSA: u64 = (1 << MANTISSA_BITS) - 1;
        let bits = each!(self, i => S::offset(self.0[i], 1f64.to_bits() - LOWEST));
        let biased =
            each!(self, i => S::or(S::shift_right(bits.0[i], MANTISSA_BITS), ROUNDER.to_bits()));
        let m = each!(self, i => S::offset(S::and(bits.0[i], MANTISSA), LOWEST));
        (biased - (ROUNDER + BIAS), m)
    }
}

macro_rules! operator {
    ($name:ident, $method:ident) => {
        impl<S: Vectors> $name for Lanes<S> {
            type Output = Self;

            #[inline(always)]
            fn $method(self, rhs: Self) -> Self {
                each!(self, i => self.0[i].$method(rhs.0[i]))
            }
        }

        impl<S: Vectors> $name<f64> for Lanes<S> {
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
