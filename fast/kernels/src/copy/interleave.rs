//! Takes elements from two arrays in turn, as unpacking nibbles and rotating pairs do.

use crate::{Isa, taken, threads};

/// The elements have `size` bytes, which is 1, 2 or 4.
pub fn interleave(isa: Isa, size: usize, inputs: [&[u8]; 2], output: &mut [u8]) {
    fn run<const N: usize>(isa: Isa, inputs: [&[u8]; 2], output: &mut [u8]) {
        let ([even, odd], nanos) =
            (inputs.map(|input| input.as_chunks::<N>().0), output.len() / 16);
        threads::for_each_chunk(
            output.as_chunks_mut::<N>().0.as_chunks_mut::<2>().0,
            64,
            nanos,
            |start, pairs| interleave_lines(isa, [&even[start..], &odd[start..]], pairs),
        );
    }
    taken("concatenate.interleave");
    match size {
        1 => run::<1>(isa, inputs, output),
        2 => run::<2>(isa, inputs, output),
        _ => run::<4>(isa, inputs, output),
    }
}

/// Each of `groups` takes the next element of every line.
pub(super) fn interleave_lines<const N: usize, const K: usize>(
    isa: Isa,
    lines: [&[[u8; N]]; K],
    groups: &mut [[[u8; N]; K]],
) {
    let [a, b, c, d] = [0, 1, 2, 3].map(|line| lines[line.min(K - 1)]);
    isa.vectorize(
        #[inline(always)]
        || {
            for ((((group, &a), &b), &c), &d) in groups.iter_mut().zip(a).zip(b).zip(c).zip(d) {
                *group = std::array::from_fn(|line| [a, b, c, d][line]);
            }
        },
    );
}
