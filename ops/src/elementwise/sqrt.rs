//! `sqrt`: the square root.

use num_complex::Complex;
use shlo_numerics::complex;

use super::result_accuracy::ResultAccuracy;
use super::{Elementwise, backward};
use crate::elementwise::Float;
use crate::prelude::*;

attributes! {
    pub struct Sqrt { result_accuracy: Option<ResultAccuracy> }
}

impl Elementwise<1> for Sqrt {
    const NAME: &'static str = "stablehlo.sqrt";
    const KIND: Kind = Kind::SquareRoot;
    const TYPES: TypeSet = TypeSet::INEXACT.or(TypeSet::PER_TENSOR);
    const ACCURACY: Accuracy = Accuracy::Division;
    const DOMAINS: [Domain; 1] = [Domain::POSITIVE];

    fn float<T: Float>([x]: [T; 1]) -> T {
        x.sqrt()
    }

    fn complex<T: Float>([z]: [Complex<T>; 1]) -> Complex<T> {
        T::narrow(complex::sqrt(T::widen(z)))
    }

    fn accuracy(&self) -> Accuracy {
        ResultAccuracy::or(&self.result_accuracy, Self::ACCURACY)
    }

    fn gradient(&self, b: &mut Builder, op: &Backward) -> Result<Gradients> {
        backward(b, op, |[_], y, g| [g * 0.5 / y])
    }
}
