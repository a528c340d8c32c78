//! Estimates a program's time and memory without running it.
//!
//! It counts the ops that the fast backend would run, after inlining and fusion.

mod device;
mod process;

use rustc_hash::{FxHashMap, FxHashSet};
use shlo_ops::ir::{Elements, Function, Location, Module, Operation, Region, Var};
use shlo_ops::op::{Constants, Cost, Signature};
use shlo_ops::{Result, TensorType};

pub use self::device::Device;
pub use self::process::process_bytes;
use crate::plan;
use crate::plan::fusion::rows::reusable_operand;
use crate::plan::trips::Trips;
use shlo_interpreter::passes::Effects;
use shlo_interpreter::{Program, with_large_stack};

/// The work of one op, over all the times that it runs.
#[derive(Clone, Debug)]
pub struct OpCost {
    pub name: String,
    pub location: Location,
    pub runs: f64,
    pub cost: Cost,
}

/// What one run of a program takes.
#[derive(Clone, Debug, Default)]
pub struct Estimate {
    pub ops: Vec<OpCost>,
    /// The arguments and the constants, which live through the whole run.
    pub persistent_bytes: f64,
    /// The most that intermediates and results hold at once.
    pub temporary_bytes: f64,
    /// Each place where the estimate is a guess, and why.
    pub guesses: Vec<(Location, &'static str)>,
}

impl Estimate {
    pub fn total(&self) -> Cost {
        let sum =
            |part: fn(&Cost) -> f64| self.ops.iter().fold(0.0, |sum, op| sum + part(&op.cost));
        Cost { flops: sum(|cost| cost.flops), bytes: sum(|cost| cost.bytes) }
    }

    pub fn peak_bytes(&self) -> f64 {
        self.persistent_bytes + self.temporary_bytes
    }
}

/// Estimates one run of the entry function.
pub fn estimate(program: &Program, entry: Option<&str>) -> Result<Estimate> {
    with_large_stack(|| {
        let (module, entry) = (program.module(), program.entry(entry)?);
        let mut estimator = Estimator {
            module,
            effects: Effects::of(module),
            constants: Constants::default(),
            callees: FxHashMap::default(),
            inlined: 0,
            estimate: Estimate::default(),
        };
        estimator.estimate.persistent_bytes =
            entry.body.arguments.iter().map(bytes).fold(0.0, |a, b| a + b);
        if !entry.body.arguments.iter().all(|var| var.ty().is_static()) {
            estimator.estimate.guesses.push((entry.location.clone(), UNKNOWN_SHAPE));
        }
        estimator.estimate.temporary_bytes = estimator.function(entry, 1.0)?;
        Ok(estimator.estimate)
    })
}

const UNKNOWN_SHAPE: &str = "a size is dynamic, and counts as its bound or as 1";

struct Estimator<'a> {
    module: &'a Module,
    effects: Effects,
    constants: Constants,
    /// The work and the temporary memory of one call to each function that was not inlined; `None`
    /// while it is being estimated.
    callees: FxHashMap<String, Option<(Cost, f64)>>,
    inlined: usize,
    estimate: Estimate,
}

impl Estimator<'_> {
    /// Counts the function's ops `runs` times, and gives its temporary memory.
    fn function(&mut self, function: &Function, runs: f64) -> Result<f64> {
        let mut function = function.clone();
        plan::optimize(
            &mut function,
            self.module,
            shlo_kernels::Isa::detect(),
            &self.effects,
            &mut self.inlined,
        )?;
        self.region(&function.body, runs)
    }

    /// Counts the region's ops `runs` times, and gives the most that its own values hold at once.
    fn region(&mut self, region: &Region, runs: f64) -> Result<f64> {
        let mut last_use = FxHashMap::default();
        for (index, op) in region.operations.iter().enumerate() {
            last_use.extend(op.results.iter().cloned().chain(op.uses()).map(|var| (var, index)));
        }
        last_use.extend(region.returns.iter().map(|var| (var.clone(), usize::MAX)));
        let lent = plan::lending::slices(region, &region.captures());
        let mut held: FxHashMap<Var, f64> = FxHashMap::default();
        let (mut live, mut peak) = (0.0, 0.0f64);
        for (index, op) in region.operations.iter().enumerate() {
            self.constants.record(op);
            let first_row = self.estimate.ops.len();
            let is_lent = op.results.first().is_some_and(|var| lent.contains(var));
            let inner = if is_lent { 0.0 } else { self.operation(op, runs)? };
            let dying: FxHashSet<_> = op.uses().filter(|var| last_use[var] == index).collect();
            let overwritten = reusable_operand(op, self.module).filter(|var| dying.contains(var));
            let mut reused = overwritten.and_then(|var| held.get(var)).copied().unwrap_or(0.0);
            for (position, result) in op.results.iter().enumerate() {
                let mut size = if is_lent { 0.0 } else { bytes(result) };
                // An op that moves fewer bytes than its result has can only be reusing an operand.
                let own_row =
                    self.estimate.ops.get(first_row).filter(|_| op.name != "stablehlo.while");
                let moved = own_row.map_or(0.0, |row| row.cost.bytes / row.runs);
                if matches!(op.constant_value(), Some(Elements::Dense(_) | Elements::Elided(_))) {
                    self.estimate.persistent_bytes += std::mem::take(&mut size);
                } else if let Some(operand) = op
                    .operands
                    .get(position)
                    .filter(|operand| moved < size && bytes(operand) == size)
                {
                    let is_ours = dying.contains(operand) && held.contains_key(operand);
                    reused += if is_ours { held[operand] } else { 0.0 };
                    // An update of a value that is still needed makes a copy; a loop's state is its own.
                    size = if is_ours || (moved > 0.0 && !dying.contains(operand)) {
                        size
                    } else {
                        0.0
                    };
                }
                held.insert(result.clone(), size);
                live += size;
            }
            peak = peak.max(live - reused + inner);
            let dead = dying.iter().chain(op.results.iter().filter(|var| last_use[*var] == index));
            live -= dead.filter_map(|var| held.remove(var)).sum::<f64>();
        }
        Ok(peak)
    }

    /// Counts `op`, and gives the temporary memory of what it calls.
    fn operation(&mut self, op: &Operation, runs: f64) -> Result<f64> {
        let signature = Signature::with_constants(op, self.module, &self.constants);
        let instance = plan::create(op).ok();
        let mut cost = match &instance {
            Some(instance) if signature.is_static() => instance.cost(&signature),
            _ => {
                self.guess(
                    op,
                    if instance.is_some() {
                        UNKNOWN_SHAPE
                    } else {
                        "the op is unknown, and only its bytes count"
                    },
                );
                Cost { flops: 0.0, bytes: op.operands.iter().chain(&op.results).map(bytes).sum() }
            }
        };
        let mut inner = 0.0f64;
        for name in instance.iter().flat_map(|instance| instance.callees()) {
            let (of_call, temporary) = self.callee(op, name)?;
            (cost.flops, cost.bytes, inner) =
                (cost.flops + of_call.flops, cost.bytes + of_call.bytes, inner.max(temporary));
        }
        if cost != Cost::default() && runs > 0.0 {
            let cost = Cost { flops: cost.flops * runs, bytes: cost.bytes * runs };
            self.estimate.ops.push(OpCost {
                name: plan::describe(op),
                location: op.location.clone(),
                runs,
                cost,
            });
        } else if !op.regions.is_empty() && !plan::is_fusion(op) {
            // An op with regions and no work of its own is control flow.
            inner = self.control_flow(op, runs)?;
        }
        Ok(inner)
    }

    fn control_flow(&mut self, op: &Operation, runs: f64) -> Result<f64> {
        if let ("stablehlo.while", [cond, body]) = (op.name.as_str(), &op.regions[..]) {
            let trips = Trips::of(op, &self.constants).map(|trips| trips.count as f64);
            let trips = trips.unwrap_or_else(|| {
                self.guess(op, "the trip count is unknown, and counts as 1");
                1.0
            });
            return Ok(self
                .region(cond, runs * (trips + 1.0))?
                .max(self.region(body, runs * trips)?));
        }
        if op.regions.len() > 1 {
            self.guess(op, "the branch is unknown, and each counts as equally likely");
        }
        let share = runs / op.regions.len() as f64;
        op.regions.iter().try_fold(0.0f64, |peak, branch| Ok(peak.max(self.region(branch, share)?)))
    }

    fn callee(&mut self, op: &Operation, name: &str) -> Result<(Cost, f64)> {
        match (self.callees.get(name).copied(), self.module.function(name)) {
            (Some(Some(known)), _) => Ok(known),
            (None, Some(function)) if !function.is_external => {
                self.callees.insert(name.to_owned(), None);
                let outer = std::mem::take(&mut self.estimate.ops);
                let temporary = self.function(function, 1.0)?;
                let known = (self.estimate.total(), temporary);
                self.estimate.ops = outer;
                self.callees.insert(name.to_owned(), Some(known));
                Ok(known)
            }
            _ => {
                self.guess(op, "the call is recursive or external, and counts as nothing");
                Ok(Default::default())
            }
        }
    }

    fn guess(&mut self, op: &Operation, why: &'static str) {
        self.estimate.guesses.push((op.location.clone(), why));
    }
}

fn bytes(var: &Var) -> f64 {
    let size = |ty: &TensorType| {
        ty.shape
            .iter()
            .fold(ty.element.size() as f64, |bytes, dim| bytes * dim.bound().unwrap_or(1) as f64)
    };
    var.ty().tensors().into_iter().map(size).sum()
}
