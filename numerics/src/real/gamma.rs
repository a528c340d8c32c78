//! The logarithm of the gamma function and its derivative, by Stirling's series.

use super::zeta::hurwitz;
use crate::wide::Wide;

/// From here on, the asymptotic series are as precise as [`Wide`].
pub(super) const ASYMPTOTIC: f64 = 20.0;

/// This close to a zero, the series cancel too much and the slope gives the value instead.
const NEAR_ZERO: f64 = 1e-10;

const LN_SQRT_2_PI: Wide = Wide::sum(0.9189385332046728, -3.8782941580672414e-17);

/// The zeros of `lgamma`, as the nearest f64 and the remainder. Beside the others it is too steep
/// for any f64 to give a tiny value.
const LGAMMA_ZEROS: [(f64, Wide); 14] = [
    (2.0, Wide::ZERO),
    (1.0, Wide::ZERO),
    (-2.4570247382208006, Wide::sum(-3.7075610815513266e-17, -1.3622663121726005e-33)),
    (-2.7476826467274127, Wide::sum(9.055340329338315e-17, 3.322761057167369e-33)),
    (-3.14358088834998, Wide::sum(-2.1818179852331714e-16, -1.1246581285745781e-32)),
    (-3.955294284858598, Wide::sum(-1.999428391746348e-17, 6.2357435447617e-34)),
    (-4.039361839740537, Wide::sum(2.1143995503980602e-16, -3.5961421111626576e-33)),
    (-4.991544640560048, Wide::sum(1.5174411760571722e-16, -9.643515906617392e-34)),
    (-5.0082181683225935, Wide::sum(-4.3926353491015815e-17, -2.68183947324466e-33)),
    (-5.998607480080875, Wide::sum(-3.311862478893795e-16, 3.4720224807210337e-33)),
    (-6.001385294453155, Wide::sum(6.415847287933042e-17, -1.116080967205309e-33)),
    (-6.999801507890638, Wide::sum(1.0550130037400023e-17, -4.08696427365735e-34)),
    (-7.000198333407325, Wide::sum(2.504354173632409e-16, 2.413795840298293e-32)),
    (-7.999975197095821, Wide::sum(-5.261737128572354e-17, -2.0441803623138533e-33)),
];

/// The first zeros of `digamma`, likewise.
const DIGAMMA_ZEROS: [(f64, Wide); 9] = [
    (1.4616321449683622, Wide::sum(9.549995429965697e-17, 2.89392992820415e-33)),
    (-0.5040830082644554, Wide::sum(-8.15428206243813e-18, 3.769428106058764e-34)),
    (-1.5734984731623904, Wide::sum(-1.574185691077347e-17, 2.4155180316319216e-34)),
    (-2.6107208684441447, Wide::sum(9.881960746978353e-17, -4.8972922513191045e-33)),
    (-3.635293366436901, Wide::sum(5.454396163173039e-17, -2.9285646163873294e-33)),
    (-4.653237761743142, Wide::sum(-2.5492686201468193e-16, -1.2652162784187616e-32)),
    (-5.6671624415568855, Wide::sum(-3.2153051074948335e-18, 1.547104066482202e-35)),
    (-6.678418213073427, Wide::sum(3.470798723495241e-16, -1.4107247523903413e-32)),
    (-7.687788325031626, Wide::sum(-1.351562494643672e-16, 8.816627892577839e-33)),
];

/// The Bernoulli numbers B₂, B₄, …, as fractions.
pub const BERNOULLI: [(f64, f64); 15] = [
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

/// A function's value from its `slope`, if `x` is close to one of its `zeros`.
fn near_zero(x: f64, zeros: &[(f64, Wide)], slope: fn(Wide) -> Wide) -> Option<Wide> {
    // The closer a pole, the smaller the neighbourhood in which the slope holds.
    let reach = |zero: f64| if zero > 0.0 { 1.0 } else { (zero - zero.round()).abs() };
    let &(near, remainder) =
        zeros.iter().find(|&&(zero, _)| (x - zero).abs() < NEAR_ZERO * reach(zero))?;
    let distance = Wide::from(x) - near - remainder;
    Some(distance * slope(Wide::from(x) - distance * 0.5) + 0.0)
}

pub(super) fn lgamma(x: f64) -> Wide {
    if is_pole(x) || !x.is_finite() {
        return (x.abs() + f64::INFINITY).into();
    }
    // Counts of 0 and 1 are common, and need no slope.
    if x == 1.0 || x == 2.0 {
        return Wide::ZERO;
    }
    let wide = Wide::from(x);
    if let Some(value) = near_zero(x, &LGAMMA_ZEROS, wide_digamma) {
        return value;
    }
    if x < 0.0 {
        let (sin, _) = wide.sin_cos_pi();
        return (Wide::PI / sin.abs()).ln() - positive_lgamma(Wide::ONE - wide);
    }
    positive_lgamma(wide)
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
    } else {
        near_zero(x, &DIGAMMA_ZEROS, trigamma).unwrap_or_else(|| wide_digamma(wide))
    }
}

fn trigamma(x: Wide) -> Wide {
    if x < 0.0 {
        let (sin, _) = x.sin_cos_pi();
        return (Wide::PI / sin).square() - trigamma(Wide::ONE - x);
    }
    hurwitz(2.0, x, Wide::ZERO)
}

fn wide_digamma(mut x: Wide) -> Wide {
    if x < 0.0 {
        let (sin, cos) = x.sin_cos_pi();
        return wide_digamma(Wide::ONE - x) - Wide::PI * cos / sin;
    }
    let mut reciprocals = Wide::ZERO;
    while x.to_f64() < ASYMPTOTIC {
        (reciprocals, x) = (reciprocals + x.recip(), x + 1.0);
    }
    x.ln() - x.recip() * 0.5 - bernoulli_series(x, |n| Wide::ONE / n) - reciprocals
}
