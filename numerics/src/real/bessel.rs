//! The exponentially scaled modified Bessel function of order one.

use crate::wide::Wide;

/// From here on, the asymptotic series is as precise as [`Wide`].
const ASYMPTOTIC: f64 = 40.0;

pub(super) fn i1e(x: f64) -> Wide {
    let magnitude = Wide::from(x.abs());
    let value = if x.abs() < ASYMPTOTIC {
        let half = magnitude * 0.5;
        half * series(|k| half.square() / (k * (k + 1.0))) * (-magnitude).exp()
    } else {
        series(|k| Wide::from((2.0 * k - 3.0) * (2.0 * k + 1.0)) / (magnitude * (8.0 * k)))
            / (Wide::PI * 2.0 * magnitude).sqrt()
    };
    value.copysign(x.into())
}

pub(super) fn i1e_f64(x: f64) -> f64 {
    // For a subnormal of a narrower type, the nearest f64 is x / 2: a false tie in that type.
    let may_tie = x.abs() < 2.0 * f64::from(f32::MIN_POSITIVE) && f64::from(x as f32) == x;
    if may_tie { i1e(x).to_odd_f64() } else { i1e(x).to_f64() }
}

/// `1 + ratio(1) + ratio(1) ratio(2) + …`, until the terms are negligible.
fn series(ratio: impl Fn(f64) -> Wide) -> Wide {
    let (mut sum, mut term, mut k) = (Wide::ONE, Wide::ONE, 1.0);
    while term.to_f64().abs() > 1e-30 * sum.to_f64() {
        term = term * ratio(k);
        (sum, k) = (sum + term, k + 1.0);
    }
    sum
}
