//! Quotients and remainders of 32-bit integers. Vectors divide only floats, and an f64 is exact enough.

use crate::prelude::*;

/// `None` for any other type.
pub(super) fn quotient(lanes: &mut LaneBuilder, operands: [Lane; 2]) -> Option<Lane> {
    match operands[0].element {
        ty @ ElementType::I32 => {
            Some(lanes.map(operands, ty, |x: [i32; 2]| truncated(x.map(f64::from))))
        }
        ty @ ElementType::U32 => {
            Some(lanes.map(operands, ty, |x: [u32; 2]| truncated(x.map(f64::from))))
        }
        _ => None,
    }
}

/// `None` for any other type.
pub(super) fn remainder(lanes: &mut LaneBuilder, [lhs, rhs]: [Lane; 2]) -> Option<Lane> {
    let operands = [lhs, rhs, quotient(lanes, [lhs, rhs])?];
    Some(lanes.map(operands, lhs.element, |[lhs, rhs, quotient]: [u32; 3]| {
        lhs.wrapping_sub(quotient.wrapping_mul(rhs))
    }))
}

/// The low bits of the quotient; all ones for a divisor of zero.
#[inline(always)]
fn truncated([lhs, rhs]: [f64; 2]) -> u32 {
    // Adding this leaves a small integer in the low bits of the sum.
    const ROUNDER: f64 = 1.5 / f64::EPSILON;
    let quotient = if rhs == 0.0 { -1.0 } else { (lhs / rhs).trunc() };
    (quotient + ROUNDER).to_bits() as u32
}
