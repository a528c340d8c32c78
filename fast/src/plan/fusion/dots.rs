//! Lets a `dot_general` take in the ops around it. Each sum keeps its order.

use shlo_interpreter::passes::view;
use shlo_ops::ir::{Module, Operation, Substitution};
use shlo_ops::linear_algebra::arithmetic::accumulator;
use shlo_ops::linear_algebra::dot_general::DotGeneral;
use shlo_ops::op::{Attributes, field};

use super::producers::{Earlier, has_elements, replace, unfolded};
use super::{as_group, create, is_fusion, is_watched};

use crate::paths::products::FusedDot;
use crate::prelude::*;

/// A vector holds at most so many elements.
const LANES: usize = 16;
const LONGEST_CHAIN: usize = 8;
const NAMES: [&str; 2] = [DotGeneral::NAME, FusedDot::NAME];

/// Gives each dot the views and conversions that make its operands, and the transpose of its result.
/// Tells whether that left any dead code.
pub(super) fn take_layouts(region: &mut Region, module: &Module) -> bool {
    replace(region, module, &NAMES, FusedDot::NAME, &|op, earlier| match &*op.name {
        "stablehlo.transpose" => with_transpose(op, earlier),
        _ => with_views(op, earlier),
    })
}

/// Gives each dot the group that computes a large operand, if it uses each element only a few times.
pub(super) fn take_groups(region: &mut Region, module: &Module) {
    replace(region, module, &NAMES, FusedDot::NAME, &with_groups);
}

/// The ops that `op` stands for, on its own operands and results, if it is a plain dot or a fused one.
fn members(op: &Operation) -> Option<Vec<Operation>> {
    if op.name == FusedDot::NAME {
        return Some(unfolded(op));
    }
    (is_plain_dot(op) && op.operands.iter().chain(&op.results).all(has_elements))
        .then(|| vec![op.clone()])
}

/// Whether `op` is a dot of the kind that takes in other ops.
pub(crate) fn is_plain_dot(op: &Operation) -> bool {
    op.name == DotGeneral::NAME && !op.attributes.contains_key("algorithm") && !is_watched(op)
}

fn with_views(op: &Operation, earlier: &Earlier) -> Option<Vec<Operation>> {
    let (mut dot, mut members) = (members(op)?.pop().filter(|_| !is_fusion(op))?, Vec::new());
    let DotGeneral { dimensions, .. } = DotGeneral::create(&dot.attributes).ok()?;
    let roles = dimensions.roles([0, 1].map(|side| op.operands[side].tensor().rank()));
    for (operand, roles) in dot.operands.iter_mut().zip(roles) {
        let step = |var: &Var| {
            let step = earlier
                .definition(var)
                .filter(|step| step.operands.len() == 1 && step.results.len() == 1)?;
            let is_plain = has_elements(&step.operands[0]) && !is_watched(step);
            Some(step).filter(|_| is_plain)
        };
        let chain: Vec<_> = std::iter::successors(step(operand), |later| step(&later.operands[0]))
            .take(LONGEST_CHAIN)
            .collect();
        let suits = |&length: &usize| {
            read(&chain[..length], op, earlier.module)
                .is_some_and(|layout| runs_along(&layout, roles.batching))
        };
        if let Some(length) = (1..=chain.len()).rfind(suits) {
            taken("fusion.dot_views");
            let mut copies = Substitution::default();
            members.extend(chain[..length].iter().rev().map(|step| step.duplicate(&mut copies)));
            *operand = operand.substituted(&copies);
        }
    }
    (!members.is_empty()).then(|| members.into_iter().chain([dot]).collect())
}

/// Where `dot` finds its operand in the source of `chain`, which goes backwards, if it can do without those ops.
fn read(chain: &[&Operation], dot: &Operation, module: &Module) -> Option<Layout> {
    let (source, result) = (chain.last()?.operands[0].tensor(), dot.results[0].tensor().element);
    let layout = chain.iter().rev().try_fold(Layout::dense(&source.sizes()), |layout, step| {
        let (from, to) = (step.operands[0].tensor().element, step.results[0].tensor().element);
        if step.name != "stablehlo.convert" {
            return view(&*create(step).ok()?, &Signature::of(step, module), &layout);
        }
        let is_widening =
            from.bits() < to.bits() && (from.is_integer() || from.is_float() && to.is_float());
        let is_own = to == result
            && accumulator([0, 1].map(|side| dot.operands[side].tensor().element), to, None) == to;
        (is_widening && is_own && from == source.element).then_some(layout)
    })?;
    // A conversion of the whole source must not be far more work than one of the view.
    let is_converted = accumulator([source.element; 2], result, None) != source.element;
    Some(layout)
        .filter(|layout| !is_converted || 4 * layout.element_count() >= source.element_count())
}

/// Whether the kernels find runs of elements in `layout`: along a dimension that is no batch, and forwards.
fn runs_along(layout: &Layout, batching: &[usize]) -> bool {
    let moving = || (0..layout.shape.len()).filter(|&d| layout.shape[d] > 1);
    moving().all(|d| layout.strides[d] > 0)
        && (layout.is_contiguous()
            || moving().any(|d| layout.strides[d] == 1 && !batching.contains(&d)))
}

fn with_transpose(transpose: &Operation, earlier: &Earlier) -> Option<Vec<Operation>> {
    let product = Some(&transpose.operands[0]).filter(|product| earlier.uses[product] == 1)?;
    let mut members =
        members(earlier.definition(product)?).filter(|_| has_elements(&transpose.results[0]))?;
    let dot = members.last().filter(|last| last.name == DotGeneral::NAME)?;
    let batches =
        DotGeneral::create(&dot.attributes).ok()?.dimensions.lhs_batching_dimensions.len();
    let (permutation, shape): (Dimensions, _) =
        (field(&transpose.attributes, "permutation", None).ok()?, product.tensor().sizes());
    // Vectors run along the dimension that is last in memory.
    let is_long = |d: &usize| shape[*d] > 1;
    let (before, after) =
        ((0..shape.len()).rfind(is_long)?, permutation.iter().copied().rfind(is_long)?);
    (after >= batches && shape[after] >= shape[before].min(LANES)).then_some(())?;
    taken("fusion.dot_transpose");
    members.push(transpose.clone());
    Some(members)
}

fn with_groups(op: &Operation, earlier: &Earlier) -> Option<Vec<Operation>> {
    let members = members(op)?;
    let dot = members.iter().find(|member| member.name == DotGeneral::NAME)?;
    let terms = DotGeneral::create(&dot.attributes)
        .ok()?
        .dimensions
        .terms(&Signature::of(dot, earlier.module));
    let products = dot.results[0].tensor().element_count().saturating_mul(terms);
    let group = |var: &Var| {
        let (group, count) = (earlier.definition(var)?, var.tensor().element_count());
        let is_seldom_used =
            count >= tuning().computed_operand && products / count < tuning().uses_to_convert_whole;
        let is_read_once = earlier.uses[var] == 1
            && members.iter().flat_map(|member| &member.operands).filter(|own| *own == var).count()
                == 1;
        (is_seldom_used
            && is_read_once
            && group.results.len() == 1
            && !var.tensor().element.is_complex())
        .then_some(())?;
        as_group(group, earlier.module).filter(|group| {
            group.regions[0].operations.iter().all(|member| member.regions.is_empty())
        })
    };
    let groups: Vec<_> = op.operands.iter().filter_map(group).collect();
    (!groups.is_empty()).then(|| taken("fusion.dot_group"))?;
    Some(groups.into_iter().chain(members).collect())
}
