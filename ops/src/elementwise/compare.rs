//! `compare`: elementwise comparison.

use super::{Elementwise, bits, operand_of};
use crate::prelude::*;
use crate::syntax::{Form, Piece, Types};
use std::cmp::Ordering;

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
        comparison_direction: Direction,
        compare_type: CompareType = CompareType::Unspecified,
    }
}

impl Elementwise<2> for Compare {
    const NAME: &'static str = "stablehlo.compare";
    const KIND: Kind = Kind::Comparison;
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

    fn element(&self, [lhs, rhs]: [Word; 2], ty: ElementType, _: ElementType) -> Word {
        let order = match (lhs.decode(ty), rhs.decode(ty)) {
            (Scalar::Complex(lhs), Scalar::Complex(rhs)) => {
                (lhs.re, lhs.im).partial_cmp(&(rhs.re, rhs.im))
            }
            (Scalar::Float(lhs), Scalar::Float(rhs))
                if self.compare_type != CompareType::TotalOrder =>
            {
                lhs.partial_cmp(&rhs)
            }
            _ => Some(total_order(ty, lhs, rhs)),
        };
        let holds = match self.comparison_direction {
            Direction::Eq => order.is_some_and(Ordering::is_eq),
            Direction::Ne => order.is_none_or(Ordering::is_ne),
            Direction::Ge => order.is_some_and(Ordering::is_ge),
            Direction::Gt => order.is_some_and(Ordering::is_gt),
            Direction::Le => order.is_some_and(Ordering::is_le),
            Direction::Lt => order.is_some_and(Ordering::is_lt),
        };
        Word::new(u8::from(holds))
    }
}

/// The order of two elements that are not complex. That of floats is IEEE 754's `totalOrder`.
pub fn total_order(ty: ElementType, lhs: Word, rhs: Word) -> Ordering {
    if let Some(sign) = bits::sign_bit(ty) {
        let key = |word: Word| {
            let magnitude = i128::from(word.get::<u64>() & (sign - 1));
            if word.get::<u64>() & sign == 0 { magnitude } else { -1 - magnitude }
        };
        return key(lhs).cmp(&key(rhs));
    }
    match (lhs.decode(ty), rhs.decode(ty)) {
        // These types have one NaN, which is the greatest.
        (Scalar::Float(lhs), Scalar::Float(rhs)) => {
            lhs.partial_cmp(&rhs).unwrap_or(lhs.is_nan().cmp(&rhs.is_nan()))
        }
        (lhs, rhs) => lhs.to_i128().cmp(&rhs.to_i128()),
    }
}
