//! Two steps of a chain on bf16 in one instruction, which doubles the speed of AMD's processors.
//!
//! `vdpbf16ps` makes a fused multiply-add of the upper halves, and then one of the lower halves. It
//! flushes subnormals, so it serves only operands that can lead to none.

use std::arch::x86_64::*;
use std::sync::LazyLock;
use std::sync::atomic::{AtomicU16, Ordering::Relaxed};

use bytemuck::{Pod, Zeroable, cast};
use fearless_simd::prelude::*;

use super::axes::{LHS, RHS};
use super::element::Arithmetic;
use super::shape::Shape;
use super::{Element, Job, Operand, Output, blocked};
use crate::avx512f::Avx512F;
use crate::{Isa, taken, threads, tuning};

/// Two bf16 in an operand, the earlier one above; one f32 in a sum.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(transparent)]
struct Pair(u32);

// SAFETY: a pair is laid out as a `u32`.
unsafe impl Element for Pair {
    const ARITHMETIC: Option<Arithmetic> = Some(Arithmetic::Bf16Pairs);
    type Vector<S: Simd> = S::u32s;

    #[inline(always)]
    fn multiply_add<S: Simd>(_: S::u32s, _: S::u32s, _: S::u32s) -> S::u32s {
        unreachable!("only the instruction multiplies pairs")
    }
}

/// Whether the processor has the instruction, is faster with it, and rounds as it should.
static IS_USABLE: LazyLock<bool> = LazyLock::new(|| {
    #[target_feature(enable = "avx512f,avx512bf16")]
    fn rounds_twice() -> bool {
        let mut bits = 1u32;
        // Any sign and significand, within a few powers of two.
        let mut random = || {
            bits = bits.wrapping_mul(0x2c92_77b5).wrapping_add(0xac56_4b05);
            (bits ^ bits >> 15) & 0x83ff_83ff | 0x3c00_3c00
        };
        (0..64).all(|_| {
            let [sums, a, b]: [[u32; 16]; 3] = [(); 3].map(|()| std::array::from_fn(|_| random()));
            let actual: [f32; 16] = cast(_mm512_dpbf16_ps(cast(sums), cast(a), cast(b)));
            (0..16).all(|lane| {
                let step = |sum, shift: u32| {
                    let [a, b] = [a, b].map(|pairs| f32::from_bits(pairs[lane] >> shift << 16));
                    shlo_numerics::fma_f32(a, b, sum)
                };
                actual[lane] == [16, 0].into_iter().fold(f32::from_bits(sums[lane]), step)
            })
        })
    }
    let is_amd = __cpuid(0).ebx.to_le_bytes() == *b"Auth";
    // SAFETY: the features have just been found.
    is_amd
        && Avx512F::detect().is_some()
        && is_x86_feature_detected!("avx512bf16")
        && unsafe { rounds_twice() }
});

/// Runs `body`, which must be `#[inline(always)]`, compiled with the instruction.
#[inline(always)]
pub(super) fn vectorize(isa: Isa, body: impl FnOnce(Avx512F)) {
    #[target_feature(enable = "avx512f,avx512bw,avx512dq,avx512vl,avx512bf16")]
    fn with_pairs(token: Avx512F, body: impl FnOnce(Avx512F)) {
        body(token);
    }
    let token =
        isa.avx512f().filter(|_| *IS_USABLE).expect("pairs are made only where they are usable");
    // SAFETY: the token and `IS_USABLE` prove the features.
    unsafe { with_pairs(token, body) }
}

/// Computes `out` if pairs suit the shape and the values, and tells whether it has. The arrays have the
/// lengths and the order of `shape`.
pub(super) fn run(isa: Isa, shape: &Shape, operands: [&[u16]; 2], out: &mut [f32]) -> bool {
    let suits =
        isa.avx512f().is_some() && *IS_USABLE && shape.depth.innermost().size.is_multiple_of(2);
    let Some((halved, groups)) = shape.in_groups(2, 2 * tuning().paired_lines).filter(|_| suits)
    else {
        return false;
    };
    // Every partial sum is a multiple of the product of the operands' least last places.
    let exponents = operands.map(|operand| i32::from(least_magnitude(isa, operand) >> 7));
    if exponents.contains(&0) || exponents[LHS] + exponents[RHS] - 2 * (127 + 7) < -126 {
        return false;
    }
    taken("gemm.bf16_pairs");
    let [lhs, rhs] = [LHS, RHS].map(|side| {
        move |start, pairs: &mut [Pair]| {
            pair(isa, operands[side], groups[side].position(start), groups[side].distance, pairs)
        }
    });
    let (lhs, rhs) = (Operand::Converted(&lhs), Operand::Converted(&rhs));
    blocked::run(&Job {
        isa,
        shape: &halved,
        lhs,
        rhs,
        epilogue: &[],
        out: Output(out.as_mut_ptr().cast()),
    });
    true
}

/// The pairs from `start` on, in each of which the later element lies `distance` further.
fn pair(isa: Isa, elements: &[u16], start: usize, distance: usize, pairs: &mut [Pair]) {
    isa.vectorize(
        #[inline(always)]
        || {
            if distance == 1 {
                let adjacent = elements[start..][..2 * pairs.len()].as_chunks::<2>().0;
                for (pair, &both) in pairs.iter_mut().zip(adjacent) {
                    *pair = Pair(cast::<_, u32>(both).rotate_left(16));
                }
            } else {
                let [earlier, later] =
                    [start, start + distance].map(|start| &elements[start..][..pairs.len()]);
                for ((pair, &earlier), &later) in pairs.iter_mut().zip(earlier).zip(later) {
                    *pair = Pair(u32::from(earlier) << 16 | u32::from(later));
                }
            }
        },
    );
}

/// The bits of the least magnitude that is not zero.
fn least_magnitude(isa: Isa, elements: &[u16]) -> u16 {
    let (least, threads) = (AtomicU16::new(0x7ffe), threads::worth(elements.len() / 16));
    threads::for_each_part(threads, elements.chunks(elements.len().div_ceil(threads)), &|part| {
        let below = isa.vectorize(
            #[inline(always)]
            || part.iter().fold(u16::MAX, |least, x| least.min((x & 0x7fff).wrapping_sub(1))),
        );
        least.fetch_min(below, Relaxed);
    });
    least.into_inner() + 1
}
