//! `chlo.zeta`: Hurwitz's zeta function, the sum of `(q + k)^-x` over the natural numbers `k`.

use shlo_numerics::real;

use super::stirling::{SHIFT, bernoulli_series, is_pole};
use crate::elementwise::{Elementwise, Term, backward, elementary, widened_formula};
use crate::prelude::*;

attributes! {
    pub struct Zeta;
}

impl Elementwise<2> for Zeta {
    const NAME: &'static str = "chlo.zeta";
    const SYNTAX: Syntax = Syntax::ARROW;
    const TYPES: TypeSet = TypeSet::FLOAT;
    const ACCURACY: Accuracy = Accuracy::Elementary { ulps: 64.0, floor: 0.0 };
    const DOMAINS: [Domain; 2] = [Domain::Range { low: 1.5, high: 10.0 }, Domain::POSITIVE];

    fn element(&self, operands: [Word; 2], ty: ElementType, _: ElementType) -> Word {
        elementary::real(operands, ty, |[x, q]| real::zeta_f32(x, q), |[x, q]| real::zeta_f64(x, q))
    }

    fn decompose(&self, b: &mut Builder, operands: &[Var; 2]) -> Result<Option<Var>> {
        widened_formula(b, operands, |[x, q]| zeta(x, q)).map(Some)
    }

    fn gradient(&self, b: &mut Builder, op: &Backward) -> Result<Gradients> {
        if op.wanted[0] {
            return Err(Error::unsupported("chlo.zeta has no gradient rule for its exponent"));
        }
        backward(b, op, |[x, q], _, g| [x, -(g * x * (x + 1.0).apply(Self::NAME, &[q]))])
    }
}

pub(super) fn zeta<'a>(s: Term<'a>, q: Term<'a>) -> Term<'a> {
    let (is_negative, is_even) = (q.lt(0.0), (s * 0.5).floor().eq(s * 0.5));
    let start = q.unless(is_negative, q - q.floor());
    // The terms with a negative base are, up to sign, a difference of two more such sums.
    let negative = hurwitz(s, 1.0 - start) - hurwitz(s, 1.0 - q);
    let value = hurwitz(s, start) + is_negative.select(is_even.select(negative, -negative), 0.0);
    let undefined = s.lt(1.0) | (is_negative & s.ne(s.floor())) | (is_pole(q) & !is_even);
    value
        .unless(is_pole(q), f64::INFINITY)
        .unless(undefined, f64::NAN)
        .unless(s.eq(1.0), f64::INFINITY)
}

/// The Euler-Maclaurin formula, for `q > 0`.
fn hurwitz<'a>(s: Term<'a>, q: Term<'a>) -> Term<'a> {
    let base = q + f64::from(SHIFT);
    // s (s + 1) … (s + n - 2) / n!
    let mut weight = 1.0 / (s - 1.0);
    let series = bernoulli_series(base, |n| {
        weight = weight * (s + (n - 3.0)) * (s + (n - 2.0)) / (n * (n - 1.0));
        weight
    });
    let leading = base.pow(1.0 - s);
    let tail = (leading * (1.0 / (s - 1.0) + 0.5 / base + series)).unless(leading.eq(0.0), 0.0);
    (0..SHIFT).rev().fold(tail, |sum, k| sum + (q + f64::from(k)).pow(-s))
}
