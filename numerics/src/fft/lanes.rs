//! The arithmetic that a transform runs on: one line at a time, or one in each SIMD lane.
//!
//! All of it is inlined, so that a caller's instruction set applies.

use std::ops::{Add, Deref, Div, Mul, Neg, Sub};

use bytemuck::{Pod, TransparentWrapper, Zeroable, cast_slice, cast_slice_mut};
use num_complex::{Complex, Complex64};

/// The most lanes that a [`Lanes`] may have.
pub(super) const MOST_LANES: usize = 8;

/// A way to compute on `WIDTH` numbers at once, each exactly as if it were alone.
pub trait Lanes: Copy {
    type Vector: Vector;
    const WIDTH: usize;

    fn vector(self, lane: impl FnMut(usize) -> f64) -> Self::Vector;
    fn lane(vector: &Self::Vector, index: usize) -> f64;
    /// `numbers` has one for each lane, here and in `store`.
    fn load(self, numbers: &[f64]) -> Self::Vector;
    fn store(vector: Self::Vector, numbers: &mut [f64]);
    /// The lanes of `a` and `b` by turns.
    fn interleave(a: Self::Vector, b: Self::Vector) -> (Self::Vector, Self::Vector);
    fn deinterleave(a: Self::Vector, b: Self::Vector) -> (Self::Vector, Self::Vector);

    /// `numbers`, which must be aligned for them, as pairs of vectors.
    fn pairs(self, numbers: &mut [f64]) -> &mut [Complex<Self::Vector>];

    /// Runs `work`, which must be inlined, in a function of its own with these lanes' instructions.
    fn out_of_line(self, work: impl FnOnce()) {
        work();
    }

    /// A hint that the points in two vectors from `address` will soon be used.
    fn prefetch(_address: *const f64) {}
}

/// Lane `i` of vector `j` changes places with lane `j` of vector `i`.
#[inline(always)]
pub(super) fn transposed<L: Lanes>(mut square: [L::Vector; MOST_LANES]) -> [L::Vector; MOST_LANES] {
    for _ in 0..L::WIDTH.ilog2() {
        let before = square;
        for row in 0..L::WIDTH / 2 {
            (square[2 * row], square[2 * row + 1]) =
                L::interleave(before[row], before[row + L::WIDTH / 2]);
        }
    }
    square
}

/// What a transform needs of [`Lanes::Vector`].
pub trait Vector:
    Copy
    + Neg<Output = Self>
    + Add<Output = Self>
    + Sub<Output = Self>
    + Mul<Output = Self>
    + Mul<f64, Output = Self>
    + Div<f64, Output = Self>
{
}

impl<V> Vector for V where
    V: Copy
        + Neg<Output = V>
        + Add<Output = V>
        + Sub<Output = V>
        + Mul<Output = V>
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

    fn load(self, numbers: &[f64]) -> f64 {
        numbers[0]
    }

    fn store(vector: f64, numbers: &mut [f64]) {
        numbers[0] = vector;
    }

    fn interleave(a: f64, b: f64) -> (f64, f64) {
        (a, b)
    }

    fn deinterleave(a: f64, b: f64) -> (f64, f64) {
        (a, b)
    }

    fn pairs(self, numbers: &mut [f64]) -> &mut [Complex64] {
        cast_slice_mut(numbers)
    }
}

/// A complex number in each lane.
#[derive(Clone, Copy, Pod, TransparentWrapper, Zeroable)]
#[repr(transparent)]
pub(super) struct Point<V>(Complex<V>);

impl<V> Deref for Point<V> {
    type Target = Complex<V>;

    #[inline(always)]
    fn deref(&self) -> &Complex<V> {
        &self.0
    }
}

impl From<Complex64> for Point<f64> {
    #[inline(always)]
    fn from(number: Complex64) -> Self {
        Self(number)
    }
}

impl<V: Vector> Point<V> {
    #[inline(always)]
    pub fn new(re: V, im: V) -> Self {
        Self(Complex::new(re, im))
    }

    #[inline(always)]
    pub fn zero<L: Lanes<Vector = V>>(lanes: L) -> Self {
        Self::new(lanes.vector(|_| 0.0), lanes.vector(|_| 0.0))
    }

    /// The first of `points`, one in each lane.
    #[inline(always)]
    pub fn load<L: Lanes<Vector = V>>(lanes: L, points: &[Point<f64>]) -> Self {
        let (low, high) = cast_slice(&points[..L::WIDTH]).split_at(L::WIDTH);
        let (re, im) = L::deinterleave(lanes.load(low), lanes.load(high));
        Self::new(re, im)
    }

    /// From a vector of real parts and one of imaginary parts.
    #[inline(always)]
    pub fn load_parts<L: Lanes<Vector = V>>(lanes: L, numbers: &[f64]) -> Self {
        let (re, im) = numbers[..2 * L::WIDTH].split_at(L::WIDTH);
        Self::new(lanes.load(re), lanes.load(im))
    }

    /// The memory of `points`, which must be aligned, as room for points in lanes.
    #[inline(always)]
    pub fn vectors<L: Lanes<Vector = V>>(lanes: L, points: &mut [Point<f64>]) -> &mut [Self] {
        Self::wrap_slice_mut(lanes.pairs(cast_slice_mut(points)))
    }

    /// Overwrites the first of `points`.
    #[inline(always)]
    pub fn store<L: Lanes<Vector = V>>(self, points: &mut [Point<f64>]) {
        let vectors = L::interleave(self.re, self.im);
        let (low, high) = cast_slice_mut(&mut points[..L::WIDTH]).split_at_mut(L::WIDTH);
        L::store(vectors.0, low);
        L::store(vectors.1, high);
    }

    #[inline(always)]
    pub fn with_first_lane_of<L: Lanes<Vector = V>>(self, lanes: L, other: Self) -> Self {
        let source = |lane| if lane == 0 { &other } else { &self };
        Self::new(
            lanes.vector(|lane| L::lane(&source(lane).re, lane)),
            lanes.vector(|lane| L::lane(&source(lane).im, lane)),
        )
    }

    /// The product with one number for all lanes, or with one for each.
    #[inline(always)]
    pub fn times<F: Copy>(self, Point(Complex { re, im }): Point<F>) -> Self
    where
        V: Mul<F, Output = V>,
    {
        let product = <V as Mul<F>>::mul;
        Self::new(
            product(self.re, re) - product(self.im, im),
            product(self.re, im) + product(self.im, re),
        )
    }

    #[inline(always)]
    pub fn conj(self) -> Self {
        Self::new(self.re, -self.im)
    }

    /// Exchanging the parts before and after a forward transform makes it an inverse one.
    #[inline(always)]
    pub fn swapped(self) -> Self {
        Self::new(self.im, self.re)
    }

    /// `(self + i · other, self - i · other)`.
    #[inline(always)]
    pub fn plus_minus_i(self, other: Self) -> (Self, Self) {
        (
            Self::new(self.re - other.im, self.im + other.re),
            Self::new(self.re + other.im, self.im - other.re),
        )
    }
}

impl<V: Vector> Add for Point<V> {
    type Output = Self;

    #[inline(always)]
    fn add(self, other: Self) -> Self {
        Self::new(self.re + other.re, self.im + other.im)
    }
}

impl<V: Vector> Sub for Point<V> {
    type Output = Self;

    #[inline(always)]
    fn sub(self, other: Self) -> Self {
        Self::new(self.re - other.re, self.im - other.im)
    }
}

impl<V: Vector> Mul<f64> for Point<V> {
    type Output = Self;

    #[inline(always)]
    fn mul(self, factor: f64) -> Self {
        Self::new(self.re * factor, self.im * factor)
    }
}

impl<V: Vector> Mul<Complex64> for Point<V> {
    type Output = Self;

    #[inline(always)]
    fn mul(self, factor: Complex64) -> Self {
        self.times(Point::<f64>::from(factor))
    }
}
