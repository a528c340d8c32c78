//! Which functions a program needs.

use rustc_hash::{FxHashMap, FxHashSet};
use shlo_ops::ir::{Attribute, Dictionary, Function, Module};

/// The functions named in `roots` and all that they refer to, in the module's order. `change` sees
/// each one before its references are followed.
pub(super) fn keep_reachable<'a>(
    module: &'a Module,
    roots: impl IntoIterator<Item = &'a str>,
    mut change: impl FnMut(&mut Function),
) -> Vec<Function> {
    let by_name: FxHashMap<&str, &Function> =
        module.functions.iter().map(|function| (&*function.name, function)).collect();
    let mut pending: Vec<&Function> =
        roots.into_iter().filter_map(|name| by_name.get(name).copied()).collect();
    let mut seen: FxHashSet<&str> = pending.iter().map(|function| &*function.name).collect();
    let mut kept = FxHashMap::default();
    while let Some(original) = pending.pop() {
        let mut function = original.clone();
        change(&mut function);
        let mut follow = |name: &str| {
            pending.extend(by_name.get(name).filter(|callee| seen.insert(&callee.name)))
        };
        visit_symbols(&function.attributes, &mut follow);
        function.body.walk(&mut |op| visit_symbols(&op.attributes, &mut follow));
        kept.insert(&original.name, function);
    }
    module.functions.iter().filter_map(|function| kept.remove(&function.name)).collect()
}

/// The function `root` and all that it refers to.
pub(crate) fn reachable(module: &Module, root: &str) -> Vec<Function> {
    keep_reachable(module, [root], |_| {})
}

fn visit_symbols(attributes: &Dictionary, visit: &mut impl FnMut(&str)) {
    let mut pending: Vec<&Attribute> = attributes.values().collect();
    while let Some(attribute) = pending.pop() {
        match attribute {
            Attribute::Symbol(name) => visit(name),
            Attribute::List(items) => pending.extend(items),
            Attribute::Dictionary(entries) | Attribute::Struct { fields: entries, .. } => {
                pending.extend(entries.values())
            }
            _ => {}
        }
    }
}
