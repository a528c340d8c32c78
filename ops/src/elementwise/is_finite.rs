//! `is_finite`: whether an element is neither infinite nor NaN.

use super::{Elementwise, same_baseline_type};
use crate::prelude::*;

attributes! {
    pub struct IsFinite;
}

impl Elementwise<1> for IsFinite {
    const NAME: &'static str = "stablehlo.is_finite";
    const SYNTAX: Syntax = Syntax::FUNCTIONAL;
    const TYPES: TypeSet = TypeSet::FLOAT.or(TypeSet::PER_TENSOR);
    const ACCURACY: Accuracy = Accuracy::Exact;

    fn infer(&self, op: &Signature) -> Result<Inferred> {
        let operand = same_baseline_type::<1>(op, Self::TYPES)?;
        Ok(Inferred::new("C1", operand.with_element(ElementType::Bool)))
    }

    fn lanes(&self, lanes: &mut LaneBuilder, [x]: [Lane; 1], _: ElementType) -> Option<Lane> {
        Some(test(lanes, x, f64::is_finite))
    }
}

/// The step that asks `predicate` of a float of any type.
pub fn test(
    lanes: &mut LaneBuilder,
    x: Lane,
    predicate: impl Fn(f64) -> bool + Send + Sync + 'static,
) -> Lane {
    let x = lanes.widen(x);
    if x.element == ElementType::F64 {
        lanes.map([x], ElementType::Bool, move |[x]: [f64; 1]| u8::from(predicate(x)))
    } else {
        lanes.map([x], ElementType::Bool, move |[x]: [f32; 1]| u8::from(predicate(x.into())))
    }
}
