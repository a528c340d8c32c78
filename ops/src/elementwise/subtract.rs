//! `subtract`: elementwise subtraction.

use num_complex::Complex;

use super::{Elementwise, backward};
use crate::elementwise::{Float, Integer};
use crate::prelude::*;

attributes! {
    pub struct Subtract;
}

impl Elementwise<2> for Subtract {
    const NAME: &'static str = "stablehlo.subtract";
    const KIND: Kind = Kind::Subtraction;
    const TYPES: TypeSet = TypeSet::INTEGER.or(TypeSet::INEXACT).or(TypeSet::PER_TENSOR);
    const ACCURACY: Accuracy = Accuracy::Rounded;

    fn integer<T: Integer>([lhs, rhs]: [T; 2], _: u32) -> T {
        lhs.wrapping_sub(&rhs)
    }

    fn float<T: Float>([lhs, rhs]: [T; 2]) -> T {
        lhs - rhs
    }

    fn complex<T: Float>([lhs, rhs]: [Complex<T>; 2]) -> Complex<T> {
        lhs - rhs
    }

    fn gradient(&self, b: &mut Builder, op: &Backward) -> Result<Gradients> {
        backward(b, op, |[_, _], _, g| [g, -g])
    }
}
