//! Checks on the operands that carry data, start indices and shapes.

use crate::prelude::*;

/// The spec's "tensor or per-tensor quantized tensor".
pub(crate) fn require_data(label: &str, ty: &TensorType) -> Result<()> {
    let types = TypeSet::PLAIN_OR_PER_TENSOR;
    require!((label), types.contains(ty.element), "the elements of {ty} must be {types}");
    Ok(())
}

/// Whether elements of this type can be sizes and indices.
pub(crate) fn is_index_like(element: ElementType) -> bool {
    element == ElementType::Index || TypeSet::INTEGER.contains(element)
}

/// A list of integers, one for each of `rank` dimensions; its values if they are known.
pub(crate) fn integer_list(
    op: &Signature,
    index: usize,
    rank: usize,
    (type_label, size_label): (&str, &str),
) -> Result<Option<Vec<i64>>> {
    let list = op.tensor(index)?;
    require!(
        (type_label),
        list.rank() == 1 && list.shape.is_static() && is_index_like(list.element),
        "operand {index} must be a static, 1-dimensional tensor of integers, not {list}"
    );
    require!(
        (size_label),
        list.shape[0].compatible(rank),
        "operand {index} must have one element for each of {rank} dimensions, but is a {list}"
    );
    Ok(op.constant(index).map(|values| values.integers()))
}

/// The declared result, with the sizes that the operand `index` gives if they are known.
pub(super) fn shaped_result(
    op: &Signature,
    index: usize,
    labels: (&str, &str),
) -> Result<TensorType> {
    let result = op.result(0)?;
    let Some(sizes) = integer_list(op, index, result.rank(), labels)? else {
        return Ok(result.clone());
    };
    require!(_, sizes.iter().all(|&size| size >= 0), "the shape {sizes:?} has a negative size");
    let shape = result.shape.meet(&sizes.iter().map(|&size| size as usize).collect());
    let misfit =
        || Error::invalid(format!("the shape {sizes:?} does not fit the result, {result}"));
    Ok(result.with_shape(shape.ok_or_else(misfit)?))
}

/// The start indices of a dynamic slice of `operand`. The labels are those of their types, of
/// their number and of their sameness.
pub(super) fn require_start_indices(
    operand: &TensorType,
    starts: &[&TensorType],
    [type_label, count_label, same_label]: [&str; 3],
) -> Result<()> {
    for start in starts {
        require!(
            (type_label),
            start.rank() == 0 && TypeSet::INTEGER.contains(start.element),
            "a start index must be a 0-dimensional tensor of integers, not {start}"
        );
        require!(
            (same_label),
            *start == starts[0],
            "the start indices must have one type, not {} and {start}",
            starts[0]
        );
    }
    require!(
        (count_label),
        starts.len() == operand.rank(),
        "{operand} needs {} start indices, not {}",
        operand.rank(),
        starts.len()
    );
    Ok(())
}
