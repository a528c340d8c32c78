//! `round_nearest_afz`: rounds to the nearest integer, and a tie away from zero.

use super::Elementwise;
use crate::elementwise::Float;
use crate::prelude::*;

attributes! {
    pub struct RoundNearestAfz;
}

impl Elementwise<1> for RoundNearestAfz {
    const NAME: &'static str = "stablehlo.round_nearest_afz";
    const KIND: Kind = Kind::Step;
    const TYPES: TypeSet = TypeSet::FLOAT.or(TypeSet::PER_TENSOR);
    const ACCURACY: Accuracy = Accuracy::Exact;

    fn float<T: Float>([x]: [T; 1]) -> T {
        x.round()
    }

    fn gradient(&self, _: &mut Builder, _: &Backward) -> Result<Gradients> {
        Ok(Vec::new())
    }
}
