//! Spares the copies that only lay data out: transposes beside dots, and whole iotas.

use rustc_hash::FxHashMap;
use shlo_ops::ir::{Attribute, Builder, Module, Operation, Region, Var};
use shlo_ops::linear_algebra::transposes;
use shlo_ops::op::{Dimensions, field};
use shlo_ops::{Result, TensorType};

use crate::passes;

/// Folds transposes into the dots that read or make them. Leaves what it replaces for dead-code
/// removal.
pub(super) fn fold_transposes(region: &mut Region) {
    let uses = super::use_counts(region);
    let mut definitions: FxHashMap<Var, usize> = FxHashMap::default();
    for index in 0..region.operations.len() {
        let (earlier, [op, ..]) = region.operations.split_at_mut(index) else { continue };
        op.regions.iter_mut().for_each(fold_transposes);
        let definition = |var: &Var| Some(&earlier[*definitions.get(var)?]);
        if let Some(permutation) = permutation(op)
            && uses[&op.operands[0]] == 1
            && let Some(dot) = definition(&op.operands[0])
            && let Some(exchanged) = transposes::exchanged(dot, &permutation, &op.results[0])
        {
            *op = exchanged;
        }
        for side in 0..op.operands.len() {
            if let Some(transpose) = definition(&op.operands[side])
                && let Some(permutation) = permutation(transpose)
            {
                transposes::read_through(op, side, &transpose.operands[0], &permutation);
            }
        }
        definitions.extend(op.results.iter().map(|result| (result.clone(), index)));
    }
}

/// That of a transpose whose types are static.
fn permutation(op: &Operation) -> Option<Dimensions> {
    let is_static = |var: &Var| var.tensor().shape.is_static();
    let wanted =
        op.name == "stablehlo.transpose" && op.operands.iter().chain(&op.results).all(is_static);
    wanted.then(|| field(&op.attributes, "permutation", None).ok())?
}

/// Writes each iota as one line and its broadcast, which a group can read without storing it.
pub(super) fn split_iotas(region: &mut Region, module: &Module) -> Result<()> {
    passes::rewrite(region, module, &|op, _, b: &mut Builder| {
        if op.name != "stablehlo.iota" || op.results[0].tensor().rank() < 2 {
            return Ok(None);
        }
        let (ty, dimension) =
            (op.results[0].tensor(), field::<i64>(&op.attributes, "iota_dimension", None)?);
        let (sizes, dimension) = (ty.sizes(), dimension as usize);
        if sizes.contains(&0) {
            return Ok(None);
        }
        let line = TensorType::new(&[sizes[dimension]][..], ty.element);
        let line = b.typed("iota", &[], [("iota_dimension", Attribute::integer(0))], line)?;
        Ok(Some(vec![b.broadcast_in_dim(&line, &[dimension], &sizes)?]))
    })
}
