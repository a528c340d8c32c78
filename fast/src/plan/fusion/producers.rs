//! Lets an op take in the ops that produce its operands.

use rustc_hash::FxHashMap;
use shlo_ops::ir::{Module, Operation, Substitution};

use super::{enclose, is_fusion, use_counts, view_of};
use crate::prelude::*;

/// The ops of a region that come before the one in hand.
pub(super) struct Earlier<'a> {
    operations: &'a [Operation],
    positions: &'a FxHashMap<Var, usize>,
    pub uses: &'a FxHashMap<Var, usize>,
    pub module: &'a Module,
}

impl<'a> Earlier<'a> {
    pub fn definition(&self, var: &Var) -> Option<&'a Operation> {
        Some(&self.operations[*self.positions.get(var)?])
    }
}

/// Replaces each op by the fusion of the ops that `rule` gives for it, here and in inner regions.
/// `takers` name the ops without which there is nothing to do. Tells whether anything changed.
pub(super) fn replace(
    region: &mut Region,
    module: &Module,
    takers: &[&str],
    fusion: &str,
    rule: &dyn Fn(&Operation, &Earlier) -> Option<Vec<Operation>>,
) -> bool {
    let mut has_changed = false;
    for inner in
        region.operations.iter_mut().filter(|op| !is_fusion(op)).flat_map(|op| &mut op.regions)
    {
        has_changed |= replace(inner, module, takers, fusion, rule);
    }
    if !region.operations.iter().any(|op| takers.contains(&&*op.name)) {
        return has_changed;
    }
    let (uses, mut positions) = (use_counts(region), FxHashMap::default());
    for index in 0..region.operations.len() {
        let (operations, [op, ..]) = region.operations.split_at_mut(index) else { continue };
        if let Some(members) =
            rule(op, &Earlier { operations, positions: &positions, uses: &uses, module })
        {
            (*op, has_changed) = (enclose(fusion, members, op.results.clone()), true);
        }
        positions.extend(op.results.iter().map(|result| (result.clone(), index)));
    }
    has_changed
}

/// The ops that `fusion` stands for, on its own operands and results.
pub(super) fn unfolded(fusion: &Operation) -> Vec<Operation> {
    let body = &fusion.regions[0];
    let mut own: Substitution =
        body.arguments.iter().cloned().zip(fusion.operands.clone()).collect();
    let mut members: Vec<_> = body.operations.iter().map(|op| op.duplicate(&mut own)).collect();
    members.last_mut().expect("a fusion has members").results.clone_from(&fusion.results);
    members
}

pub(crate) fn has_elements(var: &Var) -> bool {
    var.ty().as_tensor().is_some_and(|TensorType { shape, element }| {
        !element.is_quantized()
            && shape.element_count().is_some_and(|count| (1..1 << 48).contains(&count))
    })
}

/// The argument, the constant or the result of a group whose elements `var` has, and where they lie in it.
/// `None` if an op on the way is neither a view nor a conversion.
pub(crate) fn trace<'a>(var: &'a Var, fused: &'a Signature) -> Option<(&'a Var, Layout)> {
    let is_step = |op: &&Operation| !is_fusion(op) && !op.operands.is_empty();
    let Some(op) = fused.regions[0].definition(var).filter(is_step) else {
        return Some((var, Layout::dense(&var.tensor().sizes())));
    };
    let (source, layout) = trace(&op.operands[0], fused)?;
    match &*op.name {
        "stablehlo.convert" => Some((source, layout)),
        _ => Some((source, view_of(op, fused.module, &layout)?)),
    }
}
