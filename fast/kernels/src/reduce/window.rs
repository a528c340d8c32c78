//! Left folds over sliding windows: pooling.

use crate::tuning;
use bytemuck::{cast_slice, cast_slice_mut};

use super::loops::Runs;
use super::{Reducer, Reducible, streaming_nanos};
use crate::copy::StridedCopy;
use crate::scratch::with_scratch;
use crate::threads::for_each_chunk;

/// How windows slide along one dimension.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct WindowAxis {
    /// The size of the input.
    pub input: usize,
    /// The number of windows.
    pub output: usize,
    /// The number of elements in a window.
    pub window: usize,
    pub stride: usize,
    pub dilation: usize,
    /// The padding before the input, negative to cut elements off.
    pub low: isize,
}

impl WindowAxis {
    fn trivial(size: usize) -> Self {
        Self { input: size, output: size, window: 1, stride: 1, dilation: 1, low: 0 }
    }

    /// Whether each output is the input at the same position.
    pub(super) fn is_trivial(&self) -> bool {
        self.window == 1
            && self.low == 0
            && self.input == self.output
            && (self.stride == 1 || self.input == 1)
    }

    /// Takes off the trailing axes that no window crosses, and gives the length of the contiguous
    /// runs that they make.
    pub(super) fn split_runs(axes: &[Self]) -> (&[Self], usize) {
        let sliding = axes.iter().rposition(|axis| !axis.is_trivial()).map_or(0, |last| last + 1);
        (&axes[..sliding], axes[sliding..].iter().map(|axis| axis.input).product())
    }

    /// Where element `tap` of window `index` is, relative to the start of the input.
    fn position(&self, index: usize, tap: usize) -> isize {
        (index * self.stride + tap * self.dilation) as isize - self.low
    }

    /// The first window whose element `tap` is at `position` or beyond.
    fn first_reaching(&self, position: usize, tap: usize) -> usize {
        let distance = (position as isize).saturating_sub(self.position(0, tap));
        (distance.max(0) as usize).div_ceil(self.stride)
    }
}

impl<T: Reducible> Reducer<T> {
    /// Sets each of `output` to the left fold from `init` of its window, in which padding counts
    /// as `init`. The padded size of each axis must fit an `isize`.
    pub fn windows(&self, input: &[T], axes: &[WindowAxis], init: T, output: &mut [T]) {
        if output.is_empty() {
            return;
        }
        let (whole, (axes, inner)) = (axes, WindowAxis::split_runs(axes));
        let Some((last, outer)) = axes.split_last() else {
            output.fill(init);
            self.accumulate_row(output, input);
            return self.settle(output);
        };
        let planes = axes.iter().take_while(|axis| axis.is_trivial()).count();
        let count: usize = axes[..planes].iter().map(|axis| axis.input).product();
        let is_small = inner < tuning().planes_together / 4
            && last.output * inner < tuning().window_line
            && input.len() / count <= tuning().small_plane;
        if is_small && count >= tuning().planes_together / 4 && !input.is_empty() {
            return self.planes_together(input, &whole[planes..], init, output);
        }
        let taps = outer.iter().fold(1, |taps, axis| axis.window.saturating_mul(taps));
        let nanos = streaming_nanos(output).saturating_mul(taps).saturating_mul(last.window);
        let tile = (tuning().window_tile_bytes / size_of::<T>() / inner).max(1);
        for_each_chunk(output, inner, nanos, |start, mut output| {
            let mut index = start / inner;
            while !output.is_empty() {
                let (line, first) = (index / last.output, index % last.output);
                let count = tile.min(last.output - first).min(output.len() / inner);
                let (totals, rest) = output.split_at_mut(count * inner);
                totals.fill(init);
                for tap in 0..taps {
                    let row =
                        input_line(outer, line, tap).map(|row| &input[row * last.input * inner..]);
                    self.fold_line(row, last, inner, first, init, totals);
                }
                self.settle(totals);
                (index, output) = (index + count, rest);
            }
        });
    }

    /// Windows over many small planes, which are interleaved so that vectors run across them.
    fn planes_together(&self, input: &[T], plane: &[WindowAxis], init: T, output: &mut [T]) {
        let size = |of: fn(&WindowAxis) -> usize| plane.iter().map(of).product::<usize>();
        let (read, written) = (size(|axis| axis.input), size(|axis| axis.output));
        let transpose = |from: &[T], rows: usize, to: &mut [T]| {
            let columns = from.len() / rows;
            let copy =
                StridedCopy::to_dense(size_of::<T>(), &[columns, rows], &[1, columns as isize]);
            copy.run(self.isa, cast_slice(from), 0, cast_slice_mut(to), 0);
        };
        let unit = tuning().planes_together * written;
        for_each_chunk(output, unit, 8 * streaming_nanos(input), |start, output| {
            let inputs = input[start / written * read..].chunks(tuning().planes_together * read);
            for (input, output) in inputs.zip(output.chunks_mut(unit)) {
                let count = output.len() / written;
                let across = WindowAxis::trivial(count);
                with_scratch(input.len() + output.len(), |scratch| {
                    let (interleaved, totals) = scratch.split_at_mut(input.len());
                    transpose(input, count, interleaved);
                    self.windows(interleaved, &[plane, &[across]].concat(), init, totals);
                    transpose(totals, written, output);
                });
            }
        });
    }

    /// Folds one line of the input, or of padding, into the windows from `first` along `axis`.
    fn fold_line(
        &self,
        line: Option<&[T]>,
        axis: &WindowAxis,
        inner: usize,
        first: usize,
        init: T,
        totals: &mut [T],
    ) {
        let end = first + totals.len() / inner;
        for tap in 0..axis.window {
            let Some(line) = line else {
                (self.accumulate_one)(self.isa, totals, init);
                continue;
            };
            let from = axis.first_reaching(0, tap).clamp(first, end);
            let to = axis.first_reaching(axis.input, tap).clamp(from, end);
            let (before, rest) = totals.split_at_mut((from - first) * inner);
            let (inside, after) = rest.split_at_mut((to - from) * inner);
            if !inside.is_empty() {
                let runs = Runs { length: inner, step: axis.stride.saturating_mul(inner) };
                let elements = &line[axis.position(from, tap) as usize * inner..];
                (self.accumulate)(self.isa, inside, elements, runs);
            }
            for padded in [before, after].into_iter().filter(|padded| !padded.is_empty()) {
                (self.accumulate_one)(self.isa, padded, init);
            }
        }
    }
}

/// The row-major index in the input of element `tap` of window `window`, both also row-major
/// indices over `axes`; or `None` for padding.
pub(super) fn input_line(axes: &[WindowAxis], mut window: usize, mut tap: usize) -> Option<usize> {
    let (mut line, mut stride) = (0, 1);
    for axis in axes.iter().rev() {
        let position = axis.position(window % axis.output, tap % axis.window);
        let position = usize::try_from(position).ok().filter(|&position| position < axis.input)?;
        line += position * stride;
        stride *= axis.input;
        (window, tap) = (window / axis.output, tap / axis.window);
    }
    Some(line)
}
