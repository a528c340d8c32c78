//! `reduce_window` by a kernel, or by its body across many windows at once.

use super::body::LaneBody;
use super::kernels::{self, Kernels};
use super::lane_folds::LaneFold;
use crate::lanes::Walk;
use shlo_kernels::reduce::{Axis, WindowAxis};
use shlo_ops::reduction::combiner::{Combiner, Tensors};
use shlo_ops::reduction::reduce_window::{ReduceWindow, is_neutral};
use shlo_ops::reduction::window::{Cumulative, Window};

use crate::prelude::*;

pub struct Plan {
    body: LaneBody,
    window: Window,
    cumulative: Option<Cumulative>,
    axes: Vec<WindowAxis>,
    kernels: Option<Box<dyn Kernels>>,
}

impl FastPath for ReduceWindow {
    type Plan = Plan;

    fn plan(&self, op: &Signature, isa: Isa) -> Result<Option<Self::Plan>> {
        let (shape, result) = (op.tensor(0)?.sizes(), op.result(0)?.sizes());
        let window = self.window(shape.len())?;
        let axes =
            axes(&window, &shape, &result).filter(|_| !shape.contains(&0) && !result.contains(&0));
        Ok(LaneBody::of(op).zip(axes).map(|(body, axes)| Plan {
            kernels: body
                .operator
                .and_then(|operator| kernels::find(isa, operator, body.elements[0])),
            cumulative: window.cumulative(&shape),
            body,
            window,
            axes,
        }))
    }

    fn run(&self, plan: &Self::Plan, isa: Isa, io: &mut Io) -> Result<()> {
        let shape = io.result_type(0)?.1;
        let (program, axes, (inputs, inits)) =
            (&plan.body.program, &plan.axes, plan.body.operands(isa, io)?);
        if plan.cumulative.is_some() && !is_neutral(&Combiner::new(io, 0), io, &inits)? {
            return self.evaluate(io);
        }
        let results = match (plan.cumulative, &plan.kernels) {
            (Some(Cumulative { dimension, reverse }), Some(kernels)) => {
                let (mut result, axis) =
                    (io.new_result(0)?, Axis::new(shape, dimension..dimension + 1));
                taken("reduce_window.cumulative");
                kernels.cumulative(&inputs[0], axis, inits[0], reverse, &mut result);
                Some(Tensors::from_iter([result]))
            }
            (Some(cumulative), None) => running_lanes(program, isa, &inputs, &inits, cumulative)?,

            (None, Some(kernels))
                if plan.window.base_dilations.iter().all(|&factor| factor == 1) =>
            {
                let mut result = io.new_result(0)?;
                taken("reduce_window.kernel");
                kernels.windows(&inputs[0], axes, inits[0], &mut result);
                Some(Tensors::from_iter([result]))
            }
            (None, _) => plan.separate_lanes(program, isa, io, &inputs, &inits, axes)?,
        };
        match results {
            Some(results) => io.output_all(results),
            None => self.evaluate(io),
        }
    }
}

impl Plan {
    /// Folds all windows at once, over padded copies of the inputs; `None`
    /// if those would be mostly padding.
    fn separate_lanes(
        &self,
        program: &LaneProgram,
        isa: Isa,
        io: &Io,
        inputs: &[Tensor],
        inits: &[Word],
        axes: &[WindowAxis],
    ) -> Result<Option<Tensors>> {
        let Window { dimensions, strides, base_dilations, window_dilations, padding } =
            &self.window;
        // Negative padding moves the windows, and cuts nothing off.
        let added = |d: usize| padding[d].map(|edge| edge.max(0) as usize);
        let padded_shape: Vec<_> =
            (0..axes.len()).map(|d| added(d)[0] + axes[d].input + added(d)[1]).collect();
        let (padded, shape) = (Layout::dense(&padded_shape), io.result_type(0)?.1);
        let windows = Layout::dense(shape).element_count();
        if windows < tuning().fewest_lanes
            || padded.element_count() / 16 > inputs[0].len().saturating_add(windows)
        {
            return Ok(None);
        }
        let view = |shape: &[usize], start: &dyn Fn(usize) -> usize, steps: &[usize]| {
            let steps: Vec<_> = steps.iter().map(|&step| step as isize).collect();
            padded.sliced(&Vec::from_iter((0..shape.len()).map(start)), &steps, shape)
        };
        taken("reduce_window.lanes");
        let pad = |(input, &init): (&Tensor, &Word)| {
            if input.shape() == padded_shape {
                return Ok(input.clone());
            }
            let mut tensor = Tensor::filled(input.element_type(), &padded_shape, init)?;
            tensor.set_part(&view(input.shape(), &|d| added(d)[0], base_dilations), input, isa);
            Ok(tensor)
        };
        let inputs: Tensors = inputs.iter().zip(inits).map(pad).collect::<Result<_>>()?;
        let mut fold = LaneFold::new(program, isa, &inputs, inits, shape)?;
        for index in IndexSpace::new(dimensions) {
            io.executor.check_interrupt()?;
            let start =
                |d: usize| (-padding[d][0]).max(0) as usize + index[d] * window_dilations[d];
            let walk = Walk::new(&view(shape, &start, strides));
            fold.step(inputs.iter().map(|input| walk.source(input, windows)), false);
        }
        Ok(Some(fold.totals))
    }
}

/// Folds along all lines at once, and keeps every total on the way; `None` if there are too few.
fn running_lanes(
    program: &LaneProgram,
    isa: Isa,
    inputs: &[Tensor],
    inits: &[Word],
    Cumulative { dimension, reverse }: Cumulative,
) -> Result<Option<Tensors>> {
    let length = inputs[0].shape()[dimension];
    let lines = inputs[0].len() / length;
    if lines < tuning().fewest_lanes {
        return Ok(None);
    }
    taken("reduce_window.running_lanes");
    let others = (0..inputs[0].rank()).filter(|&d| d != dimension);
    let to_front: Dimensions = [dimension].into_iter().chain(others).collect();
    let transposed = |input: &Tensor| input.transposed(&to_front, isa)?.into_writable();
    let mut rows: Tensors = inputs.iter().map(transposed).collect::<Result<_>>()?;
    let mut fold = LaneFold::new(program, isa, inputs, inits, &[lines])?;
    for step in 0..length {
        let row = if reverse { length - 1 - step } else { step };
        fold.step_row(&rows, row, reverse);
        for (rows, totals) in rows.iter_mut().zip(&fold.totals) {
            let totals = totals.bytes();
            rows.bytes_mut()[row * totals.len()..][..totals.len()].copy_from_slice(totals);
        }
    }
    rows.iter()
        .map(|rows| rows.transposed(&to_front.inverse(), isa))
        .collect::<Result<_>>()
        .map(Some)
}

/// The windows over an input of `shape` as kernels describe them, which leaves out the base
/// dilation. `None` if positions might overflow.
pub(super) fn axes(
    window: &Window,
    shape: &[usize],
    result_shape: &[usize],
) -> Option<Vec<WindowAxis>> {
    let axis = |d: usize| {
        let input = window.dilated_input(d, shape[d] as i128);
        let [low, high] = window.padding[d].map(i128::from);
        let fits = [input, low, high].iter().all(|size| size.abs() < isize::MAX as i128 / 4);
        fits.then_some(WindowAxis {
            input: input as usize,
            output: result_shape[d],
            window: window.dimensions[d],
            stride: window.strides[d],
            dilation: window.window_dilations[d],
            low: low as isize,
        })
    };
    (0..shape.len()).map(axis).collect()
}
