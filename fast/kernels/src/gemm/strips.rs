//! Products of the strips that elimination works on. They lie as a tile reads them, so nothing is packed.

use std::ops::Range;

use shlo_numerics::linalg::{Row, WIDTH};

use super::registers::Registers;
use crate::isa::{Isa, with_widest};

/// The vectors across a tile.
const VECTORS: usize = 3;

/// [`Processor::add_strip_product`](shlo_numerics::linalg::Processor::add_strip_product).
pub(crate) fn add_strip_product(
    isa: Isa,
    (c, lanes): (&mut [Row<f64>], Range<usize>),
    (a, steps): (&[Row<f64>], Range<usize>),
    b: &[Row<f64>; WIDTH],
) {
    assert!(
        lanes.start.is_multiple_of(8) && lanes.end.max(steps.end) <= WIDTH && c.len() <= a.len()
    );
    with_widest!(isa, simd => add_on(simd, (c, lanes), (a, steps), b));
}

#[inline(always)]
fn add_on<S: Registers>(
    simd: S,
    (c, lanes): (&mut [Row<f64>], Range<usize>),
    (a, steps): (&[Row<f64>], Range<usize>),
    b: &[Row<f64>; WIDTH],
) {
    for first in lanes.clone().step_by(VECTORS * S::lanes::<f64>()) {
        let tiles = Tiles { first, steps: steps.clone(), b };
        match (lanes.end - first).div_ceil(S::lanes::<f64>()) {
            1 => tiles.add::<S, 1>(simd, c, a),
            2 => tiles.add::<S, 2>(simd, c, a),
            _ => tiles.add::<S, VECTORS>(simd, c, a),
        }
    }
}

/// The tiles below each other whose lanes start at `first`.
struct Tiles<'a> {
    first: usize,
    steps: Range<usize>,
    b: &'a [Row<f64>; WIDTH],
}

impl Tiles<'_> {
    #[inline(always)]
    fn add<S: Registers, const V: usize>(&self, simd: S, c: &mut [Row<f64>], a: &[Row<f64>]) {
        assert!(self.first + V * S::lanes::<f64>() <= WIDTH);
        let mut done = 0;
        // These have 32 registers.
        if const { S::BYTES == 64 || cfg!(target_arch = "aarch64") } {
            done = self.add_whole::<S, V, 8>(simd, c, a);
        }
        done += self.add_whole::<S, V, 4>(simd, &mut c[done..], &a[done..]);
        self.add_whole::<S, V, 1>(simd, &mut c[done..], &a[done..]);
    }

    /// Does as many tiles of `ROWS` as there are, and gives the number of their rows.
    #[inline(always)]
    #[expect(clippy::needless_range_loop, reason = "plain indices unroll into registers")]
    fn add_whole<S: Registers, const V: usize, const ROWS: usize>(
        &self,
        simd: S,
        c: &mut [Row<f64>],
        a: &[Row<f64>],
    ) -> usize {
        let lane = |v: usize| self.first + v * S::lanes::<f64>();
        let zeros = [simd.splat(0.0); V];
        for (c, a) in c.as_chunks_mut::<ROWS>().0.iter_mut().zip(a.as_chunks::<ROWS>().0) {
            let mut sums = [zeros; ROWS];
            for r in 0..ROWS {
                for v in 0..V {
                    // SAFETY: `add` has checked that a row holds `V` vectors from `first` on.
                    sums[r][v] = unsafe { simd.read(c[r].as_ptr().add(lane(v))) };
                }
            }
            for k in self.steps.start..self.steps.end.min(WIDTH) {
                let mut b = zeros;
                for v in 0..V {
                    // SAFETY: as above.
                    b[v] = unsafe { simd.read(self.b[k].as_ptr().add(lane(v))) };
                }
                for r in 0..ROWS {
                    let factor = simd.splat(a[r][k]);
                    for v in 0..V {
                        sums[r][v] = simd.multiply_add::<f64>([factor, b[v], sums[r][v]]);
                    }
                }
            }
            for r in 0..ROWS {
                for v in 0..V {
                    // SAFETY: as above.
                    unsafe { simd.write::<f64>(sums[r][v], c[r].as_mut_ptr().add(lane(v))) };
                }
            }
        }
        c.len() / ROWS * ROWS
    }
}
