//! `interpreter.run_parallel`: runs a function as each process of a new grid.

use std::ops::Range;

use super::{Feeds, Grid, launch};
use crate::prelude::*;

attributes! {
    pub struct RunParallel {
        /// One row for each replica.
        programs: Vec<Vec<Symbol>>,
        /// Functions that each give one tensor of the infeed.
        infeed: Option<Vec<Symbol>>,
    }
}

impl Op for RunParallel {
    const NAME: &'static str = "interpreter.run_parallel";
    const SYNTAX: Syntax = Syntax::GENERIC;
    const TYPES: TypeSet = TypeSet::ANY;
    const CONSTRAINTS: &'static [&'static str] = &[];
    const CALLS: bool = true;

    fn infer(&self, op: &Signature) -> Result<Vec<Inferred>> {
        let partitions = self.programs.first().map_or(0, Vec::len);
        require!(
            _,
            partitions > 0 && self.programs.iter().all(|replica| replica.len() == partitions),
            "programs must have at least one row, and rows of one length that is not 0"
        );
        require!(
            _,
            self.infeed.as_ref().is_none_or(|infeed| !infeed.is_empty()),
            "infeed must be left out if it is empty"
        );
        for Symbol(name) in self.infeed.iter().flatten() {
            let source = function(op, name)?;
            require!(
                _,
                source.body.arguments.is_empty()
                    && matches!(source.result_types[..], [Type::Tensor(_)]),
                "@{name} is in infeed, so it must take nothing and return one tensor"
            );
        }
        let (mut arguments, mut results) = (Vec::new(), Vec::new());
        for Symbol(name) in self.programs.iter().flatten() {
            let program = function(op, name)?;
            arguments.extend(program.body.argument_types());
            results.extend(program.result_types.iter().cloned());
        }
        let fits = |(operand, argument): (&Type, &Type)| operand.compatible(argument);
        require!(
            _,
            op.operands.len() == arguments.len() && op.operands.iter().zip(&arguments).all(fits),
            "the programs together take ({}), not ({})",
            joined(&arguments),
            joined(&op.operands)
        );
        Ok(Inferred::all("", results))
    }

    fn has_effects(&self) -> bool {
        true
    }

    fn evaluate(&self, io: &mut Io) -> Result<()> {
        let operands_of = &self.plan(&io.signature())?;
        let mut infeed = Vec::new();
        for Symbol(name) in self.infeed.iter().flatten() {
            let mut values = Vec::new();
            io.executor.call_function(name, &mut values)?;
            infeed.extend(values.into_iter().filter_map(Value::into_tensor));
        }
        let grid = Grid {
            replicas: self.programs.len() as u32,
            partitions: self.programs[0].len() as u32,
        };
        let operands = &*io.operands;
        let results = launch(io.executor, grid, &Feeds::new(infeed), &|executor, id| {
            let ((replica, partition), mut values) =
                (grid.position(id), operands[operands_of[id].clone()].to_vec());
            executor.call_function(&self.programs[replica][partition].0, &mut values)?;
            Ok(values)
        })?;
        io.output_all(results.into_iter().flatten())
    }

    fn callees(&self) -> Vec<&str> {
        self.programs
            .iter()
            .chain(&self.infeed)
            .flatten()
            .map(|Symbol(name)| name.as_str())
            .collect()
    }
}

impl RunParallel {
    /// Which operands each process takes.
    fn plan(&self, op: &Signature) -> Result<Vec<Range<usize>>> {
        let mut end = 0;
        let operands_of = |Symbol(name): &Symbol| {
            let start = end;
            end += function(op, name)?.body.arguments.len();
            Ok(start..end)
        };
        self.programs.iter().flatten().map(operands_of).collect()
    }
}

impl Costed for RunParallel {}

impl Accurate for RunParallel {}

impl Differentiable for RunParallel {}

fn function<'a>(op: &Signature<'a>, name: &str) -> Result<&'a crate::ir::Function> {
    op.function(name).ok_or_else(|| Error::invalid(format!("there is no function @{name}")))
}
