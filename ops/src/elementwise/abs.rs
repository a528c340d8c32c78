//! `abs`: the absolute value, or the modulus of a complex number.

use num_complex::{Complex32, Complex64};
use shlo_numerics::{complex, real};

use super::{Elementwise, backward, bits, by_kind, same_baseline_type};
use crate::lanes::{Float, Integer};
use crate::prelude::*;

attributes! {
    pub struct Abs;
}

impl Elementwise<1> for Abs {
    const NAME: &'static str = "stablehlo.abs";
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

    fn lanes(&self, lanes: &mut LaneBuilder, [x]: [Lane; 1], result: ElementType) -> Option<Lane> {
        match (x.element, bits::sign_bit(x.element)) {
            (_, Some(sign)) => Some(bits::map_bits(lanes, x, move |x| x & !sign)),
            (ElementType::C64, _) => {
                Some(lanes.map([x], result, |[z]: [Complex32; 1]| real::hypot_f32(z.re, z.im)))
            }
            (ElementType::C128, _) => {
                Some(lanes.map([x], result, |[z]: [Complex64; 1]| complex::abs(z)))
            }
            _ => by_kind::<Self, 1>(lanes, [x]),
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
