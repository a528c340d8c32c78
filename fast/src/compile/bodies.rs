//! Lets an op that compiled code calls run its bodies, which have no steps in the plan there.

use std::sync::Arc;

use shlo_ops::distributed::Process;
use shlo_ops::ir::{Module, Operation};
use shlo_ops::op::{AnyOp, Executor, Fork, Kind, Prepared};
use shlo_ops::registry::kind;

use crate::plan::is_fusion;
use crate::prelude::*;

/// A lane program for each region that `op` calls, if each has one.
pub(super) fn of(op: &Operation, module: &Module) -> Option<Vec<LaneProgram>> {
    if op.regions.is_empty() || is_fusion(op) {
        return Some(Vec::new());
    }
    (kind(op).has_scalar_bodies() && kind(op) != Kind::ReduceAcrossProcesses).then_some(())?;
    op.regions.iter().map(|region| LaneProgram::from_region(region, module)).collect()
}

/// The loop's executor, with the bodies of one op in place of the loop's regions.
pub(super) struct WithBodies<'a> {
    pub bodies: &'a [LaneProgram],
    pub outer: &'a mut dyn Executor,
}

impl Executor for WithBodies<'_> {
    fn call_region(&mut self, _: usize, _: &mut Vec<Value>) -> Result<()> {
        Err(Error::runtime("a body runs only on scalars"))
    }

    fn call_on_scalars(
        &mut self,
        region: usize,
        _: &[ElementType],
        arguments: &[Word],
        results: &mut [Word],
    ) -> Result<()> {
        self.bodies[region].call(arguments, results);
        Ok(())
    }

    fn call_function(&mut self, name: &str, values: &mut Vec<Value>) -> Result<()> {
        self.outer.call_function(name, values)
    }

    fn process(&mut self) -> &mut Process {
        self.outer.process()
    }

    fn fork(&self, process: Process) -> Fork<'_> {
        self.outer.fork(process)
    }

    fn prepare(&self, instance: &Arc<dyn AnyOp>, op: &Signature) -> Result<Prepared> {
        self.outer.prepare(instance, op)
    }

    fn check_interrupt(&self) -> Result<()> {
        self.outer.check_interrupt()
    }
}
