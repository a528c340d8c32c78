//! Elementary functions of [`Wide`], to about 100 bits.

use std::f64::consts;

use super::Wide;

/// `exp` stops growing here, far beyond any f64, so that scales cannot overflow.
const EXP_LIMIT: f64 = 1e6;

impl Wide {
    pub(crate) const PI: Self = Self::sum(consts::PI, 1.2246467991473532e-16);
    pub(crate) const LN_2: Self = Self::sum(consts::LN_2, 2.3190468138462996e-17);

    /// Never zero or infinite: out of range, it is merely too small or too large for an f64.
    pub(crate) fn exp(self) -> Self {
        let rough = self.to_f64();
        if rough.abs() > EXP_LIMIT {
            return Self::from(EXP_LIMIT.copysign(rough)).exp();
        }
        let twos = (rough * consts::LOG2_E).round();
        ((self - Self::LN_2 * twos).exp_m1_near_zero() + 1.0).scaled(twos as i64)
    }

    pub(crate) fn exp_m1(self) -> Self {
        if self.to_f64().abs() < 0.4 { self.exp_m1_near_zero() } else { self.exp() - 1.0 }
    }

    /// The Taylor series at a small fraction of `self`, then `e²ˣ - 1 = (eˣ - 1)(eˣ + 1)`.
    fn exp_m1_near_zero(self) -> Self {
        const HALVINGS: u32 = 5;
        let x = self / f64::from(1 << HALVINGS);
        // Multiplied through by 12!, the coefficients are exact.
        let (mut sum, mut coefficient) = (x, 1.0);
        for n in (2..=12).rev() {
            coefficient *= f64::from(n);
            sum = (sum + coefficient) * x;
        }
        (0..HALVINGS).fold(sum / coefficient, |value, _| value * (value + 2.0))
    }

    pub(crate) fn sinh_cosh(self) -> (Self, Self) {
        let excess = self.abs().exp_m1();
        let exp = excess + 1.0;
        (((excess + excess / exp) * 0.5).copysign(self), (exp + exp.recip()) * 0.5)
    }

    pub(crate) fn ln(self) -> Self {
        let Self { high, scale, .. } = self.normalized();
        if !(high > 0.0 && high.is_finite()) {
            return libm::log(high).into();
        }
        let twos = scale - i64::from(high < consts::FRAC_1_SQRT_2);
        (self.scaled(-twos) - 1.0).ln_1p() + Self::LN_2 * twos as f64
    }

    pub(crate) fn ln_1p(self) -> Self {
        let rough = self.to_f64();
        if rough.abs() < 0.5 {
            // One Newton step doubles the precision.
            let guess = Self::from(libm::log1p(rough));
            guess + (self - guess.exp_m1()) / (self + 1.0)
        } else {
            (self + 1.0).ln()
        }
    }

    pub(crate) fn asinh(self) -> Self {
        let x = self.abs();
        (x + x.square() / ((x.square() + 1.0).sqrt() + 1.0)).ln_1p().copysign(self)
    }

    /// The sine and cosine of `π * self`.
    pub(crate) fn sin_cos_pi(self) -> (Self, Self) {
        let (high, low) = self.terms_at(0);
        let angle = if high.abs() < 2.0 { self } else { Self::from(high % 2.0) + low % 2.0 };
        let quarter_turns = (2.0 * angle.to_f64()).round() + 0.0;
        let x = (angle - quarter_turns / 2.0) * Self::PI;
        let series =
            |tail: Self, n: i32| Self::ONE - tail * x.square() / f64::from(4 * n * n + 2 * n);
        let sin = x * (1..=13).rev().fold(Self::ONE, series);
        let cos = (Self::ONE - sin.square()).sqrt();
        match quarter_turns as i32 & 3 {
            0 => (sin, cos),
            1 => (cos, Self::ZERO - sin),
            2 => (Self::ZERO - sin, -cos),
            _ => (-cos, sin),
        }
    }

    /// The angle of the point `(x, self)`, to the precision of an f64.
    pub(crate) fn atan2(self, x: Self) -> f64 {
        let slope = (self / x.abs()).to_f64();
        if slope.is_nan() {
            crate::real::atan2_f64(self.high, x.high)
        } else {
            crate::real::atan2_f64(slope, x.high.signum())
        }
    }

    /// The angle of the point `(x, self)` over π; exact on the axes and diagonals.
    pub(crate) fn atan2_pi(self, x: Self) -> Self {
        let guess = Self::from(self.atan2(x) / consts::PI);
        let (sin, cos) = guess.sin_cos_pi();
        let error = (self * cos - x * sin) / (x * cos + self * sin);
        let negligible = (error / guess).abs() < 1e-30 || error == 0.0;
        if negligible || !error.is_finite() { guess } else { guess + error / Self::PI }
    }
}
