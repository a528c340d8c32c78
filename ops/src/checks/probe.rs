//! `interpreter.probe`, which records a value, and `check.expect_serialized_eq`, which reads it back.

use super::Comparison;
use crate::prelude::*;

attributes! {
    pub struct Probe { probe_id: String }
}

impl Op for Probe {
    const NAME: &'static str = "interpreter.probe";
    const SYNTAX: Syntax = Syntax::new(
        &[Piece::Operands, Piece::Named("probe_id", "probe_id", Form::Any)],
        Types::Same,
    );
    const TYPES: TypeSet = TypeSet::ANY;
    const CONSTRAINTS: &'static [&'static str] = &[];

    fn infer(&self, op: &Signature) -> Result<Vec<Inferred>> {
        let [operand] = op.tensors()?;
        Ok(vec![Inferred::new("", operand.clone())])
    }

    fn has_effects(&self) -> bool {
        true
    }

    fn evaluate(&self, io: &mut Io) -> Result<()> {
        io.scope
            .environment
            .probes
            .with(|records| records.push((self.probe_id.clone(), io.operand(0).clone())));
        io.forward_operands()
    }
}

impl Costed for Probe {}

impl Accurate for Probe {}

impl Differentiable for Probe {}

attributes! {
    pub struct ExpectSerializedEq { probe_id: String, iteration: u64 = 0 }
}

impl Op for ExpectSerializedEq {
    const NAME: &'static str = "check.expect_serialized_eq";
    const SYNTAX: Syntax = Syntax::new(
        &[
            Piece::Operands,
            Piece::Named("probe_id", "probe_id", Form::Any),
            Piece::Optional(&Piece::Named("iter", "iteration", Form::Number(ElementType::U32))),
        ],
        Types::SameOperands,
    );
    const TYPES: TypeSet = TypeSet::ANY;
    const CONSTRAINTS: &'static [&'static str] = &[];

    fn infer(&self, op: &Signature) -> Result<Vec<Inferred>> {
        op.tensors::<1>().map(|_| Vec::new())
    }

    fn has_effects(&self) -> bool {
        true
    }

    fn evaluate(&self, io: &mut Io) -> Result<()> {
        let Self { probe_id, iteration } = self;
        let recorded = io.scope.environment.probes.with(|records| {
            records
                .iter()
                .filter(|(id, _)| id == probe_id)
                .nth(*iteration as usize)
                .map(|(_, tensor)| tensor.clone())
        });
        let missing =
            || Error::mismatch(format!("probe `{probe_id}` has recorded no iteration {iteration}"));
        Comparison::Equal
            .run(io, &recorded.ok_or_else(missing)?, io.operand(0))
            .map_err(|error| error.context(Self::NAME))
    }
}

impl Costed for ExpectSerializedEq {}

impl Accurate for ExpectSerializedEq {}

impl Differentiable for ExpectSerializedEq {}
