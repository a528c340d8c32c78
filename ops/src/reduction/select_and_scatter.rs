//! `select_and_scatter`: sends each source value to the element that is selected from its window.

use super::combiner::{
    accuracy_of, body_elements, common_shape, cost_of_calls, promote, scalar_function,
};
use super::window::{Window, edges, factors};
use crate::prelude::*;

attributes! {
    pub struct SelectAndScatter {
        window_dimensions: Option<Vec<i64>>,
        window_strides: Option<Vec<i64>>,
        padding: Option<Tensor>,
    }
}

impl SelectAndScatter {
    pub fn window(&self, rank: usize) -> Result<Window> {
        let dimensions = self.window_dimensions.as_deref().unwrap_or_default();
        Ok(Window {
            dimensions: factors("window_dimensions", Some(dimensions), rank, ["C4", "C5"])?,
            strides: factors("window_strides", self.window_strides.as_deref(), rank, ["C6", "C7"])?,
            base_dilations: vec![1; rank],
            window_dilations: vec![1; rank],
            padding: edges("C8", self.padding.as_ref(), rank)?,
        })
    }

    /// The number of elements in a window, saturating.
    fn window_size(&self) -> usize {
        self.window_dimensions
            .iter()
            .flatten()
            .fold(1, |size, &next| size.saturating_mul(next as usize))
    }
}

impl Op for SelectAndScatter {
    const NAME: &'static str = "stablehlo.select_and_scatter";
    const KIND: Kind = Kind::SelectAndScatter;
    const SYNTAX: Syntax = Syntax::GENERIC;
    const TYPES: TypeSet = TypeSet::PLAIN_OR_PER_TENSOR;
    const CONSTRAINTS: &'static [&'static str] =
        &["I1", "I3", "C1", "C2", "C3", "C4", "C5", "C6", "C7", "C8", "C9", "C10", "C11", "C12"];
    const HAS_REGIONS: bool = true;

    fn infer(&self, op: &Signature) -> Result<Vec<Inferred>> {
        let ([operand, source, init_value], [select, scatter]) = (op.tensors()?, op.regions()?);
        let (shape, element) = (common_shape("I1", &[operand])?, operand.element);
        require!(I3, init_value.rank() == 0, "init_value must have rank 0, but is a {init_value}");
        require!(
            C1,
            source.element == element,
            "source must hold {element} like the operand, but is a {source}"
        );
        require!(
            C3,
            init_value.element == element,
            "init_value must hold {element} like the operand, but is a {init_value}"
        );
        let num_windows = self.window(shape.rank())?.num_windows("C2", &shape)?;
        require!(
            C2,
            source.shape.compatible(&num_windows),
            "source must have an element for each of the {num_windows} windows, but is a {source}"
        );
        scalar_function(("C9", "select"), select, [element; 2], Some(ElementType::Bool))?;
        let promoted = body_elements("C10", scatter, &[init_value])?[0];
        Ok(vec![Inferred::tensor(("C11", shape), ("C12", promoted))])
    }

    fn evaluate(&self, io: &mut Io) -> Result<()> {
        let (select, scatter) = (Body::new(io, 0), Body::new(io, 1));
        let ([operand, source, init_value], (element, shape)) = (io.tensors(), io.result_type(0)?);
        let (source, init_value) = (promote(&source, element)?, promote(&init_value, element)?);
        let window = self.window(operand.rank())?;
        let mut result = Tensor::filled(element, shape, init_value.word(0))?;
        for source_index in IndexSpace::new(source.shape()) {
            let mut selected: Option<Index> = None;
            for window_index in IndexSpace::new(&window.dimensions) {
                io.executor.check_interrupt()?;
                let Some(next) = window.input_index(shape, &source_index, &window_index) else {
                    continue;
                };
                let keeps = match &selected {
                    Some(selected) => {
                        select.apply(io, &[operand.get(selected), operand.get(&next)])?.is_true()
                    }
                    None => false,
                };
                if !keeps {
                    selected = Some(next);
                }
            }
            // A window that is all padding selects nothing, and its source value is dropped.
            if let Some(selected) = selected {
                let total =
                    scatter.apply(io, &[result.get(&selected), source.get(&source_index)])?;
                result.set(&selected, total);
            }
        }
        io.output(result)
    }
}

impl Costed for SelectAndScatter {
    fn cost(&self, op: &Signature) -> Cost {
        let windows = op.tensor(1).map_or(0, TensorType::element_count);
        // Each element of a window but the first is selected from, and one value is scattered.
        cost_of_calls(op, windows as f64 * self.window_size() as f64 / 2.0)
    }
}

impl Accurate for SelectAndScatter {
    fn accuracy(&self, op: &Signature) -> Accuracy {
        accuracy_of(&op.regions[1], self.window_size().saturating_add(1))
    }
}

impl Differentiable for SelectAndScatter {}
