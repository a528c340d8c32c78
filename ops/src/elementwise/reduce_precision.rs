//! `reduce_precision`: rounds as a narrower format without subnormals would.

use super::{Elementwise, same_baseline_type};
use crate::prelude::*;
use crate::syntax::{Piece, Types};

attributes! {
    pub struct ReducePrecision { exponent_bits: i64, mantissa_bits: i64 }
}

impl Elementwise<1> for ReducePrecision {
    const NAME: &'static str = "stablehlo.reduce_precision";
    const KIND: Kind = Kind::ReducePrecision;
    const SYNTAX: Syntax = Syntax::new(&[Piece::Operands, Piece::FloatFormat], Types::Same);
    const TYPES: TypeSet = TypeSet::FLOAT.or(TypeSet::PER_TENSOR);
    const ACCURACY: Accuracy = Accuracy::Exact;
    const CONSTRAINTS: &'static [&'static str] = &["I1", "C1", "C2", "C3"];
    const DOMAINS: [Domain; 1] = [Domain::AsResult];

    fn infer(&self, op: &Signature) -> Result<Inferred> {
        let Self { exponent_bits, mantissa_bits } = *self;
        require!(C2, exponent_bits >= 1, "exponent_bits must be at least 1, not {exponent_bits}");
        require!(C3, mantissa_bits >= 0, "mantissa_bits must be at least 0, not {mantissa_bits}");
        Ok(Inferred::new("C1", same_baseline_type::<1>(op, Self::TYPES)?).baseline())
    }

    fn element(&self, [x]: [Word; 1], ty: ElementType, _: ElementType) -> Word {
        let ElementType::Float(float) = ty else { unreachable!("TYPES has only floats") };
        let layout = Self::layout(float);
        let stored = x.convert(ty, ElementType::Float(layout)).get::<u64>()
            & u64::MAX >> (64 - 8 * layout.size());
        Word::new(self.rule(float, layout)(stored)).convert(ElementType::Float(layout), ty)
    }

    fn gradient(&self, b: &mut Builder, op: &Backward) -> Result<Gradients> {
        let attributes =
            op.forward.attributes.iter().map(|(name, value)| (&name[..], value.clone()));
        Ok(vec![Some(b.op_with(Self::NAME, &[op.cotangent()], attributes)?)])
    }
}

impl ReducePrecision {
    /// The rule works on IEEE layouts. The other types borrow that of f32.
    pub fn layout(ty: FloatType) -> FloatType {
        if ty.has_infinity() && ty != FloatType::TF32 { ty } else { FloatType::F32 }
    }

    /// The op on a value of `ty`, held in the bits of `layout`.
    pub fn rule(&self, ty: FloatType, layout: FloatType) -> impl Fn(u64) -> u64 + use<> {
        let power_of_two =
            |exponent: i32| layout.encode(f64::from_bits(((1023 + exponent) as u64) << 52));
        let (sign, infinity) = (layout.encode(-0.0), layout.encode(f64::INFINITY));
        let dropped = (i64::from(layout.mantissa_bits()) - self.mantissa_bits).max(0);
        let dropped_bits = (1u64 << dropped) - 1;
        let (smallest, too_large) = if self.exponent_bits < ty.exponent_bits().into() {
            let bias = (1 << (self.exponent_bits - 1)) - 1;
            (power_of_two(1 - bias), power_of_two(bias + 1))
        } else {
            (0, infinity)
        };
        // A format with no mantissa has no NaN.
        let keeps_nan = self.mantissa_bits > 0;
        move |x| {
            let magnitude = x & !sign;
            let is_odd = (magnitude >> dropped) & 1 & dropped_bits;
            let rounded = (magnitude + (dropped_bits >> 1) + is_odd) & !dropped_bits;
            let in_range = if rounded < smallest {
                0
            } else if rounded >= too_large {
                infinity
            } else {
                rounded
            };
            if magnitude > infinity && keeps_nan { x } else { x & sign | in_range }
        }
    }
}
