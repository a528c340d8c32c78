//! How many roundings lie between the arguments and each value, which decides how it is judged.

use shlo_ops::op::Kind;
use shlo_ops::registry::kind;
use std::collections::HashMap;

use shlo_interpreter::passes::callees;
use shlo_ops::ir::{Operation, Region, Var};
use shlo_ops::registry;

use super::Context;
use super::rule::{Rule, is_open, result_float};
use super::shapes::size_operands;
use crate::normal_form::moves;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Depth {
    #[default]
    Exact,
    /// One op with a bound rounds; what follows only moves or converts its result.
    Once,
    Many,
    /// It depends on values that the spec leaves open.
    Open,
}

/// The depth of each result of the entry function's ops. Any other value is exact.
pub fn depths(context: &Context) -> HashMap<Var, Depth> {
    let mut depths: HashMap<Var, Depth> = HashMap::new();
    for op in &context.module.functions[0].body.operations {
        let depth = |var: &Var| depths.get(var).copied().unwrap_or_default();
        // Sizes are computed separately, with no error.
        let sizes = size_operands(op);
        let data = op.uses().enumerate().filter(|(index, _)| !sizes.contains(index));
        let incoming = data.map(|(_, var)| depth(&var)).max().unwrap_or_default();
        let is_moved = |(index, var)| {
            depth(var) == Depth::Exact || sizes.contains(&index) || passes_on(context, op, index)
        };
        let outgoing = match (incoming.max(inside(context, op)), context.rule(op)) {
            (Depth::Exact, None) => Depth::Exact,
            (Depth::Exact, Some(rule)) if rule.is_bounded() => Depth::Once,
            (Depth::Once, _)
                if op.operands.iter().enumerate().all(is_moved) && op.regions.is_empty() =>
            {
                Depth::Once
            }
            (deepest, _) => deepest.max(Depth::Many),
        };
        let signature = context.signature(op);
        for (index, result) in op.results.iter().enumerate() {
            let is_open = is_open(op, &signature, index);
            depths.insert(result.clone(), if is_open { Depth::Open } else { outgoing });
        }
    }
    depths
}

/// What the ops in the regions and callees of `op` add.
fn inside(context: &Context, op: &Operation) -> Depth {
    let mut depth = Depth::Exact;
    let mut visit = |region: &Region| {
        region.walk(&mut |inner| {
            let signature = context.signature(inner);
            if (0..inner.results.len()).any(|index| is_open(inner, &signature, index)) {
                depth = Depth::Open;
            } else if context.rule(inner).is_some() {
                depth = depth.max(Depth::Many);
            }
        });
    };
    if !matches!(context.rule(op), Some(Rule::Sum(_))) {
        op.regions.iter().for_each(&mut visit);
    }
    let calls = registry::create(op).is_ok_and(|instance| !instance.callees().is_empty())
        || op.regions.iter().any(|region| !callees(region, context.module).is_empty());
    if calls {
        context.module.functions.iter().for_each(|function| visit(&function.body));
    }
    depth
}

/// Whether the op only moves the elements of an operand, or maps each by a monotone function.
pub fn passes_on(context: &Context, op: &Operation, operand: usize) -> bool {
    let signature = context.signature(op);
    match kind(op) {
        Kind::Negation | Kind::ComplexPart | Kind::Tuple | Kind::Quantize => true,
        Kind::Conversion => result_float(op).is_some(),
        Kind::TopK | Kind::CustomCall => false,
        _ => moves(op, &signature, operand),
    }
}
