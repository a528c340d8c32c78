//! `fma`: `a * b + c`, rounded once.

use shlo_numerics::{fma_f32, fma_to_odd};

use super::{Elementwise, backward};
use crate::prelude::*;

attributes! {
    pub struct Fma;
}

impl Elementwise<3> for Fma {
    const NAME: &'static str = "stablehlo.fma";
    const TYPES: TypeSet = TypeSet::FLOAT;
    const CONSTRAINTS: &'static [&'static str] = &["I1", "I2", "I3", "C1"];
    const ACCURACY: Accuracy = Accuracy::Rounded;

    fn element(&self, operands: [Word; 3], ty: ElementType, _: ElementType) -> Word {
        let [a, b, c] = operands.map(|operand| operand.decode(ty).to_f64());
        let result = match ty {
            ElementType::F64 => a.mul_add(b, c),
            ElementType::F32 => fma_f32(a as f32, b as f32, c as f32).into(),
            _ => fma_to_odd(a as f32, b as f32, c as f32),
        };
        Scalar::Float(result).encode(ty)
    }

    fn gradient(&self, b: &mut Builder, op: &Backward) -> Result<Gradients> {
        backward(b, op, |[lhs, rhs, _], _, g| [g * rhs, g * lhs, g])
    }
}
