//! `shift_right_logical`: shifts bits down, filling with zeros.

use super::{Elementwise, bits};
use crate::elementwise::Integer;
use crate::prelude::*;

attributes! {
    pub struct ShiftRightLogical;
}

impl Elementwise<2> for ShiftRightLogical {
    const NAME: &'static str = "stablehlo.shift_right_logical";
    const KIND: Kind = Kind::Shift;
    const TYPES: TypeSet = TypeSet::INTEGER;
    const ACCURACY: Accuracy = Accuracy::Exact;

    fn integer<T: Integer>([lhs, rhs]: [T; 2], bits: u32) -> T {
        let lhs = bits::pattern(lhs, bits);
        bits::shift_amount(rhs, bits).map_or(T::zero(), |amount| lhs.unsigned_shr(amount))
    }

    fn domain(op: &Signature, operand: usize) -> Domain {
        bits::shift_domain(op, operand)
    }
}
