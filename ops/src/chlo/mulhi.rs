//! `chlo.mulhi`: the high half of a product of integers.

use crate::elementwise::Integer;
use crate::elementwise::{Elementwise, Term, formula};
use crate::prelude::*;
use crate::types::IntegerType;

attributes! {
    pub struct Mulhi;
}

impl Elementwise<2> for Mulhi {
    const NAME: &'static str = "chlo.mulhi";
    const SYNTAX: Syntax = Syntax::ARROW;
    const TYPES: TypeSet = TypeSet::INTEGER;
    const ACCURACY: Accuracy = Accuracy::Exact;

    fn integer<T: Integer>([lhs, rhs]: [T; 2], bits: u32) -> T {
        let [lhs, rhs] = [lhs, rhs].map(|x| x.to_i128().unwrap_or_default());
        T::truncate((lhs.wrapping_mul(rhs) >> bits) as u64)
    }

    fn decompose(&self, b: &mut Builder, operands: &[Var; 2]) -> Result<Option<Var>> {
        formula(b, operands, |[lhs, rhs]| mulhi(lhs, rhs)).map(Some)
    }
}

fn mulhi<'a>(lhs: Term<'a>, rhs: Term<'a>) -> Term<'a> {
    let element = lhs.element();
    let high = |x: Term<'a>, bits: u32| x.apply("shift_right_logical", &[x.constant(bits.into())]);
    if let ElementType::Integer(integer @ IntegerType { bits: ..=32, .. }) = element {
        let double = ElementType::Integer(IntegerType { bits: 2 * integer.bits, ..integer });
        return high(lhs.convert(double) * rhs.convert(double), integer.bits).convert(element);
    }
    // No type is twice as wide: multiply the halves, as unsigned numbers.
    let low = |x: Term<'a>| x & f64::from(u32::MAX);
    let first = high(lhs, 32) * low(rhs) + high(low(lhs) * low(rhs), 32);
    let second = low(lhs) * high(rhs, 32) + low(first);
    let unsigned = high(lhs, 32) * high(rhs, 32) + high(first, 32) + high(second, 32);
    unsigned - lhs.lt(0.0).select(rhs, 0.0) - rhs.lt(0.0).select(lhs, 0.0)
}
