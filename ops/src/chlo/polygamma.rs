//! `chlo.polygamma`: the `n`th derivative of `digamma`.

use shlo_numerics::real;

use super::digamma::digamma;
use super::lgamma::lgamma;
use super::zeta::zeta;
use crate::elementwise::{Elementwise, backward, elementary, widened_formula};
use crate::prelude::*;

attributes! {
    pub struct Polygamma;
}

impl Elementwise<2> for Polygamma {
    const NAME: &'static str = "chlo.polygamma";
    const SYNTAX: Syntax = Syntax::ARROW;
    const TYPES: TypeSet = TypeSet::FLOAT;
    const ACCURACY: Accuracy = Accuracy::Elementary { ulps: 64.0, floor: 1.0 };
    const DOMAINS: [Domain; 2] = [Domain::Range { low: 1.0, high: 1.0 }, Domain::POSITIVE];

    fn element(&self, operands: [Word; 2], ty: ElementType, _: ElementType) -> Word {
        elementary::real(
            operands,
            ty,
            |[n, x]| real::polygamma_f32(n, x),
            |[n, x]| real::polygamma_f64(n, x),
        )
    }

    fn decompose(&self, b: &mut Builder, operands: &[Var; 2]) -> Result<Option<Var>> {
        widened_formula(b, operands, |[n, x]| {
            let magnitude = lgamma(n + 1.0).exp().round() * zeta(n + 1.0, x);
            let value = magnitude.unless((n * 0.5).floor().eq(n * 0.5), -magnitude);
            value.unless(n.eq(0.0), digamma(x)).unless(n.lt(0.0) | n.ne(n.floor()), f64::NAN)
        })
        .map(Some)
    }

    fn gradient(&self, b: &mut Builder, op: &Backward) -> Result<Gradients> {
        if op.wanted[0] {
            return Err(Error::unsupported("chlo.polygamma has no gradient rule for its order"));
        }
        backward(b, op, |[n, x], _, g| [n, g * (n + 1.0).apply(Self::NAME, &[x])])
    }
}
