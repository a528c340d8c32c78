//! Computes shapes as the program does: in the declared types, and with no error added.

use shlo_ops::op::Kind;
use shlo_ops::registry::kind;
use std::collections::HashMap;

use shlo_ops::ir::{Builder, Operation, Substitution, Var};
use shlo_ops::{Result, registry};

use super::Context;
use super::numbers::float_of;

/// The positions of the operands of `op` that give sizes.
pub fn size_operands(op: &Operation) -> Vec<usize> {
    registry::create(op).map_or_else(|_| Vec::new(), |op| op.shape_operands().to_vec())
}

/// Finds the ops that compute a size, to copy them as they are.
pub struct Sizes<'a> {
    /// The op that computes each value, if it can be run again.
    definitions: HashMap<&'a Var, &'a Operation>,
}

impl<'a> Sizes<'a> {
    pub fn new(context: &Context<'a>) -> Self {
        let mut definitions = HashMap::new();
        for function in &context.module.functions {
            function.body.walk(&mut |op| {
                let is_pure = registry::create(op)
                    .is_ok_and(|op| !op.has_effects() && op.callees().is_empty());
                // A size that is read off a tensor does not depend on its elements.
                let reads_size = kind(op) == Kind::Size;
                if is_pure && !reads_size && kind(op) != Kind::Random {
                    definitions.extend(op.results.iter().map(|result| (result, op)));
                }
            });
        }
        Self { definitions }
    }

    /// Emits a copy of the ops that compute `size`, if floats take part. `declared` gives each
    /// value that they start from, in its declared type.
    pub fn recompute(
        &self,
        size: &Var,
        b: &mut Builder,
        declared: &dyn Fn(&mut Builder, &Var) -> Result<Var>,
    ) -> Result<Option<Var>> {
        let (mut copies, mut emitted) = (Substitution::default(), Builder::new(b.module));
        let (mut pending, mut has_floats) = (vec![size.clone()], false);
        while let Some(var) = pending.last().cloned() {
            if copies.contains_key(&var) {
                pending.pop();
                continue;
            }
            has_floats |= var.ty().tensors().iter().any(|ty| float_of(ty.element).is_some());
            let Some(op) = self.definitions.get(&var) else {
                copies.insert(var.clone(), declared(&mut emitted, &var)?);
                continue;
            };
            let waiting = pending.len();
            pending.extend(op.uses().filter(|used| !copies.contains_key(used)));
            if pending.len() == waiting {
                emitted.operations.push(op.duplicate(&mut copies));
            }
        }
        if !has_floats {
            return Ok(None);
        }
        b.operations.append(&mut emitted.operations);
        Ok(Some(size.substituted(&copies)))
    }
}
