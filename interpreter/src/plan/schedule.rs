//! Gives values their slots, finds their last uses, and prepares each op.

use rustc_hash::{FxHashMap, FxHashSet};
use shlo_ops::Result;
use shlo_ops::ir::{Module, Operation, Region, Var};
use shlo_ops::op::{Constants, Environment, Signature};

use super::{Block, FunctionPlan, Kernel, Slot, Step, Use, create, is_fusion};

pub(super) fn function(
    body: Region,
    module: &Module,
    environment: &Environment,
) -> Result<FunctionPlan> {
    let mut constants = Constants::default();
    body.walk(&mut |op| constants.record(op));
    let mut scheduler = Scheduler { module, environment, constants, slots: FxHashMap::default() };
    let body = scheduler.block(body)?;
    Ok(FunctionPlan { slots: scheduler.slots.len(), body })
}

struct Scheduler<'a> {
    module: &'a Module,
    environment: &'a Environment,
    constants: Constants,
    slots: FxHashMap<Var, Slot>,
}

impl Scheduler<'_> {
    /// Works from the end, where the first use met of a value is its last.
    fn block(&mut self, region: Region) -> Result<Block> {
        // A region may run many times, so it never moves what it captures.
        let mut live: FxHashSet<Var> = region.captures().into_iter().collect();
        let returns = self.uses(&region.returns, &mut live);
        let mut steps = Vec::with_capacity(region.operations.len());
        for op in region.operations.into_iter().rev() {
            let results = self.definitions(&op.results, &live);
            let captures = op.regions.iter().flat_map(Region::captures);
            let releases = captures
                .filter(|var| live.insert(var.clone()))
                .map(|var| self.slot(&var))
                .collect();
            let operands = self.uses(&op.operands, &mut live);
            let kernel = self.kernel(&op).map_err(|error| error.at(&op.location))?;
            // A fusion's region is compiled into its kernel, and never called.
            let regions = op
                .regions
                .iter()
                .filter(|_| !is_fusion(&op))
                .map(|inner| self.block(inner.clone()))
                .collect::<Result<_>>()?;
            steps.push(Step { op, kernel, operands, results, regions, releases });
        }
        steps.reverse();
        Ok(Block { arguments: self.definitions(&region.arguments, &live), steps, returns })
    }

    fn kernel(&self, op: &Operation) -> Result<Kernel> {
        let instance = create(op)?;
        let signature = Signature {
            environment: self.environment,
            ..Signature::with_constants(op, self.module, &self.constants)
        };
        let is_known = |&operand: &usize| {
            operand >= op.operands.len() || signature.constant(operand).is_some()
        };
        let static_regions = op
            .regions
            .iter()
            .flat_map(|inner| inner.arguments.iter().chain(&inner.returns))
            .all(|var| var.ty().is_static());
        if signature.is_static() && static_regions && instance.shape_operands().iter().all(is_known)
        {
            // Inlining may have revealed constants, which only now can be checked.
            if !instance.shape_operands().is_empty() {
                instance.infer(&signature)?;
            }
            return instance.prepare(&signature).map(Kernel::Static);
        }
        Ok(Kernel::Dynamic(instance))
    }

    fn uses(&mut self, vars: &[Var], live: &mut FxHashSet<Var>) -> Vec<Use> {
        let mut uses: Vec<_> = vars
            .iter()
            .rev()
            .map(|var| Use { slot: self.slot(var), is_last: live.insert(var.clone()) })
            .collect();
        uses.reverse();
        uses
    }

    fn definitions(&mut self, vars: &[Var], live: &FxHashSet<Var>) -> Vec<Option<Slot>> {
        vars.iter().map(|var| live.contains(var).then(|| self.slot(var))).collect()
    }

    fn slot(&mut self, var: &Var) -> Slot {
        let next = self.slots.len();
        *self.slots.entry(var.clone()).or_insert(next)
    }
}
