//! Removes the ops whose results are unused and that have no side effects.

use rustc_hash::FxHashSet;
use shlo_ops::ir::{Region, Var};

use super::Effects;

pub fn remove_dead_code(region: &mut Region, effects: &Effects) {
    sweep(region, effects, &mut FxHashSet::default());
}

fn sweep(region: &mut Region, effects: &Effects, live: &mut FxHashSet<Var>) {
    live.extend(region.returns.iter().cloned());
    region.operations.reverse();
    region.operations.retain_mut(|op| {
        let needed = op.results.iter().any(|result| live.contains(result)) || effects.has_any(op);
        if needed {
            live.extend(op.operands.iter().cloned());
            op.regions.iter_mut().for_each(|inner| sweep(inner, effects, live));
        }
        needed
    });
    region.operations.reverse();
}
