//! Spares the copies that only lay data out: transposes beside dots, and whole iotas.

use super::transposes;
use rustc_hash::FxHashMap;
use shlo_kernels::taken;
use shlo_ops::ir::{Attribute, Builder, Operation, Region, Var};
use shlo_ops::op::{Dimensions, field};
use shlo_ops::{Result, TensorType};

/// Folds transposes into the dots that read or make them. Gives whether it left any dead code.
pub(super) fn fold_transposes(region: &mut Region) -> bool {
    let mut has_changed = false;
    for inner in region.operations.iter_mut().flat_map(|op| &mut op.regions) {
        has_changed |= fold_transposes(inner);
    }
    if !region.operations.iter().any(|op| op.name == "stablehlo.transpose") {
        return has_changed;
    }
    let uses = super::use_counts(region);
    let mut definitions: FxHashMap<Var, usize> = FxHashMap::default();
    for index in 0..region.operations.len() {
        let (earlier, [op, ..]) = region.operations.split_at_mut(index) else { continue };
        let definition = |var: &Var| Some(&earlier[*definitions.get(var)?]);
        if let Some(permutation) = permutation(op)
            && uses[&op.operands[0]] == 1
            && let Some(dot) = definition(&op.operands[0])
            && let Some(exchanged) = transposes::exchanged(dot, &permutation, &op.results[0])
        {
            (*op, has_changed) = (exchanged, true);
        }
        for side in 0..op.operands.len() {
            if let Some(transpose) = definition(&op.operands[side])
                && let Some(permutation) = permutation(transpose)
            {
                transposes::read_through(op, side, &transpose.operands[0], &permutation);
                has_changed |= op.operands[side] == transpose.operands[0];
            }
        }
        definitions.extend(op.results.iter().map(|result| (result.clone(), index)));
    }
    has_changed
}

/// That of a transpose whose types are static.
fn permutation(op: &Operation) -> Option<Dimensions> {
    let is_static = |var: &Var| var.tensor().shape.is_static();
    let wanted =
        op.name == "stablehlo.transpose" && op.operands.iter().chain(&op.results).all(is_static);
    wanted.then(|| field(&op.attributes, "permutation", None).ok())?
}

pub(super) fn is_wide_iota(op: &Operation) -> bool {
    let is_wide = |ty: &TensorType| ty.rank() > 1 && ty.element_count() > 0;
    op.name == "stablehlo.iota" && is_wide(op.results[0].tensor())
}

/// Emits an iota as one line and its broadcast, which a group can read without storing it.
pub(super) fn split_iota(op: &Operation, b: &mut Builder) -> Result<Var> {
    taken("fusion.iota");
    let ty = op.results[0].tensor();
    let (sizes, dimension) =
        (ty.sizes(), field::<i64>(&op.attributes, "iota_dimension", None)? as usize);
    let line = TensorType::new(&[sizes[dimension]][..], ty.element);
    let line = b.typed("iota", &[], [("iota_dimension", Attribute::integer(0))], line)?;
    b.broadcast_in_dim(&line, &[dimension], &sizes)
}
