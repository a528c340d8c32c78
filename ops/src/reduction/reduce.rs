//! `reduce`: combines the elements along some dimensions with a body.
//!
//! The spec leaves the order open. A floating-point sum is `init + tree`, where the tree adds
//! adjacent pairs, then pairs of those; any other reduction is a left fold from `init`.

use super::Operator;
use super::combiner::{
    Combiner, Labels, Words, accuracy_of, check_body_shape, check_reduction, cost_of_calls,
    elements_at, require_scalar_body, set_elements,
};
use crate::prelude::*;
use crate::tensor::element_count;

attributes! {
    pub struct Reduce { dimensions: Dimensions }
}

impl Op for Reduce {
    const NAME: &'static str = "stablehlo.reduce";
    const KIND: Kind = Kind::Reduce;
    const SYNTAX: Syntax = Syntax::GENERIC;
    const TYPES: TypeSet = TypeSet::PLAIN_OR_PER_TENSOR;
    const CONSTRAINTS: &'static [&'static str] =
        &["I1", "I2", "C1", "C2", "C3", "C4", "C5", "C6", "C7", "C8"];
    const HAS_REGIONS: bool = true;

    fn infer(&self, op: &Signature) -> Result<Vec<Inferred>> {
        let labels = Labels { shapes: "C1", init_values: "C2", count: "C3", body: "C6" };
        let (shape, elements) = check_reduction(op, &labels)?;
        let Self { dimensions } = self;
        let rank = shape.rank();
        require!(C4, dimensions.are_below(rank), "dimensions {dimensions} must be in 0..{rank}");
        require!(C5, dimensions.are_unique(), "dimensions {dimensions} must not repeat");
        let shape = shape.without(dimensions);
        check_body_shape("C6", &op.regions[0], &shape)?;
        let result = |element| Inferred::tensor(("C7", shape.clone()), ("C8", element));
        Ok(elements.into_iter().map(result).collect())
    }

    fn supported(&self, op: &Signature) -> Result<()> {
        require_scalar_body(op)
    }

    fn evaluate(&self, io: &mut Io) -> Result<()> {
        let body = Combiner::new(io, 0);
        let (inputs, init_values) = body.operands(io)?;
        let operator = Operator::of(&io.scope.regions[0], io.scope.module);
        let is_float_sum = operator.is_some_and(|operator| operator.is_float_sum(body.elements[0]));
        let shape = inputs[0].shape();
        let (reduced, kept): (Vec<_>, Vec<_>) =
            (0..shape.len()).partition(|d| self.dimensions.contains(d));
        let slice_shape = select(shape, &reduced);
        let mut results = body.new_results(io)?;
        for result_index in IndexSpace::new(&select(shape, &kept)) {
            io.executor.check_interrupt()?;
            // The spec's `input_slices_converted`, in ascending order of their indices.
            let mut input_index = Index::from_elem(0, shape.len());
            kept.iter().zip(&result_index).for_each(|(&d, &i)| input_index[d] = i);
            let mut input_slices = IndexSpace::new(&slice_shape).map(|slice_index| {
                reduced.iter().zip(slice_index).for_each(|(&d, i)| input_index[d] = i);
                elements_at(&inputs, &input_index)
            });
            let total = match element_count(&slice_shape) {
                count @ 1.. if is_float_sum => {
                    let tree = tree(&body, io, &mut input_slices, count)?;
                    body.call(io, &init_values, &tree)?
                }
                _ => input_slices
                    .try_fold(init_values.clone(), |total, next| body.call(io, &total, &next))?,
            };
            set_elements(&mut results, &result_index, &total);
        }
        io.output_all(results)
    }
}

impl Costed for Reduce {
    fn cost(&self, op: &Signature) -> Cost {
        cost_of_calls(op, op.tensor(0).map_or(0, TensorType::element_count) as f64)
    }
}

impl Accurate for Reduce {
    fn accuracy(&self, op: &Signature) -> Accuracy {
        let reduced =
            op.tensor(0).ok().and_then(|ty| ty.shape.select(&self.dimensions).element_count());
        accuracy_of(&op.regions[0], reduced.unwrap_or(0).saturating_add(1))
    }

    fn domain(&self, _: &Signature, _: usize) -> Domain {
        Domain::AsResult
    }
}

impl Differentiable for Reduce {
    fn gradient(&self, b: &mut Builder, op: &Backward) -> Result<Gradients> {
        let operator = super::window_gradient::differentiable(Self::NAME, op, b.module)?;
        let (input, init_value, result) = (op.operand(0), op.operand(1), op.result());
        let (shape, element) = (input.tensor().sizes(), result.tensor().element);
        let kept = self.dimensions.complement(shape.len());
        let spread = |b: &mut Builder, var: &Var| b.broadcast_in_dim(var, &kept, &shape);
        let (to_input, to_init) = if operator == Operator::Add {
            (spread(b, op.cotangent())?, op.cotangent().clone())
        } else {
            // The elements that attain the extreme share its cotangent. With none, it is the init
            // value's.
            let (promoted, extreme) = (b.convert(input, element)?, spread(b, result)?);
            let attains = b.compare(&promoted, "EQ", &extreme)?;
            let ones = b.convert(&attains, element)?;
            let count = b.sum(&ones, &self.dimensions)?;
            let share = b.op("divide", &[op.cotangent(), &count])?;
            let (shares, zeros) = (spread(b, &share)?, b.splat_like(&ones, 0.0)?);
            let zero = b.splat_like(&count, 0.0)?;
            let none = b.compare(&count, "EQ", &zero)?;
            (
                b.op("select", &[&attains, &shares, &zeros])?,
                b.op("select", &[&none, op.cotangent(), &zero])?,
            )
        };
        let to_init = b.sum(&to_init, &Vec::from_iter(0..kept.len()))?;
        Ok(vec![
            Some(b.convert(&to_input, input.tensor().element)?),
            Some(b.convert(&to_init, init_value.tensor().element)?),
        ])
    }
}

/// The tree of adjacent pairs over the next `count` leaves. Its left subtree is the largest
/// complete one.
fn tree(
    body: &Combiner,
    io: &mut Io,
    leaves: &mut impl Iterator<Item = Words>,
    count: usize,
) -> Result<Words> {
    if count == 1 {
        return Ok(leaves.next().expect("the leaves are counted"));
    }
    let half = count.next_power_of_two() / 2;
    let (left, right) = (tree(body, io, leaves, half)?, tree(body, io, leaves, count - half)?);
    body.call(io, &left, &right)
}
