//! Replaces single ops by what a rule builds for them.

use shlo_ops::Result;
use shlo_ops::ir::{Builder, Module, Operation, Region, Substitution, Var};
use shlo_ops::op::{Constants, Signature};

/// Builds the values that replace an op's results, or leaves the op alone.
pub type Rule<'a> = &'a dyn Fn(&Operation, &Signature, &mut Builder) -> Result<Option<Vec<Var>>>;

/// Applies `rule` to every op, nested ones too, and again to the ops that it builds.
pub fn rewrite(region: &mut Region, module: &Module, rule: Rule) -> Result<()> {
    Rewriter {
        module,
        rule,
        substitution: Substitution::default(),
        constants: Constants::default(),
    }
    .region(region)
}

struct Rewriter<'a> {
    module: &'a Module,
    rule: Rule<'a>,
    substitution: Substitution,
    constants: Constants,
}

impl Rewriter<'_> {
    fn region(&mut self, region: &mut Region) -> Result<()> {
        let room = Vec::with_capacity(region.operations.len());
        for op in std::mem::replace(&mut region.operations, room) {
            self.operation(op, &mut region.operations)?;
        }
        region.returns.iter_mut().for_each(|var| *var = var.substituted(&self.substitution));
        Ok(())
    }

    fn operation(&mut self, mut op: Operation, output: &mut Vec<Operation>) -> Result<()> {
        op.operands.iter_mut().for_each(|var| *var = var.substituted(&self.substitution));
        op.regions.iter_mut().try_for_each(|inner| self.region(inner))?;
        let mut b = Builder { location: op.location.clone(), ..Builder::new(self.module) };
        let signature = Signature::with_constants(&op, self.module, &self.constants);
        let Some(replacements) =
            (self.rule)(&op, &signature, &mut b).map_err(|error| error.at(&op.location))?
        else {
            self.constants.record(&op);
            output.push(op);
            return Ok(());
        };
        b.operations.into_iter().try_for_each(|built| self.operation(built, output))?;
        for (result, replacement) in op.results.into_iter().zip(replacements) {
            self.substitution.insert(result, replacement.substituted(&self.substitution));
        }
        Ok(())
    }
}
