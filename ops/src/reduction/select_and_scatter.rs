//! `select_and_scatter`: sends each source value to the element that is selected from its window.

use shlo_kernels::reduce::{Keeps, WindowAxis, select_and_add};

use super::combiner::{
    Combiner, accuracy_of, body_elements, common_shape, cost_of_calls, scalar_function,
};
use super::meaning::{Operator, only_compares};
use super::window::{Window, edges, factors};
use crate::prelude::*;

attributes! {
    pub struct SelectAndScatter {
        window_dimensions: Option<Vec<i64>>,
        window_strides: Option<Vec<i64>>,
        padding: Option<Tensor>,
    }
}

pub struct Plan {
    window: Window,
    select: Body,
    scatter: Combiner,
    /// For the gradient of pooling, which has a kernel.
    pooling: Option<(Vec<WindowAxis>, Keeps)>,
}

impl SelectAndScatter {
    fn window(&self, rank: usize) -> Result<Window> {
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
    const SYNTAX: Syntax = Syntax::GENERIC;
    const TYPES: TypeSet = TypeSet::PLAIN_OR_PER_TENSOR;
    const CONSTRAINTS: &'static [&'static str] =
        &["I1", "I3", "C1", "C2", "C3", "C4", "C5", "C6", "C7", "C8", "C9", "C10", "C11", "C12"];
    const HAS_REGIONS: bool = true;

    type Plan = Plan;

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

    fn prepare(&self, op: &Signature) -> Result<Plan> {
        let [operand, source, _] = op.tensors()?;
        let (window, select, scatter) =
            (self.window(operand.rank())?, Body::new(op, 0), Combiner::new(op, 1));
        let adds_f32 = scatter.operator == Some(Operator::Add)
            && [operand.element, scatter.elements[0]] == [ElementType::F32; 2];
        let keeps = if adds_f32 { keeps_of(&op.regions[0], &select) } else { None };
        let pooling = window.axes(&operand.sizes(), &source.sizes()).zip(keeps);
        Ok(Plan { window, select, scatter, pooling })
    }

    fn evaluate(&self, Plan { window, select, scatter, .. }: &Plan, io: &mut Io) -> Result<()> {
        let operand = io.operand(0).clone();
        let source = scatter.promote(io, io.operand(1), 0)?;
        let init_value = scatter.promote(io, io.operand(2), 0)?;
        let mut result =
            Tensor::filled(init_value.element_type(), operand.shape(), init_value.word(0))?;
        for (position, source_index) in IndexSpace::new(source.shape()).enumerate() {
            let mut selected = None;
            for window_index in IndexSpace::new(&window.dimensions) {
                io.executor.check_interrupt()?;
                let Some(next) = window.element(operand.shape(), &source_index, &window_index)
                else {
                    continue;
                };
                let mut keep = [Word::default()];
                if let Some(selected) = selected {
                    select.call(io, &[operand.word(selected), operand.word(next)], &mut keep)?;
                }
                if !keep[0].is_true() {
                    selected = Some(next);
                }
            }
            // A window that is all padding selects nothing, and its source value is dropped.
            if let Some(selected) = selected {
                let total = scatter.call(io, &[result.word(selected)], &[source.word(position)])?;
                result.set_word(selected, total[0]);
            }
        }
        io.output(result)
    }

    fn fast(&self, plan: &Plan, io: &mut Io) -> Result<()> {
        let Some((axes, keeps)) = &plan.pooling else { return self.evaluate(plan, io) };
        let mut result = io.new_result(0)?;
        let [operand, source, init_value] = [0, 1, 2].map(|index| io.operand(index).data::<f32>());
        select_and_add(io.isa(), operand, source, axes, *keeps, init_value[0], result.data_mut());
        io.output(result)
    }

    fn cost(&self, op: &Signature) -> Cost {
        let windows = op.tensor(1).map_or(0, TensorType::element_count);
        // Each element of a window but the first is selected from, and one value is scattered.
        cost_of_calls(op, windows as f64 * self.window_size() as f64 / 2.0)
    }

    fn accuracy(&self, op: &Signature) -> Accuracy {
        accuracy_of(&op.regions[1], self.window_size().saturating_add(1))
    }
}

/// When `select` keeps its first argument, if that depends only on how two f32 values compare.
fn keeps_of(region: &Region, select: &Body) -> Option<Keeps> {
    let program = select.program().filter(|_| only_compares(region))?;
    let always = |pairs: &[[f32; 2]]| {
        let mut answers = pairs.iter().map(|pair| {
            let mut keep = [Word::default()];
            program.call(&pair.map(Word::new), &mut keep);
            keep[0].is_true()
        });
        let first = answers.next()?;
        answers.all(|answer| answer == first).then_some(first)
    };
    let nan = f32::NAN;
    Some(Keeps {
        less: always(&[[0.0, 1.0]])?,
        equal: always(&[[0.0, 0.0], [0.0, -0.0], [-0.0, 0.0]])?,
        greater: always(&[[1.0, 0.0]])?,
        unordered: always(&[
            [nan, 0.0],
            [0.0, nan],
            [-nan, 0.0],
            [0.0, -nan],
            [nan, nan],
            [nan, -nan],
            [-nan, nan],
        ])?,
    })
}
