//! `negate`: flips the sign; of a NaN too.

use num_complex::{Complex32, Complex64};

use super::{Elementwise, backward, bits, by_kind};
use crate::elementwise::{Float, Integer};
use crate::prelude::*;

attributes! {
    pub struct Negate;
}

impl Elementwise<1> for Negate {
    const NAME: &'static str = "stablehlo.negate";
    const KIND: Kind = Kind::Negation;
    const TYPES: TypeSet = TypeSet::INTEGER.or(TypeSet::INEXACT).or(TypeSet::PER_TENSOR);
    const ACCURACY: Accuracy = Accuracy::Exact;

    fn integer<T: Integer>([x]: [T; 1], _: u32) -> T {
        x.wrapping_neg()
    }

    fn float<T: Float>([x]: [T; 1]) -> T {
        -x
    }

    fn element(&self, [x]: [Word; 1], ty: ElementType, _: ElementType) -> Word {
        match (ty, bits::sign_bit(ty)) {
            (_, Some(sign)) => Word::new(x.get::<u64>() ^ sign),
            (ElementType::C64, _) => Word::new(-x.get::<Complex32>()),
            (ElementType::C128, _) => Word::new(-x.get::<Complex64>()),
            _ => by_kind::<Self, 1>([x], ty),
        }
    }

    fn gradient(&self, b: &mut Builder, op: &Backward) -> Result<Gradients> {
        backward(b, op, |[_], _, g| [-g])
    }
}
