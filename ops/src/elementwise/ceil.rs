//! `ceil`: rounds up to an integer.

use super::Elementwise;
use crate::elementwise::Float;
use crate::prelude::*;

attributes! {
    pub struct Ceil;
}

impl Elementwise<1> for Ceil {
    const NAME: &'static str = "stablehlo.ceil";
    const KIND: Kind = Kind::Step;
    const TYPES: TypeSet = TypeSet::FLOAT.or(TypeSet::PER_TENSOR);
    const ACCURACY: Accuracy = Accuracy::Exact;

    fn float<T: Float>([x]: [T; 1]) -> T {
        x.ceil()
    }

    fn gradient(&self, _: &mut Builder, _: &Backward) -> Result<Gradients> {
        Ok(Vec::new())
    }
}
