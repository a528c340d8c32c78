//! Lets a `concatenate` read the slices that it joins where they lie, as in a roll.

use rustc_hash::FxHashMap;
use shlo_ops::ir::{Module, Operation, Substitution};
use shlo_ops::op::Attributes;
use shlo_ops::shape::{concatenate::Concatenate, slice::Slice};

use super::is_watched;
use super::producers::{Earlier, has_elements, replace};
use crate::paths::{FusedConcatenate, alternates};
use crate::prelude::*;

/// Tells whether that left any dead code.
pub(super) fn take_slices(region: &mut Region, module: &Module) -> bool {
    replace(region, module, &[Concatenate::NAME], FusedConcatenate::NAME, &with_slices)
}

fn with_slices(op: &Operation, earlier: &Earlier) -> Option<Vec<Operation>> {
    let count = |var: &Var| var.tensor().shape.element_count();
    let is_plain = op.name == Concatenate::NAME
        && !is_watched(op)
        && has_elements(&op.results[0])
        && op.operands.iter().all(|var| count(var).is_some());
    let mut joined = is_plain.then(|| op.clone())?;
    let inputs = Vec::from_iter(op.operands.iter().map(Var::tensor));
    (!alternates(&Concatenate::create(&op.attributes).ok()?, &inputs)).then_some(())?;
    joined.operands.retain(has_elements);
    let is_slice = |op: &&Operation| {
        op.name == Slice::NAME && !is_watched(op) && has_elements(&op.operands[0])
    };
    let mut slices = Vec::from_iter(
        joined.operands.iter().filter_map(|var| earlier.definition(var)).filter(is_slice),
    );
    // A source lives on until the concatenation, which may cost a copy of it.
    let mut taken_from = FxHashMap::<&Var, usize>::default();
    for slice in &slices {
        *taken_from.entry(&slice.operands[0]).or_default() += count(&slice.results[0])?;
    }
    slices.retain(|slice| Some(2 * taken_from[&slice.operands[0]]) >= count(&slice.operands[0]));
    (!slices.is_empty() || joined.operands.len() < op.operands.len()).then_some(())?;
    let (mut copies, mut members) = (Substitution::default(), Vec::new());
    for slice in slices {
        if !copies.contains_key(&slice.results[0]) {
            members.push(slice.duplicate(&mut copies));
        }
    }
    joined.substitute(&copies);
    members.push(joined);
    Some(members)
}
