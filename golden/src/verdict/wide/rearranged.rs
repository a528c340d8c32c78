//! Finds the results of products that are only ever read in another order, as after an einsum.

use std::collections::HashMap;

use shlo_interpreter::passes::{Layout, view};
use shlo_ops::ir::{Builder, Operation, Region, Var};
use shlo_ops::op::Kind;
use shlo_ops::registry::{self, kind};

use super::Context;

/// Each such result in `region`, with the one op that uses it.
pub fn rearrangements(region: &Region, context: &Context) -> HashMap<Var, Operation> {
    let products = region.operations.iter().filter(|op| kind(op) == Kind::Contraction);
    let mut users: HashMap<_, _> = products.map(|op| (op.results[0].clone(), Vec::new())).collect();
    for op in &region.operations {
        op.uses().for_each(|var| users.get_mut(&var).into_iter().for_each(|all| all.push(op)));
    }
    users.retain(|var, _| !region.returns.contains(var));
    let only = |(var, users): (Var, Vec<&Operation>)| match users[..] {
        [user] if rearranges(user, context) => Some((var, user.clone())),
        _ => None,
    };
    users.into_iter().filter_map(only).collect()
}

/// Emits such an op on `x`, which may have another element type than its own operand.
pub fn rearrange(b: &mut Builder, op: &Operation, x: &Var) -> Var {
    let result = Var::new(op.results[0].tensor().with_element(x.tensor().element));
    b.operations.push(Operation {
        operands: vec![x.clone()],
        results: vec![result.clone()],
        ..op.clone()
    });
    result
}

/// Whether `op` is a view of as many elements as its operand has.
fn rearranges(op: &Operation, context: &Context) -> bool {
    let signature = context.signature(op);
    let ([operand], true, Ok(instance)) =
        (&op.operands[..], signature.is_static(), registry::create(op))
    else {
        return false;
    };
    let Some(whole) = operand.ty().as_tensor().map(|ty| Layout::dense(&ty.sizes())) else {
        return false;
    };
    view(&*instance, &signature, &whole)
        .is_some_and(|part| part.element_count() == whole.element_count())
}
