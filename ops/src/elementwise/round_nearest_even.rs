//! `round_nearest_even`: rounds to the nearest integer, and a tie to the even one.

use super::Elementwise;
use crate::elementwise::Float;
use crate::prelude::*;

attributes! {
    pub struct RoundNearestEven;
}

impl Elementwise<1> for RoundNearestEven {
    const NAME: &'static str = "stablehlo.round_nearest_even";
    const KIND: Kind = Kind::Step;
    const TYPES: TypeSet = TypeSet::FLOAT.or(TypeSet::PER_TENSOR);
    const ACCURACY: Accuracy = Accuracy::Exact;

    fn float<T: Float>([x]: [T; 1]) -> T {
        x.round_ties_even()
    }

    fn gradient(&self, _: &mut Builder, _: &Backward) -> Result<Gradients> {
        Ok(Vec::new())
    }
}
