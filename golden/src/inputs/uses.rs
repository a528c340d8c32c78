//! What each argument feeds, as far as that decides which unusual inputs can expose a bug.

use std::collections::{HashMap, HashSet};

use shlo_ops::ElementType;
use shlo_ops::ir::{Module, Operation, Region, Var};
use shlo_ops::linear_algebra::dot_general::DotGeneral;
use shlo_ops::op::{Attributes, Kind, Signature};
use shlo_ops::reduction::Operator;
use shlo_ops::reduction::reduce::Reduce;
use shlo_ops::registry::kind;

use super::guards::{self, Guards};
use crate::normal_form::{combiner, moves, splats};

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Uses {
    /// It reaches a reduction with no product of matrices on the way.
    pub is_reduced: bool,
    /// If that reduction is over adjacent dimensions of as many elements: how many it combines, and
    /// how far apart they are.
    pub row: Option<(usize, usize)>,
    /// It reaches a maximum in the same way.
    pub is_maximized: bool,
    /// It reaches both a maximum and an exponential, as the scores of a softmax do.
    pub is_score: bool,
    /// It is compared as it is: with this constant, or else with another argument.
    pub compared: Option<Option<f64>>,
    /// It reaches an op that jumps at round numbers, an argmax or an argsort, in the same way.
    pub is_stepped: bool,
    /// It reaches a reduction whose result the program keeps from zero, or asks about.
    pub may_vanish: bool,
    pub guards: Guards,
    /// It meets another argument in a dot: along a dimension of this size, and on this side.
    pub contracted: Option<(usize, usize)>,
}

/// One for each argument of the entry function of a module in normal form.
pub(super) fn of_arguments(module: &Module) -> Vec<Uses> {
    let body = &module.functions[0].body;
    let splats = splats(body);
    // While it is still a statistic, and not yet spread over its row.
    let floored = behind(body, &|op| guards::guards_zero(op, &splats), &|op| !guards::spreads(op));
    let behind = |is_wanted: &dyn Fn(&Operation) -> bool| behind(body, is_wanted, &|_| true);
    let is_reduction = |op: &Operation| kind(op) == Kind::Reduce;
    let reduced = behind(&is_reduction);
    let maximized =
        behind(&|op| is_reduction(op) && combiner(op, module) == Some(Operator::Maximum));
    let exponents = behind(&|op| kind(op) == Kind::Exponential);
    let guards = guards::of_values(module, &splats);
    let stepped = behind(&|op| {
        let gives_places = matches!(kind(op), Kind::Reduce | Kind::Sort) && op.results.len() > 1;
        matches!(kind(op), Kind::Step | Kind::Sign) || gives_places
    });
    let is_guarded = |var: &Var| floored.contains(var) || var.tensor().element == ElementType::Bool;
    let vanishing = behind(&|op| is_reduction(op) && is_guarded(&op.results[0]));
    let reach = |var: &Var| Uses {
        is_stepped: stepped.contains(var),
        may_vanish: vanishing.contains(var),
        guards: guards.get(var).copied().unwrap_or_default(),
        is_reduced: reduced.contains(var),
        row: (body.operations.iter().filter(|op| is_reduction(op)))
            .find(|op| reduced.contains(var) && count(&op.operands[0]) == count(var))
            .and_then(row),
        is_maximized: maximized.contains(var),
        is_score: maximized.contains(var) && exponents.contains(var),
        ..Uses::default()
    };
    let mut uses: Vec<_> = body.arguments.iter().map(reach).collect();

    let first_dot = body.operations.iter().find(|op| kind(op) == Kind::Contraction);
    let mut origins: HashMap<&Var, usize> = body.arguments.iter().zip(0..).collect();
    for op in &body.operations {
        let origin = |index: usize| origins.get(op.operands.get(index)?).copied();
        let sides = [origin(0), origin(1)];
        for (side, argument) in sides.into_iter().enumerate() {
            let Some(argument) = argument else { continue };
            let meets_argument = sides[side ^ 1].is_some_and(|other| other != argument);
            match kind(op) {
                Kind::Comparison => {
                    let constant = splats.get(&op.operands[side ^ 1]).copied();
                    if meets_argument || constant.is_some_and(f64::is_finite) {
                        uses[argument].compared = Some(constant);
                    }
                }
                // A later dot may be one that a kernel regroups, and then the large terms do not cancel.
                Kind::Contraction
                    if meets_argument && first_dot.is_some_and(|first| std::ptr::eq(first, op)) =>
                {
                    uses[argument].contracted = contracted_size(op).map(|size| (size, side));
                }
                _ if side == 0 && moves(op, &Signature::of(op, module), 0) => {
                    origins.extend(op.results.first().map(|result| (result, argument)));
                }
                _ => {}
            }
        }
    }
    uses
}

/// The values that reach a wanted op with no product of matrices and no reduction on the way.
fn behind<'a>(
    body: &'a Region,
    is_wanted: &dyn Fn(&Operation) -> bool,
    is_passed: &dyn Fn(&Operation) -> bool,
) -> HashSet<&'a Var> {
    let mut found = HashSet::new();
    for op in body.operations.iter().rev() {
        let passes = op.regions.is_empty() && kind(op) != Kind::Contraction && is_passed(op);
        if is_wanted(op) || passes && op.results.iter().any(|var| found.contains(var)) {
            found.extend(&op.operands);
        }
    }
    found
}

pub(super) fn count(var: &Var) -> Option<usize> {
    var.ty().as_tensor()?.shape.element_count()
}

fn row(reduce: &Operation) -> Option<(usize, usize)> {
    let dimensions = Reduce::create(&reduce.attributes).ok()?.dimensions;
    let (&first, &last) = (dimensions.iter().min()?, dimensions.iter().max()?);
    let sizes = reduce.operands[0].tensor().shape.sizes()?;
    let row = (sizes[first..=last].iter().product(), sizes[last + 1..].iter().product());
    (last - first + 1 == dimensions.len() && !sizes.contains(&0)).then_some(row)
}

fn contracted_size(op: &Operation) -> Option<usize> {
    let dimensions = DotGeneral::create(&op.attributes).ok()?.dimensions;
    op.operands[0].tensor().shape[*dimensions.lhs_contracting_dimensions.last()?].size()
}
