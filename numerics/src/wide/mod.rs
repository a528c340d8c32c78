//! A float with about 106 bits of precision and no overflow or underflow.
//!
//! With it, textbook formulas are accurate as they stand. It uses only IEEE addition,
//! multiplication, division and square root, so its bits are the same on every machine.

mod functions;

use std::cmp::Ordering;
use std::ops::{Add, Div, Mul, Neg, Sub};

/// `(high + low) * 2^scale`, where `high` is the f64 nearest to the sum.
///
/// Zeros, infinities and NaN behave as in IEEE arithmetic.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Wide {
    high: f64,
    low: f64,
    scale: i64,
}

/// Within this range of `high`, no step of one operation overflows or underflows.
const UNSCALED: std::ops::Range<f64> = 1e-60..1e60;

impl Wide {
    pub(crate) const ZERO: Self = Self::sum(0.0, 0.0);
    pub(crate) const ONE: Self = Self::sum(1.0, 0.0);

    /// A constant of ordinary size, from its nearest f64 and the remainder.
    pub(crate) const fn sum(high: f64, low: f64) -> Self {
        Self { high, low, scale: 0 }
    }

    #[inline]
    fn new((high, low): (f64, f64), scale: i64) -> Self {
        let value = Self { high, low, scale };
        if UNSCALED.contains(&high.abs()) { value } else { value.normalized() }
    }

    /// `value`, with an infinity replaced by a number so large that formulas reach their limits.
    pub(crate) fn saturating(value: f64) -> Self {
        if value.is_infinite() { Self::from(value.signum()).scaled(1 << 20) } else { value.into() }
    }

    /// The same value, with `high` between 1/2 and 1.
    fn normalized(self) -> Self {
        if !is_ordinary(self.high) {
            return Self::sum(self.high, 0.0);
        }
        let (high, exponent) = libm::frexp(self.high);
        let low = libm::scalbn(self.low, -exponent);
        Self { high, low, scale: self.scale + i64::from(exponent) }
    }

    /// `self * 2^exponent`.
    pub(crate) fn scaled(self, exponent: i64) -> Self {
        Self { scale: self.scale + exponent, ..self }
    }

    /// The two terms, with `scale` as their scale.
    fn terms_at(self, scale: i64) -> (f64, f64) {
        if scale == self.scale {
            return (self.high, self.low);
        }
        let shift = (self.scale - scale).clamp(-4000, 4000) as i32;
        (libm::scalbn(self.high, shift), libm::scalbn(self.low, shift))
    }

    pub(crate) fn to_f64(self) -> f64 {
        self.terms_at(0).0
    }

    /// Rounded to odd, so that a second rounding to a narrower type is correct.
    pub(crate) fn to_odd_f64(self) -> f64 {
        let (high, low) = self.terms_at(0);
        if low == 0.0 || !is_ordinary(high) || high.to_bits() & 1 == 1 {
            high
        } else if low > 0.0 {
            high.next_up()
        } else {
            high.next_down()
        }
    }

    pub(crate) fn is_finite(self) -> bool {
        self.high.is_finite()
    }

    pub(crate) fn is_sign_negative(self) -> bool {
        self.high.is_sign_negative()
    }

    pub(crate) fn abs(self) -> Self {
        if self.is_sign_negative() { -self } else { self }
    }

    pub(crate) fn copysign(self, sign: Self) -> Self {
        if self.is_sign_negative() == sign.is_sign_negative() { self } else { -self }
    }

    pub(crate) fn square(self) -> Self {
        self * self
    }

    pub(crate) fn recip(self) -> Self {
        Self::ONE / self
    }

    pub(crate) fn sqrt(self) -> Self {
        let half_scale = self.scale >> 1;
        let (high, low) = self.terms_at(2 * half_scale);
        let root = high.sqrt();
        if !is_ordinary(root) {
            return root.into();
        }
        let (square, error) = exact_product(root, root);
        Self::new(exact_sum(root, (high - square - error + low) / (2.0 * root)), half_scale)
    }
}

/// Neither zero, infinite nor NaN.
fn is_ordinary(value: f64) -> bool {
    value != 0.0 && value.is_finite()
}

/// The rounded sum and its error (Knuth).
#[inline]
fn exact_sum(a: f64, b: f64) -> (f64, f64) {
    let sum = a + b;
    let b_part = sum - a;
    (sum, (a - (sum - b_part)) + (b - b_part))
}

/// The rounded product and its error (Dekker).
#[inline]
fn exact_product(a: f64, b: f64) -> (f64, f64) {
    let halves = |value: f64| {
        let spread = value * f64::from((1 << 27) + 1);
        let high = spread - (spread - value);
        (high, value - high)
    };
    let ((a1, a0), (b1, b0), product) = (halves(a), halves(b), a * b);
    (product, a1 * b1 - product + a1 * b0 + a0 * b1 + a0 * b0)
}

impl From<f64> for Wide {
    #[inline]
    fn from(value: f64) -> Self {
        Self::new((value, 0.0), 0)
    }
}

impl Neg for Wide {
    type Output = Self;

    fn neg(self) -> Self {
        Self { high: -self.high, low: -self.low, scale: self.scale }
    }
}

impl<T: Into<Wide>> Add<T> for Wide {
    type Output = Self;

    #[inline]
    fn add(self, other: T) -> Self {
        let other = other.into();
        match (is_ordinary(self.high), is_ordinary(other.high)) {
            (true, true) => {}
            (true, false) if other.high == 0.0 => return self,
            (false, true) if self.high == 0.0 => return other,
            _ => return (self.high + other.high).into(),
        }
        let scale = self.scale.max(other.scale);
        let (a, b) = (self.terms_at(scale), other.terms_at(scale));
        let (highs, lows) = (exact_sum(a.0, b.0), exact_sum(a.1, b.1));
        let (high, low) = exact_sum(highs.0, highs.1 + lows.0);
        Self::new(exact_sum(high, low + lows.1), scale)
    }
}

impl<T: Into<Wide>> Sub<T> for Wide {
    type Output = Self;

    #[inline]
    fn sub(self, other: T) -> Self {
        self + -other.into()
    }
}

impl<T: Into<Wide>> Mul<T> for Wide {
    type Output = Self;

    #[inline]
    fn mul(self, other: T) -> Self {
        let other = other.into();
        let (product, error) = exact_product(self.high, other.high);
        if !is_ordinary(product) {
            return product.into();
        }
        let low = error + (self.high * other.low + self.low * other.high);
        Self::new(exact_sum(product, low), self.scale + other.scale)
    }
}

impl<T: Into<Wide>> Div<T> for Wide {
    type Output = Self;

    #[inline]
    fn div(self, other: T) -> Self {
        let other = other.into();
        let quotient = self.high / other.high;
        if !is_ordinary(quotient) {
            return quotient.into();
        }
        let (product, error) = exact_product(quotient, other.high);
        let remainder = self.high - product - error + self.low - quotient * other.low;
        Self::new(exact_sum(quotient, remainder / other.high), self.scale - other.scale)
    }
}

impl PartialEq<f64> for Wide {
    fn eq(&self, other: &f64) -> bool {
        self.partial_cmp(other) == Some(Ordering::Equal)
    }
}

impl PartialOrd<f64> for Wide {
    /// Compares with a finite number.
    fn partial_cmp(&self, other: &f64) -> Option<Ordering> {
        (*self - *other).high.partial_cmp(&0.0)
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::Wide;

    proptest! {
        #[test]
        fn a_square_neither_overflows_nor_underflows(x in prop::num::f64::ANY) {
            prop_assume!(!x.is_nan());
            prop_assert_eq!(Wide::from(x).square().sqrt().to_f64(), x.abs());
        }

        #[test]
        fn a_product_is_exact(a in 0u64..1 << 50, b in 0u64..1 << 50) {
            let exact = i128::from(a) * i128::from(b);
            let error = Wide::from(a as f64) * b as f64 - exact as f64;
            prop_assert_eq!(error.to_f64(), (exact - exact as f64 as i128) as f64);
        }
    }
}
