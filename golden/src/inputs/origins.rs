//! Which argument's elements each value has, up to the first dot or reduction.

use std::collections::HashMap;

use shlo_ops::ir::{Module, Operation, Var};
use shlo_ops::op::{Kind, Signature};
use shlo_ops::registry::kind;

use super::course::Step;
use super::uses::count;
use crate::normal_form::moves;

#[derive(Clone, Copy)]
pub(super) struct Origin {
    pub argument: usize,
    pub change: Change,
    /// Whether the elements may have other indices.
    pub is_moved: bool,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Change {
    None,
    /// By a positive constant.
    Scaled,
    /// By any other arithmetic, such as a rotary embedding.
    Mixed,
}

/// For the values of the entry function of a module in normal form.
pub(super) fn of_values<'a>(
    module: &'a Module,
    steps: &[Step<'a>],
    splats: &HashMap<Var, f64>,
) -> HashMap<&'a Var, Origin> {
    let arguments = &module.functions[0].body.arguments;
    let own = |(var, argument)| (var, Origin { argument, change: Change::None, is_moved: false });
    let mut origins: HashMap<&Var, Origin> = arguments.iter().zip(0..).map(own).collect();
    for &step in steps {
        let (to, origin) = match step {
            Step::Handover { from, to } => (Some(to), origins.get(from).copied()),
            Step::Op(op) => (op.results.first(), of_result(op, &origins, splats, module)),
        };
        origins.extend(to.zip(origin));
    }
    origins
}

fn of_result(
    op: &Operation,
    origins: &HashMap<&Var, Origin>,
    splats: &HashMap<Var, f64>,
    module: &Module,
) -> Option<Origin> {
    if let Some(&first) = origins.get(op.operands.first()?)
        && moves(op, &Signature::of(op, module), 0)
    {
        return Some(Origin { is_moved: first.is_moved || kind(op) != Kind::Conversion, ..first });
    }
    let size = |origin: &&Origin| count(&module.functions[0].body.arguments[origin.argument]);
    let largest = *op.operands.iter().rev().filter_map(|var| origins.get(var)).max_by_key(size)?;
    let is_scale = |var: &Var| splats.get(var).is_some_and(|&scale| scale > 0.0);
    let scaled = Origin { change: largest.change.max(Change::Scaled), ..largest };
    match kind(op) {
        Kind::Multiplication if op.operands.iter().any(is_scale) => Some(scaled),
        Kind::Division if is_scale(&op.operands[1]) => Some(scaled),
        Kind::Contraction => None,
        _ => op.regions.is_empty().then_some(Origin {
            change: Change::Mixed,
            is_moved: true,
            ..largest
        }),
    }
}
