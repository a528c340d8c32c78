//! Finds the `dynamic_slice`s that need no copy, such as those of a layer's weights in a scan.
//!
//! A tensor cannot be updated in place while a slice shares its bytes. So the region must keep the
//! operand as it is, and the slice must end with the region.

use rustc_hash::FxHashSet;
use shlo_ops::ir::Operation;
use shlo_ops::op::Kind;
use shlo_ops::registry::kind;
use shlo_ops::shape::dynamic_slice::DynamicSlice;

use super::is_fusion;
use crate::paths::is_run;
use crate::prelude::*;

/// The results of the slices in `region` that may share the bytes of their operands.
pub(crate) fn slices(region: &Region, captures: &[Var]) -> FxHashSet<Var> {
    let mut lent = FxHashSet::default();
    if !region.operations.iter().any(is_large_run) {
        return lent;
    }
    let passed_on = region.arguments.iter().zip(&region.returns).filter(|(own, next)| own == next);
    let kept: FxHashSet<_> = passed_on.map(|(own, _)| own).chain(captures).collect();
    let mut escaping: FxHashSet<_> = region.returns.iter().cloned().collect();
    for op in region.operations.iter().rev() {
        let escapes = op.results.iter().any(|result| escaping.contains(result));
        if is_large_run(op) && !escapes && kept.contains(&op.operands[0]) {
            lent.insert(op.results[0].clone());
        } else if escapes && !gives_new_tensors(op) {
            escaping.extend(op.uses());
        }
    }
    lent
}

/// Whether `op` is a slice whose elements lie side by side, and take a while to copy.
fn is_large_run(op: &Operation) -> bool {
    let is_static = |var: &Var| var.ty().is_static();
    op.name == DynamicSlice::NAME
        && is_static(&op.operands[0])
        && is_static(&op.results[0])
        && op.results[0].tensor().element_count() >= tuning().lent_elements
        && is_run(op.operands[0].tensor(), op.results[0].tensor())
}

fn gives_new_tensors(op: &Operation) -> bool {
    is_fusion(op) || kind(op) == Kind::Contraction || crate::elementwise::runs_alone(&op.name)
}
