//! The gradient of pooling: adds each window's value to the element that it selects.

use std::hint::select_unpredictable;

use super::window::input_line;
use super::{Reducible, WindowAxis};
use crate::Isa;
use crate::threads::for_each_chunk;

/// Whether the element selected so far stays selected, by how it compares with the next.
#[derive(Clone, Copy, Debug)]
pub struct Keeps {
    pub less: bool,
    pub equal: bool,
    pub greater: bool,
    pub unordered: bool,
}

/// Sets `result` to `init`, then adds each of `source` in turn to the element of `result` at the
/// position that its window selects from `operand`. Padding is never selected.
pub fn select_and_add(
    isa: Isa,
    operand: &[f32],
    source: &[f32],
    axes: &[WindowAxis],
    keeps: Keeps,
    init: f32,
    result: &mut [f32],
) {
    if source.is_empty() || result.is_empty() {
        return result.fill(init);
    }
    // Leading dimensions that no window crosses are independent, and trailing ones make runs.
    let axes = &axes[axes.iter().take_while(|axis| axis.is_trivial()).count()..];
    let (axes, inner) = WindowAxis::split_runs(axes);
    let size = |of: fn(&WindowAxis) -> usize| axes.iter().map(of).fold(1, usize::saturating_mul);
    let (image, windows, taps) =
        (size(|axis| axis.input) * inner, size(|axis| axis.output), size(|axis| axis.window));
    for_each_chunk(result, image, source.len().saturating_mul(taps), |start, result| {
        let operands = operand[start..].chunks_exact(image);
        let sources = source[start / image * windows * inner..].chunks_exact(windows * inner);
        let mut candidates = Vec::new();
        for ((result, operand), source) in result.chunks_exact_mut(image).zip(operands).zip(sources)
        {
            result.fill(init);
            for (window, values) in source.chunks_exact(inner).enumerate() {
                candidates.clear();
                let lines = (0..taps).filter_map(|tap| input_line(axes, window, tap));
                candidates.extend(lines.map(|line| line * inner));
                if candidates.is_empty() {
                    continue;
                }
                let window = Window { keeps, operand, candidates: &candidates, values };
                isa.vectorize(
                    #[inline(always)]
                    || {
                        let done = window.add::<8>(0, result);
                        window.add::<1>(done, result);
                    },
                );
            }
        }
    });
}

/// The windows of a run of columns.
struct Window<'a> {
    keeps: Keeps,
    operand: &'a [f32],
    /// Where each of the lines to select from starts.
    candidates: &'a [usize],
    values: &'a [f32],
}

impl Window<'_> {
    /// Handles whole blocks of `N` columns from `column` on, and gives the first that is left.
    ///
    /// The selections are local: in memory they compile to masked stores, slow on AMD's AVX2.
    #[inline(always)]
    fn add<const N: usize>(&self, mut column: usize, result: &mut [f32]) -> usize {
        let Self { keeps, operand, candidates, values } = *self;
        for values in values[column..].as_chunks::<N>().0 {
            let line = |start: usize| -> [f32; N] {
                *operand[start + column..].first_chunk().expect("lines are whole")
            };
            let (mut best, mut starts) = (line(candidates[0]), [candidates[0]; N]);
            for &start in &candidates[1..] {
                for ((best, best_start), next) in best.iter_mut().zip(&mut starts).zip(line(start))
                {
                    let keep = (keeps.less & (*best < next))
                        | (keeps.equal & (*best == next))
                        | (keeps.greater & (*best > next))
                        | (keeps.unordered & (best.is_nan() | next.is_nan()));
                    *best = select_unpredictable(keep, *best, next);
                    *best_start = select_unpredictable(keep, *best_start, start);
                }
            }
            for (start, value) in starts.into_iter().zip(values) {
                result[start + column] = (result[start + column] + value).canonical();
                column += 1;
            }
        }
        column
    }
}
