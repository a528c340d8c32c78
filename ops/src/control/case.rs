//! `case`: runs one of several branches, the last if the index is out of range.

use super::compatible;
use crate::prelude::*;

attributes! {
    pub struct Case;
}

impl Op for Case {
    const NAME: &'static str = "stablehlo.case";
    const KIND: Kind = Kind::Case;
    const SYNTAX: Syntax = Syntax::GENERIC;
    const TYPES: TypeSet = TypeSet::ANY;
    const CONSTRAINTS: &'static [&'static str] = &["I1", "C1", "C2", "C3", "C4"];
    const HAS_REGIONS: bool = true;

    fn infer(&self, op: &Signature) -> Result<Vec<Inferred>> {
        let [index] = op.tensors()?;
        require!(
            I1,
            *index == TensorType::scalar(ElementType::I32),
            "the index must be a tensor<i32>, not {index}"
        );
        require!(C1, !op.regions.is_empty(), "there must be at least one branch");
        infer_branches(op, ["C2", "C3", "C4"])
    }

    fn evaluate(&self, io: &mut Io) -> Result<()> {
        let last = io.scope.regions.len() - 1;
        let branch =
            usize::try_from(io.operand(0).integer(0)).map_or(last, |index| index.min(last));
        io.executor.call_region(branch, io.results)
    }
}

impl Costed for Case {
    fn cost(&self, _: &Signature) -> Cost {
        Cost::default()
    }
}

impl Accurate for Case {}

impl Differentiable for Case {
    fn gradient(&self, b: &mut Builder, op: &Backward) -> Result<Gradients> {
        branch_gradient(b, op)
    }
}

/// Checks that the branches take nothing, agree with each other, and give the results.
pub(super) fn infer_branches(
    op: &Signature,
    [takes, agree, gives]: [&'static str; 3],
) -> Result<Vec<Inferred>> {
    let first = op.regions[0].return_types();
    for (index, branch) in op.regions.iter().enumerate() {
        let types = branch.return_types();
        require!((takes), branch.arguments.is_empty(), "branch {index} must take no arguments");
        require!(
            (agree),
            compatible(&first, &types),
            "branch {index} returns ({}), but the first ({})",
            joined(&types),
            joined(&first)
        );
    }
    let Some(declared) = &op.results else { return Ok(Inferred::all(gives, first)) };
    for types in op.regions.iter().map(Region::return_types) {
        require!(
            (gives),
            compatible(declared, &types),
            "the results must be ({}), not ({})",
            joined(&types),
            joined(declared)
        );
    }
    // Where branches are dynamic their sizes may differ, so none makes the results more exact.
    Ok(Inferred::all(gives, declared.clone()))
}

/// Takes the same branch again, backwards.
pub(super) fn branch_gradient(b: &mut Builder, op: &Backward) -> Result<Gradients> {
    let branches = op.forward.regions.iter().map(op.pull_back).collect::<Result<_>>()?;
    let captured = b.emit(&op.forward.name, &[op.operand(0)], [], branches, None)?;
    Ok([None].into_iter().chain(captured.into_iter().map(Some)).collect())
}
