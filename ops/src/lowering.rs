//! The ops that the spec defines by other ops.

use crate::ir::Operation;
use crate::prelude::*;
use crate::registry;

/// Emits the ops that define `op`, and gives their results; `None` if it has an `evaluate` for its types.
pub fn lower(op: &Operation, signature: &Signature, b: &mut Builder) -> Result<Option<Vec<Var>>> {
    let Ok(instance) = registry::create(op) else { return Ok(None) };
    if let Some(results) = instance.lower(signature, b, &op.operands)? {
        return Ok(Some(results));
    }
    if op
        .operands
        .iter()
        .chain(&op.results)
        .any(|var| element(var).is_some_and(ElementType::is_narrow_complex))
        && computes(op)
    {
        return in_single_precision(op, b).map(Some);
    }
    let dequantizes = registry::find(&op.name).is_some_and(|definition| definition.dequantizes);
    let needed = dequantizes && op.operands.iter().chain(&op.results).any(is_quantized);
    needed.then(|| dequantize_op_quantize(op, b)).transpose()
}

fn element(var: &Var) -> Option<ElementType> {
    var.ty().as_tensor().map(|tensor| tensor.element)
}

/// Whether the op does arithmetic of its own.
fn computes(op: &Operation) -> bool {
    let families = registry::FAMILIES.iter().filter(|(family, _)| {
        ["elementwise", "linear_algebra", "solvers", "chlo"].contains(family)
    });
    let keeps_bits = ["convert", "select", "constant", "constant_like"]
        .iter()
        .any(|name| op.name.ends_with(name));
    !keeps_bits && families.flat_map(|(_, ops)| *ops).any(|definition| definition.name == op.name)
}

/// An op on complex numbers with 16-bit parts computes in `complex<f32>`, and rounds its results.
fn in_single_precision(op: &Operation, b: &mut Builder) -> Result<Vec<Var>> {
    let wide = |element: ElementType| match element {
        _ if element.is_narrow_complex() => ElementType::C64,
        ElementType::F16 | ElementType::BF16 => ElementType::F32,
        _ => element,
    };
    let operands = op
        .operands
        .iter()
        .map(|var| b.convert(var, wide(var.tensor().element)))
        .collect::<Result<_>>()?;
    let types = op
        .results
        .iter()
        .map(|var| var.tensor().with_element(wide(var.tensor().element)).into())
        .collect();
    let results = b.push(Operation { operands, ..op.clone() }, Some(types))?;
    results
        .iter()
        .zip(&op.results)
        .map(|(wide, own)| b.convert(wide, own.tensor().element))
        .collect()
}

fn is_quantized(var: &Var) -> bool {
    var.ty().as_tensor().is_some_and(|tensor| tensor.element.is_quantized())
}

fn dequantize_op_quantize(op: &Operation, b: &mut Builder) -> Result<Vec<Var>> {
    let expressed =
        |ty: &Type| ty.map_tensors(&|tensor| tensor.with_element(tensor.element.expressed()));
    let dequantize = |var: &Var| {
        if is_quantized(var) { b.op("uniform_dequantize", &[var]) } else { Ok(var.clone()) }
    };
    let operands = op.operands.iter().map(dequantize).collect::<Result<_>>()?;
    let types = op.results.iter().map(|result| expressed(result.ty())).collect();
    let floats = b.push(Operation { operands, ..op.clone() }, Some(types))?;
    let quantize = |(float, result): (Var, &Var)| {
        if is_quantized(result) {
            b.typed("uniform_quantize", &[&float], [], result.ty().clone())
        } else {
            Ok(float)
        }
    };
    floats.into_iter().zip(&op.results).map(quantize).collect()
}
