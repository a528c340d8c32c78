//! The gradient of pooling: adds each window's value to the element that it selects.

use std::hint::select_unpredictable;

use super::window::input_line;
use super::{Reducible, WindowAxis};
use crate::Isa;
use crate::scratch::with_scratch;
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
        with_scratch(inner, |best: &mut [f32]| {
            with_scratch(inner, |lines: &mut [usize]| {
                for ((result, operand), source) in
                    result.chunks_exact_mut(image).zip(operands).zip(sources)
                {
                    result.fill(init);
                    for (window, values) in source.chunks_exact(inner).enumerate() {
                        let mut candidates =
                            (0..taps).filter_map(|tap| input_line(axes, window, tap));
                        let Some(first) = candidates.next() else { continue };
                        best.copy_from_slice(&operand[first * inner..][..inner]);
                        lines.fill(first);
                        for line in candidates {
                            let next = &operand[line * inner..][..inner];
                            isa.vectorize(
                                #[inline(always)]
                                || select(keeps, best, lines, next, line),
                            );
                        }
                        for (column, (line, value)) in lines.iter().zip(values).enumerate() {
                            let total = &mut result[line * inner + column];
                            *total = (*total + value).canonical();
                        }
                    }
                }
            });
        });
    });
}

/// Moves each selection to `next`, which is on line `line`, unless it is kept.
#[inline(always)]
fn select(keeps: Keeps, best: &mut [f32], lines: &mut [usize], next: &[f32], line: usize) {
    for ((best, best_line), &next) in best.iter_mut().zip(lines).zip(next) {
        let keep = (keeps.less & (*best < next))
            | (keeps.equal & (*best == next))
            | (keeps.greater & (*best > next))
            | (keeps.unordered & (best.is_nan() | next.is_nan()));
        *best = select_unpredictable(keep, *best, next);
        *best_line = select_unpredictable(keep, *best_line, line);
    }
}
