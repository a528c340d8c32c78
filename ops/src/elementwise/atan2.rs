//! `atan2`: the angle of the point `(rhs, lhs)`.

use shlo_numerics::{complex, real};

use super::{Elementwise, backward, elementary};
use crate::prelude::*;

attributes! {
    pub struct Atan2;
}

impl Elementwise<2> for Atan2 {
    const NAME: &'static str = "stablehlo.atan2";
    const KIND: Kind = Kind::Step;
    const TYPES: TypeSet = TypeSet::INEXACT.or(TypeSet::PER_TENSOR);
    const ACCURACY: Accuracy = Accuracy::Elementary { ulps: 8.0, floor: 0.0 };

    fn element(&self, operands: [Word; 2], ty: ElementType, _: ElementType) -> Word {
        if ty.is_complex() {
            elementary::complex(operands, ty, &|[y, x]| complex::atan2(y, x))
        } else {
            elementary::real(
                operands,
                ty,
                |[y, x]| real::atan2_f32(y, x),
                |[y, x]| real::atan2_f64(y, x),
            )
        }
    }

    fn gradient(&self, b: &mut Builder, op: &Backward) -> Result<Gradients> {
        backward(b, op, |[y, x], _, g| {
            let scaled = g / (x.square() + y.square());
            [scaled * x, -(scaled * y)]
        })
    }
}
