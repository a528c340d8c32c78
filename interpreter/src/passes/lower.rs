//! Rewrites a function into the form that the planner and verdicts read.

use rustc_hash::FxHashMap;
use shlo_ops::ir::{Function, Module, Operation, Region, Substitution, Var};
use shlo_ops::{Result, lowering};

use super::{Effects, inline_more_calls, merge_common_subexpressions, remove_dead_code, rewrite};

/// Replaces the ops that run as other ops, quantized ones among them.
pub fn lower(region: &mut Region, module: &Module) -> Result<()> {
    rewrite(region, module, &lowering::lower)
}

/// Inlines, lowers, and removes what is repeated or unused. `inlined` counts the ops that calls
/// have become.
pub fn normalize(
    function: &mut Function,
    module: &Module,
    effects: &Effects,
    inlined: &mut usize,
) -> Result<()> {
    inline_more_calls(function, module, &|_| true, inlined);
    lower(&mut function.body, module)?;
    sink_splats(&mut function.body);
    merge_common_subexpressions(&mut function.body, effects);
    remove_dead_code(&mut function.body, effects);
    Ok(())
}

/// Copies splat constants into the regions that capture them, so that more bodies stand alone.
fn sink_splats(region: &mut Region) {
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
