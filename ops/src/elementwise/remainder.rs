//! `remainder`: what a truncating division leaves, with the sign of the dividend.

use shlo_numerics::real;

use super::{Elementwise, backward, by_kind, elementary};
use crate::lanes::Integer;
use crate::prelude::*;

attributes! {
    pub struct Remainder;
}

impl Elementwise<2> for Remainder {
    const NAME: &'static str = "stablehlo.remainder";
    const TYPES: TypeSet = TypeSet::INTEGER.or(TypeSet::INEXACT).or(TypeSet::PER_TENSOR);
    const ACCURACY: Accuracy = Accuracy::Exact;
    const DOMAINS: [Domain; 2] = [Domain::Any, Domain::NonZero];

    fn supported(&self, op: &Signature) -> Result<()> {
        if op.tensor(0)?.element.is_complex() {
            return Err(Error::unsupported(
                "the spec does not define the remainder of complex numbers",
            ));
        }
        Ok(())
    }

    /// `x % 0` is `x`, and `MIN % -1` is 0.
    fn integer<T: Integer>([lhs, rhs]: [T; 2], _: u32) -> T {
        match lhs.checked_div(&rhs) {
            Some(quotient) => lhs - quotient * rhs,
            None if rhs.is_zero() => lhs,
            None => T::zero(),
        }
    }

    fn lanes(&self, lanes: &mut LaneBuilder, operands: [Lane; 2], _: ElementType) -> Option<Lane> {
        match operands[0].element {
            ElementType::Float(_) | ElementType::Complex(_) => {
                elementary::binary(lanes, operands, real::remainder_f32, real::remainder_f64)
            }
            _ => by_kind::<Self, 2>(lanes, operands),
        }
    }

    fn gradient(&self, b: &mut Builder, op: &Backward) -> Result<Gradients> {
        backward(b, op, |[lhs, rhs], remainder, g| [g, g * ((remainder - lhs) / rhs).round()])
    }
}
