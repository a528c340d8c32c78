//! The steps of the arithmetic ops that are more than their scalar function.

use num_complex::{Complex32, Complex64};
use shlo_kernels::chain::Operator;
use shlo_kernels::math;
use shlo_numerics::{complex, fma_f32, fma_to_odd, real};
use shlo_ops::chlo::next_after::NextAfter;
use shlo_ops::chlo::polygamma::Polygamma;
use shlo_ops::chlo::zeta::Zeta;
use shlo_ops::elementwise::abs::Abs;
use shlo_ops::elementwise::atan2::Atan2;
use shlo_ops::elementwise::clamp::Clamp;
use shlo_ops::elementwise::divide::Divide;
use shlo_ops::elementwise::fma::Fma;
use shlo_ops::elementwise::negate::Negate;
use shlo_ops::elementwise::remainder::Remainder;
use shlo_ops::elementwise::{
    Elementwise, Float, Integer, bits, maximum::Maximum, minimum::Minimum,
};

use shlo_ops::chlo::square::Square;
use shlo_ops::elementwise::sign::Sign;
use shlo_ops::elementwise::sqrt::Sqrt;

use super::{Lanes, by_kind, division, functions, map_bits, sigmoid};
use crate::prelude::*;

impl Lanes<1> for Abs {
    fn lanes(&self, lanes: &mut LaneBuilder, [x]: [Lane; 1], result: ElementType) -> Option<Lane> {
        match (x.element, bits::sign_bit(x.element)) {
            (_, Some(sign)) => Some(map_bits(lanes, x, move |x| x & !sign)),
            (ElementType::C64, _) => {
                let usual = |[z]: [Complex32; 1]| {
                    let modulus = complex::widen(z).norm_sqr().sqrt();
                    let rounded = super::complex::settled([modulus; 2]);
                    (rounded, !rounded.is_nan())
                };
                Some(lanes.map_patched_to([x], result, usual, |[z]| real::hypot_f32(z.re, z.im)))
            }
            (ElementType::C128, _) => {
                Some(lanes.map([x], result, |[z]: [Complex64; 1]| complex::abs(z)))
            }
            _ => by_kind::<Self, 1>(lanes, [x]),
        }
    }
}

impl Lanes<2> for Atan2 {
    fn lanes(&self, lanes: &mut LaneBuilder, operands: [Lane; 2], _: ElementType) -> Option<Lane> {
        if operands[0].element.is_complex() {
            Some(super::complex::function(lanes, Self::NAME, operands, |[y, x]| {
                complex::atan2(y, x)
            }))
        } else {
            let in_f32 = |lanes: &mut LaneBuilder, wide| {
                functions::vector_step(lanes, wide, |[y, x]| real::atan2_f32(y, x), math::atan2_f32)
            };
            functions::correctly_rounded(lanes, operands, in_f32, |[y, x]| real::atan2_f64(y, x))
        }
    }
}

impl Lanes<3> for Clamp {
    fn lanes(
        &self,
        lanes: &mut LaneBuilder,
        [min, operand, max]: [Lane; 3],
        _: ElementType,
    ) -> Option<Lane> {
        let raised = by_kind::<Maximum, 2>(lanes, [operand, min])?;
        by_kind::<Minimum, 2>(lanes, [raised, max])
    }
}

impl Lanes<2> for Divide {
    const OPERATOR: Option<Operator> = Some(Operator::Divide);

    fn lanes(&self, lanes: &mut LaneBuilder, operands: [Lane; 2], _: ElementType) -> Option<Lane> {
        sigmoid::quotient(lanes, operands)
            .or_else(|| division::quotient(lanes, operands))
            .or_else(|| super::complex::quotient(lanes, operands))
            .or_else(|| by_kind::<Self, 2>(lanes, operands))
    }
}

impl Lanes<3> for Fma {
    fn lanes(&self, lanes: &mut LaneBuilder, operands: [Lane; 3], ty: ElementType) -> Option<Lane> {
        let single = |[a, b, c]: [f32; 3]| fma_f32(a, b, c).canonical();
        let double = |[a, b, c]: [f64; 3]| a.mul_add(b, c).canonical();
        Some(match ty {
            ElementType::F32 => lanes.arithmetic(Operator::MultiplyAdd, operands, single),
            ElementType::F64 => lanes.arithmetic(Operator::MultiplyAdd, operands, double),
            _ => {
                let wide = operands.map(|operand| lanes.widen(operand));
                let odd = lanes.map(wide, ElementType::F64, |[a, b, c]| fma_to_odd(a, b, c));
                lanes.convert(odd, ty)
            }
        })
    }
}

impl Lanes<1> for Negate {
    const IGNORES_SIGN: bool = true;

    fn lanes(&self, lanes: &mut LaneBuilder, [x]: [Lane; 1], _: ElementType) -> Option<Lane> {
        match (x.element, bits::sign_bit(x.element)) {
            (_, Some(sign)) => Some(map_bits(lanes, x, move |x| x ^ sign)),
            (ElementType::C64, _) => Some(lanes.map([x], x.element, |[z]: [Complex32; 1]| -z)),
            (ElementType::C128, _) => Some(lanes.map([x], x.element, |[z]: [Complex64; 1]| -z)),
            _ => by_kind::<Self, 1>(lanes, [x]),
        }
    }
}

impl Lanes<2> for Remainder {
    fn lanes(&self, lanes: &mut LaneBuilder, operands: [Lane; 2], _: ElementType) -> Option<Lane> {
        match operands[0].element {
            ElementType::Float(_) | ElementType::Complex(_) => {
                functions::binary(lanes, operands, real::remainder_f32, real::remainder_f64)
            }
            _ => {
                division::remainder(lanes, operands).or_else(|| by_kind::<Self, 2>(lanes, operands))
            }
        }
    }
}

impl Lanes<2> for NextAfter {
    fn lanes(&self, lanes: &mut LaneBuilder, operands: [Lane; 2], ty: ElementType) -> Option<Lane> {
        Some(match ty {
            ElementType::F32 => next_after::<f32, i32>(lanes, operands),
            ElementType::F64 => next_after::<f64, i64>(lanes, operands),
            _ => lanes.map_words(&operands, ty, move |&[x, y, _]| Self.element([x, y], ty, ty)),
        })
    }
}

/// Between two different numbers, the first not zero, it is a step in the bits, which are a `B`.
fn next_after<T: Float, B: Integer>(lanes: &mut LaneBuilder, operands: [Lane; 2]) -> Lane {
    let usual = |[x, y]: [T; 2]| {
        let bits: B = bytemuck::cast(x);
        let step = if (x < y) == (x < T::zero()) { B::zero() - B::one() } else { B::one() };
        (bytemuck::cast(bits.wrapping_add(&step)), ((x < y) | (x > y)) & (x != T::zero()))
    };
    let any = |operands: [T; 2]| NextAfter.element(operands.map(Word::new), T::TYPE, T::TYPE).get();
    lanes.map_patched(operands, usual, any)
}

impl Lanes<2> for Polygamma {
    fn lanes(&self, lanes: &mut LaneBuilder, operands: [Lane; 2], _: ElementType) -> Option<Lane> {
        functions::binary(lanes, operands, real::polygamma_f32, real::polygamma_f64)
    }
}

impl Lanes<2> for Zeta {
    fn lanes(&self, lanes: &mut LaneBuilder, operands: [Lane; 2], _: ElementType) -> Option<Lane> {
        functions::binary(lanes, operands, real::zeta_f32, real::zeta_f64)
    }
}

impl Lanes<1> for Sign {
    fn lanes(&self, lanes: &mut LaneBuilder, [x]: [Lane; 1], _: ElementType) -> Option<Lane> {
        estimated_if_complex::<Self>(lanes, x)
    }
}

impl Lanes<1> for Sqrt {
    fn lanes(&self, lanes: &mut LaneBuilder, [x]: [Lane; 1], _: ElementType) -> Option<Lane> {
        estimated_if_complex::<Self>(lanes, x)
    }
}

impl Lanes<1> for Square {
    const OPERATOR: Option<Operator> = Some(Operator::Square);

    fn lanes(&self, lanes: &mut LaneBuilder, [x]: [Lane; 1], _: ElementType) -> Option<Lane> {
        estimated_if_complex::<Self>(lanes, x)
    }
}

fn estimated_if_complex<E: Lanes<1>>(lanes: &mut LaneBuilder, x: Lane) -> Option<Lane> {
    match x.element.is_complex() {
        true => Some(super::complex::function(lanes, E::NAME, [x, x], |[z, _]| E::complex([z]))),
        false => by_kind::<E, 1>(lanes, [x]),
    }
}
