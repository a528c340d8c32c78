//! `not`: logical or bitwise NOT.

use super::Elementwise;
use crate::elementwise::Integer;
use crate::prelude::*;

attributes! {
    pub struct Not;
}

impl Elementwise<1> for Not {
    const NAME: &'static str = "stablehlo.not";
    const TYPES: TypeSet = TypeSet::BOOLEAN.or(TypeSet::INTEGER);
    const ACCURACY: Accuracy = Accuracy::Exact;

    #[inline]
    fn boolean([x]: [bool; 1]) -> bool {
        !x
    }

    fn integer<T: Integer>([x]: [T; 1], _: u32) -> T {
        !x
    }
}
