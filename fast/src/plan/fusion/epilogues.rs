//! Lets a dot or a convolution take in the arithmetic on its result: a bias, a norm, a residual, a ReLU.

use shlo_ops::ir::{Module, Operation, Substitution};
use shlo_ops::linear_algebra::convolution::Convolution;
use shlo_ops::linear_algebra::dot_general::DotGeneral;

use super::producers::{Earlier, has_elements, replace, unfolded};
use super::{enclose, is_plain_dot, is_watched, view_of};
use crate::paths::products::{FusedDot, FusedEpilogue, epilogue};
use crate::prelude::*;

/// Each op that is taken in copies those before it.
const MOST_MEMBERS: usize = 64;
const LONGEST_CHAIN: usize = 8;

/// Tells whether that left any dead code.
pub(super) fn take(region: &mut Region, module: &Module) -> bool {
    let names = [Convolution::NAME, DotGeneral::NAME, FusedDot::NAME];
    replace(region, module, &names, FusedEpilogue::NAME, &|op, earlier| {
        let ([_, _], [result]) = (&op.operands[..], &op.results[..]) else { return None };
        (is_plain(op) && result.tensor().element_count() >= tuning().epilogue_elements)
            .then_some(())?;
        (0..2).find_map(|side| with_link(op, side, earlier))
    })
}

fn is_plain(op: &Operation) -> bool {
    let is_f32 = |var: &Var| has_elements(var) && var.tensor().element == ElementType::F32;
    !is_watched(op) && op.operands.iter().chain(&op.results).all(is_f32)
}

/// The members of the fusion that ends with `op`, whose operand at `side` is the running value.
fn with_link(op: &Operation, side: usize, earlier: &Earlier) -> Option<Vec<Operation>> {
    let (mut members, mut op) = (running(&op.operands[side], earlier)?, op.clone());
    let is_view = |step: &&Operation| {
        let whole = |var: &Var| Layout::dense(&var.tensor().sizes());
        match &step.operands[..] {
            _ if !is_plain(step) => false,
            [operand] => view_of(step, earlier.module, &whole(operand)).is_some(),
            _ => step.constant_value().is_some_and(|value| value.as_splat().is_some()),
        }
    };
    let step = |var: &Var| earlier.definition(var).filter(is_view);
    let other = &mut op.operands[1 - side];
    let views: Vec<_> = std::iter::successors(step(other), |later| step(later.operands.first()?))
        .take(LONGEST_CHAIN)
        .collect();
    let mut copies = Substitution::default();
    members.extend(views.into_iter().rev().map(|view| view.duplicate(&mut copies)));
    *other = other.substituted(&copies);

    let results = op.results.clone();
    members.push(op);
    (members.len() <= MOST_MEMBERS).then_some(())?;
    let fusion = enclose(FusedEpilogue::NAME, members.clone(), results);
    epilogue::Plan::new(&Signature::of(&fusion, earlier.module), Isa::baseline()).map(|_| members)
}

/// The ops that give `var` from the operands of a product, if nothing else uses what they compute.
fn running(var: &Var, earlier: &Earlier) -> Option<Vec<Operation>> {
    let only =
        |var: &Var| earlier.definition(var).filter(|op| earlier.uses[var] == 1 && is_plain(op));
    let mut chain: Vec<_> = std::iter::successors(only(var), |later| {
        (later.name == "stablehlo.reshape").then(|| only(&later.operands[0])).flatten()
    })
    .take(LONGEST_CHAIN)
    .collect();
    let product = chain.pop()?;
    let mut members = match &*product.name {
        FusedEpilogue::NAME => unfolded(product),
        Convolution::NAME | FusedDot::NAME => vec![product.clone()],
        _ if is_plain_dot(product) => {
            vec![enclose(FusedDot::NAME, vec![product.clone()], product.results.clone())]
        }
        _ => return None,
    };
    members.extend(chain.into_iter().rev().cloned());
    Some(members)
}
