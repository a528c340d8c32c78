//! Many small products that lie side by side, as the channels of a depthwise convolution do.
//!
//! The columns are adjacent in both operands and in the output, so vectors are used as they lie.
//! Or they share the left operand, as the pixels of a row share the weights of their one filter.

use crate::tuning;
use fearless_simd::Simd;

use super::Job;
use super::axes::{LHS, OUT, RHS};
use super::element::{Element, MAX_LANES, lanes, load, read, splat, store};
use super::tasks::{Block, Cut, for_each_block};
use super::tile::Stretch;
use super::workspace::{Side, with_workspace};
use crate::with_simd;

/// Independent chains, to hide the latency of each.
const VECTORS: usize = 4;

/// `operands` are the job's, whole. There must be at least [`MAX_LANES`] columns.
pub(super) fn run<T: Element>(job: &Job<T>, operands: [&[T]; 2]) {
    let [_, rows, columns, depth] = job.shape.counts();
    let cuts = [
        Cut::whole(1, 1),
        Cut::new(rows, 1, tuning().lanewise_rows),
        // Cutting the columns only where they are long keeps the reads sequential.
        Cut::new(columns, if rows == 1 { 64 } else { 1024 }, 4096),
    ];
    let depth = Cut::new(depth, 1, tuning().lanewise_steps);
    for_each_block(cuts, job.nanos(), &|block| {
        with_workspace(|lhs, rhs| compute(job, operands, block, depth, lhs, rhs));
    });
}

fn compute<T: Element>(
    job: &Job<T>,
    [a, b]: [&[T]; 2],
    block: Block,
    depth: Cut,
    lhs: &mut Side,
    rhs: &mut Side,
) {
    let shape = job.shape;
    shape.rows.tabulate(LHS, block.rows.clone(), &mut lhs.lines);
    shape.rows.tabulate(RHS, block.rows.clone(), &mut rhs.lines);
    shape.rows.tabulate(OUT, block.rows, &mut lhs.out);
    let (first, is_shared) =
        (shape.columns.offsets_at(block.columns.start), !shape.columns.is_contiguous(LHS));
    let origins = [LHS, RHS, OUT].map(|array| shape.origins[array] + first[array]);
    for (steps, stretch) in depth.stretches() {
        shape.depth.tabulate(LHS, steps.clone(), &mut lhs.depth);
        shape.depth.tabulate(RHS, steps, &mut rhs.depth);
        with_simd!(job.isa, simd => for index in 0..lhs.out.len() {
            let row = Row {
                lhs: a.as_ptr().wrapping_offset(origins[LHS] + lhs.lines[index]),
                rhs: b.as_ptr().wrapping_offset(origins[RHS] + rhs.lines[index]),
                depth: [&lhs.depth, &rhs.depth],
                is_shared,
                stretch,
            };
            let out = job.out.at(origins[OUT] + lhs.out[index]);
            // SAFETY: `Job` vouches for the offsets, and blocks are disjoint.
            unsafe { row.accumulate(simd, std::slice::from_raw_parts_mut(out, block.columns.len())) }
        });
    }
}

struct Row<'a, T> {
    lhs: *const T,
    rhs: *const T,
    depth: [&'a [isize]; 2],
    /// Whether all columns use the same elements of `lhs`.
    is_shared: bool,
    stretch: Stretch,
}

impl<T: Element> Row<'_, T> {
    /// # Safety
    /// At each step, the operands must hold the columns of `sums`, and a whole vector that ends
    /// where those do.
    #[inline(always)]
    unsafe fn accumulate<S: Simd>(&self, simd: S, sums: &mut [T]) {
        let lanes = lanes::<T, S>();
        let mut column = 0;
        // SAFETY: the caller's promise; every group of vectors ends within `sums`.
        unsafe {
            while column + VECTORS * lanes <= sums.len() {
                self.vectors::<S, VECTORS>(simd, column as isize, &mut sums[column..]);
                column += VECTORS * lanes;
            }
            while column + lanes <= sums.len() {
                self.vectors::<S, 1>(simd, column as isize, &mut sums[column..]);
                column += lanes;
            }
            if column < sums.len() {
                // The last vector reaches back; its first lanes are thrown away.
                let (tail, mut spare) = (&mut sums[column..], [T::zeroed(); MAX_LANES]);
                let skipped = lanes - tail.len();
                spare[skipped..lanes].copy_from_slice(tail);
                self.vectors::<S, 1>(simd, column as isize - skipped as isize, &mut spare);
                tail.copy_from_slice(&spare[skipped..lanes]);
            }
        }
    }

    #[inline(always)]
    unsafe fn vectors<S: Simd, const COUNT: usize>(&self, simd: S, column: isize, out: &mut [T]) {
        let lanes = lanes::<T, S>();
        let mut sums = [splat(simd, T::zeroed()); COUNT];
        if !self.stretch.is_first {
            for (index, sum) in sums.iter_mut().enumerate() {
                *sum = load(simd, &out[index * lanes..]);
            }
        }
        let steps = self.depth[LHS].iter().zip(self.depth[RHS]);
        let rhs = self.rhs.wrapping_offset(column);
        // SAFETY: the promise made to `accumulate`.
        unsafe {
            if self.is_shared {
                for (&a, &b) in steps {
                    let a = splat(simd, *self.lhs.wrapping_offset(a));
                    for (index, sum) in sums.iter_mut().enumerate() {
                        let b = read(simd, rhs.wrapping_offset(b).add(index * lanes));
                        *sum = T::multiply_add::<S>(a, b, *sum);
                    }
                }
            } else {
                for (&a, &b) in steps {
                    for (index, sum) in sums.iter_mut().enumerate() {
                        let a = read(simd, self.lhs.wrapping_offset(a + column).add(index * lanes));
                        let b = read(simd, rhs.wrapping_offset(b).add(index * lanes));
                        *sum = T::multiply_add::<S>(a, b, *sum);
                    }
                }
            }
        }
        for (index, sum) in sums.into_iter().enumerate() {
            store(T::canonical::<S>(sum), &mut out[index * lanes..]);
        }
    }
}
