//! The steps of the ops that give or take booleans.

use bytemuck::Pod;
use num_complex::Complex;
use shlo_ops::chlo::is_inf::IsInf;
use shlo_ops::chlo::is_neg_inf::IsNegInf;
use shlo_ops::chlo::is_pos_inf::IsPosInf;
use shlo_ops::elementwise::compare::Compare;
use shlo_ops::elementwise::compare::{CompareType, Direction};
use shlo_ops::elementwise::is_finite::IsFinite;
use shlo_ops::elementwise::select::Select;
use shlo_ops::elementwise::{Float, bits};
use shlo_ops::types::IntegerType;

use super::{Lanes, map_bits};
use crate::lanes::with_integer;
use crate::prelude::*;

impl Lanes<2> for Compare {
    fn lanes(&self, lanes: &mut LaneBuilder, operands: [Lane; 2], _: ElementType) -> Option<Lane> {
        let operands = operands.map(|operand| match operand.element {
            ElementType::Float(_) if self.compare_type == CompareType::TotalOrder => {
                total_order_key(lanes, operand)
            }
            _ => lanes.widen(operand),
        });
        Some(match operands[0].element {
            ElementType::Bool => ordered::<u8>(self.comparison_direction, lanes, operands),
            ElementType::F32 => ordered::<f32>(self.comparison_direction, lanes, operands),
            ElementType::F64 => ordered::<f64>(self.comparison_direction, lanes, operands),
            ElementType::C64 => lexicographic::<f32>(self.comparison_direction, lanes, operands),
            ElementType::C128 => lexicographic::<f64>(self.comparison_direction, lanes, operands),
            ElementType::Integer(integer) => {
                with_integer!(integer, T => ordered::<T>(self.comparison_direction, lanes, operands))
            }
            _ => return None,
        })
    }
}

impl Lanes<1> for IsFinite {
    fn lanes(&self, lanes: &mut LaneBuilder, [x]: [Lane; 1], _: ElementType) -> Option<Lane> {
        Some(test(lanes, x, f64::is_finite))
    }
}

impl Lanes<3> for Select {
    fn lanes(
        &self,
        lanes: &mut LaneBuilder,
        [pred, on_true, on_false]: [Lane; 3],
        _: ElementType,
    ) -> Option<Lane> {
        Some(lanes.select(pred, on_true, on_false))
    }
}

impl Lanes<1> for IsInf {
    fn lanes(&self, lanes: &mut LaneBuilder, [x]: [Lane; 1], _: ElementType) -> Option<Lane> {
        Some(test(lanes, x, f64::is_infinite))
    }
}

impl Lanes<1> for IsNegInf {
    fn lanes(&self, lanes: &mut LaneBuilder, [x]: [Lane; 1], _: ElementType) -> Option<Lane> {
        Some(test(lanes, x, |x| x == f64::NEG_INFINITY))
    }
}

impl Lanes<1> for IsPosInf {
    fn lanes(&self, lanes: &mut LaneBuilder, [x]: [Lane; 1], _: ElementType) -> Option<Lane> {
        Some(test(lanes, x, |x| x == f64::INFINITY))
    }
}

fn ordered<T: Pod + PartialOrd>(
    direction: Direction,
    lanes: &mut LaneBuilder,
    [lhs, rhs]: [Lane; 2],
) -> Lane {
    let (less, at_most) = (|[a, b]: [T; 2]| u8::from(a < b), |[a, b]: [T; 2]| u8::from(a <= b));
    let result = ElementType::Bool;
    match direction {
        Direction::Eq => lanes.map([lhs, rhs], result, |[a, b]: [T; 2]| u8::from(a == b)),
        Direction::Ne => lanes.map([lhs, rhs], result, |[a, b]: [T; 2]| u8::from(a != b)),
        Direction::Lt => lanes.map([lhs, rhs], result, less),
        Direction::Gt => lanes.map([rhs, lhs], result, less),
        Direction::Le => lanes.map([lhs, rhs], result, at_most),
        Direction::Ge => lanes.map([rhs, lhs], result, at_most),
    }
}

fn lexicographic<T: Float>(
    direction: Direction,
    lanes: &mut LaneBuilder,
    operands: [Lane; 2],
) -> Lane {
    lanes.map(operands, ElementType::Bool, move |operands: [Complex<T>; 2]| {
        let [lhs, rhs] = operands.map(|z| (z.re, z.im));
        u8::from(match direction {
            Direction::Eq => lhs == rhs,
            Direction::Ne => lhs != rhs,
            Direction::Lt => lhs < rhs,
            Direction::Gt => lhs > rhs,
            Direction::Le => lhs <= rhs,
            Direction::Ge => lhs >= rhs,
        })
    })
}

/// An unsigned integer that sorts as IEEE's `totalOrder` sorts the float.
fn total_order_key(lanes: &mut LaneBuilder, x: Lane) -> Lane {
    let Some(sign) = bits::sign_bit(x.element) else {
        let wide = lanes.widen(x);
        return total_order_key(lanes, wide);
    };
    let key = map_bits(lanes, x, move |x| if x & sign == 0 { x | sign } else { !x & (sign - 1) });
    key.reinterpreted(ElementType::Integer(IntegerType::unsigned(8 * x.element.size() as u32)))
}

/// The step that asks `predicate` of a float of any type.
fn test(
    lanes: &mut LaneBuilder,
    x: Lane,
    predicate: impl Fn(f64) -> bool + Send + Sync + 'static,
) -> Lane {
    let x = lanes.widen(x);
    if x.element == ElementType::F64 {
        lanes.map([x], ElementType::Bool, move |[x]: [f64; 1]| u8::from(predicate(x)))
    } else {
        lanes.map([x], ElementType::Bool, move |[x]: [f32; 1]| u8::from(predicate(x.into())))
    }
}
