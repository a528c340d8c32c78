//! `floor`: rounds down to an integer.

use super::Elementwise;
use crate::elementwise::Float;
use crate::prelude::*;

attributes! {
    pub struct Floor;
}

impl Elementwise<1> for Floor {
    const NAME: &'static str = "stablehlo.floor";
    const KIND: Kind = Kind::Step;
    const TYPES: TypeSet = TypeSet::FLOAT.or(TypeSet::PER_TENSOR);
    const ACCURACY: Accuracy = Accuracy::Exact;

    fn float<T: Float>([x]: [T; 1]) -> T {
        x.floor()
    }

    fn gradient(&self, _: &mut Builder, _: &Backward) -> Result<Gradients> {
        Ok(Vec::new())
    }
}
