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
    let dequantizes = registry::find(&op.name).is_some_and(|definition| definition.dequantizes);
    let needed = dequantizes && op.operands.iter().chain(&op.results).any(is_quantized);
    needed.then(|| dequantize_op_quantize(op, b)).transpose()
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
