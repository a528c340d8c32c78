//! `interpreter.print`: shows a value while the program runs.

use crate::prelude::*;

attributes! {
    pub struct Print;
}

impl Op for Print {
    const NAME: &'static str = "interpreter.print";
    const SYNTAX: Syntax = Syntax::operands(Types::SameOperands);
    const TYPES: TypeSet = TypeSet::ANY;
    const CONSTRAINTS: &'static [&'static str] = &[];

    fn infer(&self, op: &Signature) -> Result<Vec<Inferred>> {
        op.tensors::<1>().map(|_| Vec::new())
    }

    fn has_effects(&self) -> bool {
        true
    }

    fn evaluate(&self, io: &mut Io) -> Result<()> {
        if let Some(print) = &io.scope.environment.print {
            print(&format!("{:?}", io.operand(0)));
        }
        Ok(())
    }
}

impl Costed for Print {}

impl Accurate for Print {}

impl Differentiable for Print {}
