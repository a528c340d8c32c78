//! `abs`: the absolute value, or the modulus of a complex number.

use num_complex::{Complex32, Complex64};
use shlo_numerics::{complex, real};

use super::{Elementwise, backward, bits, by_kind, same_baseline_type};
use crate::elementwise::{Float, Integer};
use crate::prelude::*;

attributes! {
    pub struct Abs;
}

impl Elementwise<1> for Abs {
    const NAME: &'static str = "stablehlo.abs";
    const KIND: Kind = Kind::Absolute;
    const TYPES: TypeSet = TypeSet::SIGNED.or(TypeSet::INEXACT).or(TypeSet::PER_TENSOR);
    const ACCURACY: Accuracy = Accuracy::Exact;
    const COMPLEX_ACCURACY: Option<Accuracy> = Some(Accuracy::Elementary { ulps: 4.0, floor: 0.0 });
    const CONSTRAINTS: &'static [&'static str] = &["I1", "C1", "C2"];

    fn infer(&self, op: &Signature) -> Result<Inferred> {
        let operand = same_baseline_type::<1>(op, Self::TYPES)?;
        Ok(Inferred::tensor(("C1", operand.shape.clone()), ("C2", operand.element.real()))
            .baseline())
    }

    fn integer<T: Integer>([x]: [T; 1], _: u32) -> T {
        if x < T::zero() { x.wrapping_neg() } else { x }
    }

    fn float<T: Float>([x]: [T; 1]) -> T {
        x.abs()
    }

    fn element(&self, [x]: [Word; 1], ty: ElementType, _: ElementType) -> Word {
        match (ty, bits::sign_bit(ty)) {
            (_, Some(sign)) => Word::new(x.get::<u64>() & !sign),
            (ElementType::C64, _) => {
                Word::new(real::hypot_f32(x.get::<Complex32>().re, x.get::<Complex32>().im))
            }
            (ElementType::C128, _) => Word::new(complex::abs(x.get::<Complex64>())),
            _ => by_kind::<Self, 1>([x], ty),
        }
    }

    fn gradient(&self, b: &mut Builder, op: &Backward) -> Result<Gradients> {
        backward(b, op, |[x], _, g| {
            if x.element().is_complex() {
                let direction = x.sign();
                [(g * direction.real()).complex(-(g * direction.imag()))]
            } else {
                [x.ge(0.0).select(g, -g)]
            }
        })
    }
}
