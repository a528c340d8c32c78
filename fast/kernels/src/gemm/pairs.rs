//! Integers of up to 16 bits, multiplied two at a time by one instruction.
//!
//! Wrapping sums do not depend on their order, so the two halves of the depth can go side by side.

use crate::tuning;
use std::ops::Range;

use bytemuck::{Pod, Zeroable};
use fearless_simd::prelude::*;

use super::axes::{Axes, Axis, LHS, RHS};
use super::element::Arithmetic;
use super::shape::{Method, Shape};
use super::{Contraction, Element, Operand};
use crate::Isa;

/// Two `i16` in an operand, and one `i32` in a sum.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(transparent)]
struct Pair(i32);

// SAFETY: a pair is laid out as an `i32`.
unsafe impl Element for Pair {
    const ARITHMETIC: Option<Arithmetic> = Some(Arithmetic::I16Pairs);

    type Vector<S: Simd> = S::i32s;

    #[inline(always)]
    fn multiply_add<S: Simd>(a: S::i32s, b: S::i32s, sum: S::i32s) -> S::i32s {
        a.bitcast::<S::i16s>().pairwise_dot_product(b.bitcast::<S::i16s>()) + sum
    }
}

impl Contraction {
    /// Like [`Contraction::run`], but faster, for operands whose values all fit `i16`.
    pub fn run_short(&self, isa: Isa, lhs: Operand<i32>, rhs: Operand<i32>, out: &mut [i32]) {
        let Some(index) = self.loop_to_halve() else { return self.run(isa, lhs, rhs, out) };
        let Axis { size, strides } = self.shape.depth.as_slice()[index];
        let halved = self.part(index, 0..size / 2);
        let mut distances = [LHS, RHS].map(|side| size / 2 * strides[side] as usize);
        if self.shape.is_swapped {
            distances.reverse();
        }
        let lhs_pairs = |start, pairs: &mut [Pair]| pair(isa, lhs, start, distances[LHS], pairs);
        let rhs_pairs = |start, pairs: &mut [Pair]| pair(isa, rhs, start, distances[RHS], pairs);
        Operand::Converted(&lhs_pairs).with_whole(halved.lengths[LHS], &mut |lhs| {
            let out = bytemuck::cast_slice_mut(out);
            halved.run(isa, Operand::Direct(lhs), Operand::Converted(&rhs_pairs), out);
        });
        if size % 2 == 1 {
            let mut last = self.part(index, size - 1..size);
            last.shape.resumes = true;
            last.run(isa, lhs, rhs, out);
        }
    }

    /// The loop of the depth that leaves the least over.
    fn loop_to_halve(&self) -> Option<usize> {
        let [_, rows, columns, steps] = self.shape.counts();
        if self.shape.method != Method::Blocked
            || rows.min(columns) < tuning().paired_lines
            || steps == 0
        {
            return None;
        }
        let loops = self.shape.depth.as_slice().iter().enumerate();
        let forwards = loops.filter(|(_, axis)| axis.strides.iter().all(|&stride| stride >= 0));
        let left_over = |axis: &Axis| axis.size % 2 * steps / axis.size;
        forwards.min_by_key(|(_, axis)| left_over(axis)).map(|(index, _)| index)
    }

    /// The contraction over some `steps` of a loop of the depth that runs forwards.
    pub(super) fn part(&self, index: usize, steps: Range<usize>) -> Self {
        let (mut part, mut depth) = (self.clone(), self.shape.depth.as_slice().to_vec());
        let Axis { size, strides } = depth[index];
        for side in [LHS, RHS] {
            part.shape.origins[side] += steps.start as isize * strides[side];
            let operand = if self.shape.is_swapped { LHS + RHS - side } else { side };
            part.lengths[operand] -= (size - steps.end) * strides[side] as usize;
        }
        depth[index].size = steps.len();
        part.shape = Shape { depth: Axes::new(depth), simple: None, ..part.shape };
        part
    }
}

/// Pairs each element from `start` on with the one that lies `distance` further.
fn pair(isa: Isa, operand: Operand<i32>, start: usize, distance: usize, pairs: &mut [Pair]) {
    let mut second = [0; 256];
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
