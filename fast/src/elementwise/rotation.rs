//! `(x << a) | (x >> b)`, as hashes and JAX's random bits spell a rotation, in one step.

use shlo_ops::elementwise::Elementwise;
use shlo_ops::elementwise::{
    or::Or, shift_left::ShiftLeft, shift_right_logical::ShiftRightLogical,
};

use crate::prelude::*;

/// The step for `lhs | rhs`, if those are two shifts of one 32-bit value.
pub(super) fn union(lanes: &mut LaneBuilder, operands: [Lane; 2]) -> Option<Lane> {
    let [x, left, right] = shifts(lanes, operands)?;
    taken("rotation");
    Some(lanes.map([x, left, right], x.element, |[x, left, right]: [u32; 3]| {
        x.checked_shl(left).unwrap_or(0) | x.checked_shr(right).unwrap_or(0)
    }))
}

/// The step for `lhs ^ rhs`, if one of them is a rotation by a constant.
pub(super) fn difference(lanes: &mut LaneBuilder, [lhs, rhs]: [Lane; 2]) -> Option<Lane> {
    let rotation = |lane: Lane| {
        let [x, left, right] = shifts(lanes, lanes.operands_of(Or::NAME, lane)?)?;
        let [left, right] =
            [lanes.constant_value(left)?, lanes.constant_value(right)?].map(|it| it.get::<u32>());
        ((1..32).contains(&left) && right == 32 - left).then_some((x, left))
    };
    let ((x, left), other) =
        rotation(lhs).zip(Some(rhs)).or_else(|| rotation(rhs).zip(Some(lhs)))?;
    taken("rotation.xor");
    Some(
        lanes.map([x, other], lhs.element, move |[x, other]: [u32; 2]| x.rotate_left(left) ^ other),
    )
}

/// `x`, `a` and `b`.
fn shifts(lanes: &LaneBuilder, [lhs, rhs]: [Lane; 2]) -> Option<[Lane; 3]> {
    let [x, left] = lanes.operands_of(ShiftLeft::NAME, lhs).filter(|_| lhs.element.size() == 4)?;
    let [_, right] =
        lanes.operands_of(ShiftRightLogical::NAME, rhs).filter(|&[same, _]| same == x)?;
    Some([x, left, right])
}
