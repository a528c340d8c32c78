//! `popcnt`: the number of bits that are set.

use super::{Elementwise, bits};
use crate::elementwise::Integer;
use crate::prelude::*;

attributes! {
    pub struct Popcnt;
}

impl Elementwise<1> for Popcnt {
    const NAME: &'static str = "stablehlo.popcnt";
    const TYPES: TypeSet = TypeSet::INTEGER;
    const ACCURACY: Accuracy = Accuracy::Exact;

    fn integer<T: Integer>([x]: [T; 1], bits: u32) -> T {
        T::truncate(bits::pattern(x, bits).count_ones().into())
    }
}
