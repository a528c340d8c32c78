//! Finds the values of a loop in which one NaN is as good as another, because only arithmetic reads them.

use rustc_hash::FxHashSet;
use shlo_ops::ir::{Module, Operation};
use shlo_ops::reduction::Operator;

use crate::elementwise::functions::Function;
use crate::plan::is_fusion;
use crate::prelude::*;

/// The values in `op` whose NaNs need not be made canonical.
pub(super) fn with_any_nan(op: &Operation, module: &Module) -> FxHashSet<Var> {
    let mut search = Search { module, defined: FxHashSet::default(), shown: FxHashSet::default() };
    search.operation(op);
    search.defined.retain(|var| is_plain(var) && !search.shown.contains(var));
    search.defined
}

struct Search<'a> {
    module: &'a Module,
    defined: FxHashSet<Var>,
    /// Those whose bits may reach a result.
    shown: FxHashSet<Var>,
}

impl Search<'_> {
    /// The users of its results have been visited.
    fn operation(&mut self, op: &Operation) {
        for region in &op.regions {
            for (at, var) in region.returns.iter().enumerate() {
                if !is_fusion(op) || self.shown.contains(&op.results[at]) {
                    self.shown.insert(var.clone());
                }
            }
            region.operations.iter().rev().for_each(|op| self.operation(op));
            let results = region.operations.iter().flat_map(|op| &op.results);
            self.defined.extend(region.arguments.iter().chain(results).cloned());
        }
        for (at, var) in op.operands.iter().enumerate() {
            let is_shown = match op.short_name() {
                _ if is_fusion(op) => self.shown.contains(&op.regions[0].arguments[at]),
                _ if !op.results.iter().all(is_plain) => true,
                "add" | "subtract" | "multiply" | "divide" | "maximum" | "minimum" | "sqrt"
                | "dot_general" | "convolution" => false,
                "reduce" | "reduce_window" => !matches!(
                    Operator::of(&op.regions[0], self.module),
                    Some(Operator::Add | Operator::Maximum | Operator::Minimum)
                ),
                "abs" | "negate" | "select" | "broadcast_in_dim" | "concatenate" | "reshape"
                | "reverse" | "slice" | "transpose" => self.shown.contains(&op.results[0]),
                _ => Function::find(&op.name).is_none(),
            };
            if is_shown {
                self.shown.insert(var.clone());
            }
        }
    }
}

fn is_plain(var: &Var) -> bool {
    var.ty().as_tensor().is_some_and(|ty| matches!(ty.element, ElementType::F32 | ElementType::F64))
}
