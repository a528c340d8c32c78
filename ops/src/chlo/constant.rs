//! `chlo.constant`: another name for `constant`.

use super::shorthand::Shorthand;
use crate::prelude::*;

attributes! {
    pub struct Constant { value: Elements }
}

impl Shorthand for Constant {
    const NAME: &'static str = "chlo.constant";
    const KIND: Kind = Kind::Constant;
    const SYNTAX: Syntax = Syntax::CONSTANT;
    const TYPES: TypeSet = TypeSet::PLAIN;

    fn infer(&self, op: &Signature) -> Result<Inferred> {
        let [] = op.operands()?;
        Ok(Inferred::new("", self.value.ty()))
    }

    fn expand(&self, _: &Signature, b: &mut Builder, _: &[Var]) -> Result<Var> {
        b.constant(self.value.clone())
    }
}
