//! `real`: the real part.

use num_complex::{Complex32, Complex64};

use super::{Elementwise, backward, same_baseline_type};
use crate::prelude::*;

attributes! {
    pub struct Real;
}

impl Elementwise<1> for Real {
    const NAME: &'static str = "stablehlo.real";
    const TYPES: TypeSet = TypeSet::INEXACT;
    const ACCURACY: Accuracy = Accuracy::Exact;
    const CONSTRAINTS: &'static [&'static str] = &["I1", "C1", "C2"];

    fn infer(&self, op: &Signature) -> Result<Inferred> {
        let operand = same_baseline_type::<1>(op, Self::TYPES)?;
        Ok(Inferred::tensor(("C1", operand.shape.clone()), ("C2", operand.element.real())))
    }

    fn lanes(&self, lanes: &mut LaneBuilder, [x]: [Lane; 1], result: ElementType) -> Option<Lane> {
        Some(match x.element {
            ElementType::C64 => lanes.map([x], result, |[z]: [Complex32; 1]| z.re),
            ElementType::C128 => lanes.map([x], result, |[z]: [Complex64; 1]| z.re),
            _ => x,
        })
    }

    fn gradient(&self, b: &mut Builder, op: &Backward) -> Result<Gradients> {
        backward(b, op, |[x], _, g| {
            [if x.element().is_complex() { g.convert(x.element()) } else { g }]
        })
    }
}
