//! Which ops do more than compute their results.

use rustc_hash::{FxHashMap, FxHashSet};
use shlo_ops::ir::{Module, Operation};
use shlo_ops::registry;

/// The functions that a module calls and that have side effects, directly or through calls.
pub struct Effects {
    functions: FxHashSet<String>,
}

impl Effects {
    pub fn of(module: &Module) -> Self {
        let mut callers: FxHashMap<String, Vec<&str>> = FxHashMap::default();
        for function in &module.functions {
            function.body.walk(&mut |op| {
                for callee in registry::caller(op).iter().flat_map(|instance| instance.callees()) {
                    callers.entry(callee.to_owned()).or_default().push(&function.name);
                }
            });
        }
        let mut pending = Vec::new();
        for function in module.functions.iter().filter(|it| callers.contains_key(&it.name)) {
            let mut direct = function.is_external;
            function.body.walk(&mut |op| {
                direct |= registry::create(op).map_or(true, |instance| instance.has_effects());
            });
            pending.extend(direct.then_some(function.name.as_str()));
        }
        let mut functions = FxHashSet::default();
        while let Some(name) = pending.pop() {
            if functions.insert(name.to_owned()) {
                pending.extend(callers.get(name).into_iter().flatten());
            }
        }
        Self { functions }
    }

    /// Whether `op`, or anything that it runs, has an effect. An unknown op may have.
    pub fn has_any(&self, op: &Operation) -> bool {
        let Ok(instance) = registry::create(op) else { return true };
        instance.has_effects()
            || instance.callees().into_iter().any(|callee| self.functions.contains(callee))
            || op
                .regions
                .iter()
                .flat_map(|region| &region.operations)
                .any(|inner| self.has_any(inner))
    }
}
