//! Transposes between planes and pixels, where a pixel is two to four adjacent elements.
//!
//! A constant number of them lets the compiler turn the loops into shuffles.

use super::plane::Plane;
use crate::Isa;

/// Copies a plane whose columns are a few elements apart in the source and adjacent in the destination.
/// False for any other.
pub(super) fn pick<const N: usize>(isa: Isa, plane: Plane, source: &[u8], to: &mut [u8]) -> bool {
    let Plane { columns, .. } = plane;
    if const { N > 8 } || columns.destination != N as isize || columns.size < 16 {
        return false;
    }
    match columns.source as usize {
        stride if stride == 2 * N => pick_every::<N, 2>(isa, plane, source, to),
        stride if stride == 3 * N => pick_every::<N, 3>(isa, plane, source, to),
        stride if stride == 4 * N => pick_every::<N, 4>(isa, plane, source, to),
        _ => return false,
    }
    true
}

fn pick_every<const N: usize, const K: usize>(
    isa: Isa,
    Plane { rows, columns, at }: Plane,
    source: &[u8],
    destination: &mut [u8],
) {
    // The source may end with the last element that is picked.
    let whole = columns.size - 1;
    isa.vectorize(
        #[inline(always)]
        || {
            for (from, to) in (0..rows.size).map(|row| rows.advance(at, row)) {
                let (from, _) = source[from..][..(K * whole + 1) * N].as_chunks::<N>();
                let (to, _) = destination[to..][..(whole + 1) * N].as_chunks_mut::<N>();
                to.iter_mut().zip(from.as_chunks::<K>().0).for_each(|(to, pixel)| *to = pixel[0]);
                to[whole] = from[K * whole];
            }
        },
    );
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
