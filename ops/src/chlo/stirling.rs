//! What the decompositions of the gamma family share: a shift, then an asymptotic series.

use crate::elementwise::Term;

/// From here on, the asymptotic series are as precise as an f64.
pub const SHIFT: u32 = 10;

/// The Bernoulli numbers B₂, B₄, …
const BERNOULLI: [f64; 9] = [
    1.0 / 6.0,
    -1.0 / 30.0,
    1.0 / 42.0,
    -1.0 / 30.0,
    5.0 / 66.0,
    -691.0 / 2730.0,
    7.0 / 6.0,
    -3617.0 / 510.0,
    43867.0 / 798.0,
];

/// The sum of `Bₙ weight(n) / xⁿ` for n = 2, 4, …, in that order.
pub fn bernoulli_series<'a>(x: Term<'a>, mut weight: impl FnMut(f64) -> Term<'a>) -> Term<'a> {
    let step = 1.0 / x.square();
    let numbers = BERNOULLI.iter().zip(1..=x.by_precision(4, 9));
    let terms: Vec<_> = numbers.map(|(&number, k)| weight(f64::from(2 * k)) * number).collect();
    terms.into_iter().rev().fold(x.constant(0.0), |sum, term| (sum + term) * step)
}

/// Whether the gamma function has a pole at `x`.
pub fn is_pole(x: Term) -> Term {
    x.le(0.0) & x.eq(x.floor())
}
