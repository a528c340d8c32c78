//! The common functions on less than a block, a vector at a time. A turn of a small loop waits for each.

use super::vectors::Vectors;
use super::{FEWEST, Function, VECTORS, map, round_vectors, set_bits};
use crate::isa::{Isa, with_widest};
use crate::tuning;

/// [`map`], but for the last few elements of a short slice.
pub(super) fn map_unary<F: Function>(isa: Isa, input: &[f32], output: &mut [f32]) {
    let (len, width) = (output.len(), isa.register_bytes() / size_of::<f32>());
    let block = VECTORS / 2 * width;
    if const { !F::IS_COMMON } || !(FEWEST..tuning().short_blocks * block).contains(&len) {
        return map::<F, 1>(isa, [input], output);
    }
    assert_eq!(input.len(), len);
    let done = if len < block { 0 } else { len - len % block };
    if done > 0 {
        map::<F, 1>(isa, [&input[..done]], &mut output[..done]);
    }
    if const { F::IS_COMMON } {
        with_widest!(isa, simd => map_vectors::<_, F>(simd, input, output, done));
    }
}

/// Computes the elements from `done` on, of at least [`FEWEST`].
#[inline(always)]
fn map_vectors<S: Vectors, F: Function>(simd: S, input: &[f32], output: &mut [f32], done: usize) {
    let (len, half) = (output.len(), S::WIDTH);
    for start in (done..len).step_by(2 * half) {
        // Each half of the last vector is moved back until it fits.
        let starts = [start, start + half].map(|start| start.min(len - half));
        let [mut x, mut y] = [[0.0; 2 * FEWEST]; 2];
        x[..half].copy_from_slice(&input[starts[0]..][..half]);
        x[half..][..half].copy_from_slice(&input[starts[1]..][..half]);
        let sure = round_vectors::<S, F, 1>(simd, &x, &mut y);
        output[starts[0]..][..half].copy_from_slice(&y[..half]);
        output[starts[1]..][..half].copy_from_slice(&y[half..][..half]);
        for lane in set_bits(sure ^ (u64::MAX >> (64 - 2 * half))) {
            let at = starts[lane / half] + lane % half;
            output[at] = F::SCALAR(input[at]);
        }
    }
}
