//! The static ops that dynamic ones become once their shapes are known.

use shlo_ops::ir::{Attribute, Builder, Elements, Operation, Var};
use shlo_ops::op::{Signature, field};
use shlo_ops::tensor::Scalar;
use shlo_ops::{Result, Tensor, Type};

use super::fold;

/// For each dynamic op: its static twin, how many operands that keeps, and the attributes that the
/// next operands become. Any others only give the result's shape.
const TWINS: [(&str, &str, usize, &[&str]); 7] = [
    ("dynamic_broadcast_in_dim", "broadcast_in_dim", 1, &[]),
    ("dynamic_conv", "convolution", 2, &["padding"]),
    ("dynamic_gather", "gather", 2, &["slice_sizes"]),
    ("dynamic_iota", "iota", 0, &[]),
    ("dynamic_pad", "pad", 2, &["edge_padding_low", "edge_padding_high", "interior_padding"]),
    ("dynamic_reshape", "reshape", 1, &[]),
    ("real_dynamic_slice", "slice", 1, &["start_indices", "limit_indices", "strides"]),
];

/// Emits what can replace `op`, now that more is known of its operands.
pub(super) fn static_form(
    op: &Operation,
    signature: &Signature,
    b: &mut Builder,
) -> Result<Option<Vec<Var>>> {
    if let Some(sizes) = known_sizes(op, signature) {
        let ty = op.results[0].ty();
        let (element, shape) = match ty {
            Type::Scalar(element) => (*element, Vec::new()),
            _ => (op.results[0].tensor().element, op.results[0].tensor().sizes()),
        };
        let sizes =
            Tensor::from_fn(element, &shape, |position| Scalar::Integer(sizes[position] as i128))?;
        return Ok(Some(vec![fold::constant(b, Elements::Dense(sizes), ty)?]));
    }
    if op.attributes.get("call_target_name")
        == Some(&Attribute::String("shape_assertion".to_owned()))
    {
        // It fails now with the message that it would give at run time, or else has no more to do.
        let operands: Option<Vec<_>> = signature.values.iter().map(Option::as_ref).collect();
        return operands
            .map(|operands| fold::evaluate(op, &operands).map(|_| Vec::new()))
            .transpose();
    }
    static_twin(op, signature).map(|twin| b.push(twin, signature.results.clone())).transpose()
}

/// The sizes that `op` reads from its operand's shape, if they are static.
fn known_sizes(op: &Operation, signature: &Signature) -> Option<Vec<usize>> {
    let shape = &signature.tensor(0).ok()?.shape;
    let size = |dimension: i64| Some(vec![shape.get(usize::try_from(dimension).ok()?)?.size()?]);
    match &*op.name {
        "stablehlo.get_dimension_size" => size(field(&op.attributes, "dimension", None).ok()?),
        "tensor.dim" => size(signature.constant(1)?.integer(0)),
        "shape.shape_of" if op.results[0].ty().as_tensor()?.shape.is_static() => shape.sizes(),
        _ => None,
    }
}

/// The static op that does what `op` does, if its types are static and its sizes constant.
pub(crate) fn static_twin(op: &Operation, signature: &Signature) -> Option<Operation> {
    let name = op.name.strip_prefix("stablehlo.").filter(|_| signature.is_static())?;
    let &(_, twin, kept, moved) = TWINS.iter().find(|(dynamic, ..)| *dynamic == name)?;
    let mut twin = Operation { name: format!("stablehlo.{twin}"), ..op.clone() };
    // Sizes that are not constant must still be checked against the result's type at run time.
    let values: Vec<Tensor> =
        (kept..op.operands.len()).map(|index| signature.constant(index)).collect::<Option<_>>()?;
    for (&name, value) in moved.iter().zip(values) {
        let integers = Tensor::from_slice(value.shape(), &value.integers()).ok()?;
        let attribute = if value.rank() == 1 {
            Attribute::Array(integers)
        } else {
            Attribute::Elements(Elements::Dense(integers))
        };
        twin.attributes.insert(name.to_owned(), attribute);
    }
    twin.operands.truncate(kept);
    twin.attributes.retain(|name, _| {
        !matches!(&**name, "known_expanding_dimensions" | "known_nonexpanding_dimensions")
    });
    Some(twin)
}
