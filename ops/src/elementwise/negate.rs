//! `negate`: flips the sign; of a NaN too.

use num_complex::{Complex32, Complex64};

use super::{Elementwise, backward, bits, by_kind};
use crate::lanes::{Float, Integer};
use crate::prelude::*;

attributes! {
    pub struct Negate;
}

impl Elementwise<1> for Negate {
    const NAME: &'static str = "stablehlo.negate";
    const TYPES: TypeSet = TypeSet::INTEGER.or(TypeSet::INEXACT).or(TypeSet::PER_TENSOR);
    const ACCURACY: Accuracy = Accuracy::Exact;

    fn integer<T: Integer>([x]: [T; 1], _: u32) -> T {
        x.wrapping_neg()
    }

    fn float<T: Float>([x]: [T; 1]) -> T {
        -x
    }

    fn lanes(&self, lanes: &mut LaneBuilder, [x]: [Lane; 1], _: ElementType) -> Option<Lane> {
        match (x.element, bits::sign_bit(x.element)) {
            (_, Some(sign)) => Some(bits::map_bits(lanes, x, move |x| x ^ sign)),
            (ElementType::C64, _) => Some(lanes.map([x], x.element, |[z]: [Complex32; 1]| -z)),
            (ElementType::C128, _) => Some(lanes.map([x], x.element, |[z]: [Complex64; 1]| -z)),
            _ => by_kind::<Self, 1>(lanes, [x]),
        }
    }

    fn gradient(&self, b: &mut Builder, op: &Backward) -> Result<Gradients> {
        backward(b, op, |[_], _, g| [-g])
    }
}
