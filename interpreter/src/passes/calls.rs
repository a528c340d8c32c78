//! The call graph.

use shlo_ops::ir::{Function, Module, Region};
use shlo_ops::registry;

/// The functions that the ops of `region` call.
pub fn callees<'a>(region: &Region, module: &'a Module) -> Vec<&'a Function> {
    let mut callees = Vec::new();
    region.walk(&mut |op| {
        if let Some(instance) = registry::caller(op) {
            callees.extend(instance.callees().into_iter().filter_map(|name| module.function(name)));
        }
    });
    callees
}
