//! Rewrites a function into the form that the ops' `prepare` expects.

use rustc_hash::FxHashMap;
use shlo_ops::ir::{Builder, Module, Operation, Region, Substitution, Var};
use shlo_ops::{Result, Type, registry};

use crate::passes;

/// Replaces the ops that run as other ops, quantized ones among them.
pub(super) fn lower(region: &mut Region, module: &Module) -> Result<()> {
    passes::rewrite(region, module, &|op, signature, b| {
        let Ok(instance) = registry::create(op) else { return Ok(None) };
        if let Some(results) = instance.lower(signature, b, &op.operands)? {
            return Ok(Some(results));
        }
        let dequantizes = registry::find(&op.name).is_some_and(|definition| definition.dequantizes);
        let needed = dequantizes && op.operands.iter().chain(&op.results).any(is_quantized);
        needed.then(|| dequantize_op_quantize(op, b)).transpose()
    })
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

/// Copies splat constants into the regions that capture them, so that more bodies stand alone.
pub(super) fn sink_splats(region: &mut Region) {
    sink(region, &mut FxHashMap::default());
}

fn sink(region: &mut Region, splats: &mut FxHashMap<Var, Operation>) {
    for op in &mut region.operations {
        if op.constant_value().is_some_and(|value| value.as_splat().is_some()) {
            splats.insert(op.results[0].clone(), op.clone());
        }
        for inner in &mut op.regions {
            let mut copies = Substitution::default();
            let captured = inner.captures().into_iter().filter_map(|var| splats.get(&var));
            let sunk: Vec<_> = captured.map(|splat| splat.duplicate(&mut copies)).collect();
            inner.operations.iter_mut().for_each(|op| op.substitute(&copies));
            inner.returns.iter_mut().for_each(|var| *var = var.substituted(&copies));
            inner.operations.splice(..0, sunk);
            sink(inner, splats);
        }
    }
}
