//! Hurwitz's zeta function, and the polygamma functions that are multiples of it.

use super::gamma::{ASYMPTOTIC, BERNOULLI, bernoulli_series, digamma, is_pole, lgamma};
use super::pow_f64;
use crate::wide::Wide;

pub(super) fn zeta(s: f64, q: f64) -> Wide {
    scaled_zeta(s, q, Wide::ZERO)
}

/// `(-1)ⁿ⁺¹ n! ζ(n + 1, x)`.
pub(super) fn polygamma(n: f64, x: f64) -> Wide {
    if n == 0.0 {
        return digamma(x);
    }
    if n < 0.0 || n.fract() != 0.0 {
        return f64::NAN.into();
    }
    let magnitude = scaled_zeta(n + 1.0, x, lgamma(n + 1.0));
    if n % 2.0 == 0.0 { -magnitude } else { magnitude }
}

/// `exp(log_factor) ζ(s, q)`, for any `s` and `q`.
fn scaled_zeta(s: f64, q: f64, log_factor: Wide) -> Wide {
    let is_even = s % 2.0 == 0.0;
    if s == 1.0 || (s > 1.0 && is_pole(q) && is_even) {
        return f64::INFINITY.into();
    }
    if s.is_nan() || q.is_nan() || s < 1.0 || is_pole(q) || (q < 0.0 && s != s.floor()) {
        return f64::NAN.into();
    }
    if q == f64::INFINITY {
        return Wide::ZERO;
    }
    let sum_from = |start: Wide| hurwitz(s.min(f64::MAX), start, log_factor);
    if q > 0.0 {
        return sum_from(q.into());
    }
    // The terms with a negative base are, up to sign, a difference of two more such sums.
    let fraction = Wide::from(q) - q.floor();
    let sign = if is_even { 1.0 } else { -1.0 };
    sum_from(fraction) + sum_from(Wide::ONE - fraction) * sign - sum_from(Wide::ONE - q) * sign
}

/// `exp(log_factor) ζ(s, q)` for `s > 1` and `q > 0`, by the Euler-Maclaurin formula.
pub(super) fn hurwitz(s: f64, q: Wide, log_factor: Wide) -> Wide {
    let first_term = (log_factor - q.ln() * s).exp();
    // The other terms are taken relative to the first.
    let (mut sum, mut term, mut k) = (Wide::ZERO, Wide::ONE, 0.0);
    while q + k < s + ASYMPTOTIC {
        (sum, k) = (sum + term, k + 1.0);
        term = ((q.recip() * k).ln_1p() * -s).exp();
        if term < 1e-35 {
            return first_term * sum;
        }
    }
    let (base, s) = (q + k, Wide::from(s));
    // s (s + 1) … (s + n - 2) / n!
    let mut weight = (s - 1.0).recip();
    let series = bernoulli_series(base, |n| {
        weight = weight * (s + (n - 3.0)) * (s + (n - 2.0)) / (n * (n - 1.0));
        weight
    });
    first_term * (sum + term * (base * ((s - 1.0).recip() + series) + 0.5))
}

/// `ζ(s, q)` to 44 bits, by the same formula in f64, where it has few terms and all are positive.
pub(super) fn estimate(s: f64, q: f64) -> Option<f64> {
    if !(s > 1.0 && s <= 40.0 && q > 0.0 && q.is_finite()) {
        return None;
    }
    let count = (s + 10.0 - q).max(0.0).ceil();
    let sum: f64 = (0..count as u32).rev().map(|k| pow_f64(q + f64::from(k), -s)).sum();
    let (base, mut series, mut weight) = (q + count, 0.0, (s - 1.0).recip());
    for (n, (numerator, denominator)) in (1..).map(|n| f64::from(2 * n)).zip(BERNOULLI) {
        weight *= (s + (n - 3.0)) * (s + (n - 2.0)) / (n * (n - 1.0) * base * base);
        series += weight * numerator / denominator;
    }
    Some(sum + pow_f64(base, -s) * (base * ((s - 1.0).recip() + series) + 0.5))
}

/// [`polygamma`] by way of [`estimate`].
pub(super) fn estimate_polygamma(n: f64, x: f64) -> Option<f64> {
    let zeta = estimate(n + 1.0, x).filter(|_| n.fract() == 0.0)?;
    Some((1..=n as u32).fold(-zeta, |product, factor| product * -f64::from(factor)))
}
