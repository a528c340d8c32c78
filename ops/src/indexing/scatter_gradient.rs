//! The gradient of `scatter`, and the ops that it and that of `gather` emit.

use super::dimension_numbers::{DimensionNumbers, GATHER, SCATTER};
use crate::prelude::*;
use crate::reduction::Operator;

pub fn gradient(numbers: &DimensionNumbers, b: &mut Builder, op: &Backward) -> Result<Gradients> {
    let body = &op.forward.regions[0];
    let update = Operator::of(body, b.module);
    if !matches!(update, Some(Operator::Add | Operator::Replace)) {
        return Err(Error::unsupported(
            "stablehlo.scatter has a gradient rule only where it adds to or replaces one input",
        ));
    }
    let (indices, updates) = (op.operand(1), op.operand(2).tensor());
    let mut of_input = op.cotangent().clone();
    let mut of_updates = read_back(b, numbers, &of_input, indices, &updates.sizes())?;
    if update == Some(Operator::Replace) {
        let zeros = b.splat_like(&of_updates, 0.0)?;
        of_input = replace(b, numbers, [&of_input, indices, &zeros])?;
        // Of several updates to one place only the last counts, so number them and see which stay.
        let count = TensorType::new([updates.element_count()], ElementType::I64);
        let ids = b.typed("iota", &[], [("iota_dimension", Attribute::integer(0))], count)?;
        let ids = b.reshape(&ids, &updates.sizes())?;
        let blank = b.splat(&of_input.tensor().with_element(ElementType::I64), 0.0)?;
        let winners = replace(b, numbers, [&blank, indices, &ids])?;
        let winners = read_back(b, numbers, &winners, indices, &updates.sizes())?;
        let stays = b.compare(&winners, "EQ", &ids)?;
        of_updates = b.op("select", &[&stays, &of_updates, &zeros])?;
    }
    Ok(vec![
        Some(b.convert(&of_input, updates.element)?),
        None,
        Some(b.convert(&of_updates, updates.element)?),
    ])
}

/// What `tensor` holds where each update goes; zero for one that is out of bounds.
fn read_back(
    b: &mut Builder,
    numbers: &DimensionNumbers,
    tensor: &Var,
    indices: &Var,
    updates: &[usize],
) -> Result<Var> {
    // `gather` clamps where `scatter` skips, so a window's worth of zeros goes on either side.
    let shape = tensor.tensor().sizes();
    let mut extents = numbers.extents(shape.len(), updates);
    let margin = |d: usize| if numbers.index_map.contains(&d) { extents[d] as i64 } else { 0 };
    let margins: Vec<_> = (0..shape.len()).map(margin).collect();
    let zero = b.splat(&TensorType::scalar(tensor.tensor().element), 0.0)?;
    let padded = b.pad(tensor, &zero, [&margins, &margins, &vec![0; shape.len()]])?;
    let near = clamp_indices(b, numbers, indices, |d| (-i128::from(margins[d]), shape[d] as i128))?;
    let near = b.convert(&near, ElementType::I64)?;
    let shift = per_component(b, numbers, near.tensor(), |d| margins[d].into())?;
    let shifted = b.op("add", &[&near, &shift])?;
    extents
        .iter_mut()
        .zip(padded.tensor().sizes())
        .for_each(|(extent, size)| *extent = size.min(*extent));
    let attributes = [
        ("dimension_numbers", numbers.to_attribute(&GATHER)),
        ("slice_sizes", Attribute::dimensions(&extents)),
    ];
    b.op_with("gather", &[&padded, &shifted], attributes)
}

fn replace(b: &mut Builder, numbers: &DimensionNumbers, operands: [&Var; 3]) -> Result<Var> {
    let scalar = Type::from(TensorType::scalar(operands[0].tensor().element));
    let body = b.region([scalar.clone(), scalar], |_, arguments| Ok(vec![arguments[1].clone()]))?;
    Ok(emit_scatter(b, numbers, &operands, body)?.remove(0))
}

pub fn emit_scatter(
    b: &mut Builder,
    numbers: &DimensionNumbers,
    operands: &[&Var],
    body: Region,
) -> Result<Vec<Var>> {
    let attributes = [("scatter_dimension_numbers", numbers.to_attribute(&SCATTER))];
    b.emit("scatter", operands, attributes, vec![body], None)
}

/// Clamps the component that indexes each dimension `d` of the operand to `range(d)`.
pub fn clamp_indices(
    b: &mut Builder,
    numbers: &DimensionNumbers,
    indices: &Var,
    range: impl Fn(usize) -> (i128, i128),
) -> Result<Var> {
    let low = per_component(b, numbers, indices.tensor(), |d| range(d).0)?;
    let high = per_component(b, numbers, indices.tensor(), |d| range(d).1)?;
    b.op("clamp", &[&low, indices, &high])
}

/// Indices of type `ty` whose component for each dimension `d` is `value(d)`, or the nearest that fits.
fn per_component(
    b: &mut Builder,
    numbers: &DimensionNumbers,
    ty: &TensorType,
    value: impl Fn(usize) -> i128,
) -> Result<Var> {
    let integer = ty.element.stored_integer().expect("indices are integers");
    let component = |i: usize| {
        Scalar::Integer(value(numbers.index_map[i]).clamp(integer.min_value(), integer.max_value()))
    };
    let rank = usize::from(numbers.index_vector_dim < ty.rank());
    let vector = Tensor::from_fn(ty.element, &[numbers.index_map.len()][..rank], component)?;
    let vector = b.constant(Elements::Dense(vector))?;
    b.broadcast_in_dim(&vector, &[numbers.index_vector_dim][..rank], &ty.sizes())
}
