//! Matrix-vector products and batches of dot products, where operands run along the depth.
//!
//! Each lane carries the chain of one column, so squares of the matrix are transposed in registers.

use fearless_simd::Simd;

use super::Job;
use super::axes::{LHS, OUT, RHS};
use super::element::{Element, MAX_LANES, lanes, load, splat, store};
use super::square::read_transposed;

use super::Operand;
use super::tasks::{Block, Cut, for_each_block};
use super::workspace::{Buffer, Side, with_workspace};
use crate::cache::{CACHE_LINE, prefetch};
use crate::{Isa, with_simd};

const COLUMNS_PER_BLOCK: usize = 1024;
/// In bytes.
const MAX_PREFETCHED_LINE: usize = 8 << 10;
/// How far ahead a longer line is fetched, in bytes.
const PREFETCH_DISTANCE: usize = 512;
/// Bounds the copy of a converted operand.
const STEPS_PER_STRETCH: usize = 512;

pub(super) fn run<T: Element>(job: &Job<T>) {
    let [batch, _, columns, _] = job.shape.counts();
    let lanes = job.isa.vector_bytes() / size_of::<T>();
    let cuts =
        [Cut::new(batch, 1, batch), Cut::new(1, 1, 1), Cut::new(columns, lanes, COLUMNS_PER_BLOCK)];
    for_each_block(cuts, job.nanos(), &|block| {
        with_workspace(|lhs, rhs| compute(job, block, lanes, lhs, rhs));
    });
}

fn compute<T: Element>(job: &Job<T>, block: Block, lanes: usize, lhs: &mut Side, rhs: &mut Side) {
    let (shape, depth) = (job.shape, job.shape.depth.count());
    shape.columns.tabulate(LHS, block.columns.clone(), &mut lhs.lines);
    shape.columns.tabulate(RHS, block.columns.clone(), &mut rhs.lines);
    shape.columns.tabulate(OUT, block.columns, &mut rhs.out);
    let is_shared = shape.columns.as_slice().iter().all(|axis| axis.strides[LHS] == 0);
    let is_direct = matches!((job.lhs, job.rhs), (Operand::Direct(_), Operand::Direct(_)));
    let longest = if is_direct { depth } else { STEPS_PER_STRETCH };

    for batch in block.batch {
        let origins = shape.origins_at(batch);
        let groups = lhs.lines.chunks(lanes).zip(rhs.lines.chunks(lanes));
        for ((lhs_lines, rhs_lines), out) in groups.zip(rhs.out.chunks(lanes)) {
            let lhs_lines = if is_shared { &lhs_lines[..1] } else { lhs_lines };
            let mut sums = [T::zeroed(); MAX_LANES];
            for start in (0..depth).step_by(longest) {
                let (steps, start) = (longest.min(depth - start), start as isize);
                let a = lines(
                    job.lhs,
                    origins[LHS] + start,
                    lhs_lines,
                    steps,
                    &mut lhs.converted.elements,
                );
                let b = lines(
                    job.rhs,
                    origins[RHS] + start,
                    rhs_lines,
                    steps,
                    &mut rhs.converted.elements,
                );
                accumulate(job.isa, &a, is_shared, &b, &mut sums);
            }
            for (offset, sum) in out.iter().zip(sums) {
                // SAFETY: `Job` vouches for the offset, and blocks are disjoint.
                unsafe { *job.out.at(origins[OUT] + offset) = sum };
            }
        }
    }
}

/// A slice for each lane, `steps` long. Lanes beyond the offsets repeat the last.
fn lines<'a, T: Element>(
    operand: Operand<'a, T>,
    origin: isize,
    offsets: &[isize],
    steps: usize,
    copy: &'a mut Buffer,
) -> [&'a [T]; MAX_LANES] {
    let line = |lane: usize| lane.min(offsets.len() - 1);
    match operand {
        Operand::Direct(data) => {
            std::array::from_fn(|lane| &data[(origin + offsets[line(lane)]) as usize..][..steps])
        }
        Operand::Converted(convert) => {
            let data = copy.get(offsets.len() * steps);
            for (line, offset) in data.chunks_exact_mut(steps).zip(offsets) {
                convert((origin + offset) as usize, line);
            }
            let data = &*data;
            std::array::from_fn(|lane| &data[line(lane) * steps..][..steps])
        }
    }
}

/// With `is_shared`, every lane of `lhs` is the same.
#[inline(never)]
fn accumulate<T: Element>(
    isa: Isa,
    lhs: &[&[T]; MAX_LANES],
    is_shared: bool,
    rhs: &[&[T]; MAX_LANES],
    sums: &mut [T; MAX_LANES],
) {
    with_simd!(isa, simd => accumulate_on(simd, lhs, is_shared, rhs, sums))
}

#[inline(always)]
fn accumulate_on<T: Element, S: Simd>(
    simd: S,
    lhs: &[&[T]; MAX_LANES],
    is_shared: bool,
    rhs: &[&[T]; MAX_LANES],
    sums: &mut [T; MAX_LANES],
) {
    let (lanes, steps) = (lanes::<T, S>(), rhs[0].len());
    assert!(lhs[..lanes].iter().chain(&rhs[..lanes]).all(|line| line.len() == steps));
    let (lhs_lines, rhs_lines) = (lhs.map(<[T]>::as_ptr), rhs.map(<[T]>::as_ptr));
    // The next lines of a dense matrix follow these, and short ones end before the processor has
    // learnt to fetch them.
    let upcoming = rhs[lanes - 1].as_ptr_range().end;
    let prefetched = if size_of_val(rhs[0]) <= MAX_PREFETCHED_LINE { lanes * lanes } else { 0 };
    let mut sum = load(simd, sums);
    let squares = (0..steps / lanes).map(|square| square * lanes);
    // SAFETY: each line has `steps` elements, and the squares end within them.
    unsafe {
        if is_shared {
            for start in squares {
                for offset in (0..prefetched).step_by(CACHE_LINE / size_of::<T>()) {
                    prefetch(upcoming.wrapping_add(start * lanes + offset));
                }
                if prefetched == 0 {
                    for line in &rhs_lines[..lanes] {
                        prefetch(line.wrapping_add(start).wrapping_byte_add(PREFETCH_DISTANCE));
                    }
                }
                let b = read_transposed(simd, &rhs_lines, start as isize);
                for (&a, b) in lhs[0][start..][..lanes].iter().zip(b) {
                    sum = T::multiply_add::<S>(splat(simd, a), b, sum);
                }
            }
        } else {
            for start in squares {
                let (a, b) = (
                    read_transposed(simd, &lhs_lines, start as isize),
                    read_transposed(simd, &rhs_lines, start as isize),
                );
                for step in 0..lanes {
                    sum = T::multiply_add::<S>(a[step], b[step], sum);
                }
            }
        }
    }
    for step in steps / lanes * lanes..steps {
        let (a, b) = (lhs.map(|line| line[step]), rhs.map(|line| line[step]));
        sum = T::multiply_add::<S>(load(simd, &a), load(simd, &b), sum);
    }
    store(T::canonical::<S>(sum), sums);
}
