//! `multiply`: elementwise multiplication.

use num_complex::Complex;

use super::{Elementwise, backward};
use crate::elementwise::{Float, Integer};
use crate::prelude::*;

attributes! {
    pub struct Multiply;
}

impl Elementwise<2> for Multiply {
    const NAME: &'static str = "stablehlo.multiply";
    const KIND: Kind = Kind::Multiplication;
    const TYPES: TypeSet = TypeSet::PLAIN_OR_PER_TENSOR;
    const ACCURACY: Accuracy = Accuracy::Rounded;

    #[inline]
    fn boolean([lhs, rhs]: [bool; 2]) -> bool {
        lhs & rhs
    }

    fn integer<T: Integer>([lhs, rhs]: [T; 2], _: u32) -> T {
        lhs.wrapping_mul(&rhs)
    }

    fn float<T: Float>([lhs, rhs]: [T; 2]) -> T {
        lhs * rhs
    }

    fn complex<T: Float>([lhs, rhs]: [Complex<T>; 2]) -> Complex<T> {
        T::multiply(lhs, rhs)
    }

    fn gradient(&self, b: &mut Builder, op: &Backward) -> Result<Gradients> {
        backward(b, op, |[lhs, rhs], _, g| [g * rhs, g * lhs])
    }
}
