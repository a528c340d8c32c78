//! Arithmetic on numbers that are each the sum of two f64.

use crate::math::lanes::Lanes;
use crate::math::vectors::Vectors;

/// A number, as the sum of a large part and a small one.
pub(super) type Sum<S> = (Lanes<S>, Lanes<S>);

/// A constant, likewise.
pub(super) type Constant = [f64; 2];

/// `numerator / denominator`, with the digits that an f64 lacks.
pub(super) const fn ratio(numerator: f64, denominator: f64) -> Constant {
    let large = numerator / denominator;
    [large, large.mul_add(-denominator, numerator) / denominator]
}

#[inline(always)]
pub(super) fn whole<S: Vectors>(x: Lanes<S>) -> Sum<S> {
    // Adding this zero changes nothing, so the compiler drops the addition.
    (x, x.splat(-0.0))
}

/// Exact, for a `factor` that is zero or plus or minus a power of two.
#[inline(always)]
pub(super) fn scaled<S: Vectors>((large, small): Sum<S>, factor: Lanes<S>) -> Sum<S> {
    (large * factor, small * factor)
}

#[inline(always)]
pub(super) fn exact_sum<S: Vectors>(a: Lanes<S>, b: Lanes<S>) -> Sum<S> {
    let sum = a + b;
    let from_b = sum - a;
    (sum, (a - (sum - from_b)) + (b - from_b))
}

#[inline(always)]
pub(super) fn sum<S: Vectors>(a: Sum<S>, b: Sum<S>) -> Sum<S> {
    let (large, small) = exact_sum(a.0, b.0);
    (large, small + (a.1 + b.1))
}

#[inline(always)]
pub(super) fn difference<S: Vectors>(a: Sum<S>, b: Sum<S>) -> Sum<S> {
    sum(a, scaled(b, b.0.splat(-1.0)))
}

/// A cheaper [`sum`]: `a` must be zero, or have no lower an exponent than the large part.
#[inline(always)]
pub(super) fn plus<S: Vectors>(a: Lanes<S>, (large, small): Sum<S>) -> Sum<S> {
    let sum = a + large;
    (sum, (a - sum) + large + small)
}

/// [`plus`] for a constant.
#[inline(always)]
pub(super) fn plus_constant<S: Vectors>([a, rest]: Constant, (large, small): Sum<S>) -> Sum<S> {
    plus(large.splat(a), (large, if rest == 0.0 { small } else { small + rest }))
}

#[inline(always)]
pub(super) fn times<S: Vectors>(a: Lanes<S>, (large, small): Sum<S>) -> Sum<S> {
    let product = a * large;
    (product, a.times_plus(small, a.times_plus(large, product * -1.0)))
}

/// `a + b · (large + small)`, where `a` is zero, or about twice that product or more.
#[inline(always)]
pub(super) fn plus_times<S: Vectors>(a: Lanes<S>, b: Lanes<S>, (large, small): Sum<S>) -> Sum<S> {
    let sum = b.times_plus(large, a);
    (sum, b.times_plus(small, b.times_plus(large, a - sum)))
}

#[inline(always)]
pub(super) fn product<S: Vectors>(a: Sum<S>, b: Sum<S>) -> Sum<S> {
    let (large, small) = times(a.0, b);
    (large, a.1.times_plus(b.0, small))
}

#[inline(always)]
pub(super) fn quotient<S: Vectors>(dividend: Sum<S>, divisor: Sum<S>) -> Sum<S> {
    let reciprocal = divisor.0.splat(1.0) / divisor.0;
    let quotient = dividend.0 * reciprocal;
    let negated = quotient * -1.0;
    let remainder = negated.times_plus(divisor.0, dividend.0);
    (quotient, negated.times_plus(divisor.1, remainder + dividend.1) * reciprocal)
}

/// For a positive number whose small part is less than an ULP of the large one.
#[inline(always)]
pub(super) fn root<S: Vectors>((large, small): Sum<S>) -> Sum<S> {
    let root = large.sqrt();
    (root, (root.times_plus(root * -1.0, large) + small) / (root * 2.0))
}

/// `x` times a polynomial in `x²`, each of whose terms is less than the one before.
#[inline(always)]
pub(super) fn odd_series<S: Vectors, const FIRST: usize, const REST: usize>(
    x: Sum<S>,
    (first, rest): &([Constant; FIRST], [f64; REST]),
) -> Sum<S> {
    let square = product(x, x);
    let mut series = whole(square.0 * square.0.polynomial(*rest));
    for degree in (1..FIRST).rev() {
        series = product(square, plus_constant(first[degree], series));
    }
    product(x, plus_constant(first[0], series))
}

/// The polynomial with the coefficients `first` and then `rest`, whose terms are too small to need more than an f64.
#[inline(always)]
pub(super) fn polynomial<S: Vectors, const N: usize>(
    x: Sum<S>,
    first: &[Constant],
    rest: [f64; N],
) -> Sum<S> {
    let mut total = whole(x.0.polynomial(rest));
    for &[large, small] in first.iter().rev() {
        total = sum((x.0.splat(large), x.0.splat(small)), product(x, total));
    }
    total
}

/// `(numerator, denominator)` pairs as the two arguments of [`polynomial`].
pub(super) const fn coefficients<const FIRST: usize, const REST: usize>(
    fractions: &[(f64, f64)],
) -> ([Constant; FIRST], [f64; REST]) {
    let (mut first, mut rest, mut degree) = ([[0.0; 2]; FIRST], [0.0; REST], 0);
    while degree < FIRST + REST {
        let coefficient = ratio(fractions[degree].0, fractions[degree].1);
        if degree < FIRST {
            first[degree] = coefficient;
        } else {
            rest[degree - FIRST] = coefficient[0];
        }
        degree += 1;
    }
    (first, rest)
}

/// The first `$len` values of an expression in `$n`, as a constant array of fractions.
macro_rules! fractions {
    ($len:literal, |$n:ident| $fraction:expr) => {{
        let (mut all, mut $n) = ([(0.0, 0.0); $len], 0);
        while $n < $len {
            all[$n] = $fraction;
            $n += 1;
        }
        all
    }};
}
pub(super) use fractions;

/// Exact up to 22.
pub(super) const fn factorial(n: usize) -> f64 {
    if n == 0 { 1.0 } else { n as f64 * factorial(n - 1) }
}
