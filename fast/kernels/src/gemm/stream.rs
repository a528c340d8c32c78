//! A few rows times a narrow matrix that is read once, as in decoding. Memory sets the pace, so the
//! matrix is widened in registers, and the next steps are asked for in time.

use super::Output;
use super::axes::{LHS, OUT, RHS};
use super::narrow::Narrow;
use super::shape::{Method, Shape};
use super::tasks::{Block, Cut, for_each_block};
use crate::cache::prefetch_run;
use crate::scratch::with_scratch;
use crate::{Isa, convert, taken, tuning};

/// The steps that one pass over the sums takes.
const STEPS: usize = 8;
/// The columns that are computed between two requests to memory.
const PIECE: usize = 64;

pub(super) fn suits(isa: Isa, shape: &Shape) -> bool {
    let [_, rows, columns, _] = shape.counts();
    let is_plain = shape.method == Method::Blocked
        && [RHS, OUT].iter().all(|&array| shape.columns.is_contiguous(array));
    is_plain
        && isa.has_fma()
        && rows <= tuning().widening_rows
        && columns >= PIECE / 4
        && shape.depth.single().is_some()
}

/// The arrays have the lengths and the order of `shape`.
pub(super) fn run(isa: Isa, shape: &Shape, lhs: &[f32], rhs: Narrow, out: &mut [f32]) {
    taken("gemm.widening");
    let ([batch, rows, columns, depth], out) = (shape.counts(), Output(out.as_mut_ptr()));
    let cuts = [
        Cut::whole(batch, 1),
        Cut::whole(rows, rows),
        Cut::new(columns, PIECE / 2, tuning().streaming_sum_bytes / size_of::<f32>() / rows),
    ];
    // One share for each thread keeps the runs long.
    let nanos = (batch * columns * depth / 8).min(tuning().nanos_per_task);
    for_each_block(cuts, nanos, &|Block { batch, columns, .. }| {
        with_scratch(rows * columns.len(), |sums: &mut [f32]| {
            for mut origins in batch.map(|batch| shape.origins_at(batch)) {
                [RHS, OUT].into_iter().for_each(|array| origins[array] += columns.start as isize);
                sums.fill(0.0);
                match rhs {
                    Narrow::Bf16(rhs) => accumulate(isa, shape, origins, (lhs, rhs), sums, |x| {
                        f32::from_bits(u32::from(x) << 16)
                    }),
                    Narrow::F16(rhs) => {
                        accumulate(isa, shape, origins, (lhs, rhs), sums, convert::widen_f16)
                    }
                    Narrow::I8(rhs) => accumulate(isa, shape, origins, (lhs, rhs), sums, f32::from),
                }
                for (row, sums) in sums.chunks(columns.len()).enumerate() {
                    let start = out.at(origins[OUT] + shape.rows.offsets_at(row)[OUT]);
                    // SAFETY: the shape stays within the output, where the columns are adjacent, and blocks are disjoint.
                    let to = unsafe { std::slice::from_raw_parts_mut(start, sums.len()) };
                    to.iter_mut()
                        .zip(sums)
                        .for_each(|(to, &sum)| *to = if sum.is_nan() { f32::NAN } else { sum });
                }
            }
        });
    });
}

#[expect(clippy::disallowed_methods, reason = "here it is the processor's instruction")]
fn accumulate<S: Copy>(
    isa: Isa,
    shape: &Shape,
    origins: [isize; 3],
    (lhs, rhs): (&[f32], &[S]),
    sums: &mut [f32],
    widen: impl Fn(S) -> f32,
) {
    let (depth, width) = (shape.depth.innermost(), sums.len() / shape.rows.count());
    let rows: Vec<_> =
        (0..shape.rows.count()).map(|row| origins[LHS] + shape.rows.offsets_at(row)[LHS]).collect();
    let factor = |row: isize, step: usize| lhs[(row + step as isize * depth.strides[LHS]) as usize];
    let line =
        |step: usize| &rhs[(origins[RHS] + step as isize * depth.strides[RHS]) as usize..][..width];
    let (whole, ahead) = (depth.size / STEPS * STEPS, 2 * STEPS as isize * depth.strides[RHS]);
    isa.vectorize(
        #[inline(always)]
        || {
            for first in (0..whole).step_by(STEPS) {
                let lines: [_; STEPS] = std::array::from_fn(|step| line(first + step));
                for (index, (&row, sums)) in
                    rows.iter().zip(sums.chunks_exact_mut(width)).enumerate()
                {
                    let factors: [_; STEPS] = std::array::from_fn(|step| factor(row, first + step));
                    let (pieces, rest) = sums.as_chunks_mut::<PIECE>();
                    for (start, sums) in (0..).step_by(PIECE).zip(pieces) {
                        let mut own = *sums;
                        for (line, factor) in lines.iter().zip(factors) {
                            let line: &[S; PIECE] =
                                line[start..].first_chunk().expect("lines are as long as the sums");
                            if index == 0 {
                                prefetch_run(
                                    line.as_ptr().wrapping_offset(ahead).cast(),
                                    size_of_val(line),
                                );
                            }
                            for column in 0..PIECE {
                                own[column] = factor.mul_add(widen(line[column]), own[column]);
                            }
                        }
                        *sums = own;
                    }
                    for (line, factor) in lines.iter().zip(factors).filter(|_| width % PIECE > 0) {
                        let line = &line[width - rest.len()..];
                        prefetch_run(
                            line.as_ptr().wrapping_offset(ahead).cast(),
                            size_of_val(line),
                        );
                        rest.iter_mut()
                            .zip(line)
                            .for_each(|(sum, &x)| *sum = factor.mul_add(widen(x), *sum));
                    }
                }
            }
            for step in whole..depth.size {
                for (&row, sums) in rows.iter().zip(sums.chunks_exact_mut(width)) {
                    let factor = factor(row, step);
                    sums.iter_mut()
                        .zip(line(step))
                        .for_each(|(sum, &x)| *sum = factor.mul_add(widen(x), *sum));
                }
            }
        },
    );
}
