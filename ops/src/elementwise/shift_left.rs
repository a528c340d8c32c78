//! `shift_left`: shifts bits up. By the width or more, or a negative amount, it gives 0.

use super::{Elementwise, bits};
use crate::elementwise::Integer;
use crate::prelude::*;

attributes! {
    pub struct ShiftLeft;
}

impl Elementwise<2> for ShiftLeft {
    const NAME: &'static str = "stablehlo.shift_left";
    const KIND: Kind = Kind::Shift;
    const TYPES: TypeSet = TypeSet::INTEGER;
    const ACCURACY: Accuracy = Accuracy::Exact;

    fn integer<T: Integer>([lhs, rhs]: [T; 2], bits: u32) -> T {
        bits::shift_amount(rhs, bits).map_or(T::zero(), |amount| lhs.unsigned_shl(amount))
    }

    fn domain(op: &Signature, operand: usize) -> Domain {
        bits::shift_domain(op, operand)
    }
}
