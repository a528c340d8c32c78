//! `remainder`: what a truncating division leaves, with the sign of the dividend.

use shlo_numerics::real;

use super::{Elementwise, backward, by_kind, elementary};
use crate::elementwise::Integer;
use crate::prelude::*;

attributes! {
    pub struct Remainder;
}

impl Elementwise<2> for Remainder {
    const NAME: &'static str = "stablehlo.remainder";
    const KIND: Kind = Kind::Remainder;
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

    fn element(&self, operands: [Word; 2], ty: ElementType, _: ElementType) -> Word {
        if ty.is_float() {
            elementary::real(
                operands,
                ty,
                |[x, y]| real::remainder_f32(x, y),
                |[x, y]| real::remainder_f64(x, y),
            )
        } else {
            by_kind::<Self, 2>(operands, ty)
        }
    }

    fn gradient(&self, b: &mut Builder, op: &Backward) -> Result<Gradients> {
        backward(b, op, |[lhs, rhs], remainder, g| [g, g * ((remainder - lhs) / rhs).round()])
    }
}
