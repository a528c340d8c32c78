//! Elementary functions on slices, equal to `shlo_numerics::real`'s.
//!
//! Those on f32 are correctly rounded. Each is approximated, mostly in f64 lanes, to a known error.
//! If both ends of that error's interval round to one f32, it is the answer; the rare other lane is
//! redone by the scalar function.

mod binary;
mod double;
mod functions;
mod inverse;
mod lanes;
mod short;
#[cfg(test)]
mod tests;
mod vectors;
#[cfg(target_arch = "x86_64")]
mod zmm;
#[cfg(target_arch = "x86_64")]
mod zmm_exponential;

use crate::isa::{Isa, with_widest};
pub use binary::{atan2_f32, pow_f32};
pub use double::*;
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
    /// Whether small loops use it often enough to repay a second copy, for less than a block.
    const IS_COMMON: bool = false;

    fn approximate<S: Vectors>(x: Lanes<S>) -> Lanes<S>;

    /// A quicker way to the rounded approximation, if `S` has one, with a bit for each lane that is sure.
    #[inline(always)]
    fn in_singles<S: Vectors>(_: S, _x: S::Singles) -> Option<(S::Singles, u64)> {
        None
    }

    /// What becomes of the rounded approximation.
    #[inline(always)]
    fn finish<S: Vectors>(_: S, rounded: S::Singles) -> S::Singles {
        rounded
    }
}

/// A function of `N` operands that is computed a block at a time.
trait Blockwise<const N: usize> {
    fn scalar(operands: [f32; N]) -> f32;

    /// Writes one block of results, and returns a bit for each lane that is sure to be right.
    fn round_block<S: Vectors>(simd: S, operands: [&[f32]; N], output: &mut [f32]) -> u64;
}

macro_rules! export {
    ($($name:ident: $function:path),* $(,)?) => {$(
        /// Has the bits of the scalar function, and so the canonical NaN. The slices must have one length.
        pub fn $name(isa: Isa, input: &[f32], output: &mut [f32]) {
            short::map_unary::<$function>(isa, input, output);
        }
    )*};
}

export! {
    acos_f32: inverse::Acos,
    acosh_f32: inverse::Acosh,
    asin_f32: inverse::Asin,
    asinh_f32: inverse::Asinh,
    atan_f32: inverse::Atan,
    atanh_f32: inverse::Atanh,
    cbrt_f32: functions::Cbrt,
    cos_f32: functions::Cos,
    cosh_f32: functions::Cosh,
    erf_f32: functions::Erf,
    erf_inv_f32: functions::ErfInv,
    erfc_f32: functions::Erfc,
    exp_f32: functions::Exp,
    exp2_f32: functions::Exp2,
    expm1_f32: functions::Expm1,
    log_f32: functions::Log,
    log1p_f32: functions::Log1p,
    log2_f32: functions::Log2,
    logistic_f32: functions::Logistic,
    rsqrt_f32: functions::Rsqrt,
    sigmoid_f32: functions::Sigmoid,
    sin_f32: functions::Sin,
    sinh_f32: functions::Sinh,
    tan_f32: functions::Tan,
    tanh_f32: functions::Tanh,
}

/// Blocks whose doubtful lanes are redone together, which keeps calls out of the vector loop.
const BATCH: usize = 64;

const LONGEST_BLOCK: usize = VECTORS * 8;

/// On fewer elements, the scalar function is faster.
const FEWEST: usize = 8;

fn map<F: Blockwise<N>, const N: usize>(isa: Isa, operands: [&[f32]; N], output: &mut [f32]) {
    with_whole_block(
        isa,
        operands,
        output,
        F::scalar,
        |isa, operands, output| with_widest!(isa, simd => map_blocks::<_, F, N>(simd, operands, output)),
    );
}

/// Calls `vector` on at least a block, unless there are so few elements that `scalar` is faster.
fn with_whole_block<T: Copy, const N: usize>(
    isa: Isa,
    operands: [&[T]; N],
    output: &mut [T],
    scalar: fn([T; N]) -> T,
    vector: fn(Isa, [&[T]; N], &mut [T]),
) {
    assert!(operands.iter().all(|operand| operand.len() == output.len()));
    let block = VECTORS * isa.register_bytes() / size_of::<f64>();
    if output.len() >= block {
        vector(isa, operands, output);
    } else if output.len() < FEWEST {
        for (at, result) in output.iter_mut().enumerate() {
            *result = scalar(operands.map(|operand| operand[at]));
        }
    } else {
        let mut padded = operands.map(|operand| [operand[0]; LONGEST_BLOCK]);
        let mut results = padded[0];
        for (padded, operand) in padded.iter_mut().zip(operands) {
            padded[..operand.len()].copy_from_slice(operand);
        }
        vector(isa, padded.each_ref().map(|padded| &padded[..block]), &mut results[..block]);
        output.copy_from_slice(&results[..output.len()]);
    }
}

#[inline(always)]
fn map_blocks<S: Vectors, F: Blockwise<N>, const N: usize>(
    simd: S,
    operands: [&[f32]; N],
    output: &mut [f32],
) {
    let block = VECTORS * S::WIDTH;
    let last = output.len() - block;
    for batch in (0..output.len()).step_by(BATCH * block) {
        let mut doubts = [0; BATCH];
        let mut doubtful_blocks = 0u64;
        // The last block overlaps the one before it.
        let start = |index: usize| (batch + index * block).min(last);
        let blocks = (output.len() - batch).div_ceil(block);
        for (index, lanes) in doubts.iter_mut().enumerate().take(blocks) {
            let (at, mut parts) = (start(index), operands);
            for part in &mut parts {
                *part = &part[at..][..block];
            }
            let sure = F::round_block(simd, parts, &mut output[at..][..block]);
            *lanes = sure ^ (u64::MAX >> (64 - block));
            doubtful_blocks |= u64::from(*lanes != 0) << index;
        }
        for index in set_bits(doubtful_blocks) {
            for at in set_bits(doubts[index]).map(|lane| start(index) + lane) {
                output[at] = F::scalar(operands.map(|operand| operand[at]));
            }
        }
    }
}

impl<F: Function> Blockwise<1> for F {
    fn scalar([x]: [f32; 1]) -> f32 {
        F::SCALAR(x)
    }

    #[inline(always)]
    fn round_block<S: Vectors>(simd: S, [input]: [&[f32]; 1], output: &mut [f32]) -> u64 {
        round_vectors::<S, F, { VECTORS / 2 }>(simd, input, output)
    }
}

/// [`Blockwise::round_block`] for so many vectors of f32. The compiler drops the work on the others.
#[inline(always)]
fn round_vectors<S: Vectors, F: Function, const SINGLES: usize>(
    simd: S,
    input: &[f32],
    output: &mut [f32],
) -> u64 {
    let width = 2 * S::WIDTH;
    if let Some(sure) = round_singles::<S, F, SINGLES>(simd, input, output) {
        return sure;
    }
    let mut wide = Lanes::zeros(simd);
    for i in 0..SINGLES {
        let x = simd.load_singles(&input[i * width..][..width]);
        (wide.0[2 * i], wide.0[2 * i + 1]) = match F::DOMAIN {
            Domain::Within(..) => simd.widen(x),
            Domain::Saturating(low, high) => simd.widen(simd.clamp(x, low, high)),
        };
    }
    let y = F::approximate::<S>(wide);
    let (inner, outer) = (y * (1.0 - F::ERROR), y * (1.0 + F::ERROR));
    let mut sure = 0;
    for i in 0..SINGLES {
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
    sure
}

/// [`round_vectors`] by [`Function::in_singles`], unless that leaves more to the scalar function than f64 lanes cost.
#[inline(always)]
fn round_singles<S: Vectors, F: Function, const SINGLES: usize>(
    simd: S,
    input: &[f32],
    output: &mut [f32],
) -> Option<u64> {
    let (width, mut sure) = (2 * S::WIDTH, 0);
    for i in 0..SINGLES {
        let (y, lanes) = F::in_singles(simd, simd.load_singles(&input[i * width..][..width]))?;
        simd.store_singles(F::finish(simd, y), &mut output[i * width..][..width]);
        sure |= lanes << (i * width);
    }
    if (sure.count_ones() as usize) < SINGLES * width - 1 {
        std::hint::cold_path();
        return None;
    }
    Some(sure)
}

#[inline(always)]
fn set_bits(mut bits: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (bits != 0).then_some(bits.trailing_zeros() as usize);
        bits &= bits.wrapping_sub(1);
        lowest
    })
}
