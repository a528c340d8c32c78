//! The steps of `power`. A few constant exponents take plain arithmetic, which has the same bits.

use shlo_kernels::math;
use shlo_numerics::{complex, real};
use shlo_ops::elementwise::{Elementwise, Float, multiply::Multiply, power::Power};

use super::functions::{correctly_rounded, vector_step};
use super::{Lanes, by_kind};
use crate::prelude::*;

impl Lanes<2> for Power {
    fn lanes(&self, lanes: &mut LaneBuilder, operands: [Lane; 2], _: ElementType) -> Option<Lane> {
        let [base, exponent] = operands;
        let constant =
            lanes.constant_value(exponent).map(|word| word.decode(exponent.element).to_f64());
        match base.element {
            ElementType::Float(_) if constant == Some(2.0) => {
                by_kind::<Multiply, 2>(lanes, [base, base])
            }
            ElementType::Float(_) => {
                let in_f32 = |lanes: &mut LaneBuilder, wide| in_f32(lanes, wide, constant);
                correctly_rounded(lanes, operands, in_f32, |[x, y]| real::pow_f64(x, y))
            }
            ElementType::Complex(_) => {
                Some(super::complex::function(lanes, Self::NAME, operands, |[z, w]| {
                    complex::pow(z, w)
                }))
            }
            _ => by_kind::<Self, 2>(lanes, operands),
        }
    }
}

fn in_f32(lanes: &mut LaneBuilder, [x, y]: [Lane; 2], constant: Option<f64>) -> Lane {
    // Unlike a root, a power of -0 or -∞ is that of the magnitude.
    let radicand = |x: f32| if x == f32::NEG_INFINITY { f32::INFINITY } else { x + 0.0 };
    let result = match constant {
        // No cube of an f32 is so near a tie that rounding twice goes wrong.
        Some(3.0) => lanes.map([x], x.element, |[x]: [f32; 1]| {
            let x = f64::from(x);
            ((x * x * x) as f32).canonical()
        }),
        Some(-1.0) => lanes.map([x], x.element, |[x]: [f32; 1]| x.recip().canonical()),
        Some(0.5) => lanes.map([x], x.element, move |[x]| Float::sqrt(radicand(x)).canonical()),
        Some(-0.5) => {
            let x = lanes.map([x], x.element, move |[x]| radicand(x));
            lanes.map_vectorized(x, x.element, real::rsqrt_f32, math::rsqrt_f32)
        }
        _ => return vector_step(lanes, [x, y], |[x, y]| real::pow_f32(x, y), math::pow_f32),
    };
    taken("power.constant");
    result
}
