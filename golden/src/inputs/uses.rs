//! What each argument feeds, as far as that decides which unusual inputs can expose a bug.

use std::collections::HashSet;

use shlo_ops::ElementType;
use shlo_ops::ir::{Module, Operation, Var};
use shlo_ops::op::{Attributes, Kind};
use shlo_ops::reduction::Operator;
use shlo_ops::reduction::reduce::Reduce;
use shlo_ops::registry::{self, kind};

use super::course::{self, Step};
use super::guards::{self, Guards};
use super::origins::{self, Change, Origin};
use crate::normal_form::{combiner, dot_dimensions, splats};

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Uses {
    /// It reaches a reduction with no product of matrices on the way.
    pub is_reduced: bool,
    /// If that reduction is over adjacent dimensions of as many elements: how many it combines, and
    /// how far apart they are.
    pub row: Option<(usize, usize)>,
    /// It reaches a search for extremes in the same way.
    pub sought: Option<Sought>,
    /// It reaches both a maximum and an exponential, as the scores of a softmax do.
    pub is_score: bool,
    /// It reaches the maxima of windows or of scattered updates, in the same way.
    pub is_pooled: bool,
    /// It is compared as it is: with this constant, or else with another argument.
    pub compared: Option<Option<f64>>,
    /// It reaches an op that jumps at round numbers, an argmax or an argsort, in the same way.
    pub is_stepped: bool,
    /// It reaches a reduction whose result the program keeps from zero, or asks about, or its dot does.
    pub may_vanish: bool,
    pub guards: Guards,
    /// It meets another argument in a dot: along this dimension, and on this side.
    pub contracted: Option<(usize, usize)>,
    /// The same for a dot whose extremes are sought, whatever else happens to it on the way.
    pub ranked: Option<(usize, usize)>,
}

/// Which elements of each row a program looks for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Sought {
    Largest,
    Least,
    /// One of those, with its place.
    Place,
    /// Several, by a sort or a top-k.
    Several,
}

/// One for each argument of the entry function of a module in normal form.
pub(super) fn of_arguments(module: &Module) -> Vec<Uses> {
    let body = &module.functions[0].body;
    let (splats, steps) = (splats(body), course::steps(body));
    // While it is still a statistic, and not yet spread over its row.
    let floored =
        behind(&steps, &|op| guards::guards_zero(op, &splats), &|op| !guards::spreads(op));
    let behind = |is_wanted: &dyn Fn(&Operation) -> bool| behind(&steps, is_wanted, &|_| true);
    let is_reduction = |op: &Operation| kind(op) == Kind::Reduce;
    let reduced = behind(&is_reduction);
    let is_maximum = |op: &Operation| combiner(op, module) == Some(Operator::Maximum);
    let maximized = behind(&|op| is_reduction(op) && is_maximum(op));
    let pooled =
        behind(&|op| matches!(kind(op), Kind::ReduceWindow | Kind::Scatter) && is_maximum(op));
    let exponents = behind(&|op| kind(op) == Kind::Exponential);
    let guards = guards::of_values(module, &steps, &splats);
    let gives_places =
        |op: &Operation| matches!(kind(op), Kind::Reduce | Kind::Sort) && op.results.len() > 1;
    let stepped = behind(&|op| matches!(kind(op), Kind::Step | Kind::Sign) || gives_places(op));
    let minimized =
        behind(&|op| is_reduction(op) && combiner(op, module) == Some(Operator::Minimum));
    let placed = behind(&|op| is_reduction(op) && gives_places(op));
    let sorted = behind(&|op| matches!(kind(op), Kind::Sort | Kind::TopK));
    let searches = [
        (&maximized, Sought::Largest),
        (&minimized, Sought::Least),
        (&placed, Sought::Place),
        (&sorted, Sought::Several),
    ];
    let sought = |var: &Var| {
        searches.iter().find(|(found, _)| found.contains(var)).map(|&(_, sought)| sought)
    };
    let is_guarded = |var: &Var| floored.contains(var) || var.tensor().element == ElementType::Bool;
    let vanishing = behind(&|op| is_reduction(op) && is_guarded(&op.results[0]));
    let reductions = course::operations(&steps).filter(|op| is_reduction(op));
    let rows = Vec::from_iter(reductions.map(|op| (count(&op.operands[0]), row(op))));
    let row_of = |var: &Var| match rows.iter().find(|(elements, _)| *elements == count(var)) {
        Some(&(_, row)) => row,
        // A loop may take a few rows at a time.
        None => {
            let last = Some((var.ty().as_tensor()?.shape.last()?.size()?, 1));
            last.filter(|_| rows.iter().any(|(_, row)| *row == last))
        }
    };
    let reach = |var: &Var| Uses {
        is_stepped: stepped.contains(var),
        may_vanish: vanishing.contains(var),
        guards: guards.get(var).copied().unwrap_or_default(),
        is_reduced: reduced.contains(var),
        row: reduced.contains(var).then(|| row_of(var)).flatten(),
        sought: sought(var),
        is_pooled: pooled.contains(var),
        is_score: maximized.contains(var) && exponents.contains(var),
        ..Uses::default()
    };
    let mut uses: Vec<_> = body.arguments.iter().map(reach).collect();

    let first_dot = course::operations(&steps).find(|op| kind(op) == Kind::Contraction);
    let origins = origins::of_values(module, &steps, &splats);
    for op in course::operations(&steps) {
        let sides = [0, 1].map(|index: usize| origins.get(op.operands.get(index)?).copied());
        for (side, origin) in sides.into_iter().enumerate() {
            let Some(origin @ Origin { argument, change, .. }) = origin else { continue };
            let (uses, other) =
                (&mut uses[argument], sides[side ^ 1].filter(|other| other.argument != argument));
            match (kind(op), other) {
                (Kind::Comparison, _) if change == Change::None => {
                    let constant = splats.get(&op.operands[side ^ 1]).copied();
                    if other.is_some_and(|other| other.change == Change::None)
                        || constant.is_some_and(f64::is_finite)
                    {
                        uses.compared = Some(constant);
                    }
                }
                // A later dot may be one that a kernel regroups, and then the large terms do not cancel.
                (Kind::Contraction, Some(other))
                    if first_dot.is_some_and(|first| std::ptr::eq(first, op)) =>
                {
                    let axis = contracted(op, side, origin, &body.arguments[argument]);
                    let (place, result) = (axis.map(|axis| (axis, side)), &op.results[0]);
                    uses.ranked = place.filter(|_| sought(result).is_some() && !uses.is_reduced);
                    if change.max(other.change) < Change::Mixed {
                        uses.contracted = place;
                        uses.may_vanish |= side == 0 && vanishing.contains(result);
                    }
                }
                _ => {}
            }
        }
    }
    uses
}

/// The values that reach a wanted op with no product of matrices and no reduction on the way.
fn behind<'a>(
    steps: &[Step<'a>],
    is_wanted: &dyn Fn(&Operation) -> bool,
    is_passed: &dyn Fn(&Operation) -> bool,
) -> HashSet<&'a Var> {
    let mut found = HashSet::new();
    let passes =
        |op: &Operation| op.regions.is_empty() && kind(op) != Kind::Contraction && is_passed(op);
    for &step in steps.iter().rev() {
        match step {
            Step::Op(op)
                if is_wanted(op)
                    || passes(op) && op.results.iter().any(|var| found.contains(var)) =>
            {
                found.extend(&op.operands);
            }
            Step::Handover { from, to } if found.contains(to) => _ = found.insert(from),
            _ => {}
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

/// The dimension of `argument` that a dot sums over. If it was moved on the way, its size must tell.
fn contracted(op: &Operation, side: usize, origin: Origin, argument: &Var) -> Option<usize> {
    let dimensions = dot_dimensions(&*registry::create(op).ok()?, op.operands[0].ty())?;
    let axis = *[dimensions.lhs_contracting_dimensions, dimensions.rhs_contracting_dimensions]
        [side]
        .last()?;
    let size = op.operands[side].tensor().shape[axis].size()?;
    let by_size = argument.ty().as_tensor()?.shape.iter().rposition(|dim| dim.size() == Some(size));
    if origin.is_moved { by_size } else { Some(axis) }
}
