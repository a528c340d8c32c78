//! Gives values their slots, finds their last uses, and prepares each op.

use crate::compile::HotLoop;
use crate::paths;
use rustc_hash::{FxHashMap, FxHashSet};
use shlo_interpreter::has_static_types;
use shlo_ops::ir::{Operation, Region, Var};
use shlo_ops::op::{Constants, Signature};
use shlo_ops::{Result, Tensor, Value};
use std::sync::OnceLock;

use super::{Block, FunctionPlan, Kernel, Slot, Step, Target, Use, create, is_fusion, lending};

/// Unless it is `literal`, the plan has no steps for scalar constants.
pub(crate) fn function(body: Region, target: &Target, literal: bool) -> Result<FunctionPlan> {
    let (mut constants, mut preset) = (Constants::default(), FxHashMap::default());
    body.walk(&mut |op| {
        constants.record(op);
        preset.extend(scalar_constant(op).filter(|_| !literal));
    });
    let slots = FxHashMap::default();
    let mut scheduler = Scheduler { target, constants, preset, slots };
    let body = scheduler.block(body, &[])?;
    let mut frame = vec![Value::Token; scheduler.slots.len()];
    for (var, value) in scheduler.preset {
        scheduler.slots.get(&var).inspect(|&&slot| frame[slot] = value);
    }
    Ok(FunctionPlan { frame, body })
}

fn scalar_constant(op: &Operation) -> Option<(Var, Value)> {
    let (elements, result) = (op.constant_value()?, &op.results[0]);
    let (word, ty) = (elements.as_splat()?, elements.ty());
    (ty.rank() == 0 && result.ty().as_tensor() == Some(&ty))
        .then(|| (result.clone(), Tensor::from_word(ty.element, word).into()))
}

struct Scheduler<'a> {
    target: &'a Target,
    constants: Constants,
    /// The values that stay in their slots throughout.
    preset: FxHashMap<Var, Value>,
    slots: FxHashMap<Var, Slot>,
}

impl Scheduler<'_> {
    /// Works from the end, where the first use met of a value is its last.
    fn block(&mut self, region: Region, captures: &[Var]) -> Result<Block> {
        // A region may run many times, so it never moves what it captures.
        let mut live: FxHashSet<Var> = captures.iter().cloned().collect();
        let lent = lending::slices(&region, captures);
        let returns = self.uses(&region.returns, &mut live);

        let mut steps = Vec::with_capacity(region.operations.len());
        for op in region.operations.into_iter().rev() {
            if op.results.first().is_some_and(|var| self.preset.contains_key(var)) {
                continue;
            }
            let results = self.definitions(&op.results, &live);
            // A fusion's region is compiled into its kernel, and never called.
            let called = if is_fusion(&op) { &[] } else { &op.regions[..] };
            let captures: Vec<_> = called.iter().map(Region::captures).collect();
            let captured = captures.iter().flatten();
            let dying: Vec<_> = captured.filter(|var| self.is_last_use(var, &mut live)).collect();
            let releases = dying.into_iter().map(|var| self.slot(var)).collect();
            let operands = self.uses(&op.operands, &mut live);
            let is_lent = op.results.first().is_some_and(|var| lent.contains(var));
            let kernel = self.kernel(&op, is_lent).map_err(|error| error.at(&op.location))?;
            let regions = (called.iter().zip(&captures))
                .map(|(inner, captures)| self.block(inner.clone(), captures))
                .collect::<Result<_>>()?;
            let hot_loop = self.hot_loop(&op, captures.concat());
            steps.push(Step { op, kernel, operands, results, regions, releases, hot_loop });
        }
        steps.reverse();
        Ok(Block {
            arguments: self.definitions(&region.arguments, &live),
            steps,
            returns,
            lanes: OnceLock::new(),
        })
    }

    fn kernel(&self, op: &Operation, is_lent: bool) -> Result<Kernel> {
        let instance = create(op)?;
        let signature = Signature {
            environment: &self.target.environment,
            ..Signature::with_constants(op, &self.target.module, &self.constants)
        };
        let is_known = |&operand: &usize| {
            operand >= op.operands.len() || signature.constant(operand).is_some()
        };

        if is_lent {
            return paths::prepare_lent_slice(&instance, &signature).map(Kernel::Static);
        }
        if has_static_types(&signature) && instance.shape_operands().iter().all(is_known) {
            // Inlining may have revealed constants, which only now can be checked.
            if !instance.shape_operands().is_empty() {
                instance.infer(&signature)?;
            }
            return paths::prepare(&instance, &signature, self.target.isa).map(Kernel::Static);
        }
        Ok(Kernel::Dynamic(instance))
    }

    fn hot_loop(
        &mut self,
        op: &Operation,
        captures: Vec<Var>,
    ) -> Option<Box<(HotLoop, Vec<Slot>)>> {
        let slots = captures.iter().map(|var| self.slot(var)).collect();
        Some(Box::new((HotLoop::of(op, captures)?, slots)))
    }

    fn uses(&mut self, vars: &[Var], live: &mut FxHashSet<Var>) -> Vec<Use> {
        let mut uses: Vec<_> = vars
            .iter()
            .rev()
            .map(|var| Use { slot: self.slot(var), is_last: self.is_last_use(var, live) })
            .collect();
        uses.reverse();
        uses
    }

    fn is_last_use(&self, var: &Var, live: &mut FxHashSet<Var>) -> bool {
        live.insert(var.clone()) && !self.preset.contains_key(var)
    }

    fn definitions(&mut self, vars: &[Var], live: &FxHashSet<Var>) -> Vec<Option<Slot>> {
        vars.iter().map(|var| live.contains(var).then(|| self.slot(var))).collect()
    }

    fn slot(&mut self, var: &Var) -> Slot {
        let next = self.slots.len();
        *self.slots.entry(var.clone()).or_insert(next)
    }
}
