//! `reduce`: combines the elements along some dimensions with a body.
//!
//! The spec leaves the order open. A floating-point sum is `init + tree`, where the tree adds
//! adjacent pairs, then pairs of those; any other reduction is a left fold from `init`.

use shlo_kernels::reduce::Axis;
use shlo_kernels::threads;

use super::arg_extreme::fold_extremes;
use super::combiner::{
    Combiner, Labels, Tensors, Words, accuracy_of, check_body_shape, check_reduction,
    cost_of_calls, require_scalar_body, set_words, words_at,
};
use super::kernels::{self, Kernels};
use super::lane_folds::{FEWEST_LANES, LaneFold, pairwise};
use super::meaning::{Operator, extreme_of};
use crate::prelude::*;

attributes! {
    pub struct Reduce { dimensions: Dimensions }
}

pub struct Plan {
    combiner: Combiner,
    method: Method,
    /// Brings the reduced dimensions together, where `method` wants them.
    permutation: Vec<usize>,
    /// The inputs after `permutation`.
    axis: Axis,
}

enum Method {
    /// `evaluate`, along rows.
    Scalar,
    Kernel(Box<dyn Kernels>),
    /// The tree of adjacent pairs, as a lane program.
    Pairwise,
    /// A left fold down the columns, as a lane program.
    Fold,
    /// An argmax or argmin along rows, which need only look at the extreme values.
    Extremes(Box<dyn Kernels>),
}

impl Op for Reduce {
    const NAME: &'static str = "stablehlo.reduce";
    const SYNTAX: Syntax = Syntax::GENERIC;
    const TYPES: TypeSet = TypeSet::PLAIN_OR_PER_TENSOR;
    const CONSTRAINTS: &'static [&'static str] =
        &["I1", "I2", "C1", "C2", "C3", "C4", "C5", "C6", "C7", "C8"];
    const HAS_REGIONS: bool = true;

    type Plan = Plan;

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

    fn prepare(&self, op: &Signature) -> Result<Plan> {
        let shape = op.tensor(0)?.sizes();
        let (reduced, kept): (Vec<_>, Vec<_>) =
            (0..shape.len()).partition(|d| self.dimensions.contains(d));
        // How many kept dimensions can come first without moving the innermost ones.
        let last = reduced.iter().rfind(|&&d| shape[d] != 1);
        let in_place = last.map_or(0, |last| kept.partition_point(|d| d < last));
        let arrange = |leading: usize| {
            let permutation = [&kept[..leading], &reduced, &kept[leading..]].concat();
            let shape: Vec<_> = permutation.iter().map(|&d| shape[d]).collect();
            (permutation, Axis::new(&shape, leading..leading + reduced.len()))
        };
        let combiner = Combiner::new(op, 0);
        let method = Method::choose(op, &combiner, arrange(in_place).1).unwrap_or(Method::Scalar);
        let (permutation, axis) = arrange(match method {
            Method::Scalar | Method::Extremes(_) => kept.len(),
            Method::Kernel(_) | Method::Pairwise => in_place,
            Method::Fold => 0,
        });
        Ok(Plan { combiner, method, permutation, axis })
    }

    fn evaluate(&self, plan: &Plan, io: &mut Io) -> Result<()> {
        let Plan { combiner, axis, .. } = plan;
        let (input_slices, init_values) = plan.operands(io)?;
        let is_sum = combiner.operator.is_some_and(|op| op.is_float_sum(combiner.elements[0]));
        let mut results = combiner.new_results(io)?;
        for position in 0..results[0].len() {
            io.executor.check_interrupt()?;
            let leaves = position * axis.length..(position + 1) * axis.length;
            let mut total = init_values.clone();
            if is_sum && !leaves.is_empty() {
                let tree = tree(combiner, io, &input_slices, leaves)?;
                total = combiner.call(io, &total, &tree)?;
            } else {
                for leaf in leaves {
                    total = combiner.call(io, &total, &words_at(&input_slices, leaf))?;
                }
            }
            set_words(&mut results, position, &total);
        }
        io.output_all(results)
    }

    fn fast(&self, plan: &Plan, io: &mut Io) -> Result<()> {
        let Plan { combiner, method, axis, .. } = plan;
        let Some(program) = combiner.program().filter(|_| !matches!(method, Method::Scalar)) else {
            return self.evaluate(plan, io);
        };
        let (mut inputs, inits) = plan.operands(io)?;
        let shape = io.result_type(0)?.1;
        match method {
            Method::Kernel(kernels) => {
                let mut result = io.new_result(0)?;
                kernels.reduce(inputs[0].bytes(), *axis, inits[0], result.bytes_mut());
                io.output(result)
            }
            Method::Pairwise => {
                let result = pairwise(program, io.isa(), inputs.remove(0), *axis, inits[0])?;
                io.output(result.reshaped(shape))
            }
            Method::Extremes(kernels) => {
                let mut results = combiner.new_results(io)?;
                let mut totals = vec![[inits[0], inits[1]]; axis.outer];
                let (values, indices) = (&inputs[0], &inputs[1]);
                let types = [values.element_type(), indices.element_type()];
                let bytes = axis.length * types[0].size();
                threads::for_each_chunk(&mut totals, 1, values.len() / 3, |first, totals| {
                    for (row, total) in (first..).zip(totals) {
                        let index = |step| indices.word(row * axis.length + step);
                        let row = &values.bytes()[row * bytes..][..bytes];
                        *total = fold_extremes(program, &**kernels, types, row, &index, *total);
                    }
                });
                totals
                    .iter()
                    .enumerate()
                    .for_each(|(row, total)| set_words(&mut results, row, total));
                io.output_all(results)
            }
            Method::Fold | Method::Scalar => {
                let mut fold = LaneFold::new(program, io.isa(), &inputs, &inits, shape)?;
                (0..axis.length).for_each(|row| fold.step_row(&inputs, row, false));
                io.output_all(fold.totals)
            }
        }
    }

    fn byte_kernel(&self, op: &Signature, _: Isa) -> Option<ByteKernel> {
        let is_promoted = op.tensor(0).ok()?.element != op.result(0).ok()?.element;
        let (kernels, axis) = self.prepare(op).ok().filter(|_| !is_promoted)?.into_kernels()?;
        Some(ByteKernel::compute(move |from, to| {
            kernels.reduce(from[0], axis, Word::from_bytes(from[1]), to[0]);
        }))
    }

    fn cost(&self, op: &Signature) -> Cost {
        cost_of_calls(op, op.tensor(0).map_or(0, TensorType::element_count) as f64)
    }

    fn accuracy(&self, op: &Signature) -> Accuracy {
        let reduced =
            op.tensor(0).ok().and_then(|ty| ty.shape.select(&self.dimensions).element_count());
        accuracy_of(&op.regions[0], reduced.unwrap_or(0).saturating_add(1))
    }

    fn domain(&self, _: &Signature, _: usize) -> Domain {
        Domain::AsResult
    }

    fn gradient(&self, b: &mut Builder, op: &Backward) -> Result<Gradients> {
        let operator = super::window_gradient::differentiable(Self::NAME, op)?;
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

impl Plan {
    /// The kernels, if they can read the input as it lies.
    pub(super) fn into_kernels(self) -> Option<(Box<dyn Kernels>, Axis)> {
        match self.method {
            Method::Kernel(kernels) if self.permutation.is_sorted() => Some((kernels, self.axis)),
            _ => None,
        }
    }

    /// The promoted inputs, arranged as `axis` says, and the init values.
    fn operands(&self, io: &Io) -> Result<(Tensors, Words)> {
        let (mut inputs, init_values) = self.combiner.operands(io)?;
        for input in &mut inputs {
            *input = input.transposed(&self.permutation, io.environment.isa)?;
        }
        Ok((inputs, init_values))
    }
}

/// The tree of adjacent pairs: its left subtree is the largest complete one.
fn tree(
    combiner: &Combiner,
    io: &mut Io,
    inputs: &[Tensor],
    leaves: std::ops::Range<usize>,
) -> Result<Words> {
    if leaves.len() == 1 {
        return Ok(words_at(inputs, leaves.start));
    }
    let middle = leaves.start + leaves.len().next_power_of_two() / 2;
    let left = tree(combiner, io, inputs, leaves.start..middle)?;
    let right = tree(combiner, io, inputs, middle..leaves.end)?;
    combiner.call(io, &left, &right)
}

impl Method {
    fn choose(op: &Signature, combiner: &Combiner, axis: Axis) -> Option<Self> {
        let (isa, program, element) = (op.isa()?, combiner.program()?, combiner.elements[0]);
        let Axis { outer, length, inner } = axis;
        if [outer, length, inner].contains(&0) {
            return None;
        }
        if let Some(operator) = combiner.operator
            && (operator.is_float_sum(element) || operator.is_associative(element))
        {
            return Some(
                kernels::find(isa, operator, element).map_or(Self::Pairwise, Self::Kernel),
            );
        }
        let is_wide = outer.saturating_mul(inner) >= FEWEST_LANES;
        if (!is_wide || (length >= 64 && inner < 64))
            && let Some(extreme) = extreme_of(&op.regions[0], program)
            && let Some(kernels) = kernels::find(isa, extreme, element)
        {
            return Some(Self::Extremes(kernels));
        }
        is_wide.then_some(Self::Fold)
    }
}
