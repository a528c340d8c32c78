//! Leaves out the steps at which a whole strip of the left operand is zero, as it often is after a
//! ReLU, in padding and under a causal mask.
//!
//! Such a step changes a sum in two ways only. A zero times an infinity or a NaN is a NaN, so steps
//! are left out only where the right operand is known to be finite. And adding +0 turns -0 into +0,
//! so a block that ends with a sum of -0 must be computed again in full.

use fearless_simd::prelude::*;

use super::axes::{LHS, OUT};
use super::element::{Arithmetic, Element, MAX_LANES, read};
use super::pack::View;
use super::tile::{Sums, TILE_ROWS, accumulate, strip_height};
use super::upcoming::Upcoming;
use super::{Job, Operand};
use crate::{Isa, taken, tuning, with_simd};

const fn is_f32<T: Element>() -> bool {
    matches!(T::ARITHMETIC, Some(Arithmetic::F32))
}

/// Whether the sums are f32 that start from +0 and lie in rows, and the left operand has its steps
/// in runs of whole vectors.
pub(super) fn suit<T: Element>(job: &Job<T>) -> bool {
    let (shape, run) = (job.shape, job.shape.depth.innermost());
    is_f32::<T>()
        && matches!(job.lhs, Operand::Direct(_))
        && !shape.resumes
        && shape.columns.is_contiguous(OUT)
        && run.strides[LHS] == 1
        && (shape.depth.single().is_some() || run.size.is_multiple_of(MAX_LANES))
}

/// The zero steps of one block of the output.
#[derive(Default)]
pub(super) struct ZeroSteps {
    are_sought: bool,
    are_left_out: bool,
    /// The offsets in the two operands of the other steps of a strip.
    tables: [Vec<isize>; 2],
}

impl ZeroSteps {
    /// Starts a block.
    pub fn seek(&mut self, are_sought: bool) {
        (self.are_sought, self.are_left_out) = (are_sought, false);
    }

    /// [`accumulate`] without them. `is_finite` keeps what is known of `rhs` from one call to the
    /// next, and starts as false.
    ///
    /// # Safety
    /// As for [`accumulate`]. If they are sought, they must [`suit`] the job, and the stretch must
    /// start at a multiple of [`MAX_LANES`].
    pub unsafe fn accumulate<T: Element>(
        &mut self,
        isa: Isa,
        [mut lhs, rhs]: [View<T>; 2],
        mut sums: Sums<T>,
        is_finite: &mut bool,
        upcoming: &mut Upcoming,
    ) {
        // Rows that are close are alike, so the first dense strip ends the search.
        while const { is_f32::<T>() } && self.are_sought && shows_a_zero(lhs) {
            let (height, steps) = (strip_height(sums.rows.len()), lhs.depth.len());
            let strip = View { lines: &lhs.lines[..height], ..lhs };
            let strip_sums = Sums { rows: &sums.rows[..height], ..sums };
            self.tables.iter_mut().for_each(|table| table.resize(steps, 0));
            // SAFETY: the caller's promise covers any of the rows and of the steps.
            unsafe {
                let needed = with_simd!(isa, simd => self.list_others(simd, strip, rhs.depth));
                if (steps - needed) * tuning().steps_per_zero < steps {
                    break;
                }
                if *is_finite {
                    taken("gemm.zero_steps");
                    let [left, right] = self.tables.each_ref().map(|table| &table[..needed]);
                    let views = [View { depth: left, ..strip }, View { depth: right, ..rhs }];
                    accumulate(isa, views, strip_sums, upcoming);
                    self.are_left_out = true;
                } else {
                    // A sum that has met an infinity or a NaN shows it.
                    accumulate(isa, [strip, rhs], strip_sums, upcoming);
                    let first = row(strip_sums, strip_sums.rows[0]);
                    *is_finite = first.iter().fold(true, |all, sum| all & sum.is_finite());
                }
            }
            (lhs.lines, sums.rows) = (&lhs.lines[height..], &sums.rows[height..]);
        }
        // SAFETY: the caller's promise covers any of the rows.
        unsafe { accumulate(isa, [lhs, rhs], sums, upcoming) };
    }

    /// Whether one of the final `sums` may differ for the steps that were left out.
    ///
    /// # Safety
    /// As for [`Self::accumulate`].
    pub unsafe fn may_matter<T: Element>(&self, isa: Isa, sums: Sums<T>) -> bool {
        (const { is_f32::<T>() } && self.are_left_out)
            && with_simd!(isa, _simd => {
                // As an integer, -0 is the lowest of all.
                let mut lowest = 0;
                for &offset in sums.rows {
                    // SAFETY: the caller's promise.
                    for &bits in bytemuck::cast_slice::<T, i32>(unsafe { row(sums, offset) }) {
                        lowest = lowest.min(bits);
                    }
                }
                lowest == i32::MIN
            })
    }

    /// Lists the steps at which a line of `strip` is not zero, and any after the last whole vector.
    /// Gives their number. `rhs` is the depth of the right operand.
    #[inline(always)]
    unsafe fn list_others<T, S: Simd>(&mut self, simd: S, strip: View<T>, rhs: &[isize]) -> usize {
        let (lanes, zero) = (S::i32s::LEN, S::i32s::splat(simd, 0));
        let lines: [*const i32; TILE_ROWS] = std::array::from_fn(|row| {
            let line = strip.lines[row.min(strip.lines.len() - 1)];
            strip.data.as_ptr().wrapping_offset(strip.origin + line).cast()
        });
        let stride = if let [first, second, ..] = rhs { second - first } else { 0 };
        let ([left, right], mut count) = (self.tables.each_mut().map(Vec::as_mut_slice), 0);
        for (lhs, rhs) in strip.depth.chunks_exact(lanes).zip(rhs.chunks_exact(lanes)) {
            let mut union = zero;
            for line in lines {
                // SAFETY: the promise made to `accumulate`, by which these steps are adjacent.
                union |= unsafe { read::<i32, S>(simd, line.wrapping_offset(lhs[0])) };
            }
            let without_sign = union + union;
            let needed = !without_sign.simd_eq(zero).to_bitmask();
            // Each group writes all its places, and the next overwrites those that were not needed.
            let group = lanes.min(u8::BITS as usize);
            for first in (0..lanes).step_by(group) {
                let bits = (needed >> first) as usize % (1 << group);
                let places = SET_BITS[bits].map(isize::from);
                let (in_lhs, in_rhs) = (lhs[first], rhs[first]);
                left[count..][..group].copy_from_slice(&places.map(|at| in_lhs + at)[..group]);
                right[count..][..group]
                    .copy_from_slice(&places.map(|at| in_rhs + at * stride)[..group]);
                count += bits.count_ones() as usize;
            }
        }
        for (&in_lhs, &in_rhs) in strip.depth.iter().zip(rhs).skip(rhs.len() / lanes * lanes) {
            (left[count], right[count]) = (in_lhs, in_rhs);
            count += 1;
        }
        count
    }
}

/// Whether the first line has a zero near an end of the stretch, which takes next to no time to see.
fn shows_a_zero<T: Element>(lhs: View<T>) -> bool {
    let (Some(line), vectors @ 1..) = (lhs.lines.first(), lhs.depth.len() / MAX_LANES) else {
        return false;
    };
    [0, vectors - 1].into_iter().any(|vector| {
        let start = (lhs.origin + line + lhs.depth[vector * MAX_LANES]) as usize;
        let elements: &[f32] = bytemuck::cast_slice(&lhs.data[start..][..MAX_LANES]);
        elements.iter().fold(false, |any, &element| any | (element == 0.0))
    })
}

/// The places of the set bits of each byte, in order.
static SET_BITS: [[u8; 8]; 256] = {
    let (mut table, mut byte) = ([[0; 8]; 256], 0);
    while byte < table.len() {
        let (mut bits, mut count) = (byte, 0);
        while bits != 0 {
            table[byte][count] = bits.trailing_zeros() as u8;
            (bits, count) = (bits & (bits - 1), count + 1);
        }
        byte += 1;
    }
    table
};

/// # Safety
/// `offset` must be that of a row of `sums`, whose columns are adjacent.
#[inline(always)]
unsafe fn row<T>(sums: Sums<'_, T>, offset: isize) -> &[T] {
    let start = sums.origin.wrapping_offset(offset + sums.columns[0]);
    // SAFETY: the caller's promise.
    unsafe { std::slice::from_raw_parts(start, sums.columns.len()) }
}
