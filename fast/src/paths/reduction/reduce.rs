//! `reduce` by a kernel, or by its body across many results at once.

use super::arg_extreme::fold_extremes;
use super::body::LaneBody;
use super::kernels::{self, Kernels};
use super::lane_folds::{LaneFold, pairwise};
use super::meaning::extreme_of;
use shlo_kernels::reduce::Axis;
use shlo_kernels::threads;
use shlo_ops::reduction::combiner::{Tensors, Words};
use shlo_ops::reduction::reduce::Reduce;

use crate::prelude::*;

pub struct Plan {
    body: LaneBody,
    method: Method,
    /// Brings the reduced dimensions together, where `method` wants them.
    permutation: Vec<usize>,
    /// The inputs after `permutation`.
    axis: Axis,
}

enum Method {
    /// A left fold along each of a few rows, one element at a time.
    Rows,
    Kernel(Box<dyn Kernels>),
    /// The tree of adjacent pairs, as a lane program.
    Pairwise,
    /// A left fold down the columns, as a lane program.
    Fold,
    /// An argmax or argmin along rows, which need only look at the extreme values.
    Extremes(Box<dyn Kernels>),
}

impl FastPath for Reduce {
    type Plan = Plan;

    fn plan(&self, op: &Signature, isa: Isa) -> Result<Option<Self::Plan>> {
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
        let Some(body) = LaneBody::of(op) else { return Ok(None) };
        let Some(method) = Method::choose(op, isa, &body, arrange(in_place).1) else {
            return Ok(None);
        };
        let (permutation, axis) = arrange(match method {
            Method::Rows | Method::Extremes(_) => kept.len(),
            Method::Kernel(_) | Method::Pairwise => in_place,
            Method::Fold => 0,
        });
        Ok(Some(Plan { body, method, permutation, axis }))
    }

    fn run(&self, plan: &Self::Plan, isa: Isa, io: &mut Io) -> Result<()> {
        let Plan { body, method, permutation, axis } = plan;
        let (program, (mut inputs, inits)) = (&body.program, body.operands(isa, io)?);
        for input in &mut inputs {
            *input = input.transposed(permutation, isa)?;
        }
        let shape = io.result_type(0)?.1;
        match method {
            Method::Kernel(kernels) => {
                taken("reduce.kernel");
                let mut result = io.new_result(0)?;
                kernels.reduce(inputs[0].bytes(), *axis, inits[0], result.bytes_mut());
                io.output(result)
            }
            Method::Pairwise => {
                taken("reduce.pairwise");
                let result = pairwise(program, isa, inputs.remove(0), *axis, inits[0])?;
                io.output(result.reshaped(shape))
            }
            Method::Extremes(kernels) => {
                taken("reduce.extremes");
                let mut results = [io.new_result(0)?, io.new_result(1)?];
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
            Method::Rows => {
                taken("reduce.rows");
                let mut results: Tensors =
                    (0..inputs.len()).map(|index| io.new_result(index)).collect::<Result<_>>()?;
                for row in 0..axis.outer {
                    io.executor.check_interrupt()?;
                    let mut total = inits.clone();
                    for at in row * axis.length..(row + 1) * axis.length {
                        let arguments: Words = total
                            .iter()
                            .copied()
                            .chain(inputs.iter().map(|input| input.word(at)))
                            .collect();
                        program.call(&arguments, &mut total);
                    }
                    set_words(&mut results, row, &total);
                }
                io.output_all(results)
            }
            Method::Fold => {
                taken("reduce.fold");
                let mut fold = LaneFold::new(program, isa, &inputs, &inits, shape)?;
                (0..axis.length).for_each(|row| fold.step_row(&inputs, row, false));
                io.output_all(fold.totals)
            }
        }
    }

    fn byte_kernel(&self, op: &Signature, isa: Isa) -> Option<ByteKernel> {
        let is_promoted = op.tensor(0).ok()?.element != op.result(0).ok()?.element;
        let (kernels, axis) = self.plan(op, isa).ok()?.filter(|_| !is_promoted)?.into_kernels()?;
        Some(ByteKernel::compute(move |from, to| {
            kernels.reduce(from[0], axis, Word::from_bytes(from[1]), to[0]);
        }))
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
}

impl Method {
    fn choose(op: &Signature, isa: Isa, body: &LaneBody, axis: Axis) -> Option<Self> {
        let (program, element) = (&body.program, body.elements[0]);
        let Axis { outer, length, inner } = axis;
        if [outer, length, inner].contains(&0) {
            return None;
        }
        if let Some(operator) = body.operator
            && (operator.is_float_sum(element) || operator.is_associative(element))
        {
            return Some(
                kernels::find(isa, operator, element).map_or(Self::Pairwise, Self::Kernel),
            );
        }
        let is_wide = outer.saturating_mul(inner) >= tuning().fewest_lanes;
        if (!is_wide || (length >= tuning().extreme_row && inner < tuning().extreme_row))
            && let Some(extreme) = extreme_of(&op.regions[0], program)
            && let Some(kernels) = kernels::find(isa, extreme, element)
        {
            return Some(Self::Extremes(kernels));
        }
        Some(if is_wide { Self::Fold } else { Self::Rows })
    }
}

#[inline]
fn set_words(tensors: &mut [Tensor], position: usize, words: &[Word]) {
    tensors.iter_mut().zip(words).for_each(|(tensor, &word)| tensor.set_word(position, word));
}
