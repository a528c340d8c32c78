//! Transposes and reversals of pixels, where a pixel is two to four adjacent elements.
//!
//! A constant number of them lets the compiler turn the loops into shuffles.

use super::plane::Plane;
use crate::{Isa, taken};

/// Copies a plane whose columns are a few elements apart in the source and adjacent in the destination.
/// False for any other.
pub(super) fn pick<const N: usize>(isa: Isa, plane: Plane, source: &[u8], to: &mut [u8]) -> bool {
    let Plane { columns, .. } = plane;
    if const { N > 8 } || columns.destination != N as isize || columns.size < 16 {
        return false;
    }
    match columns.source as usize {
        stride if stride == 2 * N => pick_rows::<N, 2>(isa, plane, source, to),
        stride if stride == 3 * N => pick_rows::<N, 3>(isa, plane, source, to),
        stride if stride == 4 * N => pick_rows::<N, 4>(isa, plane, source, to),
        _ => return false,
    }
    true
}

fn pick_rows<const N: usize, const K: usize>(
    isa: Isa,
    Plane { rows, columns, at }: Plane,
    source: &[u8],
    destination: &mut [u8],
) {
    isa.vectorize(
        #[inline(always)]
        || {
            for (from, to) in (0..rows.size).map(|row| rows.advance(at, row)) {
                let to = &mut destination[to..].as_chunks_mut::<N>().0[..columns.size];
                pick_every::<_, K>(source[from..].as_chunks().0, to);
            }
        },
    );
}

/// Fills `to` with every `N`th of `from`, which may end with the last of those.
#[inline(always)]
pub fn pick_every<T: Copy, const N: usize>(from: &[T], to: &mut [T]) {
    let Some((last, others)) = to.split_last_mut() else { return };
    *last = from[N * others.len()];
    others.iter_mut().zip(from.as_chunks::<N>().0).for_each(|(to, group)| *to = group[0]);
}

/// Copies a plane of a few columns, each of which is a run of the source, to a run of the destination.
/// False for any other.
pub(super) fn weave<const N: usize>(isa: Isa, plane: Plane, source: &[u8], to: &mut [u8]) -> bool {
    let Plane { rows, columns, .. } = plane;
    let strides = [rows.source, rows.destination, columns.destination];
    if const { N > 8 } || strides != [N, columns.size * N, N].map(usize::cast_signed) {
        return false;
    }
    match columns.size {
        2 => weave_lines::<N, 2>(isa, plane, source, to),
        3 => weave_lines::<N, 3>(isa, plane, source, to),
        4 => weave_lines::<N, 4>(isa, plane, source, to),
        _ => return false,
    }
    true
}

fn weave_lines<const N: usize, const K: usize>(
    isa: Isa,
    Plane { rows, columns, at }: Plane,
    source: &[u8],
    destination: &mut [u8],
) {
    let lines = std::array::from_fn(|column| {
        &source[columns.advance(at, column).0..].as_chunks::<N>().0[..rows.size]
    });
    let pixels = destination[at.1..].as_chunks_mut::<N>().0.as_chunks_mut::<K>().0;
    super::interleave::interleave_lines(isa, lines, &mut pixels[..rows.size]);
}

/// Copies a run of pixels, with the elements of each in reverse, as from RGB to BGR. False for any other plane.
pub(super) fn reverse_channels<const N: usize>(
    isa: Isa,
    plane: Plane,
    source: &[u8],
    to: &mut [u8],
) -> bool {
    let Plane { rows, columns, .. } = plane;
    let strides = [rows.source, rows.destination, -columns.source, columns.destination];
    if const { N > 4 }
        || strides != [columns.size * N, columns.size * N, N, N].map(usize::cast_signed)
    {
        return false;
    }
    match columns.size {
        2 => reverse_each::<N, 2>(isa, plane, source, to),
        3 => reverse_each::<N, 3>(isa, plane, source, to),
        4 => reverse_each::<N, 4>(isa, plane, source, to),
        _ => return false,
    }
    true
}

fn reverse_each<const N: usize, const K: usize>(
    isa: Isa,
    Plane { rows, at, .. }: Plane,
    source: &[u8],
    destination: &mut [u8],
) {
    taken("copy.reversed_channels");
    let from = &source[at.0 - (K - 1) * N..].as_chunks::<N>().0.as_chunks::<K>().0[..rows.size];
    let to = &mut destination[at.1..].as_chunks_mut::<N>().0.as_chunks_mut::<K>().0[..rows.size];
    isa.vectorize(
        #[inline(always)]
        || {
            for (to, from) in to.iter_mut().zip(from) {
                (0..K).for_each(|channel| to[channel] = from[K - 1 - channel]);
            }
        },
    );
}

/// Copies rows of pixels of three bytes, each row in reverse. False for any other plane of such runs.
pub(super) fn mirror(
    isa: Isa,
    Plane { rows, columns, at }: Plane,
    source: &[u8],
    destination: &mut [u8],
) -> bool {
    if (columns.source, columns.destination) != (-3, 3) {
        return false;
    }
    taken("copy.mirrored_pixels");
    isa.vectorize(
        #[inline(always)]
        || {
            for (from, to) in (0..rows.size).map(|row| rows.advance(at, row)) {
                let from = source[from + 3 - 3 * columns.size..from + 3].as_chunks::<3>().0;
                let to = &mut destination[to..].as_chunks_mut::<3>().0[..columns.size];
                for (to, from) in to.iter_mut().zip(from.iter().rev()) {
                    (0..3).for_each(|channel| to[channel] = from[channel]);
                }
            }
        },
    );
    true
}
