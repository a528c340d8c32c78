//! `1 / (1 + exp(-x))`, as JAX spells its sigmoid, in one step that has the bits of the four ops.

use shlo_kernels::math;
use shlo_numerics::real;

use crate::prelude::*;
use shlo_ops::elementwise::add::Add;
use shlo_ops::elementwise::exponential::Exponential;
use shlo_ops::elementwise::negate::Negate;
use shlo_ops::elementwise::{Elementary, Elementwise};

/// The step for `lhs / rhs`, if that is a sigmoid in f32.
pub(super) fn quotient(lanes: &mut LaneBuilder, [lhs, rhs]: [Lane; 2]) -> Option<Lane> {
    let is_one = |lane: Lane| {
        lane.element == ElementType::F32
            && lanes.constant_value(lane).is_some_and(|word| word.get::<f32>() == 1.0)
    };
    let [a, b] = lanes.operands_of(Add::NAME, rhs).filter(|_| is_one(lhs))?;
    let exponential = if is_one(a) { b } else { is_one(b).then_some(a)? };
    let [negated] = lanes.operands_of(Exponential::NAME, exponential)?;
    let [x] = lanes.operands_of(Negate::NAME, negated)?;
    taken("sigmoid");
    Some(lanes.map_vectorized(x, x.element, real::sigmoid_f32, math::sigmoid_f32))
}
