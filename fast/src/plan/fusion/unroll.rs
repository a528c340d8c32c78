//! Unrolls a few turns over large tensors, so that fusion can take them in one pass over memory.

use shlo_kernels::taken;
use shlo_kernels::tuning;
use shlo_ops::ir::{Operation, Region, Substitution, Var};
use shlo_ops::op::Constants;

use crate::plan::trips::{Trips, has_static_state};
use shlo_interpreter::passes::Effects;

const MOST_TURNS: i128 = 8;
/// Of a loop, once it is unrolled.
const MOST_OPS: usize = 1024;

/// Unrolls in `region` and in the regions inside it. Gives whether it left any dead code.
pub(super) fn unroll(region: &mut Region, effects: &Effects) -> bool {
    let mut has_candidates = false;
    region.walk(&mut |op| has_candidates |= is_candidate(op, effects));
    if has_candidates {
        unroll_in(region, effects, &mut Constants::default(), &mut Substitution::default());
    }
    has_candidates
}

fn unroll_in(
    region: &mut Region,
    effects: &Effects,
    constants: &mut Constants,
    results: &mut Substitution,
) {
    for mut op in std::mem::take(&mut region.operations) {
        op.operands.iter_mut().for_each(|var| *var = var.substituted(results));
        let trips = is_candidate(&op, effects).then(|| Trips::of(&op, constants)).flatten();
        op.regions.iter_mut().for_each(|inner| unroll_in(inner, effects, constants, results));
        let Some(Trips { count: turns @ 0..=MOST_TURNS, is_certain: true }) = trips else {
            constants.record(&op);
            region.operations.push(op);
            continue;
        };
        taken("fusion.unroll");
        let (body, mut state) = (&op.regions[1], op.operands.clone());
        for _ in 0..turns {
            let mut turn: Substitution = body.arguments.iter().cloned().zip(state).collect();
            region.operations.extend(body.operations.iter().map(|op| op.duplicate(&mut turn)));
            state = body.returns.iter().map(|var| var.substituted(&turn)).collect();
        }
        results.extend(op.results.into_iter().zip(state));
    }
    region.returns.iter_mut().for_each(|var| *var = var.substituted(results));
}

fn is_candidate(op: &Operation, effects: &Effects) -> bool {
    let ("stablehlo.while", [cond, body]) = (&*op.name, &op.regions[..]) else { return false };
    let is_large = |var: &Var| {
        var.ty()
            .as_tensor()
            .is_some_and(|ty| ty.shape.element_count() >= Some(tuning().unrolled_state))
    };
    has_static_state(op)
        && op.operands.iter().any(is_large)
        && body.operations.len() <= MOST_OPS / MOST_TURNS as usize
        && body.operations.iter().all(|op| op.regions.is_empty() && !super::is_watched(op))
        && !cond.operations.iter().any(|op| effects.has_any(op) || super::is_watched(op))
}
