//! `divide`: elementwise division, which truncates on integers.

use num_complex::Complex;

use super::{Elementwise, backward};
use crate::elementwise::{Float, Integer};
use crate::prelude::*;

attributes! {
    pub struct Divide;
}

impl Elementwise<2> for Divide {
    const NAME: &'static str = "stablehlo.divide";
    const KIND: Kind = Kind::Division;
    const TYPES: TypeSet = TypeSet::INTEGER.or(TypeSet::INEXACT).or(TypeSet::PER_TENSOR);
    const ACCURACY: Accuracy = Accuracy::Division;
    const DOMAINS: [Domain; 2] = [Domain::Any, Domain::NonZero];

    /// Division by zero sets every bit, and `MIN / -1` is `MIN`.
    fn integer<T: Integer>([lhs, rhs]: [T; 2], _: u32) -> T {
        if rhs.is_zero() { !T::zero() } else { lhs.checked_div(&rhs).unwrap_or(lhs) }
    }

    fn float<T: Float>([lhs, rhs]: [T; 2]) -> T {
        lhs / rhs
    }

    fn complex<T: Float>([lhs, rhs]: [Complex<T>; 2]) -> Complex<T> {
        T::divide(lhs, rhs)
    }

    fn gradient(&self, b: &mut Builder, op: &Backward) -> Result<Gradients> {
        backward(b, op, |[_, rhs], quotient, g| {
            let scaled = g / rhs;
            [scaled, -(scaled * quotient)]
        })
    }
}
