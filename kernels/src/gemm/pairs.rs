//! Integers of up to 16 bits, multiplied two at a time by one instruction.
//!
//! Wrapping sums do not depend on their order, so the two halves of the depth can go side by side.

use bytemuck::{Pod, Zeroable};
use fearless_simd::prelude::*;

use super::axes::{Axes, Axis, LHS, RHS};
use super::shape::{Method, Shape};
use super::{Contraction, Element, Operand};
use crate::Isa;

/// With fewer rows or columns, making the pairs costs more than it saves.
const MIN_LINES: usize = 16;

/// Two `i16` in an operand, and one `i32` in a sum.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(transparent)]
struct Pair(i32);

// SAFETY: a pair is laid out as an `i32`.
unsafe impl Element for Pair {
    type Vector<S: Simd> = S::i32s;

    #[inline(always)]
    fn multiply_add<S: Simd>(a: S::i32s, b: S::i32s, sum: S::i32s) -> S::i32s {
        a.bitcast::<S::i16s>().pairwise_dot_product(b.bitcast::<S::i16s>()) + sum
    }
}

impl Contraction {
    /// Like [`Contraction::run`], but faster, for operands whose values all fit `i16`.
    pub fn run_short(&self, isa: Isa, lhs: Operand<i32>, rhs: Operand<i32>, out: &mut [i32]) {
        let Some((halved, [lhs_distance, rhs_distance])) = self.halved() else {
            return self.run(isa, lhs, rhs, out);
        };
        let lhs = |start, pairs: &mut [Pair]| pair(isa, lhs, start, lhs_distance, pairs);
        let rhs = |start, pairs: &mut [Pair]| pair(isa, rhs, start, rhs_distance, pairs);
        Operand::Converted(&lhs).with_whole(halved.lengths[LHS], &mut |lhs| {
            let out = bytemuck::cast_slice_mut(out);
            halved.run(isa, Operand::Direct(lhs), Operand::Converted(&rhs), out);
        });
    }

    /// The contraction over the first half of one loop of the depth, and how far on the second
    /// half lies in each operand.
    fn halved(&self) -> Option<(Self, [usize; 2])> {
        let [_, rows, columns, steps] = self.shape.counts();
        if self.shape.method != Method::Blocked || rows.min(columns) < MIN_LINES || steps == 0 {
            return None;
        }
        let mut depth = self.shape.depth.as_slice().to_vec();
        let can_halve = |axis: &&mut Axis| {
            axis.size.is_multiple_of(2) && axis.strides.iter().all(|&stride| stride >= 0)
        };
        let axis = depth.iter_mut().find(can_halve)?;
        axis.size /= 2;
        let mut distances = [LHS, RHS].map(|side| axis.size * axis.strides[side] as usize);
        if self.shape.is_swapped {
            distances.reverse();
        }
        let mut lengths = self.lengths;
        lengths[LHS] -= distances[LHS];
        lengths[RHS] -= distances[RHS];
        let shape = Shape { depth: Axes::new(depth), ..self.shape.clone() };
        Some((Self { shape, lengths }, distances))
    }
}

/// Pairs each element from `start` on with the one that lies `distance` further.
fn pair(isa: Isa, operand: Operand<i32>, start: usize, distance: usize, pairs: &mut [Pair]) {
    let mut second = [0; 128];
    let chunks = bytemuck::cast_slice_mut(pairs).chunks_mut(second.len());
    for (first, start) in chunks.zip((start..).step_by(second.len())) {
        let second = &mut second[..first.len()];
        operand.read(start, first);
        operand.read(start + distance, second);
        isa.vectorize(
            #[inline(always)]
            || first.iter_mut().zip(second).for_each(|(a, b)| *a = *a & 0xffff | *b << 16),
        );
    }
}
