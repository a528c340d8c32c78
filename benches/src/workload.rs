//! A program with its inputs, ready to run on both backends.

use shlo_backends::Backend;
use shlo_backends::Options;
use shlo_files::{assemble, flatten, tensor_types};
use shlo_golden::inputs::{Generator, Trial};
use shlo_interpreter::{Executable, Program};
use shlo_ops::distributed::{Feeds, Grid};
use shlo_ops::ir::Operation;
use shlo_ops::op::{Cost, Probes, Signature};
use shlo_ops::{Error, Result, Tensor, Value, registry};

const TWO_REPLICAS: Grid = Grid { replicas: 2, partitions: 1 };

pub struct Workload {
    reference: Executable,
    fast: Executable,
    probes: Probes,
    arguments: Vec<Value>,
    /// What the processes may read, if the program needs a grid.
    infeed: Option<Vec<Tensor>>,
}

impl Workload {
    /// Fails unless the fast backend gives the bits of the reference.
    pub fn new(text: &str) -> Result<Self> {
        let program = Program::parse(text)?;
        let mut options = Options::default();
        let mut prepare = |backend| {
            options.backend = backend;
            program.prepare(&options)
        };
        let (reference, fast) = (prepare(Backend::Reference)?, prepare(Backend::Fast)?);
        let inputs = Generator::new(&program, None)?.fill(Trial::ORDINARY, 0, &[])?;
        let workload = Self {
            arguments: assemble(fast.argument_types(), inputs)?,
            infeed: is_distributed(&last_op(&program)?.name).then(|| infeed(&fast)).transpose()?,
            probes: options.environment.probes.clone(),
            reference,
            fast,
        };
        if flatten(&workload.run(Backend::Fast)?) != flatten(&workload.run(Backend::Reference)?) {
            return Err(Error::mismatch("the fast backend differs from the reference"));
        }
        Ok(workload)
    }

    pub fn run(&self, backend: Backend) -> Result<Vec<Value>> {
        let executable = if backend == Backend::Fast { &self.fast } else { &self.reference };
        self.probes.with(Vec::clear);
        let Some(infeed) = &self.infeed else { return executable.run(self.arguments.clone()) };
        let arguments = vec![self.arguments.clone(); TWO_REPLICAS.processes()];
        Ok(executable.run_on_grid(TWO_REPLICAS, &arguments, &Feeds::new(infeed.clone()))?.concat())
    }
}

/// The cost of the last op of `@main`.
pub fn cost(text: &str) -> Result<Cost> {
    let program = Program::parse(text)?;
    let op = last_op(&program)?;
    Ok(registry::create(op)?.cost(&Signature::of(op, program.module())))
}

fn last_op(program: &Program) -> Result<&Operation> {
    Ok(program.entry(None)?.body.operations.last().expect("the program has an op"))
}

/// `interpreter.run_parallel` starts a grid of its own.
fn is_distributed(name: &str) -> bool {
    let mut families = registry::FAMILIES.iter().filter(|(family, _)| *family == "distributed");
    name.starts_with("stablehlo.") && families.any(|(_, ops)| ops.iter().any(|op| op.name == name))
}

/// For each process, zeros of the types that the program returns.
fn infeed(executable: &Executable) -> Result<Vec<Tensor>> {
    let types = tensor_types(executable.result_types());
    let all = (0..TWO_REPLICAS.processes()).flat_map(|_| &types);
    all.map(|ty| Tensor::filled(ty.element, &ty.sizes(), Default::default())).collect()
}
