//! `composite`: a named op whose meaning is its decomposition.

use super::call::infer_call;
use crate::prelude::*;

attributes! {
    pub struct Composite {
        name: String,
        decomposition: Symbol,
        _attributes as "composite_attributes": Option<Dictionary>,
        _version as "version": i64 = 0,
    }
}

impl Op for Composite {
    const NAME: &'static str = "stablehlo.composite";
    const SYNTAX: Syntax = Syntax::new(
        &[Piece::Bare("name", Form::Any), Piece::Joined(&Piece::Operands), Piece::Regions],
        Types::Function,
    );
    const TYPES: TypeSet = TypeSet::ANY;
    const CONSTRAINTS: &'static [&'static str] = &["C1", "C2", "C3", "C4"];
    // They describe the named op to a compiler that knows it, and never run here.
    const HAS_REGIONS: bool = true;
    const CALLS: bool = true;

    fn infer(&self, op: &Signature) -> Result<Vec<Inferred>> {
        let is_word = |part: &str, signs: &str| {
            !part.is_empty() && part.chars().all(|c| c.is_ascii_alphanumeric() || signs.contains(c))
        };
        let (namespace, rest) = self.name.split_once('.').unwrap_or_default();
        require!(
            C1,
            namespace.starts_with(|c: char| c.is_ascii_alphabetic())
                && is_word(namespace, "_")
                && rest.split('.').all(|part| is_word(part, "_$")),
            "the name `{}` must have a namespace, as `my_dialect.my_op` has",
            self.name
        );
        infer_call(op, &self.decomposition, ["C2", "C3", "C4"])
    }

    fn callees(&self) -> Vec<&str> {
        vec![&self.decomposition.0]
    }

    fn inlines_to(&self) -> Option<&str> {
        Some(&self.decomposition.0)
    }

    fn evaluate(&self, io: &mut Io) -> Result<()> {
        io.executor.call_function(&self.decomposition.0, io.operands)?;
        io.forward_operands()
    }

    fn decompose(
        &self,
        op: &Signature,
        b: &mut Builder,
        operands: &[Var],
    ) -> Result<Option<Vec<Var>>> {
        let (operands, callee): (Vec<_>, _) =
            (operands.iter().collect(), Attribute::Symbol(self.decomposition.0.clone()));
        b.emit("func.call", &operands, [("callee", callee)], Vec::new(), op.results.clone())
            .map(Some)
    }
}

impl Costed for Composite {
    fn cost(&self, _: &Signature) -> Cost {
        Cost::default()
    }
}

impl Accurate for Composite {}

impl Differentiable for Composite {}
