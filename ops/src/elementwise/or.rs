//! `or`: logical or bitwise OR.

use super::Elementwise;
use crate::elementwise::Integer;
use crate::prelude::*;

attributes! {
    pub struct Or;
}

impl Elementwise<2> for Or {
    const NAME: &'static str = "stablehlo.or";
    const TYPES: TypeSet = TypeSet::BOOLEAN.or(TypeSet::INTEGER);
    const ACCURACY: Accuracy = Accuracy::Exact;

    #[inline]
    fn boolean([lhs, rhs]: [bool; 2]) -> bool {
        lhs | rhs
    }

    fn integer<T: Integer>([lhs, rhs]: [T; 2], _: u32) -> T {
        lhs | rhs
    }
}
