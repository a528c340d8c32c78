//! The logarithm of the gamma function and its derivative, by Stirling's series.

use super::zeta::hurwitz;
use crate::wide::Wide;

/// From here on, the asymptotic series are as precise as [`Wide`].
pub(super) const ASYMPTOTIC: f64 = 20.0;

/// This close to a zero, the series cancel too much and the slope gives the value instead.
const NEAR_ZERO: f64 = 1e-10;

const LN_SQRT_2_PI: Wide = Wide::sum(0.9189385332046728, -3.8782941580672414e-17);
const DIGAMMA_ZERO: Wide = Wide::sum(1.4616321449683622, 9.549995429965697e-17);

/// The Bernoulli numbers B₂, B₄, …, as fractions.
const BERNOULLI: [(f64, f64); 15] = [
    (1.0, 6.0),
    (-1.0, 30.0),
    (1.0, 42.0),
    (-1.0, 30.0),
    (5.0, 66.0),
    (-691.0, 2730.0),
    (7.0, 6.0),
    (-3617.0, 510.0),
    (43867.0, 798.0),
    (-174611.0, 330.0),
    (854513.0, 138.0),
    (-236364091.0, 2730.0),
    (8553103.0, 6.0),
    (-23749461029.0, 870.0),
    (8615841276005.0, 14322.0),
];

/// The sum of `Bₙ weight(n) / xⁿ` for n = 2, 4, …, in that order.
pub(super) fn bernoulli_series(x: Wide, mut weight: impl FnMut(f64) -> Wide) -> Wide {
    let step = x.square().recip();
    let (mut sum, mut power, mut n) = (Wide::ZERO, step, 2.0);
    for (numerator, denominator) in BERNOULLI {
        sum = sum + weight(n) * numerator / denominator * power;
        (power, n) = (power * step, n + 2.0);
    }
    sum
}

/// Whether the gamma function has a pole at `x`.
pub(super) fn is_pole(x: f64) -> bool {
    x <= 0.0 && x == x.floor()
}

pub(super) fn lgamma(x: f64) -> Wide {
    if is_pole(x) || !x.is_finite() {
        return (x.abs() + f64::INFINITY).into();
    }
    let wide = Wide::from(x);
    if x < 0.0 {
        let (sin, _) = wide.sin_cos_pi();
        return (Wide::PI / sin.abs()).ln() - positive_lgamma(Wide::ONE - wide);
    }
    match [1.0, 2.0].into_iter().find(|zero| (x - zero).abs() < NEAR_ZERO) {
        Some(zero) if x == zero => Wide::ZERO,
        Some(zero) => (wide - zero) * positive_digamma((wide + zero) * 0.5),
        None => positive_lgamma(wide),
    }
}

fn positive_lgamma(mut x: Wide) -> Wide {
    let mut product = Wide::ONE;
    while x.to_f64() < ASYMPTOTIC {
        (product, x) = (product * x, x + 1.0);
    }
    let series = bernoulli_series(x, |n| x / (n * (n - 1.0)));
    (x - 0.5) * x.ln() - x + LN_SQRT_2_PI + series - product.ln()
}

pub(super) fn digamma(x: f64) -> Wide {
    let wide = Wide::from(x);
    if is_pole(x) {
        f64::NAN.into()
    } else if !x.is_finite() {
        wide
    } else if x < 0.0 {
        let (sin, cos) = wide.sin_cos_pi();
        positive_digamma(Wide::ONE - wide) - Wide::PI * cos / sin
    } else if (wide - DIGAMMA_ZERO).abs() < NEAR_ZERO {
        (wide - DIGAMMA_ZERO) * hurwitz(2.0, (wide + DIGAMMA_ZERO) * 0.5, Wide::ZERO)
    } else {
        positive_digamma(wide)
    }
}

fn positive_digamma(mut x: Wide) -> Wide {
    let mut reciprocals = Wide::ZERO;
    while x.to_f64() < ASYMPTOTIC {
        (reciprocals, x) = (reciprocals + x.recip(), x + 1.0);
    }
    x.ln() - x.recip() * 0.5 - bernoulli_series(x, |n| Wide::ONE / n) - reciprocals
}
