//! Removes the ops whose results are unused and that have no side effects.

use rustc_hash::FxHashSet;
use shlo_ops::ir::{Operation, Region, Var};

use super::Effects;

pub fn remove_dead_code(region: &mut Region, effects: &Effects) {
    remove_unused(region, &|op| !effects.has_any(op));
}

/// Removes the ops whose results are unused, if they are `removable`.
pub fn remove_unused(region: &mut Region, removable: &dyn Fn(&Operation) -> bool) {
    sweep(region, removable, &mut FxHashSet::default());
}

fn sweep(region: &mut Region, removable: &dyn Fn(&Operation) -> bool, live: &mut FxHashSet<Var>) {
    live.extend(region.returns.iter().cloned());
    region.operations.reverse();
    region.operations.retain_mut(|op| {
        let needed = op.results.iter().any(|result| live.contains(result)) || !removable(op);
        if needed {
            live.extend(op.operands.iter().cloned());
            op.regions.iter_mut().for_each(|inner| sweep(inner, removable, live));
        }
        needed
    });
    region.operations.reverse();
}
