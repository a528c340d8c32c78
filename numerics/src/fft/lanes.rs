//! The arithmetic that a transform runs on: one line at a time, or one in each SIMD lane.
//!
//! All of it is inlined, so that a caller's instruction set applies.

use std::ops::{Add, Div, Mul, Neg, Sub};

use num_complex::Complex64;

/// A way to compute on `WIDTH` numbers at once, each exactly as if it were alone.
pub trait Lanes: Copy {
    type Vector: Vector;
    const WIDTH: usize;

    fn vector(self, lane: impl FnMut(usize) -> f64) -> Self::Vector;
    fn lane(vector: &Self::Vector, index: usize) -> f64;
}

/// What a transform needs of [`Lanes::Vector`].
pub trait Vector:
    Copy
    + Neg<Output = Self>
    + Add<Output = Self>
    + Sub<Output = Self>
    + Mul<f64, Output = Self>
    + Div<f64, Output = Self>
{
}

impl<V> Vector for V where
    V: Copy
        + Neg<Output = V>
        + Add<Output = V>
        + Sub<Output = V>
        + Mul<f64, Output = V>
        + Div<f64, Output = V>
{
}

/// Plain scalar arithmetic.
#[derive(Clone, Copy)]
pub struct OneLane;

impl Lanes for OneLane {
    type Vector = f64;
    const WIDTH: usize = 1;

    fn vector(self, mut lane: impl FnMut(usize) -> f64) -> f64 {
        lane(0)
    }

    fn lane(vector: &f64, _: usize) -> f64 {
        *vector
    }
}

/// A complex number in each lane.
#[derive(Clone, Copy)]
pub(super) struct Point<V> {
    pub re: V,
    pub im: V,
}

impl<V: Vector> Point<V> {
    #[inline(always)]
    pub fn conj(self) -> Self {
        Self { re: self.re, im: -self.im }
    }

    /// Exchanging the parts before and after a forward transform makes it an inverse one.
    #[inline(always)]
    pub fn swapped(self) -> Self {
        Self { re: self.im, im: self.re }
    }

    /// `(self + i · other, self - i · other)`.
    #[inline(always)]
    pub fn plus_minus_i(self, other: Self) -> (Self, Self) {
        (
            Self { re: self.re - other.im, im: self.im + other.re },
            Self { re: self.re + other.im, im: self.im - other.re },
        )
    }
}

impl<V: Vector> Add for Point<V> {
    type Output = Self;

    #[inline(always)]
    fn add(self, other: Self) -> Self {
        Self { re: self.re + other.re, im: self.im + other.im }
    }
}

impl<V: Vector> Sub for Point<V> {
    type Output = Self;

    #[inline(always)]
    fn sub(self, other: Self) -> Self {
        Self { re: self.re - other.re, im: self.im - other.im }
    }
}

impl<V: Vector> Mul<f64> for Point<V> {
    type Output = Self;

    #[inline(always)]
    fn mul(self, factor: f64) -> Self {
        Self { re: self.re * factor, im: self.im * factor }
    }
}

impl<V: Vector> Mul<Complex64> for Point<V> {
    type Output = Self;

    #[inline(always)]
    fn mul(self, Complex64 { re, im }: Complex64) -> Self {
        Self { re: self.re * re - self.im * im, im: self.re * im + self.im * re }
    }
}
