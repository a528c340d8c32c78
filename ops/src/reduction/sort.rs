//! `sort`: sorts the inputs together along one dimension. The sort is always stable.

use shlo_kernels::reduce::Axis;

use super::combiner::{Tensors, common_shape, cost_of_calls, scalar_function};
use super::permutation::Orders;
use super::sort_keys::SortKeys;
use crate::prelude::*;

attributes! {
    pub struct Sort {
        pub dimension: i64 = -1,
        /// shlo's sort is always stable.
        _is_stable as "is_stable": bool = false,
    }
}

pub struct Plan {
    axis: Axis,
    comparator: Body,
    keys: Option<SortKeys>,
}

impl Sort {
    fn axis(&self, op: &Signature) -> Result<Axis> {
        let shape = op.tensor(0)?.sizes();
        let adjusted_dimension = self.dimension.rem_euclid(shape.len() as i64) as usize;
        Ok(Axis::new(&shape, adjusted_dimension..adjusted_dimension + 1))
    }
}

impl Op for Sort {
    const NAME: &'static str = "stablehlo.sort";
    const SYNTAX: Syntax = Syntax::GENERIC;
    const TYPES: TypeSet = TypeSet::PLAIN_OR_PER_TENSOR;
    const CONSTRAINTS: &'static [&'static str] = &["I1", "C1", "C2", "C3", "C4", "C5"];
    const HAS_REGIONS: bool = true;

    type Plan = Plan;

    fn infer(&self, op: &Signature) -> Result<Vec<Inferred>> {
        let (inputs, [comparator]) = (op.all_tensors()?, op.regions()?);
        require!(C1, !inputs.is_empty(), "needs at least one input");
        let shape = common_shape("C3", &inputs)?;
        let (dimension, rank) = (self.dimension, shape.rank() as i64);
        require!(
            C4,
            (-rank..rank).contains(&dimension),
            "dimension {dimension} must be in {}..{rank}",
            -rank
        );
        let pairs = inputs.iter().flat_map(|input| [input.element; 2]);
        scalar_function(("C5", "the comparator"), comparator, pairs, Some(ElementType::Bool))?;
        Ok(inputs
            .iter()
            .map(|input| Inferred::new("C2", input.with_shape(shape.clone())))
            .collect())
    }

    fn prepare(&self, op: &Signature) -> Result<Plan> {
        let comparator = Body::new(op, 0);
        let keys = op
            .isa()
            .and(comparator.program())
            .and_then(|_| SortKeys::of(&op.regions[0], op.module));
        Ok(Plan { axis: self.axis(op)?, comparator, keys })
    }

    fn evaluate(&self, plan: &Plan, io: &mut Io) -> Result<()> {
        let Axis { length, inner, .. } = plan.axis;
        let inputs = inputs(io);
        if inputs[0].is_empty() {
            return io.forward_operands();
        }
        let mut orders = Orders::allocate(plan.axis, length)?;
        let mut arguments = Vec::new();
        for (line, order) in orders.indices_mut().chunks_exact_mut(length).enumerate() {
            io.executor.check_interrupt()?;
            let position = |index: usize| (line / inner * length + index) * inner + line % inner;
            merge_sort(order, |lhs, rhs| {
                arguments.clear();
                arguments.extend(
                    inputs.iter().flat_map(|input| [lhs, rhs].map(|at| input.word(position(at)))),
                );
                let mut is_less = [Word::default()];
                plan.comparator.call(io, &arguments, &mut is_less)?;
                Ok(is_less[0].is_true())
            })?;
        }
        reorder(io, &inputs, &orders)
    }

    fn fast(&self, plan: &Plan, io: &mut Io) -> Result<()> {
        let inputs = inputs(io);
        if let Some(keys) = &plan.keys
            && !inputs[0].is_empty()
            && let Some(orders) = keys.orders(io.isa(), &inputs, plan.axis)?
        {
            return reorder(io, &inputs, &orders);
        }
        self.evaluate(plan, io)
    }

    fn cost(&self, op: &Signature) -> Cost {
        let levels = self.axis(op).map_or(0, |axis| axis.length.max(1).ilog2());
        cost_of_calls(
            op,
            op.tensor(0).map_or(0, TensorType::element_count) as f64 * f64::from(levels),
        )
    }

    fn domain(&self, _: &Signature, _: usize) -> Domain {
        Domain::AsResult
    }
}

fn inputs(io: &Io) -> Tensors {
    (0..io.operands.len()).map(|index| io.operand(index).clone()).collect()
}

fn reorder(io: &mut Io, inputs: &[Tensor], orders: &Orders) -> Result<()> {
    for (index, input) in inputs.iter().enumerate() {
        let mut result = io.new_result(index)?;
        orders.apply(input, &mut result, io.environment.isa.is_some());
        io.output(result)?;
    }
    Ok(())
}

/// Fills `order` with its own indices, stably sorted. Unlike the standard library's sorts, this
/// gives one defined result even if `is_less` is no order at all.
fn merge_sort(
    order: &mut [usize],
    mut is_less: impl FnMut(usize, usize) -> Result<bool>,
) -> Result<()> {
    order.iter_mut().enumerate().for_each(|(index, slot)| *slot = index);
    let (mut run, mut unmerged) = (1, Vec::new());
    while run < order.len() {
        for merged in order.chunks_mut(2 * run).filter(|pair| pair.len() > run) {
            unmerged.clear();
            unmerged.extend_from_slice(merged);
            let (mut left, mut right) = unmerged.split_at(run);
            for slot in merged {
                let from_right =
                    left.is_empty() || (!right.is_empty() && is_less(right[0], left[0])?);
                let side = if from_right { &mut right } else { &mut left };
                (*slot, *side) = (side[0], &side[1..]);
            }
        }
        run *= 2;
    }
    Ok(())
}
