//! Ops that only stand for other ops, and so have no evaluation of their own.

use crate::op::Attributes;
use crate::prelude::*;

/// An op with one result, which always runs as its expansion. See [`Op`] for the other items.
pub trait Shorthand: Attributes + Send + Sync + 'static {
    const NAME: &'static str;
    const KIND: Kind = Kind::Other;
    const SYNTAX: Syntax;
    const TYPES: TypeSet;
    const CONSTRAINTS: &'static [&'static str] = &[];

    fn infer(&self, op: &Signature) -> Result<Inferred>;

    fn expand(&self, op: &Signature, b: &mut Builder, operands: &[Var]) -> Result<Var>;
}

/// A [`Shorthand`] as an [`Op`].
struct Expanded<S>(S);

impl Definition {
    pub(super) const fn shorthand<S: Shorthand>() -> Self {
        Self::of::<Expanded<S>>()
    }
}

impl<S: Attributes> Attributes for Expanded<S> {
    fn create(attributes: &Dictionary) -> Result<Self> {
        S::create(attributes).map(Self)
    }

    fn has(name: &str) -> bool {
        S::has(name)
    }
}

impl<S: Shorthand> Op for Expanded<S> {
    const NAME: &'static str = S::NAME;
    const KIND: Kind = S::KIND;
    const SYNTAX: Syntax = S::SYNTAX;
    const TYPES: TypeSet = S::TYPES;
    const CONSTRAINTS: &'static [&'static str] = S::CONSTRAINTS;

    fn infer(&self, op: &Signature) -> Result<Vec<Inferred>> {
        Ok(vec![self.0.infer(op)?])
    }

    fn lower(&self, op: &Signature, b: &mut Builder, operands: &[Var]) -> Result<Option<Vec<Var>>> {
        Ok(Some(vec![self.0.expand(op, b, operands)?]))
    }

    fn evaluate(&self, _: &mut Io) -> Result<()> {
        Err(Error::unsupported(format!("{} runs only as its decomposition", S::NAME)))
    }
}

impl<S: Shorthand> Costed for Expanded<S> {}

impl<S: Shorthand> Accurate for Expanded<S> {}

impl<S: Shorthand> Differentiable for Expanded<S> {}
