//! `sign`: -1, 0 or 1; the direction of a complex number.

use num_complex::Complex;
use shlo_numerics::complex;

use super::Elementwise;
use crate::elementwise::{Float, Integer};
use crate::prelude::*;

attributes! {
    pub struct Sign;
}

impl Elementwise<1> for Sign {
    const NAME: &'static str = "stablehlo.sign";
    const KIND: Kind = Kind::Sign;
    const TYPES: TypeSet = TypeSet::SIGNED.or(TypeSet::INEXACT).or(TypeSet::PER_TENSOR);
    const ACCURACY: Accuracy = Accuracy::Exact;
    const COMPLEX_ACCURACY: Option<Accuracy> = Some(Accuracy::Elementary { ulps: 4.0, floor: 0.0 });

    fn integer<T: Integer>([x]: [T; 1], _: u32) -> T {
        if x < T::zero() { !T::zero() } else { x.min(T::one()) }
    }

    fn float<T: Float>([x]: [T; 1]) -> T {
        if x > T::zero() {
            T::one()
        } else if x < T::zero() {
            -T::one()
        } else {
            x
        }
    }

    fn complex<T: Float>([z]: [Complex<T>; 1]) -> Complex<T> {
        T::narrow(complex::sign(T::widen(z)))
    }

    fn gradient(&self, _: &mut Builder, op: &Backward) -> Result<Gradients> {
        if op.result().tensor().element.is_complex() {
            return Err(Error::unsupported(
                "stablehlo.sign has no gradient rule for complex numbers",
            ));
        }
        Ok(Vec::new())
    }
}
