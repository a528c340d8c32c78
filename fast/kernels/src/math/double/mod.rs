//! Elementary functions on slices of f64, equal to `shlo_numerics::real`'s.
//!
//! Each is approximated as a sum of two f64, which takes fused multiply-adds. If both ends of its
//! error's interval round to one f64, that is the answer, which the scalar function would give too.

mod functions;

use super::lanes::{Lanes, VECTORS};
use super::set_bits;
use super::vectors::Vectors;
use crate::isa::{Isa, with_widest};

/// A number, as the sum of a large part and a small one.
type Sum<S> = (Lanes<S>, Lanes<S>);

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
            map::<functions::$function>(isa, input, output);
        }
    )*};
}

export! {
    cos_f64: Cos,
    exp_f64: Exp,
    log_f64: Log,
    rsqrt_f64: Rsqrt,
    sin_f64: Sin,
    tanh_f64: Tanh,
}

fn map<F: Function>(isa: Isa, input: &[f64], output: &mut [f64]) {
    assert_eq!(input.len(), output.len());
    let block = VECTORS * isa.register_bytes() / size_of::<f64>();
    let whole = if isa.has_fma() { input.len() / block * block } else { 0 };
    with_widest!(isa, simd => map_blocks::<_, F>(simd, &input[..whole], &mut output[..whole]));
    output[whole..].iter_mut().zip(&input[whole..]).for_each(|(y, &x)| *y = F::SCALAR(x));
}

#[inline(always)]
fn map_blocks<S: Vectors, F: Function>(simd: S, input: &[f64], output: &mut [f64]) {
    let block = VECTORS * S::WIDTH;
    for (input, output) in input.chunks_exact(block).zip(output.chunks_exact_mut(block)) {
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
    let (negated, magnitude) = (x * -1.0, large.abs());
    for i in 0..VECTORS {
        let mut is_sure = S::at_most(x.0[i], greatest) & S::at_most(negated.0[i], -least);
        is_sure &= S::equal(inner.0[i], outer.0[i]);
        if F::LEAST_SUM > 0.0 {
            is_sure &= !S::at_most(magnitude.0[i], F::LEAST_SUM);
        }
        sure |= is_sure << (i * width);
        S::store(inner.0[i] * factor.0[i], &mut output[i * width..][..width]);
    }
    sure ^ (u64::MAX >> (64 - input.len()))
}
