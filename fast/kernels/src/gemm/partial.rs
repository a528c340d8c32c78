//! Reads and writes the first few lanes of a vector, without touching the memory after them.

#[cfg(target_arch = "x86_64")]
use std::arch::x86_64::*;
#[cfg(target_arch = "x86_64")]
use std::ptr::from_ref;

use fearless_simd::Simd;

#[cfg(target_arch = "x86_64")]
use super::element::read;
use super::element::{Element, MAX_LANES, lanes, load, store};

/// The other lanes are zero.
///
/// # Safety
/// `count` elements must be readable at `from`, and a vector must have that many lanes.
#[inline(always)]
pub(super) unsafe fn read_first<T: Element, S: Simd>(
    simd: S,
    from: *const T,
    count: usize,
) -> T::Vector<S> {
    let mut array = [T::zeroed(); MAX_LANES];
    // SAFETY: the caller's promise; and the size of its vectors tells the instruction set.
    unsafe {
        #[cfg(target_arch = "x86_64")]
        if const { size_of::<S::u8s>() == 64 } {
            let vector = _mm512_maskz_loadu_epi32(bit_mask::<T>(count), from.cast());
            return read(simd, from_ref(&vector).cast::<T>());
        } else if const { size_of::<S::u8s>() == 32 } {
            let vector = _mm256_maskload_epi32(from.cast(), lane_mask::<T>(count));
            return read(simd, from_ref(&vector).cast::<T>());
        }
        for (index, lane) in array[..lanes::<T, S>()].iter_mut().enumerate() {
            if index < count {
                *lane = *from.add(index);
            }
        }
    }
    load(simd, &array)
}

/// # Safety
/// `count` elements must be writable at `to`, and a vector must have that many lanes.
#[inline(always)]
pub(super) unsafe fn write_first<T: Element, S: Simd>(
    vector: T::Vector<S>,
    to: *mut T,
    count: usize,
) {
    let mut array = [T::zeroed(); MAX_LANES];
    store::<T, S>(vector, &mut array);
    // SAFETY: the caller's promise; and the size of its vectors tells the instruction set.
    unsafe {
        #[cfg(target_arch = "x86_64")]
        if const { size_of::<S::u8s>() == 64 } {
            let vector = _mm512_loadu_epi32(array.as_ptr().cast());
            return _mm512_mask_storeu_epi32(to.cast(), bit_mask::<T>(count), vector);
        }
        // The loop below becomes a masked store, which is slow on AMD's AVX2.
        if count == lanes::<T, S>() {
            return to.copy_from_nonoverlapping(array.as_ptr(), lanes::<T, S>());
        }
        for (index, &lane) in array[..lanes::<T, S>()].iter().enumerate() {
            if index < count {
                *to.add(index) = lane;
            }
        }
    }
}

/// A bit for each four bytes of `count` elements.
#[cfg(target_arch = "x86_64")]
#[inline(always)]
pub(super) fn bit_mask<T>(count: usize) -> u16 {
    ((1u32 << (count * size_of::<T>() / 4)) - 1) as u16
}

/// # Safety
/// Needs AVX2.
#[cfg(target_arch = "x86_64")]
#[inline(always)]
unsafe fn lane_mask<T>(count: usize) -> __m256i {
    let words = (count * size_of::<T>() / 4) as i32;
    // SAFETY: the caller's promise.
    unsafe {
        _mm256_cmpgt_epi32(_mm256_set1_epi32(words), _mm256_setr_epi32(0, 1, 2, 3, 4, 5, 6, 7))
    }
}
