//! The general method: blocks sized for the caches, made of tiles sized for the registers.
//!
//! A block of the right operand is packed and stays in the second-level cache while the rows of
//! the left operand pass by, a strip at a time, from where they lie.

use std::ops::Range;

use super::axes::{LHS, OUT, RHS};
use super::element::{Element, MAX_LANES};
use super::epilogue;
use super::pack::View;
use super::tasks::{Block, Cut, for_each_block};
use super::tile::{Stretch, Sums, TILE_ROWS, tile_columns};
use super::upcoming::{Upcoming, list_pieces, list_pieces_from};
use super::workspace::{Side, with_workspace};
use super::{Job, Operand, zero_steps};
use crate::taken;
use crate::tuning;

/// Steps this far apart compete for a few sets of each cache.
const ALIASING_BYTES: usize = 2048;

/// How one thread walks through its block of the output.
#[derive(Clone, Copy)]
pub(super) struct Blocking {
    depth: Cut,
    columns_at_once: usize,
    /// Whether whole panels of the right operand are read where they lie, unasked for.
    streams: bool,
    /// Whether the right operand already lies in panels.
    is_packed: bool,
}

impl Blocking {
    /// For a right operand that is one packed panel.
    pub fn of_panel<T>(depth: usize, width: usize) -> Self {
        let depth = Cut::new(depth, MAX_LANES, 2 * tuning().stretch_bytes / size_of::<T>());
        Self { depth, columns_at_once: width, streams: false, is_packed: true }
    }
}

pub(super) fn run<T: Element>(job: &Job<T>) {
    let [batch, rows, columns, depth] = job.shape.counts();
    let (width, size) = (tile_columns::<T>(job.isa), size_of::<T>());
    let streams =
        rows <= tuning().streaming_rows && columns >= width && job.shape.columns.is_contiguous(RHS);
    let is_packed = matches!(job.rhs, Operand::Direct(_)) && job.shape.has_panels(width);
    if is_packed {
        taken("gemm.panels");
    }
    let blocking = if streams {
        // Beyond the caches each step is a stream, and the processor follows only so many.
        taken("gemm.streaming");
        let is_cached = batch * depth * columns * size <= tuning().streaming_cached_bytes;
        let steps = if is_cached { 64 } else { (2 * rows).clamp(8, 16) };
        let depth = Cut::new(depth, 1, steps);
        Blocking {
            depth,
            columns_at_once: tuning().streaming_sum_bytes / size / rows,
            streams,
            is_packed,
        }
    } else {
        taken("gemm.packed");
        let usual = tuning().stretch_bytes / size;
        let steps = match job.rhs {
            // Each step of a block takes a call to convert, which a few rows repay only if it is long.
            Operand::Converted(_)
                if job.shape.columns.is_contiguous(RHS) && rows <= 2 * tuning().rows_per_copy =>
            {
                usual / 4
            }
            // Memory is read faster in longer runs.
            _ if job.shape.depth.is_contiguous(RHS) => 2 * usual,
            _ => usual,
        };
        let depth = Cut::new(depth, MAX_LANES, steps);
        // Skylake's third-level cache is slow, so it should see the left operand less often.
        let is_skylake = job.isa.register_bytes() > job.isa.vector_bytes();
        let block_bytes = if is_skylake { 2 * tuning().block_bytes } else { tuning().block_bytes };
        let columns_at_once = (block_bytes / size / depth.part_length()).min(1024);
        Blocking { depth, columns_at_once, streams, is_packed }
    };
    // A few tiles and a fraction would be shared unevenly if each thread had to take whole ones.
    let is_ragged = !streams && columns > 2 * width && !columns.is_multiple_of(width);
    let unit = if is_ragged { job.isa.register_bytes() / size } else { width };
    let cuts = [
        Cut::whole(batch, 1),
        Cut::new(rows, if streams { rows } else { TILE_ROWS }, tuning().task_rows),
        Cut::new(columns, unit, tuning().task_columns),
    ];
    for_each_block(cuts, job.nanos(), &|block| {
        with_workspace(|lhs, rhs| compute(job, block, blocking, [lhs, rhs], &[]));
    });
}

/// Meanwhile it asks for the pieces of memory that the caller needs `later`.
pub(super) fn compute<T: Element>(
    job: &Job<T>,
    block: Block,
    blocking: Blocking,
    [lhs, rhs]: [&mut Side; 2],
    later: &[usize],
) {
    lhs.zero_steps.seek(!blocking.streams && zero_steps::suit(job));
    while !make_passes(job, block.clone(), blocking, [lhs, rhs], later) {
        taken("gemm.zero_steps_after_all");
        lhs.zero_steps.seek(false);
    }
}

/// Gives up, with false, if it has left out zero steps that may matter.
fn make_passes<T: Element>(
    job: &Job<T>,
    block: Block,
    blocking: Blocking,
    [lhs, rhs]: [&mut Side; 2],
    later: &[usize],
) -> bool {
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
    let mut later = later.chunks(later.len().div_ceil(blocking.depth.parts().count()).max(1));
    let mut tabulated = 0..0;
    // Windows overlap, and a few rows stay in the cache from one pass to the next.
    let is_lhs_streamed = shape.depth.is_contiguous(LHS) && lhs.lines.len() > tuning().few_rows;
    let lhs_stays_cached =
        lhs.lines.len() * shape.depth.count() * size_of::<T>() <= 2 * tuning().block_bytes;

    while let Some((origins, columns, (steps, stretch))) = passes.next() {
        let stretch = Stretch { is_first: stretch.is_first && !shape.resumes, ..stretch };
        if steps != tabulated {
            shape.depth.tabulate(LHS, steps.clone(), &mut lhs.depth);
            shape.depth.tabulate(RHS, steps.clone(), &mut rhs.depth);
            tabulated = steps;
        }
        rhs.upcoming.clear();
        let next = passes.peek().filter(|_| !blocking.streams);
        if let (Operand::Direct(data), Some((origins, columns, (steps, _)))) = (job.rhs, next) {
            shape.depth.tabulate(RHS, steps.clone(), &mut rhs.next_depth);
            let (lines, depth) = (&rhs.lines[columns.clone()], &rhs.next_depth);
            list_pieces(View { data, origin: origins[RHS], lines, depth }, &mut rhs.upcoming);
        }
        rhs.upcoming.extend(later.next().unwrap_or_default());

        let prefetches_lhs = is_lhs_streamed && (columns.start == 0 || !lhs_stays_cached);
        let (lines, columns) = (&rhs.lines[columns.clone()], &rhs.out[columns]);
        let b = View::of(job.rhs, origins[RHS], [lines, &rhs.depth], &mut rhs.converted);
        let streamed =
            if blocking.streams || blocking.is_packed { lines.len() / width * width } else { 0 };
        let (in_place, rest) = b.lines.split_at(streamed);
        let parts = [
            (streamed > 0).then(|| (View { lines: in_place, ..b }, &columns[..streamed])),
            (!rest.is_empty()).then(|| {
                let packed = View { lines: rest, ..b }.packed(isa, width, &mut rhs.packed);
                (packed, &columns[streamed..])
            }),
        ];
        let (height, mut rhs_pieces) = (tuning().rows_per_copy, &rhs.upcoming[..]);
        let mut are_finite = [false; 2];
        for Range { start: first, end } in row_groups(lhs.lines.len(), height) {
            let (lines, rows) = (&lhs.lines[first..end], &lhs.out[first..end]);
            let share = rhs_pieces.len() * lines.len() / (lhs.lines.len() - first);
            lhs.upcoming.clear();
            lhs.upcoming.extend(rhs_pieces.split_off(..share).unwrap_or_default());
            if let (Operand::Direct(data), true) = (job.lhs, prefetches_lhs) {
                let rows = |first: usize| &lhs.lines[first..lhs.lines.len().min(first + height)];
                if end < lhs.lines.len() {
                    let (origin, lines, depth) = (origins[LHS], rows(end), &lhs.depth);
                    list_pieces(View { data, origin, lines, depth }, &mut lhs.upcoming);
                } else if let Some((origins, _, (steps, _))) = next {
                    shape.depth.tabulate(LHS, steps.clone(), &mut lhs.next_depth);
                    let (origin, lines, depth) = (origins[LHS], rows(0), &lhs.next_depth);
                    list_pieces(View { data, origin, lines, depth }, &mut lhs.upcoming);
                }
            }
            let origin = job.out.at(origins[OUT]);
            if stretch.is_first {
                // A shallow tile is done before its stores have found their cache lines.
                let next_rows = &lhs.out[end..lhs.out.len().min(end + height)];
                list_pieces_from(origin, [columns, next_rows], &mut lhs.upcoming);
            }
            let finished = (stretch.is_last && !job.epilogue.is_empty()).then_some(Sums {
                origin: origin.cast::<f32>(),
                rows,
                columns,
                stretch,
            });
            if let Some(sums) = finished {
                epilogue::list_terms(job.epilogue, origins[OUT], sums, &mut lhs.upcoming);
            }
            let tiles = lines.len().div_ceil(TILE_ROWS) * columns.len().div_ceil(width);
            let mut upcoming = Upcoming::new(&lhs.upcoming, tiles);
            let mut a = View::of(job.lhs, origins[LHS], [lines, &lhs.depth], &mut lhs.converted);
            // A strip that takes a cache line for each step would not stay in the cache.
            let stride = if let [first, next, ..] = a.depth { next.abs_diff(*first) } else { 0 };
            let is_aliased = (stride * size_of::<T>()).is_multiple_of(ALIASING_BYTES);
            if stride > 4 && columns.len() > if is_aliased { width } else { 2 * width } {
                a = a.packed(isa, TILE_ROWS, &mut lhs.packed);
            }
            for ((b, columns), is_finite) in parts.into_iter().flatten().zip(&mut are_finite) {
                let sums = Sums { origin, rows, columns, stretch };
                // SAFETY: `Job` vouches for the offsets, blocks are disjoint, and `b` is whole
                // panels of adjacent lines, where they lie or by packing. Unless it streams, the depth
                // is cut at whole vectors.
                unsafe {
                    lhs.zero_steps.accumulate(isa, [a, b], sums, is_finite, &mut upcoming);
                    if stretch.is_last && lhs.zero_steps.may_matter(isa, sums) {
                        return false;
                    }
                }
            }
            if let Some(sums) = finished {
                // SAFETY: as above, and `Job` vouches for the type. The columns are cut at whole vectors.
                unsafe { epilogue::finish(isa, job.epilogue, origins[OUT], sums) };
            }
        }
    }
    true
}

/// Groups of `height` rows. The last takes in any that would not fill a tile.
fn row_groups(rows: usize, height: usize) -> impl Iterator<Item = Range<usize>> {
    let count = ((rows + height - TILE_ROWS) / height).max(1);
    let start = move |group: usize| if group < count { group * height } else { rows };
    (0..count).map(move |group| start(group)..start(group + 1))
}
