//! Complex numbers with [`Wide`] parts, for intermediate values.

use std::ops::{Add, Div, Mul};

use num_complex::Complex64;

use crate::wide::Wide;

#[derive(Clone, Copy)]
pub(super) struct WideComplex {
    pub re: Wide,
    pub im: Wide,
}

impl WideComplex {
    /// `z`, with [`Wide::saturating`] parts.
    pub fn saturating(z: Complex64) -> Self {
        Self { re: Wide::saturating(z.re), im: Wide::saturating(z.im) }
    }

    pub fn round(self) -> Complex64 {
        Complex64::new(self.re.to_f64(), self.im.to_f64())
    }

    pub fn conj(self) -> Self {
        Self { re: self.re, im: -self.im }
    }

    pub fn plus_one(self) -> Self {
        Self { re: self.re + 1.0, im: self.im }
    }

    /// The square of the modulus.
    pub fn norm(self) -> Wide {
        self.re.square() + self.im.square()
    }

    pub fn sqrt(self) -> Self {
        let larger = ((self.norm().sqrt() + self.re.abs()) * 0.5).sqrt();
        let smaller = if larger == 0.0 { larger } else { self.im.abs() / larger * 0.5 };
        let (re, im) = if self.re < 0.0 { (smaller, larger) } else { (larger, smaller) };
        Self { re, im: im.copysign(self.im) }
    }

    /// `log |self|`, accurate near the unit circle too.
    pub fn ln_abs(self) -> Wide {
        let (x2, y2) = (self.re.square(), self.im.square());
        let excess = if x2 > 0.5 { x2 - 1.0 + y2 } else { y2 - 1.0 + x2 };
        (if excess < -0.5 { (x2 + y2).ln() } else { excess.ln_1p() }) * 0.5
    }

    pub fn arg(self) -> f64 {
        self.im.atan2(self.re)
    }
}

impl From<Complex64> for WideComplex {
    fn from(z: Complex64) -> Self {
        Self { re: z.re.into(), im: z.im.into() }
    }
}

impl Add for WideComplex {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self { re: self.re + other.re, im: self.im + other.im }
    }
}

impl Mul for WideComplex {
    type Output = Self;

    fn mul(self, other: Self) -> Self {
        Self {
            re: self.re * other.re - self.im * other.im,
            im: self.re * other.im + self.im * other.re,
        }
    }
}

impl Div<Wide> for WideComplex {
    type Output = Self;

    fn div(self, divisor: Wide) -> Self {
        Self { re: self.re / divisor, im: self.im / divisor }
    }
}

impl Div for WideComplex {
    type Output = Self;

    fn div(self, divisor: Self) -> Self {
        self * divisor.conj() / divisor.norm()
    }
}
