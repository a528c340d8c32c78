//! `power`: elementwise exponentiation.

use shlo_numerics::{complex, real};

use super::{Elementwise, backward, by_kind, elementary};
use crate::elementwise::Integer;
use crate::prelude::*;

attributes! {
    pub struct Power;
}

impl Elementwise<2> for Power {
    const NAME: &'static str = "stablehlo.power";
    const KIND: Kind = Kind::Power;
    const TYPES: TypeSet = TypeSet::INTEGER.or(TypeSet::INEXACT).or(TypeSet::PER_TENSOR);
    const ACCURACY: Accuracy = Accuracy::Elementary { ulps: 16.0, floor: 0.0 };

    /// Wraps on overflow. A power that is not an integer is 0.
    fn integer<T: Integer>([lhs, rhs]: [T; 2], _: u32) -> T {
        let is_unit = lhs == T::one() || (T::SIGNED && lhs == !T::zero());
        if rhs < T::zero() && !is_unit {
            return T::zero();
        }
        let (mut power, mut square, mut exponent): (T, T, u64) = (T::one(), lhs, rhs.as_());
        while exponent != 0 {
            if exponent & 1 == 1 {
                power = power.wrapping_mul(&square);
            }
            (square, exponent) = (square.wrapping_mul(&square), exponent >> 1);
        }
        power
    }

    fn element(&self, operands: [Word; 2], ty: ElementType, _: ElementType) -> Word {
        match ty {
            ElementType::Float(_) => elementary::real(
                operands,
                ty,
                |[x, y]| real::pow_f32(x, y),
                |[x, y]| real::pow_f64(x, y),
            ),
            ElementType::Complex(_) => {
                elementary::complex(operands, ty, &|[z, w]| complex::pow(z, w))
            }
            _ => by_kind::<Self, 2>(operands, ty),
        }
    }

    fn domain(op: &Signature, operand: usize) -> Domain {
        let is_integer = op.tensor(0).is_ok_and(|base| base.element.is_integer());
        let whole_exponent = || {
            op.splat(1)
                .zip(op.tensor(1).ok())
                .is_some_and(|(word, ty)| word.decode(ty.element).to_f64().fract() == 0.0)
        };
        match operand {
            0 if !is_integer && !whole_exponent() => Domain::POSITIVE,
            1 if is_integer => Domain::Range { low: 0.0, high: 5.0 },
            _ => Domain::Any,
        }
    }

    fn gradient(&self, b: &mut Builder, op: &Backward) -> Result<Gradients> {
        backward(b, op, |[base, exponent], power, g| {
            let by_base = (exponent * base.pow(exponent - 1.0)).unless(exponent.eq(0.0), 0.0);
            [g * by_base, g * power * base.unless(base.eq(0.0), 1.0).log()]
        })
    }
}
