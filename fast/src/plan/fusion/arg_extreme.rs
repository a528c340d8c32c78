//! The op that an argmax or an argmin becomes, together with the iota of its positions.

use crate::paths::reduction::ArgExtreme;
use crate::prelude::*;
use rustc_hash::FxHashMap;
use shlo_ops::ir::{Module, Operation, Substitution};
use shlo_ops::op::field;

attributes! {
    /// Its region holds the iota and the `reduce`, and gives the extremes only if they are used.
    pub(crate) struct FusedArgExtreme;
}

/// Fuses in `region` and in the regions inside it. Gives whether it left any dead code.
pub(super) fn fuse(region: &mut Region, module: &Module) -> bool {
    let mut has_changed = false;
    for inner in region
        .operations
        .iter_mut()
        .filter(|op| !super::is_fusion(op))
        .flat_map(|op| &mut op.regions)
    {
        has_changed |= fuse(inner, module);
    }
    let is_candidate = |op: &Operation| {
        op.name == "stablehlo.reduce" && op.results.len() == 2 && !super::is_watched(op)
    };
    if !region.operations.iter().any(is_candidate) {
        return has_changed;
    }
    let uses = super::use_counts(region);
    let mut definitions: FxHashMap<Var, usize> = FxHashMap::default();
    for index in 0..region.operations.len() {
        let (earlier, [op, ..]) = region.operations.split_at_mut(index) else { continue };
        definitions.extend(op.results.iter().map(|result| (result.clone(), index)));
        if is_candidate(op)
            && let Some(chain) = positions(op, |var| earlier.get(*definitions.get(var)?))
            && ArgExtreme::of(op, module, Isa::baseline()).is_some()
        {
            let (mut reduce, mut own) = (std::mem::take(op), Substitution::default());
            let mut operations: Vec<_> = chain.iter().map(|op| op.duplicate(&mut own)).collect();
            reduce.operands[1] = reduce.operands[1].substituted(&own);
            let is_extreme_used = uses.contains_key(&reduce.results[0]);
            let results = reduce.results[usize::from(!is_extreme_used)..].to_vec();
            operations.push(reduce);
            (*op, has_changed) = (super::enclose(FusedArgExtreme::NAME, operations, results), true);
        }
    }
    has_changed
}

/// The iota of rank 1, and its broadcast if there is one, that count along what `reduce` reduces.
fn positions<'a>(
    reduce: &Operation,
    definition: impl Fn(&Var) -> Option<&'a Operation>,
) -> Option<Vec<&'a Operation>> {
    let reduced: Dimensions = field(&reduce.attributes, "dimensions", None).ok()?;
    let mut chain = vec![definition(&reduce.operands[1])?];
    if chain[0].name == "stablehlo.broadcast_in_dim" {
        let along: Dimensions = field(&chain[0].attributes, "broadcast_dimensions", None).ok()?;
        chain.insert(0, definition(&chain[0].operands[0]).filter(|_| along == reduced)?);
    }
    let line = reduce.operands[0].tensor().shape.select(&reduced);
    (chain[0].name == "stablehlo.iota" && chain[0].results[0].tensor().shape == line)
        .then_some(chain)
}

super::fused_op!(FusedArgExtreme, "shlo.fusion.arg_extreme");

impl FastPath for FusedArgExtreme {
    /// With the operands that are the values and the two init values.
    type Plan = (ArgExtreme, [usize; 3]);

    fn plan(&self, op: &Signature, isa: Isa) -> Result<Option<Self::Plan>> {
        let Region { arguments, operations, .. } = &op.regions[0];
        let reduce = &operations[operations.len() - 1];
        let plan = ArgExtreme::of(reduce, op.module, isa);
        let operand = |index: usize| {
            arguments.iter().position(|var| *var == reduce.operands[index]).expect("it is captured")
        };
        let plan = plan.ok_or_else(|| Error::runtime("no room for the input of a reduction"))?;
        Ok(Some((plan, [0, 2, 3].map(operand))))
    }

    fn run(&self, (plan, [values, inits @ ..]): &Self::Plan, _: Isa, io: &mut Io) -> Result<()> {
        let last = io.result_count() - 1;
        let mut extremes = (last > 0).then(|| io.new_result(0)).transpose()?;
        let (mut indices, init) = (io.new_result(last)?, inits.map(|at| io.operand(at).word(0)));
        plan.run(io.operand(*values), init, &mut indices, extremes.as_mut());
        io.output_all(extremes.into_iter().chain([indices]))
    }
}
