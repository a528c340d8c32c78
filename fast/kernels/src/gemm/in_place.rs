//! Products too small or too narrow to be worth tables and packing.
//!
//! The rows, the columns and the depth are one loop each, so tiles follow strides and read both
//! operands where they lie.

use crate::taken;
use crate::tuning;
use smallvec::SmallVec;

use super::Job;
use super::axes::{Axes, Axis, LHS, OUT, RHS};
use super::element::Element;
use super::registers::{Registers, with_registers};
use super::shape::Shape;
use super::tasks::{Block, Cut, for_each_block};
use super::tile::{TILE_ROWS, strip_height, tile_columns, tile_vectors};
use crate::isa::Isa;
use crate::scratch::with_scratch;

/// The rows of a tile that is one vector narrower than usual.
const TALL_ROWS: usize = 8;

/// The loops of one product of the batch.
#[derive(Clone, Copy, Debug)]
pub(super) struct Loops {
    rows: Axis,
    columns: Axis,
    depth: Axis,
    /// Whether the sums go on from what the output holds.
    resumes: bool,
}

impl Loops {
    /// Those of a shape that has the roles of the blocked method, if they are simple enough.
    pub fn of(shape: &Shape) -> Option<Self> {
        let [rows, columns, depth] = [&shape.rows, &shape.columns, &shape.depth].map(Axes::single);
        let loops = Self { rows: rows?, columns: columns?, depth: depth?, resumes: shape.resumes };
        let is_tiny = loops.columns.size.saturating_mul(loops.depth.size) <= tuning().tiny_operand;
        (shape.columns.is_contiguous(OUT) && (is_tiny || !loops.is_scattered())).then_some(loops)
    }

    /// Whether reading in place is faster for `job` than packing.
    pub fn suit<T: Element>(&self, job: &Job<T>) -> bool {
        let (line, bytes) = (self.columns.size * size_of::<T>(), self.rhs_bytes::<T>());
        match self.rows.size {
            _ if bytes <= tuning().first_level_bytes && self.depth.strides[LHS] == 1 => true,
            rows if bytes * job.shape.batch.count() <= tuning().second_level_bytes => {
                rows <= tuning().few_rows
            }
            // With narrower tiles, the blocked method would wait for the sums of a single row.
            1 if tile_vectors(job.isa.register_bytes()) == 4 => line <= tuning().narrow_bytes,
            rows => rows <= 2 * TILE_ROWS,
        }
    }

    /// Whether the products of `shape` are so few that no other method or thread could help.
    pub fn are_brief(&self, shape: &Shape) -> bool {
        let Some(batch) = shape.batch.single() else { return false };
        let sizes = [batch, self.rows, self.columns, self.depth].map(|axis| axis.size);
        // One row uses each element of the right operand once, so no packing could help it.
        let most = tuning().brief_products * if self.rows.size == 1 { 4 } else { 1 };
        !self.is_scattered() && sizes.into_iter().fold(1, usize::saturating_mul) <= most
    }

    fn is_scattered(&self) -> bool {
        self.columns.size > 1 && self.columns.strides[RHS] != 1
    }

    fn rhs_bytes<T>(&self) -> usize {
        self.depth.size * self.columns.size * size_of::<T>()
    }
}

/// `operands` are the job's, whole.
pub(super) fn run<T: Element>(job: &Job<T>, loops: Loops, operands: [&[T]; 2]) {
    taken("gemm.in_place");
    let (batch, rows) = (job.shape.batch.count(), loops.rows.size);
    let cuts = [
        Cut::whole(batch, 1),
        Cut::whole(rows, if rows <= tuning().few_rows { rows } else { TILE_ROWS }),
        Cut::whole(loops.columns.size, tile_columns::<T>(job.isa)),
    ];
    for_each_block(cuts, job.nanos(), &|block| compute(job, loops, operands, block));
}

/// For a job that [`Loops::are_brief`], which takes less time than cutting it into blocks would.
pub(super) fn run_brief<T: Element>(job: &Job<T>, loops: Loops, [lhs, rhs]: [&[T]; 2]) {
    taken("gemm.brief");
    let whole = Corner { lhs: lhs.as_ptr(), rhs: rhs.as_ptr(), out: job.out.at(0) };
    let (first, batch) = (whole.moved(job.shape.origins, 1), job.shape.batch.innermost());
    // SAFETY: `Job` vouches for the offsets.
    unsafe { multiply(job.isa, first, batch, loops, loops.depth.size) };
}

fn compute<T: Element>(job: &Job<T>, mut loops: Loops, [lhs, rhs]: [&[T]; 2], block: Block) {
    let Block { mut batch, rows, columns } = block;
    let (innermost, Loops { depth, .. }) = (job.shape.batch.innermost(), loops);
    let steps = match loops.rhs_bytes::<T>() {
        bytes if bytes <= tuning().second_level_bytes => depth.size,
        bytes => (tuning().first_level_bytes * depth.size / bytes).max(tuning().streamed_steps),
    };
    (loops.rows.size, loops.columns.size) = (rows.len(), columns.len());
    let whole = Corner { lhs: lhs.as_ptr(), rhs: rhs.as_ptr(), out: job.out.at(0) };
    let whole =
        whole.moved(loops.rows.strides, rows.start).moved(loops.columns.strides, columns.start);
    while !batch.is_empty() {
        let first = whole.moved(job.shape.origins_at(batch.start), 1);
        let size = batch.len().min(innermost.size - batch.start % innermost.size);
        let products = Axis { size, ..innermost };
        // SAFETY: `Job` vouches for the offsets, and blocks are disjoint.
        unsafe {
            if loops.is_scattered() {
                multiply_gathered(job.isa, first, products, loops);
            } else {
                multiply(job.isa, first, products, loops, steps);
            }
        }
        batch.start += size;
    }
}

/// [`multiply`] by way of copies of the right operands, as many at a time as stay in the cache.
unsafe fn multiply_gathered<T: Element>(isa: Isa, first: Corner<T>, products: Axis, loops: Loops) {
    taken("gemm.gathered");
    let Loops { columns, depth, .. } = loops;
    let length = depth.size * columns.size;
    let dense = Loops {
        columns: columns.with_rhs_stride(1),
        depth: depth.with_rhs_stride(columns.size),
        ..loops
    };
    let offset = |at: usize| {
        (at / columns.size) as isize * depth.strides[RHS]
            + (at % columns.size) as isize * columns.strides[RHS]
    };
    let offsets: SmallVec<[isize; 64]> = (0..length).map(offset).collect();
    let together = 4 * tuning().tiny_operand / length;
    with_scratch(together * length, |copies: &mut [T]| {
        for done in (0..products.size).step_by(together) {
            let (first, size) =
                (first.moved(products.strides, done), together.min(products.size - done));
            // SAFETY: the caller's promise, and `dense` stays within the copies.
            unsafe {
                for (index, copy) in copies.chunks_exact_mut(length).take(size).enumerate() {
                    let rhs = first.moved(products.strides, index).rhs;
                    copy.iter_mut().zip(&offsets).for_each(|(to, &at)| *to = *rhs.offset(at));
                }
                let products = Axis { size, ..products }.with_rhs_stride(length);
                multiply(
                    isa,
                    Corner { rhs: copies.as_ptr(), ..first },
                    products,
                    dense,
                    depth.size,
                );
            }
        }
    });
}

/// Computes a run of `products`, each in stretches of so many `steps`.
///
/// # Safety
/// The loops must stay within the arrays, and nothing else may use their outputs.
#[inline(never)]
unsafe fn multiply<T: Element>(
    isa: Isa,
    first: Corner<T>,
    products: Axis,
    loops: Loops,
    steps: usize,
) {
    with_registers!(isa, T, simd => for index in 0..products.size {
        let mut done = 0;
        while done < loops.depth.size {
            let corner = first.moved(products.strides, index).moved(loops.depth.strides, done);
            let depth = Axis { size: steps.min(loops.depth.size - done), ..loops.depth };
            // SAFETY: the caller's promise.
            unsafe { corner.product(simd, Loops { depth, ..loops }, loops.resumes || done > 0) };
            done += steps;
        }
    });
}

/// Where a product or a tile starts in the three arrays.
#[derive(Clone, Copy)]
struct Corner<T> {
    lhs: *const T,
    rhs: *const T,
    out: *mut T,
}

impl<T: Element> Corner<T> {
    #[inline(always)]
    fn moved(self, strides: [isize; 3], steps: usize) -> Self {
        Self {
            lhs: self.lhs.wrapping_offset(strides[LHS] * steps as isize),
            rhs: self.rhs.wrapping_offset(strides[RHS] * steps as isize),
            out: self.out.wrapping_offset(strides[OUT] * steps as isize),
        }
    }

    /// With `resumes`, the sums go on from what the output holds.
    #[inline(always)]
    unsafe fn product<S: Registers>(self, simd: S, loops: Loops, resumes: bool) {
        let mut row = 0;
        while row < loops.rows.size {
            let (left, corner) = (loops.rows.size - row, self.moved(loops.rows.strides, row));
            // Strips of four would wait for the right operand, which comes from the second-level cache.
            if const { S::BYTES == 64 && T::IS_FLOAT } && matches!(left, 8 | 16) {
                // SAFETY: the promise made to `multiply` covers any of the rows.
                unsafe { corner.tall_strip(simd, loops, resumes) };
                row += TALL_ROWS;
                continue;
            }
            let height = strip_height(left);
            // SAFETY: the promise made to `multiply` covers any of the rows.
            unsafe {
                match height {
                    1 => corner.strip::<S, 1>(simd, loops, resumes),
                    2 => corner.strip::<S, 2>(simd, loops, resumes),
                    3 => corner.strip::<S, 3>(simd, loops, resumes),
                    4 => corner.strip::<S, 4>(simd, loops, resumes),
                    5 => corner.strip::<S, 5>(simd, loops, resumes),
                    _ => corner.strip::<S, TILE_ROWS>(simd, loops, resumes),
                }
            }
            row += height;
        }
    }

    #[inline(always)]
    unsafe fn tall_strip<S: Registers>(self, simd: S, loops: Loops, resumes: bool) {
        let (lanes, mut column) = (S::lanes::<T>(), 0);
        while column < loops.columns.size {
            let (corner, left) = (self.moved([0, 1, 1], column), loops.columns.size - column);
            // SAFETY: the promise made to `multiply`; no tile goes past the last column.
            column += unsafe {
                if left <= 2 * lanes {
                    corner.tile::<S, TALL_ROWS, 1>(simd, loops, resumes, left.min(lanes))
                } else {
                    corner.tile::<S, TALL_ROWS, 3>(
                        simd,
                        loops,
                        resumes,
                        (left - 2 * lanes).min(lanes),
                    )
                }
            };
        }
    }

    #[inline(always)]
    unsafe fn strip<S: Registers, const ROWS: usize>(self, simd: S, loops: Loops, resumes: bool) {
        let (lanes, vectors) = (S::lanes::<T>(), const { tile_vectors(S::BYTES) });
        let mut column = 0;
        while column < loops.columns.size {
            let (corner, left) = (self.moved([0, 1, 1], column), loops.columns.size - column);
            // SAFETY: the promise made to `multiply`; no tile goes past the last column.
            column += unsafe {
                // One row waits for its sums, so it takes all the vectors that are left at once.
                if const { ROWS == 1 && tile_vectors(S::BYTES) == 4 } && left.div_ceil(lanes) == 2 {
                    corner.tile::<S, ROWS, 2>(simd, loops, resumes, left - lanes)
                } else if const { ROWS == 1 && tile_vectors(S::BYTES) == 4 }
                    && left.div_ceil(lanes) == 3
                {
                    corner.tile::<S, ROWS, 3>(simd, loops, resumes, left - 2 * lanes)
                } else if left <= (vectors - 1) * lanes {
                    corner.tile::<S, ROWS, 1>(simd, loops, resumes, left.min(lanes))
                } else if const { tile_vectors(S::BYTES) == 4 } {
                    corner.tile::<S, ROWS, 4>(simd, loops, resumes, (left - 3 * lanes).min(lanes))
                } else if const { ROWS <= 2 } && left >= 4 * lanes {
                    // Few rows need more vectors to hide the latency of their sums.
                    corner.tile::<S, ROWS, 4>(simd, loops, resumes, lanes)
                } else if left >= 2 * lanes {
                    // A copy of its own, whose loop need not ask whether its last vector is whole.
                    corner.tile::<S, ROWS, 2>(simd, loops, resumes, lanes)
                } else {
                    corner.tile::<S, ROWS, 2>(simd, loops, resumes, left - lanes)
                }
            };
        }
    }

    /// A tile whose last vector has `last` lanes. Gives its number of columns.
    #[inline(always)]
    #[expect(clippy::needless_range_loop, reason = "plain indices unroll into registers")]
    unsafe fn tile<S: Registers, const ROWS: usize, const VECTORS: usize>(
        self,
        simd: S,
        Loops { rows, depth, .. }: Loops,
        resumes: bool,
        last: usize,
    ) -> usize {
        let (lanes, zeros) = (S::lanes::<T>(), [simd.splat(T::zeroed()); VECTORS]);
        let is_whole = |v: usize| v + 1 < VECTORS || (S::BYTES < 64 && last == lanes);
        let mut sums = [zeros; ROWS];
        // SAFETY: the promise made to `multiply`.
        unsafe {
            for r in 0..ROWS {
                for v in 0..VECTORS {
                    let from = self.moved(rows.strides, r).out.add(v * lanes);
                    if resumes {
                        sums[r][v] =
                            if is_whole(v) { simd.read(from) } else { simd.read_first(from, last) };
                    }
                }
            }
            for step in 0..depth.size {
                let (at, mut b) = (self.moved(depth.strides, step), zeros);
                for v in 0..VECTORS {
                    let from = at.rhs.add(v * lanes);
                    b[v] = if is_whole(v) { simd.read(from) } else { simd.read_first(from, last) };
                }
                for r in 0..ROWS {
                    let a = simd.splat(*at.moved(rows.strides, r).lhs);
                    for v in 0..VECTORS {
                        sums[r][v] = simd.multiply_add::<T>([a, b[v], sums[r][v]]);
                    }
                }
            }
            for r in 0..ROWS {
                for v in 0..VECTORS {
                    let to = self.moved(rows.strides, r).out.add(v * lanes);
                    let sum = simd.canonical::<T>(sums[r][v]);
                    if is_whole(v) { simd.write(sum, to) } else { simd.write_first(sum, to, last) }
                }
            }
        }
        (VECTORS - 1) * lanes + last
    }
}
