//! `count_leading_zeros`: the number of zero bits above the highest one.

use super::{Elementwise, bits};
use crate::elementwise::Integer;
use crate::prelude::*;

attributes! {
    pub struct CountLeadingZeros;
}

impl Elementwise<1> for CountLeadingZeros {
    const NAME: &'static str = "stablehlo.count_leading_zeros";
    const TYPES: TypeSet = TypeSet::INTEGER;
    const ACCURACY: Accuracy = Accuracy::Exact;

    fn integer<T: Integer>([x]: [T; 1], bits: u32) -> T {
        T::truncate((bits::pattern(x, bits).leading_zeros() - (T::BITS - bits)).into())
    }
}
