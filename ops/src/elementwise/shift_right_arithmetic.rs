//! `shift_right_arithmetic`: shifts bits down, filling with the top one, even if unsigned.

use super::{Elementwise, bits};
use crate::elementwise::Integer;
use crate::prelude::*;

attributes! {
    pub struct ShiftRightArithmetic;
}

impl Elementwise<2> for ShiftRightArithmetic {
    const NAME: &'static str = "stablehlo.shift_right_arithmetic";
    const KIND: Kind = Kind::Shift;
    const TYPES: TypeSet = TypeSet::INTEGER;
    const ACCURACY: Accuracy = Accuracy::Exact;

    fn integer<T: Integer>([lhs, rhs]: [T; 2], bits: u32) -> T {
        let (spare, amount) = (T::BITS - bits, bits::shift_amount(rhs, bits).unwrap_or(bits - 1));
        lhs.unsigned_shl(spare).signed_shr(spare + amount)
    }

    fn domain(op: &Signature, operand: usize) -> Domain {
        bits::shift_domain(op, operand)
    }
}
