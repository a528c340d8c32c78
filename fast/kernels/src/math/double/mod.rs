//! Elementary functions on slices of f64, equal to `shlo_numerics::real`'s.
//!
//! Each is approximated as a sum of two f64, which takes fused multiply-adds. If both ends of its
//! error's interval round to one f64, that is the answer, which the scalar function would give too.

mod exponential;
mod functions;
mod inverse;
mod special;
mod sums;

use shlo_numerics::real;

use self::functions::{
    Cos, Cosh, Exp, Exp2, Expm1, Log, Log1p, Log2, Logistic, Rsqrt, Sin, Sinh, Tanh,
};
use self::inverse::{Acosh, Asinh, Atan, Atanh};
use self::special::{Digamma, Erf, Erfc, Lgamma};
use self::sums::Sum;
use super::lanes::{Lanes, VECTORS};
use super::vectors::Vectors;
use super::{LONGEST_BLOCK, set_bits, with_whole_block};
use crate::isa::{Isa, with_widest};

/// Above this, the small part of a sum loses no digits.
const FAR_FROM_UNDERFLOW: f64 = 1e-250;

trait Function {
    /// The least and the greatest input that `approximate` covers.
    const DOMAIN: [f64; 2];
    /// The least magnitude of a sum for which `ERROR` holds.
    const LEAST_SUM: f64 = 0.0;
    /// A bound on its relative error.
    const ERROR: f64;
    const SCALAR: fn(f64) -> f64;
    /// A lesser input gives +0, as a masked score of attention does.
    const VANISHING: f64 = f64::NEG_INFINITY;

    /// The result, as a sum and an exact factor.
    fn approximate<S: Vectors>(x: Lanes<S>) -> (Sum<S>, Lanes<S>);
}

macro_rules! export {
    ($($name:ident: $function:ident),* $(,)?) => {$(
        /// The slices must have one length.
        pub fn $name(isa: Isa, input: &[f64], output: &mut [f64]) {
            map::<$function>(isa, input, output);
        }
    )*};
}

export! {
    acosh_f64: Acosh,
    asinh_f64: Asinh,
    atan_f64: Atan,
    atanh_f64: Atanh,
    cos_f64: Cos,
    cosh_f64: Cosh,
    digamma_f64: Digamma,
    erf_f64: Erf,
    erfc_f64: Erfc,
    exp_f64: Exp,
    exp2_f64: Exp2,
    expm1_f64: Expm1,
    lgamma_f64: Lgamma,
    log_f64: Log,
    log1p_f64: Log1p,
    log2_f64: Log2,
    logistic_f64: Logistic,
    rsqrt_f64: Rsqrt,
    sin_f64: Sin,
    sinh_f64: Sinh,
    tanh_f64: Tanh,
}

pub fn digamma_f32(isa: Isa, input: &[f32], output: &mut [f32]) {
    by_doubles(isa, input, output, digamma_f64, real::digamma_f32);
}

pub fn lgamma_f32(isa: Isa, input: &[f32], output: &mut [f32]) {
    by_doubles(isa, input, output, lgamma_f64, real::lgamma_f32);
}

/// Rounds the results of `double`, and leaves to `scalar` those that may be on either side of a tie.
fn by_doubles(
    isa: Isa,
    input: &[f32],
    output: &mut [f32],
    double: fn(Isa, &[f64], &mut [f64]),
    scalar: fn(f32) -> f32,
) {
    const CHUNK: usize = 4 * LONGEST_BLOCK;
    assert_eq!(input.len(), output.len());
    if !isa.has_fma() {
        return output.iter_mut().zip(input).for_each(|(y, &x)| *y = scalar(x));
    }
    let [mut wide, mut results] = [[0.0; CHUNK]; 2];
    for (input, output) in input.chunks(CHUNK).zip(output.chunks_mut(CHUNK)) {
        wide.iter_mut().zip(input).for_each(|(wide, &x)| *wide = x.into());
        double(isa, &wide[..input.len()], &mut results[..input.len()]);
        for ((y, &x), result) in output.iter_mut().zip(input).zip(&results) {
            let [inner, outer] =
                [1.0 - f64::EPSILON, 1.0 + f64::EPSILON].map(|factor| (result * factor) as f32);
            *y = if inner == outer { inner } else { scalar(x) };
        }
    }
}

fn map<F: Function>(isa: Isa, input: &[f64], output: &mut [f64]) {
    assert_eq!(input.len(), output.len());
    if !isa.has_fma() {
        return output.iter_mut().zip(input).for_each(|(y, &x)| *y = F::SCALAR(x));
    }
    with_whole_block(
        isa,
        [input],
        output,
        |[x]| F::SCALAR(x),
        |isa, [input], output| with_widest!(isa, simd => map_blocks::<_, F>(simd, input, output)),
    );
}

#[inline(always)]
fn map_blocks<S: Vectors, F: Function>(simd: S, input: &[f64], output: &mut [f64]) {
    let block = VECTORS * S::WIDTH;
    // Nothing calls this without fused multiply-adds, so there is no need to compile it there.
    if S::WIDTH == 2 && cfg!(target_arch = "x86_64") {
        unreachable!("SSE2 takes the scalar function");
    }
    for start in (0..input.len()).step_by(block) {
        // The last block overlaps the one before it.
        let start = start.min(input.len() - block);
        let (input, output) = (&input[start..][..block], &mut output[start..][..block]);
        // The fold does not stop early, and so is vectorised.
        if input[0] < F::VANISHING && input.iter().fold(true, |all, &x| all & (x < F::VANISHING)) {
            output.fill(0.0);
            continue;
        }
        for at in set_bits(round_block::<S, F>(simd, input, output)) {
            output[at] = if input[at] < F::VANISHING { 0.0 } else { F::SCALAR(input[at]) };
        }
    }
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
    let ([least, greatest], mut sure) = (F::DOMAIN, 0);
    let (size, negated, magnitude) = (x.abs(), x * -1.0, large.abs());
    for i in 0..VECTORS {
        let mut is_sure = S::equal(inner.0[i], outer.0[i]);
        is_sure &= match least == -greatest {
            true => S::at_most(size.0[i], greatest),
            false => S::at_most(x.0[i], greatest) & S::at_most(negated.0[i], -least),
        };
        if F::LEAST_SUM > 0.0 {
            is_sure &= !S::at_most(magnitude.0[i], F::LEAST_SUM);
        }
        sure |= is_sure << (i * width);
        S::store(inner.0[i] * factor.0[i], &mut output[i * width..][..width]);
    }
    sure ^ (u64::MAX >> (64 - input.len()))
}
