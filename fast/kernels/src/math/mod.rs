//! Elementary functions on slices, equal to `shlo_numerics::real`'s.
//!
//! Those on f32 are correctly rounded. Each is approximated in f64 lanes to a known relative error.
//! If both ends of that error's interval round to one f32, it is the answer; the rare other lane is
//! redone by the scalar function.

mod double;
mod fma;
mod functions;
mod lanes;
#[cfg(test)]
mod tests;
mod vectors;
#[cfg(target_arch = "x86_64")]
mod zmm;

use crate::isa::{Isa, with_widest};
pub use double::*;
pub use fma::{fma_f32, fma_f64};
use lanes::{Lanes, VECTORS};
use vectors::Vectors;

/// The inputs that an approximation covers.
enum Domain {
    /// These; the scalar function does the others.
    Within(f32, f32),
    /// All but NaN: beyond these bounds the result is that of the bound.
    Saturating(f32, f32),
}

trait Function {
    const DOMAIN: Domain;
    /// A bound on the relative error of `approximate`, with or without fused multiply-adds.
    const ERROR: f64;
    /// Whether to give the result the input's sign, which `approximate` may lose for a zero.
    const COPY_SIGN: bool = false;
    const SCALAR: fn(f32) -> f32;

    fn approximate<S: Vectors>(x: Lanes<S>) -> Lanes<S>;

    /// What becomes of the rounded approximation.
    #[inline(always)]
    fn finish<S: Vectors>(_: S, rounded: S::Singles) -> S::Singles {
        rounded
    }
}

macro_rules! export {
    ($($name:ident: $function:ident),* $(,)?) => {$(
        /// Has the bits of the scalar function, and so the canonical NaN. The slices must have one length.
        pub fn $name(isa: Isa, input: &[f32], output: &mut [f32]) {
            assert_eq!(input.len(), output.len());
            with_whole_block(isa, input, output, functions::$function::SCALAR, |isa, input, output| {
                with_widest!(isa, simd => map::<_, functions::$function>(simd, input, output))
            });
        }
    )*};
}

export! {
    atan_f32: Atan,
    cos_f32: Cos,
    cosh_f32: Cosh,
    erf_f32: Erf,
    erf_inv_f32: ErfInv,
    erfc_f32: Erfc,
    exp_f32: Exp,
    exp2_f32: Exp2,
    expm1_f32: Expm1,
    log_f32: Log,
    log1p_f32: Log1p,
    log2_f32: Log2,
    logistic_f32: Logistic,
    rsqrt_f32: Rsqrt,
    sigmoid_f32: Sigmoid,
    sin_f32: Sin,
    sinh_f32: Sinh,
    tanh_f32: Tanh,
}

/// Blocks whose doubtful lanes are redone together, which keeps calls out of the vector loop.
const BATCH: usize = 64;

const LONGEST_BLOCK: usize = VECTORS * 8;

/// Calls `vector` on at least a block, unless there are so few elements that `scalar` is faster.
fn with_whole_block<T: Copy>(
    isa: Isa,
    input: &[T],
    output: &mut [T],
    scalar: fn(T) -> T,
    vector: fn(Isa, &[T], &mut [T]),
) {
    let block = VECTORS * isa.register_bytes() / size_of::<f64>();
    if input.len() >= block {
        vector(isa, input, output);
    } else if input.len() < 8 {
        output.iter_mut().zip(input).for_each(|(y, &x)| *y = scalar(x));
    } else {
        let [mut padded, mut results] = [[input[0]; LONGEST_BLOCK]; 2];
        padded[..input.len()].copy_from_slice(input);
        vector(isa, &padded[..block], &mut results[..block]);
        output.copy_from_slice(&results[..input.len()]);
    }
}

#[inline(always)]
fn map<S: Vectors, F: Function>(simd: S, input: &[f32], output: &mut [f32]) {
    let block = VECTORS * S::WIDTH;
    let last = input.len() - block;
    for batch in (0..input.len()).step_by(BATCH * block) {
        let mut doubts = [0; BATCH];
        let mut doubtful_blocks = 0u64;
        // The last block overlaps the one before it.
        let start = |index: usize| (batch + index * block).min(last);
        let blocks = (input.len() - batch).div_ceil(block);
        for (index, lanes) in doubts.iter_mut().enumerate().take(blocks) {
            let at = start(index);
            *lanes = round_block::<S, F>(simd, &input[at..][..block], &mut output[at..][..block]);
            doubtful_blocks |= u64::from(*lanes != 0) << index;
        }
        for index in set_bits(doubtful_blocks) {
            for at in set_bits(doubts[index]).map(|lane| start(index) + lane) {
                output[at] = F::SCALAR(input[at]);
            }
        }
    }
}

/// Writes one block of results, and returns a bit for each lane that may be wrong.
#[inline(always)]
fn round_block<S: Vectors, F: Function>(simd: S, input: &[f32], output: &mut [f32]) -> u64 {
    let width = 2 * S::WIDTH;
    let mut wide = Lanes::zeros(simd);
    for i in 0..VECTORS / 2 {
        let x = simd.load_singles(&input[i * width..][..width]);
        (wide.0[2 * i], wide.0[2 * i + 1]) = match F::DOMAIN {
            Domain::Within(..) => simd.widen(x),
            Domain::Saturating(low, high) => simd.widen(simd.clamp(x, low, high)),
        };
    }
    let y = F::approximate::<S>(wide);
    let (inner, outer) = (y * (1.0 - F::ERROR), y * (1.0 + F::ERROR));
    let mut sure = 0;
    for i in 0..VECTORS / 2 {
        let x = simd.load_singles(&input[i * width..][..width]);
        let y = S::narrow(inner.0[2 * i], inner.0[2 * i + 1]);
        let covered = match F::DOMAIN {
            Domain::Within(low, high) => simd.equal_singles(simd.clamp(x, low, high), x),
            Domain::Saturating(..) => simd.equal_singles(x, x),
        };
        let agreed = simd.equal_singles(y, S::narrow(outer.0[2 * i], outer.0[2 * i + 1]));
        sure |= (covered & agreed) << (i * width);
        let y = if F::COPY_SIGN { simd.copysign(y, x) } else { y };
        simd.store_singles(F::finish(simd, y), &mut output[i * width..][..width]);
    }
    sure ^ (u64::MAX >> (64 - input.len()))
}

#[inline(always)]
fn set_bits(mut bits: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (bits != 0).then_some(bits.trailing_zeros() as usize);
        bits &= bits.wrapping_sub(1);
        lowest
    })
}
