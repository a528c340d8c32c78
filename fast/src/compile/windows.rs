//! Small convolutions and `reduce_window`s as nests. Their windows are a view of the padded input.

use shlo_ops::ir::Operation;
use shlo_ops::linear_algebra::convolution::Convolution;
use shlo_ops::linear_algebra::convolution::sliding::Sliding;
use shlo_ops::reduction::reduce_window::ReduceWindow;

use super::compiler::Compiler;
use super::nest::{Origin, View};
use super::sums::Order;
use super::values::count;
use crate::paths::pad::surviving;
use crate::prelude::*;

/// The windows along one dimension of an input.
#[derive(Clone, Copy)]
struct Axis {
    sliding: Sliding,
    windows: usize,
    taps: usize,
}

impl Axis {
    /// Each element is a window of its own.
    fn whole(size: usize) -> Self {
        let sliding = Sliding {
            stride: 1,
            padding: [0; 2],
            lhs_dilation: 1,
            rhs_dilation: 1,
            reversal: false,
        };
        Self { sliding, windows: size, taps: 1 }
    }

    /// How much of the padded input the windows span.
    fn reach(&self) -> i128 {
        let Sliding { stride, rhs_dilation, .. } = self.sliding;
        (self.windows as i128 - 1) * stride + (self.taps as i128 - 1) * rhs_dilation + 1
    }
}

impl Compiler<'_> {
    pub fn nested_convolution(
        &mut self,
        op: &Operation,
        convolution: &Convolution,
        [lhs, rhs]: &[View; 2],
        result: &View,
        lanes: usize,
    ) -> Option<()> {
        let (dimensions, padding) = (&convolution.dimensions, convolution.padding());
        let output = dimensions.output();
        let (input, kernel) =
            (lhs.layout.permuted(&dimensions.input()), rhs.layout.permuted(&dimensions.kernel()));
        let sizes = result.layout.permuted(&output).shape;
        let (rank, terms) = (sizes.len(), kernel.element_count() / sizes[1]);
        (self.multiplies(op) && is_little_work(op, terms)).then_some(())?;

        let axis = |d: usize| match d {
            0 | 1 => Axis::whole(input.shape[d]),
            _ => {
                let sliding = convolution.sliding(d - 2, &padding);
                Axis { sliding, windows: sizes[d], taps: kernel.shape[d] }
            }
        };
        let axes = Vec::from_iter((0..rank).map(axis));
        let zero = Origin::Splat(self.word(lhs.element, Word::default()).into());
        let zero = View { origin: zero, element: lhs.element, layout: Layout::dense(&[]) };
        let windows = self.windows(&View { layout: input, ..*lhs }, &zero, &axes)?;
        let (starts, taps) = windows.layout.strides.split_at(rank);

        // Each loop has a size, and a stride in each factor. A group has input features or batches of its own.
        let groups = (convolution.feature_group_count * convolution.batch_group_count) as usize;
        let group_stride = match convolution.batch_group_count {
            1 => kernel.shape[0] as isize * starts[1],
            _ => sizes[0] as isize * starts[0],
        };
        let mut loops = Vec::new();
        for place in 0..rank {
            match output.iter().position(|&at| at == place)? {
                1 => {
                    let (features, stride) = (sizes[1] / groups, kernel.strides[1]);
                    loops.push((groups, [group_stride, features as isize * stride]));
                    loops.push((features, [0, stride]));
                }
                d => loops.push((sizes[d], [starts[d], 0])),
            }
        }
        let kept = loops.len();
        loops.extend((2..rank).map(|d| (kernel.shape[d], [taps[d], kernel.strides[d]])));
        loops.push((kernel.shape[0], [starts[1], kernel.strides[0]]));

        let factors = [(0, &windows), (1, rhs)].map(|(side, view)| {
            let (shape, strides) =
                loops.iter().map(|&(size, strides)| (size, strides[side])).unzip();
            View { layout: Layout { shape, strides, offset: view.layout.offset }, ..*view }
        });
        self.taken("while.nested_convolution");
        self.nested_products(factors, kept, result, lanes)
    }

    pub fn nested_reduce_window(
        &mut self,
        op: &Operation,
        reduce_window: &ReduceWindow,
        operands: &[View],
        results: &[View],
        lanes: usize,
    ) -> Option<()> {
        let (inputs, init_values) = operands.split_at(results.len());
        let (shape, sizes) = (&inputs[0].layout.shape, &results[0].layout.shape);
        let window = reduce_window.window(shape.len()).ok()?;
        // Those of a reversed cumulative sum are right folds.
        let is_reversed = window.cumulative(shape).is_some_and(|cumulative| cumulative.reverse);
        (!is_reversed && is_little_work(op, window.size())).then_some(())?;

        let axis = |d: usize| {
            let sliding = Sliding {
                stride: window.strides[d] as i128,
                padding: window.padding[d].map(i128::from),
                lhs_dilation: window.base_dilations[d] as i128,
                rhs_dilation: window.window_dilations[d] as i128,
                reversal: false,
            };
            Axis { sliding, windows: sizes[d], taps: window.dimensions[d] }
        };
        let axes = Vec::from_iter((0..shape.len()).map(axis));
        let windows = |(input, init)| self.windows(input, init, &axes);
        let windows: Vec<_> = inputs.iter().zip(init_values).map(windows).collect::<Option<_>>()?;
        self.taken("while.nested_window");
        self.nested_totals(op, Order::Fold, &windows, init_values, results, lanes)
    }

    /// A view by the window's index, and then the index within it. Padding and holes hold `fill`.
    fn windows(&mut self, input: &View, fill: &View, axes: &[Axis]) -> Option<View> {
        let padded = self.padded(input, fill, axes)?;
        let (windows, strides): (Vec<_>, Vec<_>) =
            axes.iter().map(|axis| (axis.windows, axis.sliding.stride as isize)).unzip();
        let taps = |&Axis { sliding, taps, .. }: &Axis| {
            let step = sliding.rhs_dilation;
            let (first, step) =
                if sliding.reversal { ((taps as i128 - 1) * step, -step) } else { (0, step) };
            (first as usize, step as isize, taps)
        };
        let (first, steps, taps): (Vec<_>, Vec<_>, Vec<_>) = axes.iter().map(taps).collect();
        let mut layout = padded.layout.sliced(&first, &strides, &windows);
        let within = padded.layout.sliced(&first, &steps, &taps);
        layout.shape.extend(within.shape);
        layout.strides.extend(within.strides);
        Some(View { layout, ..padded })
    }

    /// The part of the padded input that the windows reach. It is a copy only if it has padding or holes.
    fn padded(&mut self, input: &View, fill: &View, axes: &[Axis]) -> Option<View> {
        let reach = |axis: &Axis| usize::try_from(axis.reach()).ok();
        let shape: Vec<_> = axes.iter().map(reach).collect::<Option<_>>()?;
        let len = shape.iter().try_fold(1usize, |len, &size| len.checked_mul(size))?;
        (len <= tuning().nested_window_terms).then_some(())?;

        let reached = |d: usize| {
            let Sliding { padding: [low, _], lhs_dilation, .. } = axes[d].sliding;
            surviving(input.layout.shape[d], low, lhs_dilation, shape[d])
        };
        let (first, sizes, places): (Vec<_>, Vec<_>, Vec<_>) =
            (0..axes.len()).map(reached).collect();
        let ones = vec![1; axes.len()];
        let source = View { layout: input.layout.sliced(&first, &ones, &sizes), ..*input };
        if sizes == shape {
            return Some(source);
        }
        let origin = Origin::Buffer(self.temporary_of(len * input.element.size())?);
        let padded = View { origin, element: input.element, layout: Layout::dense(&shape) };
        let has_holes = axes.iter().any(|axis| axis.sliding.lhs_dilation > 1) || sizes.contains(&0);
        let ends =
            |d: usize| [(0, places[d]), (places[d] + sizes[d], shape[d] - places[d] - sizes[d])];
        let borders = (0..axes.len()).flat_map(|d| ends(d).map(|(start, size)| (d, start, size)));
        let filled = match has_holes {
            true => vec![padded.layout.clone()],
            false => Vec::from_iter(
                borders
                    .filter(|border| border.2 > 0)
                    .map(|(d, start, size)| padded.layout.clone().narrowed(d, start, size)),
            ),
        };
        for layout in filled {
            let fill = View { layout: fill.layout.broadcast(&[], &layout.shape), ..*fill };
            self.copy_view(&fill, &View { layout, ..padded })?;
        }
        if !sizes.contains(&0) {
            let steps = Vec::from_iter(axes.iter().map(|axis| axis.sliding.lhs_dilation as isize));
            let layout = padded.layout.sliced(&places, &steps, &sizes);
            self.copy_view(&source, &View { layout, ..padded })?;
        }
        Some(padded)
    }
}

/// Whether results of so many `terms` each take a nest less time than a kernel takes to start.
fn is_little_work(op: &Operation, terms: usize) -> bool {
    // The factors of a long sum do not stay in registers.
    let work = terms.saturating_add(terms.saturating_mul(terms) / 32);
    work.saturating_mul(count(&op.results[0])) <= tuning().nested_window_terms
}
