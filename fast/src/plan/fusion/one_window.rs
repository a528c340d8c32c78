//! A scatter of one window to a known place, as JAX spells `x.at[1:-1].add(y)`, as an update of a slice.

use shlo_ops::indexing::scatter::Scatter;
use shlo_ops::ir::Operation;
use shlo_ops::registry;

use super::is_watched;
use crate::elementwise::runs_alone;
use crate::prelude::*;

/// Whether `op` scatters into one plain tensor by one index vector.
pub(super) fn has_one_window(op: &Operation) -> bool {
    let is_plain = |var: &Var| {
        var.ty()
            .as_tensor()
            .is_some_and(|ty| ty.shape.element_count() > Some(0) && !ty.element.is_quantized())
    };
    let ([_, indices, _], Scatter::NAME) = (&op.operands[..], &*op.name) else { return false };
    op.operands.iter().chain(&op.results).all(is_plain)
        && indices.tensor().rank() <= 1
        && !is_watched(op)
}

/// Emits the result of `op`, if it is such a scatter, its window is inside the input, and its body is at most one op.
pub(super) fn update_slice(
    op: &Operation,
    signature: &Signature,
    b: &mut Builder,
) -> Result<Option<Vec<Var>>> {
    let Some(Window { start, limit }) =
        has_one_window(op).then(|| Window::of(op, signature)).flatten()
    else {
        return Ok(None);
    };
    let Region { arguments, operations, returns, .. } = &op.regions[0];
    let combiner = match &operations[..] {
        [] if returns[0] == arguments[1] => None,
        [only]
            if runs_alone(&only.name)
                && only.results == *returns
                && only.operands.iter().all(|var| arguments.contains(var)) =>
        {
            Some(only)
        }
        _ => return Ok(None),
    };
    taken("fusion.one_window");
    let extents = Vec::from_iter(start.iter().zip(&limit).map(|(start, limit)| limit - start));
    let (input, mut update) = (&op.operands[0], b.reshape(&op.operands[2], &extents)?);
    if let Some(combiner) = combiner {
        let current = b.slice(input, &start, &limit, &vec![1; start.len()])?;
        let whole = |var: &Var| if *var == arguments[0] { current.clone() } else { update.clone() };
        let on_windows = Operation {
            operands: combiner.operands.iter().map(whole).collect(),
            ..combiner.clone()
        };
        update = b.push(on_windows, Some(vec![update.ty().clone()]))?.remove(0);
    }
    let mut operands = vec![input.clone(), update];
    for index in start {
        operands.push(b.constant(Elements::splat(
            ElementType::I64,
            &[],
            Scalar::Integer(index as i128),
        ))?);
    }
    Ok(Some(vec![b.op("dynamic_update_slice", &Vec::from_iter(&operands))?]))
}

/// The part of the input that is updated.
struct Window {
    start: Vec<usize>,
    limit: Vec<usize>,
}

impl Window {
    fn of(op: &Operation, signature: &Signature) -> Option<Self> {
        let (instance, indices) = (registry::create(op).ok()?, signature.constant(1)?);
        let Scatter { numbers, .. } = instance.downcast()?;
        numbers.batch_dims(indices.rank()).is_empty().then_some(())?;
        let shape = op.operands[0].tensor().sizes();
        let mut start = vec![0; shape.len()];
        for (&d, index) in numbers.index_map.iter().zip(numbers.index_vector(&indices, &[])) {
            start[d] = usize::try_from(index).ok()?;
        }
        let extents = numbers.extents(shape.len(), &op.operands[2].tensor().sizes());
        let limit = |d: usize| start[d].checked_add(extents[d]).filter(|&limit| limit <= shape[d]);
        Some(Self { limit: (0..shape.len()).map(limit).collect::<Option<_>>()?, start })
    }
}
