//! Replaces calls by the bodies of the functions that they call.

use rustc_hash::{FxHashMap, FxHashSet};
use shlo_ops::ir::{Function, Module, Operation, Region, Substitution, Var};
use shlo_ops::registry;

/// Inlining can grow a program exponentially, and nest it without bound. Past these, calls stay.
pub(crate) const MOST_ADDED_OPS: usize = 1 << 18;
pub(crate) const DEEPEST_NESTING: usize = 128;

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
    let open = FxHashSet::from_iter([function.name.clone()]);
    let mut inliner = Inliner { functions, wanted, open, nesting: 0, added };
    inliner.region(&mut function.body, &mut Substitution::default());
}

struct Inliner<'a> {
    functions: FxHashMap<&'a str, &'a Function>,
    wanted: &'a dyn Fn(&Operation) -> bool,
    /// The functions whose bodies are being inlined.
    open: FxHashSet<String>,
    /// How many regions are around the present op.
    nesting: usize,
    added: &'a mut usize,
}

/// What is left to do in a region. A list, so that a chain of calls of any length takes no stack.
enum Task<'a> {
    Op(Operation),
    /// The end of a callee's body: the call's results, and what the body returns.
    Return(&'a Function, Vec<Var>, Vec<Var>),
}

impl<'a> Inliner<'a> {
    fn region(&mut self, region: &mut Region, substitution: &mut Substitution) {
        self.nesting += 1;
        let mut tasks: Vec<_> = region.operations.drain(..).rev().map(Task::Op).collect();
        while let Some(task) = tasks.pop() {
            let mut op = match task {
                Task::Op(op) => op,
                Task::Return(callee, results, mut returns) => {
                    self.open.remove(&callee.name);
                    returns.iter_mut().for_each(|var| *var = var.substituted(substitution));
                    substitution.extend(results.into_iter().zip(returns));
                    continue;
                }
            };
            op.operands.iter_mut().for_each(|var| *var = var.substituted(substitution));
            let Some(callee) = self.callee(&op) else {
                op.regions.iter_mut().for_each(|inner| self.region(inner, substitution));
                region.operations.push(op);
                continue;
            };
            let body = callee.body.duplicate(&mut Substitution::default());
            body.walk(&mut |_| *self.added += 1);
            substitution.extend(body.arguments.into_iter().zip(op.operands));
            self.open.insert(callee.name.clone());
            tasks.push(Task::Return(callee, op.results, body.returns));
            tasks.extend(body.operations.into_iter().rev().map(Task::Op));
        }
        region.returns.iter_mut().for_each(|var| *var = var.substituted(substitution));
        self.nesting -= 1;
    }

    fn callee(&self, op: &Operation) -> Option<&'a Function> {
        let callee = *self.functions.get(registry::caller(op)?.inlines_to()?)?;
        let forbidden = [&op.attributes, &callee.attributes]
            .iter()
            .any(|attributes| attributes.contains_key("no_inline"));
        let affordable = *self.added < MOST_ADDED_OPS && self.nesting < DEEPEST_NESTING;
        let possible = !callee.is_external && !self.open.contains(&callee.name);
        (possible && affordable && !forbidden && (self.wanted)(op)).then_some(callee)
    }
}
