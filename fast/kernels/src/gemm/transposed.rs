//! Matrix-vector products and batches of dot products, where operands run along the depth.
//!
//! Each lane carries the chain of one column, so squares of the matrix are transposed in registers.

use crate::tuning;
use fearless_simd::Simd;

use super::axes::{LHS, OUT, RHS};
use super::element::{Element, MAX_LANES, lanes, splat, store};
use super::partial::write_first;
use super::shape::Shape;
use super::square::{read_first_transposed, read_transposed};
use super::tasks::{Cut, for_each_block};
use super::workspace::{Buffer, Side, with_workspace};
use super::{Job, Operand};
use crate::cache::{CACHE_LINE, prefetch, prefetch_run};
use crate::with_simd;

/// In bytes.
const MAX_PREFETCHED_LINE: usize = 8 << 10;
/// How far ahead a longer line is fetched, in bytes.
const PREFETCH_DISTANCE: usize = 512;

pub(super) fn run<T: Element>(job: &Job<T>) {
    let [batch, _, columns, _] = job.shape.counts();
    let lanes = job.isa.vector_bytes() / size_of::<T>();
    let cuts = [
        Cut::whole(batch, 1),
        Cut::whole(1, 1),
        Cut::new(columns, lanes, tuning().transposed_columns),
    ];
    for_each_block(cuts, job.nanos(), &|block| {
        with_workspace(|lhs, rhs| {
            let columns = &job.shape.columns;
            let own = if is_shared(job.shape) { 0..1 } else { block.columns.clone() };
            columns.tabulate(LHS, own, &mut lhs.lines);
            columns.tabulate(RHS, block.columns.clone(), &mut rhs.lines);
            columns.tabulate(OUT, block.columns, &mut rhs.out);
            for origins in block.batch.map(|batch| job.shape.origins_at(batch)) {
                with_simd!(job.isa, simd => compute(simd, job, origins, lhs, rhs));
            }
        });
    });
}

/// Whether all columns use one line of the left operand.
fn is_shared(shape: &Shape) -> bool {
    shape.columns.as_slice().iter().all(|axis| axis.strides[LHS] == 0)
}

/// Computes the tabulated columns of one product of the batch.
#[inline(always)]
fn compute<T: Element, S: Simd>(
    simd: S,
    job: &Job<T>,
    origins: [isize; 3],
    lhs: &mut Side,
    rhs: &mut Side,
) {
    let (shape, depth, lanes) = (job.shape, job.shape.depth.count(), lanes::<T, S>());
    let (is_shared, is_adjacent) = (is_shared(shape), shape.columns.is_contiguous(OUT));
    let is_direct = matches!((job.lhs, job.rhs), (Operand::Direct(_), Operand::Direct(_)));
    let longest = if is_direct { depth } else { tuning().transposed_steps };
    for (group, (rhs_lines, out)) in rhs.lines.chunks(lanes).zip(rhs.out.chunks(lanes)).enumerate()
    {
        let lhs_lines =
            if is_shared { &lhs.lines } else { &lhs.lines[group * lanes..][..out.len()] };
        let (mut sum, mut done) = (splat(simd, T::zeroed()), 0);
        while done < depth {
            let steps = longest.min(depth - done);
            let [left, right] = [origins[LHS] + done as isize, origins[RHS] + done as isize];
            let a = lines(job.lhs, left, lhs_lines, steps, &mut lhs.converted.elements);
            let b = lines(job.rhs, right, rhs_lines, steps, &mut rhs.converted.elements);
            // SAFETY: `Job` vouches for the lines of a direct operand, and the others are copies.
            sum = unsafe { accumulate(simd, [&a, &b], is_shared, steps, sum) };
            done += steps;
        }
        let (sum, mut sums) = (T::canonical::<S>(sum), [T::zeroed(); MAX_LANES]);
        if is_adjacent {
            // SAFETY: `Job` vouches for the offsets, and blocks are disjoint.
            unsafe { write_first::<T, S>(sum, job.out.at(origins[OUT] + out[0]), out.len()) };
            continue;
        }
        store(sum, &mut sums);
        for (offset, sum) in out.iter().zip(sums) {
            // SAFETY: `Job` vouches for the offset, and blocks are disjoint.
            unsafe { *job.out.at(origins[OUT] + offset) = sum };
        }
    }
}

/// Where each lane finds its `steps` elements. Lanes beyond the offsets repeat the first.
#[inline(always)]
fn lines<T: Element>(
    operand: Operand<T>,
    origin: isize,
    offsets: &[isize],
    steps: usize,
    copy: &mut Buffer,
) -> [*const T; MAX_LANES] {
    match operand {
        Operand::Direct(data) => {
            let origin = data.as_ptr().wrapping_offset(origin);
            if let Some(offsets) = offsets.first_chunk() {
                return offsets.map(|offset| origin.wrapping_offset(offset));
            }
            let mut lines = [origin.wrapping_offset(offsets[0]); MAX_LANES];
            for (line, &offset) in lines.iter_mut().zip(offsets) {
                *line = origin.wrapping_offset(offset);
            }
            lines
        }
        Operand::Converted(convert) => {
            let data = copy.get(offsets.len() * steps);
            for (line, offset) in data.chunks_exact_mut(steps).zip(offsets) {
                convert((origin + offset) as usize, line);
            }
            std::array::from_fn(|lane| data[lane % offsets.len() * steps..].as_ptr())
        }
    }
}

/// Continues the chain of each lane. With `is_shared`, every line of `lhs` is the same.
///
/// # Safety
/// Each line must have `steps` elements.
#[inline(always)]
unsafe fn accumulate<T: Element, S: Simd>(
    simd: S,
    [lhs, rhs]: [&[*const T; MAX_LANES]; 2],
    is_shared: bool,
    steps: usize,
    mut sum: T::Vector<S>,
) -> T::Vector<S> {
    let lanes = lanes::<T, S>();
    let (whole, rest) = (steps / lanes * lanes, steps % lanes);
    // The next lines of a dense matrix follow these, and short ones end before the processor has
    // learnt to fetch them. The very next are needed too soon, if they are very short.
    let lead = MAX_PREFETCHED_LINE.saturating_sub(lanes * steps * size_of::<T>());
    let upcoming = rhs[lanes - 1].wrapping_add(steps).wrapping_byte_add(lead);
    let prefetched = if steps * size_of::<T>() <= MAX_PREFETCHED_LINE { lanes * lanes } else { 0 };
    let squares = (0..steps / lanes).map(|square| square * lanes);
    // SAFETY: the caller's promise; the squares and the rest end within the lines.
    unsafe {
        if is_shared {
            for start in squares {
                for offset in (0..prefetched).step_by(CACHE_LINE / size_of::<T>()) {
                    prefetch(upcoming.wrapping_add(start * lanes + offset));
                }
                if prefetched == 0 {
                    for line in &rhs[..lanes] {
                        prefetch(line.wrapping_add(start).wrapping_byte_add(PREFETCH_DISTANCE));
                    }
                }
                let b = read_transposed(simd, rhs, start as isize);
                for (step, &b) in b[..lanes].iter().enumerate() {
                    sum = T::multiply_add::<S>(splat(simd, *lhs[0].add(start + step)), b, sum);
                }
            }
        } else {
            for start in squares {
                let a = read_transposed(simd, lhs, start as isize);
                let b = read_transposed(simd, rhs, start as isize);
                for step in 0..lanes {
                    sum = T::multiply_add::<S>(a[step], b[step], sum);
                }
            }
        }
        if rest > 0 {
            let later = upcoming.wrapping_add(whole * lanes);
            prefetch_run(later.cast(), prefetched.min(rest * lanes) * size_of::<T>());
            let b = read_first_transposed(simd, rhs, whole as isize, rest);
            if is_shared {
                // A loop of constant length keeps the square in registers.
                for (step, &b) in b[..lanes].iter().enumerate() {
                    if step < rest {
                        sum = T::multiply_add::<S>(splat(simd, *lhs[0].add(whole + step)), b, sum);
                    }
                }
            } else {
                let a = read_first_transposed(simd, lhs, whole as isize, rest);
                for step in 0..rest {
                    sum = T::multiply_add::<S>(a[step], b[step], sum);
                }
            }
        }
    }
    sum
}
