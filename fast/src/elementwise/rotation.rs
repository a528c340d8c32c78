//! `(x << a) | (x >> b)`, as hashes and JAX's random bits spell a rotation, in one step.

use shlo_ops::elementwise::Elementwise;
use shlo_ops::elementwise::{shift_left::ShiftLeft, shift_right_logical::ShiftRightLogical};

use crate::prelude::*;

/// The step for `lhs | rhs`, if those are two shifts of one 32-bit value.
pub(super) fn union(lanes: &mut LaneBuilder, [lhs, rhs]: [Lane; 2]) -> Option<Lane> {
    let [x, left] = lanes.operands_of(ShiftLeft::NAME, lhs).filter(|_| lhs.element.size() == 4)?;
    let [_, right] =
        lanes.operands_of(ShiftRightLogical::NAME, rhs).filter(|&[same, _]| same == x)?;
    taken("rotation");
    Some(lanes.map([x, left, right], x.element, |[x, left, right]: [u32; 3]| {
        x.checked_shl(left).unwrap_or(0) | x.checked_shr(right).unwrap_or(0)
    }))
}
