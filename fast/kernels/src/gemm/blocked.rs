//! The general method: blocks sized for the caches, made of tiles sized for the registers.
//!
//! A block of the right operand is packed and stays in the second-level cache while the rows of
//! the left operand pass by, a strip at a time, from where they lie.

use super::axes::{LHS, OUT, RHS};
use super::element::Element;
use super::pack::{View, starts_adjacent};
use super::tasks::{Block, Cut, for_each_block};
use super::tile::{Stretch, Sums, TILE_ROWS, Upcoming, accumulate, tile_columns};
use super::workspace::{Side, with_workspace};
use super::{Job, Operand};
use crate::taken;
use crate::tuning;

/// Steps this far apart compete for a few sets of each cache.
const ALIASING_BYTES: usize = 2048;

/// How one thread walks through its block of the output.
#[derive(Clone, Copy)]
struct Blocking {
    depth: Cut,
    columns_at_once: usize,
    /// Whether whole panels of the right operand are read where they lie.
    streams: bool,
}

pub(super) fn run<T: Element>(job: &Job<T>) {
    let [batch, rows, columns, depth] = job.shape.counts();
    let (width, size) = (tile_columns::<T>(job.isa), size_of::<T>());
    let streams =
        rows <= tuning().streaming_rows && columns >= width && job.shape.columns.is_contiguous(RHS);
    let blocking = if streams {
        // Beyond the caches each step is a stream, and the processor follows only so many.
        taken("gemm.streaming");
        let is_cached = batch * depth * columns * size <= tuning().streaming_cached_bytes;
        let steps = if is_cached { 64 } else { (2 * rows).clamp(8, 16) };
        let depth = Cut::new(depth, 1, steps);
        Blocking { depth, columns_at_once: tuning().streaming_sum_bytes / size / rows, streams }
    } else {
        taken("gemm.packed");
        // Each step of a block takes a call to convert, which a few rows repay only if it is long.
        let is_shallow = matches!(job.rhs, Operand::Converted(_))
            && job.shape.columns.is_contiguous(RHS)
            && rows <= 2 * tuning().rows_per_copy;
        let depth =
            Cut::new(depth, 16, tuning().stretch_bytes / size / if is_shallow { 4 } else { 1 });
        // Skylake's third-level cache is slow, so it should see the left operand less often.
        let is_skylake = job.isa.register_bytes() > job.isa.vector_bytes();
        let block_bytes = if is_skylake { 2 * tuning().block_bytes } else { tuning().block_bytes };
        let columns_at_once = (block_bytes / size / depth.part_length()).min(1024);
        Blocking { depth, columns_at_once, streams }
    };
    let cuts = [
        Cut::whole(batch, 1),
        Cut::new(rows, if streams { rows } else { TILE_ROWS }, tuning().task_rows),
        Cut::new(columns, width, tuning().task_columns),
    ];
    for_each_block(cuts, job.nanos(), &|block| {
        with_workspace(|lhs, rhs| compute(job, block, blocking, lhs, rhs));
    });
}

fn compute<T: Element>(
    job: &Job<T>,
    block: Block,
    blocking: Blocking,
    lhs: &mut Side,
    rhs: &mut Side,
) {
    let (isa, shape, width) = (job.isa, job.shape, tile_columns::<T>(job.isa));
    shape.rows.tabulate(LHS, block.rows.clone(), &mut lhs.lines);
    shape.rows.tabulate(OUT, block.rows, &mut lhs.out);
    shape.columns.tabulate(RHS, block.columns.clone(), &mut rhs.lines);
    shape.columns.tabulate(OUT, block.columns, &mut rhs.out);
    let columns = Cut::new(rhs.lines.len(), width, blocking.columns_at_once);
    let mut passes = block
        .batch
        .flat_map(|batch| columns.parts().map(move |columns| (shape.origins_at(batch), columns)))
        .flat_map(|(origins, columns)| {
            blocking.depth.stretches().map(move |stretch| (origins, columns.clone(), stretch))
        })
        .peekable();
    let mut tabulated = 0..0;

    while let Some((origins, columns, (steps, stretch))) = passes.next() {
        let stretch = Stretch { is_first: stretch.is_first && !shape.resumes, ..stretch };
        if steps != tabulated {
            shape.depth.tabulate(LHS, steps.clone(), &mut lhs.depth);
            shape.depth.tabulate(RHS, steps.clone(), &mut rhs.depth);
            tabulated = steps;
        }
        let mut upcoming = Upcoming { block: View::EMPTY, steps_per_strip: 0 };
        if let (Operand::Direct(data), Some((origins, columns, (steps, _)))) =
            (job.rhs, passes.peek())
            && starts_adjacent(&rhs.lines)
            && !blocking.streams
        {
            shape.depth.tabulate(RHS, steps.clone(), &mut rhs.upcoming);
            let lines = &rhs.lines[columns.clone()];
            upcoming.block = View { data, origin: origins[RHS], lines, depth: &rhs.upcoming };
            upcoming.steps_per_strip = steps.len().div_ceil(lhs.lines.len().div_ceil(TILE_ROWS));
        }

        let (lines, columns) = (&rhs.lines[columns.clone()], &rhs.out[columns]);
        let b = View::of(job.rhs, origins[RHS], [lines, &rhs.depth], &mut rhs.converted);
        let streamed = if blocking.streams { lines.len() / width * width } else { 0 };
        let (in_place, rest) = b.lines.split_at(streamed);
        let parts = [
            (streamed > 0).then(|| (View { lines: in_place, ..b }, &columns[..streamed])),
            (!rest.is_empty()).then(|| {
                let packed = View { lines: rest, ..b }.packed(isa, width, &mut rhs.packed);
                (packed, &columns[streamed..])
            }),
        ];
        for (lines, rows) in
            lhs.lines.chunks(tuning().rows_per_copy).zip(lhs.out.chunks(tuning().rows_per_copy))
        {
            let mut a = View::of(job.lhs, origins[LHS], [lines, &lhs.depth], &mut lhs.converted);
            // A strip that takes a cache line for each step would not stay in the cache.
            let stride = if let [first, next, ..] = a.depth { next.abs_diff(*first) } else { 0 };
            let is_aliased = (stride * size_of::<T>()).is_multiple_of(ALIASING_BYTES);
            if stride > 4 && columns.len() > if is_aliased { width } else { 2 * width } {
                a = a.packed(isa, TILE_ROWS, &mut lhs.packed);
            }
            for (b, columns) in parts.into_iter().flatten() {
                let sums = Sums { origin: job.out.at(origins[OUT]), rows, columns, stretch };
                // SAFETY: `Job` vouches for the offsets, blocks are disjoint, and `b` is whole
                // panels of adjacent lines, by `streams` or by packing.
                unsafe { accumulate(isa, [a, b], sums, &mut upcoming) };
            }
        }
    }
}
