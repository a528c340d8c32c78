//! Elementary functions on slices of f64, equal to `shlo_numerics::real`'s.
//!
//! Each is approximated as a sum of two f64, which takes fused multiply-adds. If both ends of its
//! error's interval round to one f64, that is the answer, which the scalar function would give too.

use std::f64::consts::{LN_2, LOG2_E};

use shlo_numerics::real;

use super::lanes::{Lanes, VECTORS};
use super::set_bits;
use super::vectors::Vectors;
use crate::isa::{Isa, with_widest};

/// A number, as the sum of a large part and a small one.
type Sum<S> = (Lanes<S>, Lanes<S>);

trait Function {
    /// The largest magnitude of an input that `approximate` covers.
    const LIMIT: f64;
    /// A bound on its relative error.
    const ERROR: f64;
    const SCALAR: fn(f64) -> f64;
    /// A lesser input gives +0, as a masked score of attention does.
    const VANISHING: f64 = f64::NEG_INFINITY;

    /// The result, as a sum and an exact factor.
    fn approximate<S: Vectors>(x: Lanes<S>) -> (Sum<S>, Lanes<S>);
}

/// The slices must have one length.
pub fn exp_f64(isa: Isa, input: &[f64], output: &mut [f64]) {
    map::<Exp>(isa, input, output);
}

/// The slices must have one length.
pub fn tanh_f64(isa: Isa, input: &[f64], output: &mut [f64]) {
    map::<Tanh>(isa, input, output);
}

fn map<F: Function>(isa: Isa, input: &[f64], output: &mut [f64]) {
    assert_eq!(input.len(), output.len());
    let block = VECTORS * isa.register_bytes() / size_of::<f64>();
    let whole = if isa.has_fma() { input.len() / block * block } else { 0 };
    for (input, output) in input[..whole].chunks(block).zip(output.chunks_mut(block)) {
        if input.iter().all(|&x| x < F::VANISHING) {
            output.fill(0.0);
            continue;
        }
        for at in set_bits(with_widest!(isa, simd => round_block::<_, F>(simd, input, output))) {
            output[at] = F::SCALAR(input[at]);
        }
    }
    output[whole..].iter_mut().zip(&input[whole..]).for_each(|(y, &x)| *y = F::SCALAR(x));
}

/// Writes one block of results, and returns a bit for each lane that may be wrong.
#[inline(always)]
fn round_block<S: Vectors, F: Function>(simd: S, input: &[f64], output: &mut [f64]) -> u64 {
    let width = S::WIDTH;
    let mut x = Lanes::zeros(simd);
    for i in 0..VECTORS {
        x.0[i] = simd.load(&input[i * width..][..width]);
    }
    let ((large, small), factor) = F::approximate::<S>(x);
    let inner = large + large.times_plus(x.splat(-F::ERROR), small);
    let outer = large + large.times_plus(x.splat(F::ERROR), small);
    let (magnitude, mut sure) = (x.abs(), 0);
    for i in 0..VECTORS {
        let is_sure = S::at_most(magnitude.0[i], F::LIMIT) & S::equal(inner.0[i], outer.0[i]);
        sure |= is_sure << (i * width);
        S::store(inner.0[i] * factor.0[i], &mut output[i * width..][..width]);
    }
    sure ^ (u64::MAX >> (64 - input.len()))
}

struct Exp;

impl Function for Exp {
    /// Every result is a normal number.
    const LIMIT: f64 = 700.0;
    const ERROR: f64 = f64::EPSILON / 256.0;
    const SCALAR: fn(f64) -> f64 = real::exp_f64;
    const VANISHING: f64 = -746.0;

    #[inline(always)]
    fn approximate<S: Vectors>(x: Lanes<S>) -> (Sum<S>, Lanes<S>) {
        let (scale, fraction) = exponential(x);
        (plus(x.splat(1.0), fraction), scale)
    }
}

struct Tanh;

impl Function for Tanh {
    /// Short of this, `scale ± 1` are exact.
    const LIMIT: f64 = 18.0;
    const ERROR: f64 = f64::EPSILON / 64.0;
    const SCALAR: fn(f64) -> f64 = real::tanh_f64;

    /// `(e^2x - 1) / (e^2x + 1)`.
    #[inline(always)]
    fn approximate<S: Vectors>(x: Lanes<S>) -> (Sum<S>, Lanes<S>) {
        let (scale, (large, small)) = exponential(x.abs() * 2.0);
        let scaled = (large * scale, small * scale);
        let (dividend, divisor) = (plus(scale - 1.0, scaled), plus(scale + 1.0, scaled));
        let reciprocal = x.splat(1.0) / divisor.0;
        let quotient = dividend.0 * reciprocal;
        let negated = quotient * -1.0;
        let remainder = negated.times_plus(divisor.0, dividend.0);
        let remainder = negated.times_plus(divisor.1, remainder + dividend.1);
        ((quotient, remainder * reciprocal), x.sign())
    }
}

/// `(2^k, f)` with `e^x = 2^k (1 + f)`. The error is below 2^-62; if `k` is 0, 2^-60 of `f`.
#[inline(always)]
fn exponential<S: Vectors>(x: Lanes<S>) -> (Lanes<S>, Sum<S>) {
    /// What `LN_2` and the nearest f64 to a sixth lack.
    const LN_2_REST: f64 = 2.3190468138462996e-17;
    const SIXTH_REST: f64 = f64::EPSILON / 24.0;
    /// `1 / 4!` to `1 / 15!`.
    const TAYLOR: [f64; 12] = {
        let (mut terms, mut factorial, mut index) = ([0.0; 12], 6.0, 0);
        while index < terms.len() {
            factorial *= (index + 4) as f64;
            terms[index] = 1.0 / factorial;
            index += 1;
        }
        terms
    };
    let (minus_k, scale) = x.round_to_power_of_two(LOG2_E);
    // This is exact.
    let r = minus_k.times_plus(x.splat(LN_2), x);
    let sum = plus(x.splat(1.0 / 6.0), (r * r.polynomial(TAYLOR), x.splat(SIXTH_REST)));
    let sum = plus(x.splat(0.5), times(r, sum));
    let (large, small) = times(r, plus(x.splat(1.0), times(r, sum)));
    (scale, (large, (minus_k * LN_2_REST).times_plus(large + 1.0, small)))
}

/// `a` must be zero, or no smaller than the large part.
#[inline(always)]
fn plus<S: Vectors>(a: Lanes<S>, (large, small): Sum<S>) -> Sum<S> {
    let sum = a + large;
    (sum, (a - sum) + large + small)
}

#[inline(always)]
fn times<S: Vectors>(a: Lanes<S>, (large, small): Sum<S>) -> Sum<S> {
    let product = a * large;
    (product, a.times_plus(small, a.times_plus(large, product * -1.0)))
}
