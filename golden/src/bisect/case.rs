//! A program with its inputs, and the smaller ones that can be cut from it.

use std::collections::{HashMap, HashSet};
use std::ops::Range;

use shlo_backends::Options;
use shlo_interpreter::Program;
use shlo_interpreter::passes::extract::{Extract, with_main};
use shlo_interpreter::passes::{Effects, remove_dead_code};
use shlo_interpreter::syntax::{PrintOptions, print_with};
use shlo_ops::ir::{Function, Module, Operation, Region, Var};
use shlo_ops::{Result, Type, Value};

/// Something to ask a backend. The entry function is `@main`, and comes first.
#[derive(Clone, Debug)]
pub(crate) struct Case {
    pub program: Program,
    pub inputs: Vec<Value>,
}

impl Case {
    /// `body` as the entry function, with what it calls in `module`.
    pub(crate) fn new(module: &Module, body: Region, inputs: Vec<Value>) -> Result<Self> {
        let module = with_main(module, Function { body, ..Function::default() })?;
        Ok(Self { program: Program::from_module(module)?, inputs })
    }

    pub(crate) fn body(&self) -> &Region {
        &self.program.module().functions[0].body
    }

    pub(super) fn text(&self) -> String {
        let options = PrintOptions { strip_locations: true, ..PrintOptions::default() };
        print_with(self.program.module(), options)
    }

    /// shlo's own results.
    pub(super) fn run(&self, options: &Options) -> Result<Vec<Value>> {
        self.program.prepare(options)?.run(self.inputs.clone())
    }

    /// The right values of `vars`, which are at the top level.
    pub(super) fn values(&self, vars: &[Var], options: &Options) -> Result<Vec<Value>> {
        let body = Region { returns: vars.to_vec(), ..self.body().clone() };
        Self::new(self.program.module(), body, self.inputs.clone())?.run(options)
    }

    /// A case of those `operations` that `returns` need. What they use but do not compute becomes
    /// an argument, with its value in `bound` or else its right value in this case.
    pub(super) fn rebuilt(
        &self,
        operations: Vec<Operation>,
        returns: Vec<Var>,
        bound: impl IntoIterator<Item = (Var, Value)>,
        options: &Options,
    ) -> Result<Self> {
        let module = self.program.module();
        let mut body = Region { operations, returns, ..Region::default() };
        remove_dead_code(&mut body, &Effects::of(module));
        body.arguments = body.captures();
        let mut values: HashMap<_, _> = bound.into_iter().collect();
        let own: Vec<_> =
            body.arguments.iter().filter(|var| !values.contains_key(var)).cloned().collect();
        values.extend(own.iter().cloned().zip(self.values(&own, options)?));
        let inputs = body.arguments.iter().map(|var| values[var].clone()).collect();
        Self::new(module, body, inputs)
    }

    /// This case less a run of its ops. It returns what the others gave to them.
    pub(super) fn without(&self, removed: Range<usize>, options: &Options) -> Result<Self> {
        let mut operations = self.body().operations.clone();
        let mut wanted: HashSet<Var> = self.body().returns.iter().cloned().collect();
        operations.drain(removed).for_each(|op| wanted.extend(op.uses()));
        let results = operations.iter().flat_map(|op| &op.results);
        let returns = results.filter(|&var| wanted.contains(var)).cloned().collect();
        self.rebuilt(operations, returns, [], options)
    }

    pub(super) fn has_chlo(&self) -> bool {
        let mut found = false;
        for function in &self.program.module().functions {
            function.body.walk(&mut |op| found |= op.name.starts_with("chlo."));
        }
        found
    }

    /// Whether a tuple crosses the boundary, which many backends cannot take.
    pub(super) fn passes_tuples(&self) -> bool {
        let Region { arguments, returns, .. } = self.body();
        arguments.iter().chain(returns).any(|var| matches!(var.ty(), Type::Tuple(_)))
    }
}

impl From<Extract> for Case {
    fn from(Extract { program, inputs }: Extract) -> Self {
        Self { program, inputs: inputs.unwrap_or_default() }
    }
}
