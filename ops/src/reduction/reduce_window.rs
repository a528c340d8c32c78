//! `reduce_window`: combines the elements of each window with a body.
//!
//! The spec leaves the order open. Each window is a left fold from `init`, except that those of a
//! reversed cumulative sum are right folds. So cumulative windows share their work.

use shlo_kernels::reduce::{Axis, WindowAxis};

use super::combiner::{
    Combiner, Labels, Tensors, Words, accuracy_of, check_body_shape, check_reduction,
    cost_of_calls, require_scalar_body, same_bits, set_words, words_at,
};
use super::kernels::{self, Kernels};
use super::lane_folds::{FEWEST_LANES, LaneFold};
use super::window::{Cumulative, Window, edges, factors};
use crate::lanes::{LaneProgram, Walk};
use crate::prelude::*;

attributes! {
    pub struct ReduceWindow {
        pub window_dimensions: Vec<i64>,
        pub window_strides: Option<Vec<i64>>,
        pub base_dilations: Option<Vec<i64>>,
        pub window_dilations: Option<Vec<i64>>,
        pub padding: Option<Tensor>,
    }
}

pub struct Plan {
    combiner: Combiner,
    window: Window,
    cumulative: Option<Cumulative>,
    axes: Option<Vec<WindowAxis>>,
    kernels: Option<Box<dyn Kernels>>,
}

impl ReduceWindow {
    fn window(&self, rank: usize) -> Result<Window> {
        Ok(Window {
            dimensions: factors(
                "window_dimensions",
                Some(&self.window_dimensions),
                rank,
                ["C4", "C5"],
            )?,
            strides: factors("window_strides", self.window_strides.as_deref(), rank, ["C6", "C7"])?,
            base_dilations: factors(
                "base_dilations",
                self.base_dilations.as_deref(),
                rank,
                ["C8", "C9"],
            )?,
            window_dilations: factors(
                "window_dilations",
                self.window_dilations.as_deref(),
                rank,
                ["C10", "C11"],
            )?,
            padding: edges("C12", self.padding.as_ref(), rank)?,
        })
    }

    /// How many elements each result combines, and how many of those no other result shares.
    fn terms(&self, op: &Signature) -> Result<(usize, usize)> {
        let shape = op.tensor(0)?.sizes();
        let window = self.window(shape.len())?;
        Ok((window.size(), if window.cumulative(&shape).is_some() { 1 } else { window.size() }))
    }
}

impl Op for ReduceWindow {
    const NAME: &'static str = "stablehlo.reduce_window";
    const SYNTAX: Syntax = Syntax::GENERIC;
    const TYPES: TypeSet = TypeSet::PLAIN_OR_PER_TENSOR;
    const CONSTRAINTS: &'static [&'static str] = &[
        "I1", "I2", "C1", "C2", "C3", "C4", "C5", "C6", "C7", "C8", "C9", "C10", "C11", "C12",
        "C13", "C14", "C15", "C16",
    ];
    const HAS_REGIONS: bool = true;

    type Plan = Plan;

    fn infer(&self, op: &Signature) -> Result<Vec<Inferred>> {
        let labels = Labels { count: "C1", shapes: "C2", init_values: "C3", body: "C13" };
        let (shape, elements) = check_reduction(op, &labels)?;
        let window = self.window(shape.rank())?;
        check_body_shape("C13", &op.regions[0], &window.dimensions[..].into())?;
        let num_windows = window.num_windows("C15", &shape)?;
        let result = |(index, element)| {
            let label = if index == 0 { "C15" } else { "C14" };
            Inferred::tensor((label, num_windows.clone()), ("C16", element))
        };
        Ok(elements.into_iter().enumerate().map(result).collect())
    }

    fn supported(&self, op: &Signature) -> Result<()> {
        require_scalar_body(op)
    }

    fn prepare(&self, op: &Signature) -> Result<Plan> {
        let shape = op.tensor(0)?.sizes();
        let (combiner, window) = (Combiner::new(op, 0), self.window(shape.len())?);
        let kernels = |(isa, operator)| kernels::find(isa, operator, combiner.elements[0]);
        Ok(Plan {
            cumulative: window.cumulative(&shape),
            axes: window.axes(&shape, &op.result(0)?.sizes()),
            kernels: op.isa().zip(combiner.operator).and_then(kernels),
            combiner,
            window,
        })
    }

    fn evaluate(&self, plan: &Plan, io: &mut Io) -> Result<()> {
        let (inputs, init_values) = plan.combiner.operands(io)?;
        let results = match plan.shared_fold(io, &init_values)? {
            Some(cumulative) => plan.running_folds(io, &inputs, &init_values, cumulative)?,
            None => plan.separate_folds(io, &inputs, &init_values)?,
        };
        io.output_all(results)
    }

    fn fast(&self, plan: &Plan, io: &mut Io) -> Result<()> {
        let shape = io.result_type(0)?.1;
        let (Some(program), Some(axes)) = (plan.combiner.program(), &plan.axes) else {
            return self.evaluate(plan, io);
        };
        if shape.contains(&0) || io.operand(0).is_empty() {
            return self.evaluate(plan, io);
        }
        let (inputs, inits) = plan.combiner.operands(io)?;
        let results = match (plan.shared_fold(io, &inits)?, &plan.kernels) {
            (Some(Cumulative { dimension, reverse }), Some(kernels)) => {
                let (mut result, axis) =
                    (io.new_result(0)?, Axis::new(shape, dimension..dimension + 1));
                kernels.cumulative(&inputs[0], axis, inits[0], reverse, &mut result);
                Some(Tensors::from_iter([result]))
            }
            (Some(cumulative), None) => running_lanes(program, io, &inputs, &inits, cumulative)?,
            (None, _) if plan.cumulative.is_some() => None,
            (None, Some(kernels))
                if plan.window.base_dilations.iter().all(|&factor| factor == 1) =>
            {
                let mut result = io.new_result(0)?;
                kernels.windows(&inputs[0], axes, inits[0], &mut result);
                Some(Tensors::from_iter([result]))
            }
            (None, _) => plan.separate_lanes(program, io, &inputs, &inits, axes)?,
        };
        match results {
            Some(results) => io.output_all(results),
            None => self.evaluate(plan, io),
        }
    }

    fn cost(&self, op: &Signature) -> Cost {
        let windows = op.result(0).map_or(0, TensorType::element_count);
        cost_of_calls(op, windows as f64 * self.terms(op).map_or(0, |(_, own)| own) as f64)
    }

    fn accuracy(&self, op: &Signature) -> Accuracy {
        accuracy_of(&op.regions[0], self.terms(op).map_or(0, |(all, _)| all).saturating_add(1))
    }

    fn domain(&self, _: &Signature, _: usize) -> Domain {
        Domain::AsResult
    }

    fn gradient(&self, b: &mut Builder, op: &Backward) -> Result<Gradients> {
        super::window_gradient::gradient(b, op, &self.window(op.operand(0).tensor().rank())?)
    }
}

impl Plan {
    /// Folds each window on its own.
    fn separate_folds(
        &self,
        io: &mut Io,
        inputs: &[Tensor],
        init_values: &Words,
    ) -> Result<Tensors> {
        let Self { combiner, window, .. } = self;
        let mut results = combiner.new_results(io)?;
        for (position, result_index) in IndexSpace::new(io.result_type(0)?.1).enumerate() {
            let mut total = init_values.clone();
            for mut window_index in IndexSpace::new(&window.dimensions) {
                io.executor.check_interrupt()?;
                let reversed = self.cumulative.filter(|cumulative| cumulative.reverse);
                if let Some(Cumulative { dimension, .. }) = reversed {
                    window_index[dimension] =
                        window.dimensions[dimension] - 1 - window_index[dimension];
                }
                let element = window.element(inputs[0].shape(), &result_index, &window_index);
                let element =
                    element.map_or_else(|| init_values.clone(), |at| words_at(inputs, at));
                total = self.step(io, &total, &element, reversed.is_some())?;
            }
            set_words(&mut results, position, &total);
        }
        Ok(results)
    }

    fn step(&self, io: &mut Io, total: &[Word], element: &[Word], reverse: bool) -> Result<Words> {
        if reverse {
            self.combiner.call(io, element, total)
        } else {
            self.combiner.call(io, total, element)
        }
    }

    /// Whether each window's fold continues that of its neighbour. That holds of cumulative windows
    /// when folding in the padding, which comes first, leaves the init values as they are.
    fn shared_fold(&self, io: &mut Io, init_values: &[Word]) -> Result<Option<Cumulative>> {
        if self.cumulative.is_none() {
            return Ok(None);
        }
        let padded = self.combiner.call(io, init_values, init_values)?;
        let mut elements = self.combiner.elements.iter().enumerate();
        let is_neutral =
            elements.all(|(index, &ty)| same_bits(ty, padded[index], init_values[index]));
        Ok(self.cumulative.filter(|_| is_neutral))
    }

    /// Folds along each line once, and keeps every total on the way.
    fn running_folds(
        &self,
        io: &mut Io,
        inputs: &[Tensor],
        init_values: &Words,
        cumulative: Cumulative,
    ) -> Result<Tensors> {
        let Cumulative { dimension, reverse } = cumulative;
        let Axis { length, inner, .. } = Axis::new(inputs[0].shape(), dimension..dimension + 1);
        let mut results = self.combiner.new_results(io)?;
        for line in 0..inputs[0].len().checked_div(length).unwrap_or(0) {
            io.executor.check_interrupt()?;
            let mut total = init_values.clone();
            for step in 0..length {
                let index = if reverse { length - 1 - step } else { step };
                let position = (line / inner * length + index) * inner + line % inner;
                total = self.step(io, &total, &words_at(inputs, position), reverse)?;
                set_words(&mut results, position, &total);
            }
        }
        Ok(results)
    }

    /// [`Plan::separate_folds`] of all windows at once, over padded copies of the inputs; `None`
    /// if those would be mostly padding.
    fn separate_lanes(
        &self,
        program: &LaneProgram,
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
        if windows < FEWEST_LANES
            || padded.element_count() / 16 > inputs[0].len().saturating_add(windows)
        {
            return Ok(None);
        }
        let view = |shape: &[usize], start: &dyn Fn(usize) -> usize, steps: &[usize]| {
            let steps: Vec<_> = steps.iter().map(|&step| step as isize).collect();
            padded.sliced(&Vec::from_iter((0..shape.len()).map(start)), &steps, shape)
        };
        let pad = |(input, &init): (&Tensor, &Word)| {
            if input.shape() == padded_shape {
                return Ok(input.clone());
            }
            let mut tensor = Tensor::filled(input.element_type(), &padded_shape, init)?;
            tensor.set_part(
                &view(input.shape(), &|d| added(d)[0], base_dilations),
                input,
                Some(io.isa()),
            );
            Ok(tensor)
        };
        let inputs: Tensors = inputs.iter().zip(inits).map(pad).collect::<Result<_>>()?;
        let mut fold = LaneFold::new(program, io.isa(), &inputs, inits, shape)?;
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

/// [`Plan::running_folds`] of all lines at once; `None` if there are too few.
fn running_lanes(
    program: &LaneProgram,
    io: &Io,
    inputs: &[Tensor],
    inits: &[Word],
    Cumulative { dimension, reverse }: Cumulative,
) -> Result<Option<Tensors>> {
    let length = inputs[0].shape()[dimension];
    let (lines, isa) = (inputs[0].len() / length, io.isa());
    if lines < FEWEST_LANES {
        return Ok(None);
    }
    let others = (0..inputs[0].rank()).filter(|&d| d != dimension);
    let to_front: Dimensions = [dimension].into_iter().chain(others).collect();
    let transposed = |input: &Tensor| input.transposed(&to_front, Some(isa))?.into_writable();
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
        .map(|rows| rows.transposed(&to_front.inverse(), Some(isa)))
        .collect::<Result<_>>()
        .map(Some)
}
