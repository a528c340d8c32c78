//! `minimum`: the smaller of two elements.

use num_complex::Complex;

use super::Elementwise;
use super::maximum::share_among_ties;
use crate::elementwise::{Float, Integer};
use crate::prelude::*;

attributes! {
    pub struct Minimum;
}

impl Elementwise<2> for Minimum {
    const NAME: &'static str = "stablehlo.minimum";
    const KIND: Kind = Kind::Extreme;
    const TYPES: TypeSet = TypeSet::PLAIN_OR_PER_TENSOR;
    const ACCURACY: Accuracy = Accuracy::Exact;

    #[inline]
    fn boolean([lhs, rhs]: [bool; 2]) -> bool {
        lhs & rhs
    }

    fn integer<T: Integer>([lhs, rhs]: [T; 2], _: u32) -> T {
        lhs.min(rhs)
    }

    /// NaN if either is, and -0 is less than +0.
    fn float<T: Float>([lhs, rhs]: [T; 2]) -> T {
        if (lhs < rhs) | lhs.is_nan() | (lhs == rhs) & lhs.is_sign_negative() { lhs } else { rhs }
    }

    fn complex<T: Float>([lhs, rhs]: [Complex<T>; 2]) -> Complex<T> {
        if (lhs.re, lhs.im) < (rhs.re, rhs.im) { lhs } else { rhs }
    }

    fn gradient(&self, b: &mut Builder, op: &Backward) -> Result<Gradients> {
        share_among_ties(b, op)
    }
}
