//! `chlo.next_after`: the neighbour of `x` on the way to `y`.

use crate::elementwise::{Elementwise, formula};
use crate::prelude::*;
use crate::types::IntegerType;

attributes! {
    pub struct NextAfter;
}

impl Elementwise<2> for NextAfter {
    const NAME: &'static str = "chlo.next_after";
    const KIND: Kind = Kind::Representation;
    const SYNTAX: Syntax = Syntax::ARROW;
    const TYPES: TypeSet = TypeSet::FLOAT;
    const ACCURACY: Accuracy = Accuracy::Exact;

    fn element(&self, operands: [Word; 2], ty: ElementType, _: ElementType) -> Word {
        let ElementType::Float(float) = ty else { unreachable!("TYPES has only floats") };
        let [x, y] = operands.map(|word| word.decode(ty).to_f64());
        Word::new(float.encode(next_after(float, x, y)))
    }

    fn decompose(&self, b: &mut Builder, operands: &[Var; 2]) -> Result<Option<Var>> {
        formula(b, operands, |[x, y]| {
            let (float, integer) =
                (x.element(), ElementType::Integer(IntegerType::unsigned(x.element().bits())));
            let (bits, is_zero) = (x.bitcast(integer), x.eq(0.0));
            let [outward, inward] = [bits + 1.0, bits - 1.0].map(|bits| bits.bitcast(float));
            // Where zero has no sign, the pattern of -0 is NaN.
            let inward = inward.unless(inward.ne(inward), 0.0);
            let moved = (x.lt(y).eq(x.lt(0.0))).select(inward, outward);
            let smallest = bits.constant(1.0).bitcast(float);
            let moved = moved.unless(is_zero, smallest.unless(y.lt(0.0), -smallest));
            moved.unless(x.eq(y), y).unless(x.ne(x) | y.ne(y), x + y)
        })
        .map(Some)
    }
}

fn next_after(ty: FloatType, x: f64, y: f64) -> f64 {
    if x == y {
        return y;
    }
    if x.is_nan() || y.is_nan() {
        return f64::NAN;
    }
    if x.is_infinite() {
        return ty.max_finite().copysign(x);
    }
    // Just below a power of two, the spacing is half as wide.
    let step = ty.ulp(if x < y { x.next_up() } else { x.next_down() });
    let next = if x < y { x + step } else { x - step };
    if next == 0.0 { next.copysign(x) } else { next }
}
