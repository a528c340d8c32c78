//! `reduce_window`: combines the elements of each window with a body.
//!
//! The spec leaves the order open. Each window is a left fold from `init`, except that those of a
//! reversed cumulative sum are right folds. So cumulative windows share their work.

use super::combiner::{
    Combiner, Labels, Words, accuracy_of, check_body_shape, check_reduction, cost_of_calls,
    elements_at, require_scalar_body, same_bits, set_elements,
};
use super::window::{Cumulative, Window, edges, factors};
use crate::prelude::*;

attributes! {
    pub struct ReduceWindow {
        window_dimensions: Vec<i64>,
        window_strides: Option<Vec<i64>>,
        base_dilations: Option<Vec<i64>>,
        window_dilations: Option<Vec<i64>>,
        padding: Option<Tensor>,
    }
}

impl ReduceWindow {
    pub fn window(&self, rank: usize) -> Result<Window> {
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
    const KIND: Kind = Kind::ReduceWindow;
    const SYNTAX: Syntax = Syntax::GENERIC;
    const TYPES: TypeSet = TypeSet::PLAIN_OR_PER_TENSOR;
    const CONSTRAINTS: &'static [&'static str] = &[
        "I1", "I2", "C1", "C2", "C3", "C4", "C5", "C6", "C7", "C8", "C9", "C10", "C11", "C12",
        "C13", "C14", "C15", "C16",
    ];
    const HAS_REGIONS: bool = true;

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

    fn evaluate(&self, io: &mut Io) -> Result<()> {
        let body = Combiner::new(io, 0);
        let (inputs, init_values) = body.operands(io)?;
        let (shape, mut results) = (inputs[0].shape(), body.new_results(io)?);
        let window = self.window(shape.len())?;
        let cumulative = window.cumulative(shape);
        let is_reversed = cumulative.is_some_and(|cumulative| cumulative.reverse);
        let step = |io: &mut Io, total: &Words, next: &Words| {
            if is_reversed { body.call(io, next, total) } else { body.call(io, total, next) }
        };

        // Folding each cumulative window anew would be quadratic, so each continues its neighbour's fold.
        if let Some(Cumulative { dimension, .. }) = cumulative
            && is_neutral(&body, io, &init_values)?
        {
            let mut lines = Index::from_slice(shape);
            lines[dimension] = shape[dimension].min(1);
            for mut index in IndexSpace::new(&lines) {
                let mut total = init_values.clone();
                for turn in 0..shape[dimension] {
                    index[dimension] = if is_reversed { shape[dimension] - 1 - turn } else { turn };
                    total = step(io, &total, &elements_at(&inputs, &index))?;
                    set_elements(&mut results, &index, &total);
                }
                io.executor.check_interrupt()?;
            }
            return io.output_all(results);
        }

        for result_index in IndexSpace::new(io.result_type(0)?.1) {
            let mut total = init_values.clone();
            for mut window_index in IndexSpace::new(&window.dimensions) {
                io.executor.check_interrupt()?;
                if let Some(Cumulative { dimension, reverse: true }) = cumulative {
                    window_index[dimension] =
                        window.dimensions[dimension] - 1 - window_index[dimension];
                }
                // The spec's `padded_inputs` hold the init values in their padding and their holes.
                let next = match window.input_index(shape, &result_index, &window_index) {
                    Some(input_index) => elements_at(&inputs, &input_index),
                    None => init_values.clone(),
                };
                total = step(io, &total, &next)?;
            }
            set_elements(&mut results, &result_index, &total);
        }
        io.output_all(results)
    }
}

impl Costed for ReduceWindow {
    fn cost(&self, op: &Signature) -> Cost {
        let windows = op.result(0).map_or(0, TensorType::element_count);
        cost_of_calls(op, windows as f64 * self.terms(op).map_or(0, |(_, own)| own) as f64)
    }
}

impl Accurate for ReduceWindow {
    fn accuracy(&self, op: &Signature) -> Accuracy {
        accuracy_of(&op.regions[0], self.terms(op).map_or(0, |(all, _)| all).saturating_add(1))
    }

    fn domain(&self, _: &Signature, _: usize) -> Domain {
        Domain::AsResult
    }
}

impl Differentiable for ReduceWindow {
    fn gradient(&self, b: &mut Builder, op: &Backward) -> Result<Gradients> {
        super::window_gradient::gradient(b, op, &self.window(op.operand(0).tensor().rank())?)
    }
}

/// Whether folding in padding, which comes first in a cumulative window, leaves the init values as
/// they are.
pub fn is_neutral(body: &Combiner, io: &mut Io, init_values: &[Word]) -> Result<bool> {
    let padded = body.call(io, init_values, init_values)?;
    Ok(body.elements.iter().enumerate().all(|(i, &ty)| same_bits(ty, padded[i], init_values[i])))
}
