//! Turns verified functions into steps that can run: once, before any data is seen.

mod channels;
mod fixed_weights;
mod floor_division;
pub(crate) mod fusion;
mod invariants;
pub(crate) mod lending;
pub(crate) mod schedule;
pub(crate) mod trips;
mod unused_vectors;

use std::sync::{Arc, OnceLock};

use rustc_hash::FxHashMap;
use shlo_ops::ir::{Function, Module, Operation};
use shlo_ops::op::{AnyOp, Environment, Kind, Prepared};
use shlo_ops::registry::kind;
use shlo_ops::{Result, Value};

pub(crate) use self::fusion::{create, describe, is_fusion};
use crate::compile::HotLoop;
use crate::lanes::LaneProgram;
use shlo_interpreter::passes::{self, Effects};
use shlo_kernels::Isa;

/// A value's place in the frame of its function.
pub(crate) type Slot = usize;

/// What a plan is made for.
pub(crate) struct Target {
    pub module: Arc<Module>,
    pub environment: Environment,
    pub isa: Isa,
}

/// The plans of an entry function and of all that it calls.
pub(crate) struct Plan {
    pub functions: FxHashMap<String, FunctionPlan>,
}

pub(crate) struct FunctionPlan {
    /// The slots as a call starts: the scalar constants, and tokens.
    pub frame: Vec<Value>,
    pub body: Block,
}

/// A planned region. Its values share the frame of the function.
pub(crate) struct Block {
    /// `None` for a value that is never used.
    pub arguments: Vec<Option<Slot>>,
    pub steps: Vec<Step>,
    pub returns: Vec<Use>,
    /// A region on scalars as a lane program, made when it is first called on them.
    pub lanes: OnceLock<Option<LaneProgram>>,
}

#[derive(Clone, Copy)]
pub(crate) struct Use {
    pub slot: Slot,
    /// The last use moves the value, which frees its buffer or lets the op write to it.
    pub is_last: bool,
}

pub(crate) struct Step {
    pub op: Operation,
    pub kernel: Kernel,
    pub operands: Vec<Use>,
    pub results: Vec<Option<Slot>>,
    pub regions: Vec<Block>,
    /// The values that the regions capture and that nothing uses afterwards.
    pub releases: Vec<Slot>,
    /// For a loop that can be compiled, with the slots of what it captures.
    pub hot_loop: Option<Box<(HotLoop, Vec<Slot>)>>,
}

pub(crate) enum Kernel {
    Static(Prepared),
    /// Prepared anew for the operands of each evaluation.
    Dynamic(Arc<dyn AnyOp>),
}

impl Plan {
    pub(crate) fn new(target: &Target, entry: &Function, literal: bool) -> Result<Self> {
        let module = &*target.module;
        let effects = Effects::of(module);
        let mut functions = FxHashMap::default();
        let (mut pending, mut inlined) = (vec![entry], 0);
        while let Some(function) = pending.pop() {
            if functions.contains_key(&function.name) {
                continue;
            }
            let mut function = function.clone();
            if literal {
                passes::lower(&mut function.body, module)?;
            } else {
                optimize(&mut function, module, target.isa, &effects, &mut inlined)?;
            }
            pending.extend(passes::callees(&function.body, module));
            let plan = schedule::function(function.body, target, literal)?;
            functions.insert(function.name, plan);
        }
        Ok(Self { functions })
    }

    /// How many elements the steps of `entry` take and give in all, if that bounds its time.
    pub(crate) fn elements(&self, module: &Module, entry: &str) -> Option<usize> {
        let effects = Effects::of(module);
        let mut total = (self.functions.len() == 1).then_some(0usize);
        let mut add = |op: &Operation| {
            // A window may be mostly padding.
            let is_open = matches!(
                kind(op),
                Kind::Loop | Kind::Case | Kind::Nested | Kind::CustomCall | Kind::ReduceWindow
            );
            let is_bounded = !is_open && (is_fusion(op) || !effects.has_any(op));
            let mut counts = op
                .operands
                .iter()
                .chain(&op.results)
                .map(|var| var.ty().as_tensor()?.shape.element_count());
            total = total
                .filter(|_| is_bounded)
                .and_then(|total| counts.try_fold(total, |sum, count| sum.checked_add(count?)));
        };
        for Step { op, .. } in &self.functions[entry].body.steps {
            add(op);
            op.regions.iter().for_each(|region| region.walk(&mut add));
        }
        total
    }
}

/// Rewrites `function` into the ops that will run. `inlined` counts the ops that calls have become.
pub(crate) fn optimize(
    function: &mut Function,
    module: &Module,
    isa: Isa,
    effects: &Effects,
    inlined: &mut usize,
) -> Result<()> {
    passes::normalize(function, module, effects, inlined)?;
    unused_vectors::leave_out(&mut function.body);
    if floor_division::simplify(&mut function.body, module)? {
        passes::remove_dead_code(&mut function.body, effects);
    }
    if invariants::hoist(&mut function.body, module, isa, effects)? {
        passes::remove_dead_code(&mut function.body, effects);
    }
    channels::put_last(&mut function.body, module, effects)?;
    fusion::fuse(&mut function.body, module, effects)
}
