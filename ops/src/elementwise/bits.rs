//! What the ops that work on an element's bits share.

use crate::elementwise::Integer;
use crate::prelude::*;

/// The `bits` low bits of `x`: its pattern, without the extension of its sign.
#[inline(always)]
pub fn pattern<T: Integer>(x: T, bits: u32) -> T {
    x & (!T::zero()).unsigned_shr(T::BITS - bits)
}

/// A shift's amount, read as unsigned, if it is less than the width.
#[inline(always)]
pub fn shift_amount<T: Integer>(amount: T, bits: u32) -> Option<u32> {
    let low: u64 = amount.as_();
    (amount >= T::zero() && amount < T::truncate(bits.into())).then_some(low as u32)
}

/// The domain of a shift's operand.
pub fn shift_domain(op: &Signature, operand: usize) -> Domain {
    match op.tensor(operand) {
        Ok(amount) if operand == 1 => {
            Domain::Range { low: 0.0, high: f64::from(amount.element.bits() - 1) }
        }
        _ => Domain::Any,
    }
}

/// Where a float's sign is stored, if it is a bit that any value can have either way.
pub fn sign_bit(element: ElementType) -> Option<u64> {
    match element {
        ElementType::Float(FloatType::TF32) => Some(1 << 31),
        ElementType::Float(float) if float.has_negative_zero() => Some(1 << (float.bits() - 1)),
        _ => None,
    }
}
