//! `atan2`: the angle of the point `(rhs, lhs)`.

use shlo_numerics::{complex, real};

use super::{Elementwise, backward, elementary};
use crate::prelude::*;

attributes! {
    pub struct Atan2;
}

impl Elementwise<2> for Atan2 {
    const NAME: &'static str = "stablehlo.atan2";
    const TYPES: TypeSet = TypeSet::INEXACT.or(TypeSet::PER_TENSOR);
    const ACCURACY: Accuracy = Accuracy::Elementary { ulps: 8.0, floor: 0.0 };

    fn lanes(&self, lanes: &mut LaneBuilder, operands: [Lane; 2], _: ElementType) -> Option<Lane> {
        if operands[0].element.is_complex() {
            Some(elementary::on_complex(lanes, operands, |[y, x]| complex::atan2(y, x)))
        } else {
            elementary::binary(lanes, operands, real::atan2_f32, real::atan2_f64)
        }
    }

    fn gradient(&self, b: &mut Builder, op: &Backward) -> Result<Gradients> {
        backward(b, op, |[y, x], _, g| {
            let scaled = g / (x.square() + y.square());
            [scaled * x, -(scaled * y)]
        })
    }
}
