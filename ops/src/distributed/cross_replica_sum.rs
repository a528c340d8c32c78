//! `cross-replica-sum`: the deprecated spelling of an `all_reduce` that adds across replicas.

use crate::prelude::*;

attributes! {
    pub struct CrossReplicaSum {
        replica_groups: Attribute,
    }
}

impl Op for CrossReplicaSum {
    const NAME: &'static str = "stablehlo.cross-replica-sum";
    const SYNTAX: Syntax = Syntax::GENERIC;
    const TYPES: TypeSet = TypeSet::PLAIN_OR_PER_TENSOR;
    const CONSTRAINTS: &'static [&'static str] = &[];

    fn infer(&self, op: &Signature) -> Result<Vec<Inferred>> {
        let [operand] = op.tensors()?;
        self.lower(op, &mut Builder::new(op.module), &[Var::new(operand.clone())])?;
        Ok(vec![Inferred::new("", operand.clone())])
    }

    fn has_effects(&self) -> bool {
        true
    }

    fn evaluate(&self, _: &mut Io) -> Result<()> {
        unreachable!("the planner lowers the op")
    }

    fn lower(&self, _: &Signature, b: &mut Builder, operands: &[Var]) -> Result<Option<Vec<Var>>> {
        let add = b.combiner("add", operands[0].tensor().element)?;
        b.emit(
            "all_reduce",
            &[&operands[0]],
            [("replica_groups", self.replica_groups.clone())],
            vec![add],
            None,
        )
        .map(Some)
    }
}

impl Costed for CrossReplicaSum {}

impl Accurate for CrossReplicaSum {}

impl Differentiable for CrossReplicaSum {}
