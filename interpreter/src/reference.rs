//! The reference backend: it walks the ops as they are written, and calls `evaluate` on each.
//!
//! It runs no pass and no planner, and so cannot share a bug with them.

use std::mem::{replace, take};
use std::sync::Arc;

use rustc_hash::{FxHashMap, FxHashSet};
use shlo_ops::distributed::Process;
use shlo_ops::ir::{Builder, Module, Operation, Region, Var};
use shlo_ops::lowering::lower;
use shlo_ops::op::{
    AnyOp, Constants, Environment, Executor, Fork, Prepared, Scope, Signature, call_with_tensors,
};
use shlo_ops::tensor::Word;
use shlo_ops::{ElementType, Result, Value, registry};

use crate::supervisor::{Supervisor, check_results, observe};
use crate::{
    Engine, Executable, Prepare, Program, Settings, Work, actual_signature, has_static_types,
    stack, support, with_large_stack,
};

impl Prepare for Settings {
    fn literal(&self) -> Self {
        self.clone()
    }

    fn entry(&self) -> Option<&str> {
        self.entry.as_deref()
    }

    fn prepare(&self, program: &Program) -> Result<Executable> {
        with_large_stack(|| {
            Executable::new(program, self, |module, entry| {
                let (environment, functions) = (self.environment.clone(), FxHashMap::default());
                let mut reference = Reference { module: module.clone(), environment, functions };
                for function in support::reached(module, entry) {
                    let body = reference.block(function.body.clone(), &mut Constants::default())?;
                    reference.functions.insert(function.name.clone(), body);
                }
                Ok(Box::new(reference))
            })
        })
    }
}

struct Reference {
    module: Arc<Module>,
    environment: Environment,
    functions: FxHashMap<String, Block>,
}

/// A region whose ops have had their attributes read.
struct Block {
    arguments: Vec<Var>,
    nodes: Vec<Node>,
    returns: Vec<Var>,
    /// The region's own values that it returns.
    last_uses: Vec<Var>,
}

struct Node {
    op: Operation,
    meaning: Meaning,
    /// The operands that nothing uses later. Letting go of them lets the op work in place.
    last_uses: Vec<Var>,
    /// The results and the captured values that nothing uses later.
    dead: Vec<Var>,
}

enum Meaning {
    /// `prepared` is `None` if the types are known only at run time.
    Evaluate { instance: Arc<dyn AnyOp>, prepared: Option<Prepared>, regions: Vec<Block> },
    /// The spec defines the op by other ops.
    Decomposition(Block),
}

impl Reference {
    fn block(&self, region: Region, constants: &mut Constants) -> Result<Block> {
        let mut used_later: FxHashSet<Var> = region.captures().into_iter().collect();
        let mut unused_later = |vars: Vec<Var>| -> Vec<Var> {
            vars.into_iter().filter(|var| used_later.insert(var.clone())).collect()
        };
        let Region { arguments, operations, returns, .. } = region;
        operations.iter().for_each(|op| constants.record(op));
        let (last_uses, mut nodes) = (unused_later(returns.clone()), Vec::new());
        for op in operations.into_iter().rev() {
            let meaning = self.meaning(&op, constants).map_err(|error| error.at(&op.location))?;
            let captured = match meaning {
                Meaning::Evaluate { .. } => op.regions.iter().flat_map(Region::captures).collect(),
                Meaning::Decomposition(_) => op.uses().collect(),
            };
            let dead = unused_later([op.results.clone(), captured].concat());
            nodes.push(Node { last_uses: unused_later(op.operands.clone()), dead, meaning, op });
        }
        nodes.reverse();
        Ok(Block { arguments, nodes, returns, last_uses })
    }

    fn meaning(&self, op: &Operation, constants: &mut Constants) -> Result<Meaning> {
        let signature = Signature {
            environment: &self.environment,
            ..Signature::with_constants(op, &self.module, constants)
        };
        let mut b = Builder { location: op.location.clone(), ..Builder::new(&self.module) };
        if let Some(returns) = lower(op, &signature, &mut b)? {
            let region = Region { operations: b.operations, returns, ..Region::default() };
            return self.block(region, constants).map(Meaning::Decomposition);
        }
        let instance = registry::create(op)?;
        let is_static = has_static_types(&signature) && instance.shape_operands().is_empty();
        let prepared = is_static.then(|| Prepared::new(&instance, &signature)).transpose()?;
        let regions = op.regions.iter().map(|region| self.block(region.clone(), constants));
        Ok(Meaning::Evaluate { instance, prepared, regions: regions.collect::<Result<_>>()? })
    }

    fn machine<'a>(&'a self, supervisor: Supervisor<'a>, process: Process) -> Machine<'a> {
        Machine { reference: self, supervisor, process, values: FxHashMap::default(), regions: &[] }
    }
}

impl Engine for Reference {
    fn run(
        &self,
        supervisor: Supervisor,
        process: Process,
        watch: &dyn Fn(),
        work: Work,
    ) -> Result<()> {
        let (mut machine, mut outcome) = (self.machine(supervisor, process), Ok(()));
        stack::watching(watch, &mut || outcome = work(&mut machine))?;
        outcome
    }

    fn run_region(&self, region: Region, values: &mut Vec<Value>) -> Result<()> {
        let block = self.block(region, &mut Constants::default())?;
        self.machine(Supervisor::default(), Process::default()).call(&block, values)
    }
}

/// The state of one process during one run.
struct Machine<'a> {
    reference: &'a Reference,
    supervisor: Supervisor<'a>,
    process: Process,
    /// Those of the running function.
    values: FxHashMap<&'a Var, Value>,
    /// Those of the running op.
    regions: &'a [Block],
}

impl<'a> Machine<'a> {
    /// Takes the arguments from `values`, and leaves the results there.
    fn call(&mut self, block: &'a Block, values: &mut Vec<Value>) -> Result<()> {
        if !self.supervisor.has_stack() {
            let outer = self.supervisor;
            let outcome = with_large_stack(|| {
                self.supervisor = outer.on_new_stack();
                self.call(block, values)
            });
            self.supervisor = outer;
            return outcome;
        }
        self.supervisor.enter(block.nodes.len())?;
        self.values.extend(block.arguments.iter().zip(values.drain(..)));
        for (index, node) in block.nodes.iter().enumerate() {
            let done = self.node(node, values).and_then(|()| self.supervisor.advance(index + 1));
            done.map_err(|error| error.at(&node.op.location))?;
        }
        self.load(&block.returns, &block.last_uses, values);
        self.supervisor.leave();
        Ok(())
    }

    fn load(&mut self, vars: &[Var], last_uses: &[Var], values: &mut Vec<Value>) {
        values.extend(vars.iter().map(|var| self.values[var].clone()));
        last_uses.iter().for_each(|var| _ = self.values.remove(var));
    }

    /// `operands` is an empty list to work with.
    fn node(&mut self, node: &'a Node, operands: &mut Vec<Value>) -> Result<()> {
        let (op, mut results) = (&node.op, Vec::new());
        match &node.meaning {
            Meaning::Decomposition(block) => {
                block.nodes.iter().try_for_each(|node| self.node(node, operands))?;
                self.load(&block.returns, &block.last_uses, &mut results);
            }
            Meaning::Evaluate { instance, prepared, regions } => {
                self.load(&op.operands, &node.last_uses, operands);
                let (outer, observer) =
                    (replace(&mut self.regions, regions), self.supervisor.observer);
                let mut evaluate = |operands: &mut _, results: &mut _| {
                    self.evaluate(op, instance, prepared.as_ref(), operands, results)
                };
                match observer {
                    Some(observer) => observe(observer, op, operands, &mut results, evaluate)?,
                    None => evaluate(operands, &mut results)?,
                }
                self.regions = outer;
                operands.clear();
            }
        }
        check_results(op, &results)?;
        self.values.extend(op.results.iter().zip(results));
        node.dead.iter().for_each(|var| _ = self.values.remove(var));
        Ok(())
    }

    fn evaluate(
        &mut self,
        op: &Operation,
        instance: &Arc<dyn AnyOp>,
        prepared: Option<&Prepared>,
        operands: &mut Vec<Value>,
        results: &mut Vec<Value>,
    ) -> Result<()> {
        let Reference { module, environment, .. } = self.reference;
        let scope = Scope { regions: &op.regions, module, environment };
        if let Some(prepared) = prepared {
            return prepared.run(operands, results, scope, self);
        }
        let declared = Signature { environment, ..Signature::of(op, module) };
        let prepared =
            Prepared::new(instance, &actual_signature(&**instance, declared, operands)?)?;
        prepared.run(operands, results, scope, self)
    }
}

impl Executor for Machine<'_> {
    fn call_region(&mut self, region: usize, values: &mut Vec<Value>) -> Result<()> {
        self.call(&self.regions[region], values)
    }

    fn call_on_scalars(
        &mut self,
        region: usize,
        types: &[ElementType],
        arguments: &[Word],
        results: &mut [Word],
    ) -> Result<()> {
        let observer = self.supervisor.observer;
        self.supervisor.observer = observer.filter(|observer| observer.sees_scalar_bodies());
        let outcome = call_with_tensors(self, region, types, arguments, results);
        self.supervisor.observer = observer;
        outcome
    }

    fn call_function(&mut self, name: &str, values: &mut Vec<Value>) -> Result<()> {
        let caller = take(&mut self.values);
        let outcome = self.call(&self.reference.functions[name], values);
        self.values = caller;
        outcome
    }

    fn process(&mut self) -> &mut Process {
        &mut self.process
    }

    fn fork(&self, process: Process) -> Fork<'_> {
        let mut machine = Self {
            supervisor: self.supervisor.fork(),
            process,
            values: self.values.clone(),
            ..*self
        };
        Box::new(move |work| work(&mut machine))
    }

    fn check_interrupt(&self) -> Result<()> {
        self.supervisor.check_interrupt()
    }
}
