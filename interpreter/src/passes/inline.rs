//! Replaces calls by the bodies of the functions that they call.

use rustc_hash::FxHashMap;
use shlo_ops::ir::{Function, Module, Operation, Region, Substitution};
use shlo_ops::registry;

/// Inlining can grow a program exponentially, and nest it without bound. Past these, calls stay.
const MOST_ADDED_OPS: usize = 1 << 18;
const DEEPEST_NESTING: usize = 128;

/// Inlines into `function` each call for which `wanted` holds, apart from recursive calls and
/// those that are marked `no_inline`, or whose callee is.
pub fn inline_calls(function: &mut Function, module: &Module, wanted: &dyn Fn(&Operation) -> bool) {
    inline_more_calls(function, module, wanted, &mut 0);
}

/// [`inline_calls`] for one of many functions, which share the count of `added` ops and its limit.
pub(crate) fn inline_more_calls(
    function: &mut Function,
    module: &Module,
    wanted: &dyn Fn(&Operation) -> bool,
    added: &mut usize,
) {
    if super::callees(&function.body, module).is_empty() {
        return;
    }
    let functions =
        module.functions.iter().map(|function| (function.name.as_str(), function)).collect();
    let mut inliner =
        Inliner { functions, wanted, stack: vec![function.name.clone()], depth: 0, added };
    inliner.region(&mut function.body, &mut Substitution::default());
}

struct Inliner<'a> {
    functions: FxHashMap<&'a str, &'a Function>,
    wanted: &'a dyn Fn(&Operation) -> bool,
    /// The functions whose bodies are being inlined.
    stack: Vec<String>,
    depth: usize,
    added: &'a mut usize,
}

impl<'a> Inliner<'a> {
    fn region(&mut self, region: &mut Region, substitution: &mut Substitution) {
        self.depth += 1;
        for mut op in std::mem::take(&mut region.operations) {
            op.operands.iter_mut().for_each(|var| *var = var.substituted(substitution));
            let Some(callee) = self.callee(&op) else {
                op.regions.iter_mut().for_each(|inner| self.region(inner, substitution));
                region.operations.push(op);
                continue;
            };
            let mut body = callee.body.duplicate(&mut Substitution::default());
            body.walk(&mut |_| *self.added += 1);
            substitution.extend(body.arguments.iter().cloned().zip(op.operands));
            self.stack.push(callee.name.clone());
            self.region(&mut body, substitution);
            self.stack.pop();
            substitution.extend(op.results.into_iter().zip(body.returns));
            region.operations.append(&mut body.operations);
        }
        region.returns.iter_mut().for_each(|var| *var = var.substituted(substitution));
        self.depth -= 1;
    }

    fn callee(&self, op: &Operation) -> Option<&'a Function> {
        let callee = *self.functions.get(registry::caller(op)?.inlines_to()?)?;
        let forbidden = [&op.attributes, &callee.attributes]
            .iter()
            .any(|attributes| attributes.contains_key("no_inline"));
        let affordable = *self.added < MOST_ADDED_OPS && self.depth < DEEPEST_NESTING;
        let possible = !callee.is_external && !self.stack.contains(&callee.name);
        (possible && affordable && !forbidden && (self.wanted)(op)).then_some(callee)
    }
}
