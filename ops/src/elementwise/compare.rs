//! `compare`: elementwise comparison.

use bytemuck::Pod;
use num_complex::Complex;

use super::{Elementwise, bits, operand_of};
use crate::lanes::Float;
use crate::prelude::*;
use crate::syntax::{Form, Piece, Types};
use crate::types::IntegerType;
use crate::with_integer;

enumeration! {
    pub enum Direction as "comparison_direction" { Eq = "EQ", Ne = "NE", Ge = "GE", Gt = "GT", Le = "LE", Lt = "LT" }
}

enumeration! {
    pub enum CompareType as "comparison_type" {
        Unspecified = "NOTYPE",
        Float = "FLOAT",
        TotalOrder = "TOTALORDER",
        Signed = "SIGNED",
        Unsigned = "UNSIGNED",
    }
}

attributes! {
    pub struct Compare {
        pub comparison_direction: Direction,
        pub compare_type: CompareType = CompareType::Unspecified,
    }
}

impl Elementwise<2> for Compare {
    const NAME: &'static str = "stablehlo.compare";
    const SYNTAX: Syntax = Syntax::new(
        &[
            Piece::Bare("comparison_direction", Form::Enum("stablehlo.comparison_direction")),
            Piece::Operand,
            Piece::Operand,
            Piece::Optional(&Piece::Bare("compare_type", Form::Enum("stablehlo.comparison_type"))),
        ],
        Types::Function,
    );
    const TYPES: TypeSet = TypeSet::PLAIN_OR_PER_TENSOR;
    const CONSTRAINTS: &'static [&'static str] = &["I1", "I2", "C1", "C2", "C3"];
    const ACCURACY: Accuracy = Accuracy::Exact;

    fn infer(&self, op: &Signature) -> Result<Inferred> {
        let [lhs, rhs] = op.tensors()?;
        operand_of("I1", lhs, Self::TYPES)?;
        operand_of("I2", rhs, Self::TYPES)?;
        require!(
            C1,
            lhs.element.same_baseline(rhs.element),
            "the operands must have one element type, but are {lhs} and {rhs}"
        );
        let shape = lhs.shape.meet(&rhs.shape).ok_or_else(|| {
            Error::constraint(
                "C2",
                format!("the operands must have one shape, but are {lhs} and {rhs}"),
            )
        })?;
        let usual = match lhs.element {
            ElementType::Integer(integer) if integer.is_signed() => CompareType::Signed,
            ElementType::Integer(_) | ElementType::Bool => CompareType::Unsigned,
            _ => CompareType::Float,
        };
        // Upstream's tests also ask for the total order of integers, which is their usual one.
        let fits = match self.compare_type {
            CompareType::Unspecified => true,
            CompareType::TotalOrder => !lhs.element.is_complex(),
            other => other == usual,
        };
        require!(
            C3,
            fits,
            "compare_type must be {usual} for {}, not {}",
            lhs.element,
            self.compare_type
        );
        Ok(Inferred::new("C2", TensorType::new(shape, ElementType::Bool)))
    }

    fn lanes(&self, lanes: &mut LaneBuilder, operands: [Lane; 2], _: ElementType) -> Option<Lane> {
        let operands = operands.map(|operand| match operand.element {
            ElementType::Float(_) if self.compare_type == CompareType::TotalOrder => {
                total_order_key(lanes, operand)
            }
            _ => lanes.widen(operand),
        });
        Some(match operands[0].element {
            ElementType::Bool => self.ordered::<u8>(lanes, operands),
            ElementType::F32 => self.ordered::<f32>(lanes, operands),
            ElementType::F64 => self.ordered::<f64>(lanes, operands),
            ElementType::C64 => self.lexicographic::<f32>(lanes, operands),
            ElementType::C128 => self.lexicographic::<f64>(lanes, operands),
            ElementType::Integer(integer) => {
                with_integer!(integer, T => self.ordered::<T>(lanes, operands))
            }
            _ => return None,
        })
    }
}

impl Compare {
    fn ordered<T: Pod + PartialOrd>(&self, lanes: &mut LaneBuilder, [lhs, rhs]: [Lane; 2]) -> Lane {
        let (less, at_most) = (|[a, b]: [T; 2]| u8::from(a < b), |[a, b]: [T; 2]| u8::from(a <= b));
        let result = ElementType::Bool;
        match self.comparison_direction {
            Direction::Eq => lanes.map([lhs, rhs], result, |[a, b]: [T; 2]| u8::from(a == b)),
            Direction::Ne => lanes.map([lhs, rhs], result, |[a, b]: [T; 2]| u8::from(a != b)),
            Direction::Lt => lanes.map([lhs, rhs], result, less),
            Direction::Gt => lanes.map([rhs, lhs], result, less),
            Direction::Le => lanes.map([lhs, rhs], result, at_most),
            Direction::Ge => lanes.map([rhs, lhs], result, at_most),
        }
    }

    fn lexicographic<T: Float>(&self, lanes: &mut LaneBuilder, operands: [Lane; 2]) -> Lane {
        let direction = self.comparison_direction;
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
}

/// An unsigned integer that sorts as IEEE's `totalOrder` sorts the float.
fn total_order_key(lanes: &mut LaneBuilder, x: Lane) -> Lane {
    let Some(sign) = bits::sign_bit(x.element) else {
        let wide = lanes.widen(x);
        return total_order_key(lanes, wide);
    };
    let key =
        bits::map_bits(lanes, x, move |x| if x & sign == 0 { x | sign } else { !x & (sign - 1) });
    key.reinterpreted(ElementType::Integer(IntegerType::unsigned(8 * x.element.size() as u32)))
}
