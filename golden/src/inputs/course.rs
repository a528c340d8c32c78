//! The way of values through a function, its loops and its branches.

use std::collections::HashMap;

use shlo_ops::ir::{Operation, Region, Var};
use shlo_ops::op::Kind;
use shlo_ops::registry::kind;

#[derive(Clone, Copy)]
pub(super) enum Step<'a> {
    Op(&'a Operation),
    /// A value enters or leaves a region under another name.
    Handover {
        from: &'a Var,
        to: &'a Var,
    },
}

/// In the order in which they run, with one turn of each loop and every branch.
pub(super) fn steps(body: &Region) -> Vec<Step<'_>> {
    let mut steps = Vec::new();
    add_steps(body, &mut steps);
    steps
}

fn add_steps<'a>(region: &'a Region, steps: &mut Vec<Step<'a>>) {
    let handovers = |from: &'a [Var], to: &'a [Var]| {
        from.iter().zip(to).map(|(from, to)| Step::Handover { from, to })
    };
    for op in &region.operations {
        let bodies = match (kind(op), &op.regions[..]) {
            (Kind::Loop, [_, body @ ..]) | (Kind::Case | Kind::Nested, body) => body,
            _ => {
                steps.push(Step::Op(op));
                continue;
            }
        };
        for body in bodies {
            steps.extend(handovers(&op.operands, &body.arguments));
            add_steps(body, steps);
            steps.extend(handovers(&body.returns, &op.results));
        }
    }
}

pub(super) fn operations<'a>(steps: &[Step<'a>]) -> impl Iterator<Item = &'a Operation> {
    steps.iter().filter_map(|step| match *step {
        Step::Op(op) => Some(op),
        Step::Handover { .. } => None,
    })
}

/// Each `select(i < 0, i + n, i)`, which frameworks put before any index, whether or not it can be negative.
pub(super) fn wraps<'a>(steps: &[Step<'a>]) -> impl Iterator<Item = &'a Operation> {
    let sums: HashMap<&Var, &[Var]> = (operations(steps).filter(|op| kind(op) == Kind::Addition))
        .map(|op| (&op.results[0], &op.operands[..]))
        .collect();
    operations(steps).filter(move |op| {
        kind(op) == Kind::Select
            && sums.get(&op.operands[1]).is_some_and(|terms| terms.contains(&op.operands[2]))
    })
}
