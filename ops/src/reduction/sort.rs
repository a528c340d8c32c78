//! `sort`: sorts the inputs together along one dimension. The sort is always stable.

use super::combiner::{
    Tensors, Words, common_shape, cost_of_calls, elements_at, scalar_function, set_elements,
};
use crate::prelude::*;

attributes! {
    pub struct Sort {
        dimension: i64 = -1,
        /// shlo's sort is always stable.
        _is_stable as "is_stable": bool = false,
    }
}

impl Sort {
    /// The spec's `adjusted_dimension`.
    pub fn adjusted_dimension(&self, rank: usize) -> usize {
        self.dimension.rem_euclid(rank as i64) as usize
    }
}

impl Op for Sort {
    const NAME: &'static str = "stablehlo.sort";
    const KIND: Kind = Kind::Sort;
    const SYNTAX: Syntax = Syntax::GENERIC;
    const TYPES: TypeSet = TypeSet::PLAIN_OR_PER_TENSOR;
    const CONSTRAINTS: &'static [&'static str] = &["I1", "C1", "C2", "C3", "C4", "C5"];
    const HAS_REGIONS: bool = true;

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

    fn evaluate(&self, io: &mut Io) -> Result<()> {
        let comparator = Body::new(io, 0);
        let inputs: Tensors = (0..io.operands.len()).map(|i| io.operand(i).clone()).collect();
        let mut results: Tensors =
            (0..inputs.len()).map(|i| io.new_result(i)).collect::<Result<_>>()?;
        let (d, mut slices) =
            (self.adjusted_dimension(inputs[0].rank()), Index::from_slice(inputs[0].shape()));
        let length = slices[d];
        slices[d] = length.min(1);
        for first in IndexSpace::new(&slices) {
            io.executor.check_interrupt()?;
            let at = |coordinate: usize| {
                let mut index = first.clone();
                index[d] = coordinate;
                index
            };
            let mut order = Vec::from_iter(0..length);
            merge_sort(&mut order, |lhs, rhs| {
                let pairs =
                    inputs.iter().flat_map(|input| [input.get(&at(lhs)), input.get(&at(rhs))]);
                Ok(comparator.apply(io, &pairs.collect::<Words>())?.is_true())
            })?;
            for (to, from) in order.into_iter().enumerate() {
                set_elements(&mut results, &at(to), &elements_at(&inputs, &at(from)));
            }
        }
        io.output_all(results)
    }
}

impl Costed for Sort {
    fn cost(&self, op: &Signature) -> Cost {
        let levels = op
            .tensor(0)
            .map_or(0, |ty| ty.sizes()[self.adjusted_dimension(ty.rank())].max(1).ilog2());
        cost_of_calls(
            op,
            op.tensor(0).map_or(0, TensorType::element_count) as f64 * f64::from(levels),
        )
    }
}

impl Accurate for Sort {
    fn domain(&self, _: &Signature, _: usize) -> Domain {
        Domain::AsResult
    }
}

impl Differentiable for Sort {}

/// Sorts `order` stably. Unlike the standard library's sorts, this
/// gives one defined result even if `is_less` is no order at all.
fn merge_sort(
    order: &mut [usize],
    mut is_less: impl FnMut(usize, usize) -> Result<bool>,
) -> Result<()> {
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
