//! Loads a square of elements transposed: one vector for each step along its lines.

use fearless_simd::prelude::*;

use super::element::{Element, MAX_LANES, lanes, read, splat, store};
use super::partial::read_first;
use crate::{Isa, with_simd};

/// Copies `rows`, each of `length`, to `columns`, which is `length` equal parts of whole vectors.
/// What a part has room for beyond the rows is arbitrary.
pub(crate) fn transpose_rows<T: Element>(isa: Isa, rows: &[T], length: usize, columns: &mut [T]) {
    with_simd!(isa, simd => transpose_rows_on(simd, rows, length, columns))
}

#[inline(always)]
fn transpose_rows_on<T: Element, S: Simd>(simd: S, rows: &[T], length: usize, columns: &mut [T]) {
    let (lanes, count, pitch) = (lanes::<T, S>(), rows.len() / length, columns.len() / length);
    for first in (0..count).step_by(lanes) {
        let mut lines = [rows.as_ptr(); MAX_LANES];
        for (lane, line) in lines.iter_mut().enumerate() {
            *line = line.wrapping_add((first + lane).min(count - 1) * length);
        }
        for start in (0..length).step_by(lanes) {
            let steps = lanes.min(length - start);
            let to = &mut columns[start * pitch + first..];
            if (first + lanes - 1) * length + start + lanes <= rows.len() {
                // SAFETY: a whole vector from the last line ends within the rows.
                let square = unsafe { read_transposed(simd, &lines, start as isize) };
                store_first::<T, S>(square, steps, to, pitch);
            } else {
                // SAFETY: each line is a row, and the steps end within it.
                let square = unsafe { read_first_transposed(simd, &lines, start as isize, steps) };
                store_first::<T, S>(square, steps, to, pitch);
            }
        }
    }
}

/// A loop of constant length keeps the square in registers.
#[inline(always)]
fn store_first<T: Element, S: Simd>(
    square: [T::Vector<S>; MAX_LANES],
    steps: usize,
    to: &mut [T],
    pitch: usize,
) {
    for step in 0..lanes::<T, S>() {
        if step < steps {
            store(square[step], &mut to[step * pitch..]);
        }
    }
}

/// Lane `i` of vector `j` is element `j` from `lines[i] + start`. Only the first `lanes` count.
///
/// # Safety
/// A whole vector must be readable there, for each lane.
#[inline(always)]
pub(super) unsafe fn read_transposed<T: Element, S: Simd>(
    simd: S,
    lines: &[*const T; MAX_LANES],
    start: isize,
) -> [T::Vector<S>; MAX_LANES] {
    let lanes = lanes::<T, S>();
    let mut square = [splat(simd, T::zeroed()); MAX_LANES];
    #[cfg(target_arch = "x86_64")]
    if const { size_of::<S::u8s>() == 32 && size_of::<T>() == 4 } {
        // SAFETY: vectors of 32 bytes mean AVX2, and lanes of four bytes mean eight lines of eight.
        unsafe {
            let transposed = avx2::read_transposed(lines.as_ptr().cast(), start);
            for (vector, step) in square.iter_mut().zip(&transposed) {
                *vector = read(simd, std::ptr::from_ref(step).cast::<T>());
            }
        }
        return square;
    }
    for lane in 0..lanes {
        // SAFETY: the caller's promise.
        square[lane] = unsafe { read(simd, lines[lane].wrapping_offset(start)) };
    }
    transposed::<T, S>(square)
}

/// [`read_transposed`] for the first few `steps`. The others are zero.
///
/// # Safety
/// `steps` elements must be readable there, for each lane.
#[inline(always)]
pub(super) unsafe fn read_first_transposed<T: Element, S: Simd>(
    simd: S,
    lines: &[*const T; MAX_LANES],
    start: isize,
    steps: usize,
) -> [T::Vector<S>; MAX_LANES] {
    let mut square = [splat(simd, T::zeroed()); MAX_LANES];
    for lane in 0..lanes::<T, S>() {
        // SAFETY: the caller's promise.
        square[lane] = unsafe { read_first(simd, lines[lane].wrapping_offset(start), steps) };
    }
    transposed::<T, S>(square)
}

#[inline(always)]
pub(super) fn transposed<T: Element, S: Simd>(
    mut square: [T::Vector<S>; MAX_LANES],
) -> [T::Vector<S>; MAX_LANES] {
    let lanes = lanes::<T, S>();
    for _ in 0..lanes.ilog2() {
        let before = square;
        for row in 0..lanes / 2 {
            (square[2 * row], square[2 * row + 1]) =
                before[row].interleave(before[row + lanes / 2]);
        }
    }
    square
}

/// AVX2 shuffles within halves of a vector, which makes the portable form twice as long. Here the
/// loads do the crossing.
#[cfg(target_arch = "x86_64")]
mod avx2 {
    use std::arch::x86_64::*;

    #[inline(always)]
    pub unsafe fn read_transposed(lines: *const *const f32, start: isize) -> [__m256; 8] {
        // SAFETY: the caller has AVX2, and eight lines that hold eight elements from `start`.
        unsafe {
            let mut square = [_mm256_setzero_ps(); 8];
            for half in [0, 4] {
                let mut rows = [_mm256_setzero_ps(); 4];
                for (line, row) in rows.iter_mut().enumerate() {
                    let at = |line| (*lines.add(line)).wrapping_offset(start).add(half);
                    *row = _mm256_loadu2_m128(at(line + 4), at(line));
                }
                let [a, b, c, d] = rows;
                let (ab_low, ab_high) = (_mm256_unpacklo_ps(a, b), _mm256_unpackhi_ps(a, b));
                let (cd_low, cd_high) = (_mm256_unpacklo_ps(c, d), _mm256_unpackhi_ps(c, d));
                square[half] = _mm256_shuffle_ps::<0x44>(ab_low, cd_low);
                square[half + 1] = _mm256_shuffle_ps::<0xee>(ab_low, cd_low);
                square[half + 2] = _mm256_shuffle_ps::<0x44>(ab_high, cd_high);
                square[half + 3] = _mm256_shuffle_ps::<0xee>(ab_high, cd_high);
            }
            square
        }
    }
}
