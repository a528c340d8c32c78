//! `fma`: `a * b + c`, rounded once.

use shlo_kernels::math;
use shlo_numerics::{fma_f32, fma_to_odd};

use super::{Elementwise, backward};
use crate::lanes::Float;
use crate::prelude::*;

attributes! {
    pub struct Fma;
}

impl Elementwise<3> for Fma {
    const NAME: &'static str = "stablehlo.fma";
    const TYPES: TypeSet = TypeSet::FLOAT;
    const CONSTRAINTS: &'static [&'static str] = &["I1", "I2", "I3", "C1"];
    const ACCURACY: Accuracy = Accuracy::Rounded;

    fn lanes(&self, lanes: &mut LaneBuilder, operands: [Lane; 3], ty: ElementType) -> Option<Lane> {
        let single = |[a, b, c]: [f32; 3]| fma_f32(a, b, c).canonical();
        let double = |[a, b, c]: [f64; 3]| a.mul_add(b, c).canonical();
        Some(match ty {
            ElementType::F32 => lanes.map_ternary(operands, single, math::fma_f32),
            ElementType::F64 => lanes.map_ternary(operands, double, math::fma_f64),
            _ => {
                let wide = operands.map(|operand| lanes.widen(operand));
                let odd = lanes.map(wide, ElementType::F64, |[a, b, c]| fma_to_odd(a, b, c));
                lanes.convert(odd, ty)
            }
        })
    }

    fn gradient(&self, b: &mut Builder, op: &Backward) -> Result<Gradients> {
        backward(b, op, |[lhs, rhs, _], _, g| [g * rhs, g * lhs, g])
    }
}
