//! Turns verified functions into steps that can run: once, before any data is seen.

pub(crate) mod byte_loop;
mod fusion;
mod lower;
mod schedule;
mod support;
pub(crate) mod trips;

use std::sync::Arc;

use rustc_hash::FxHashMap;
use shlo_ops::ir::{Function, Module, Operation};
use shlo_ops::op::{AnyOp, Environment, Prepared};
use shlo_ops::{Result, Value};

use self::byte_loop::ByteLoop;
pub(crate) use self::fusion::{create, describe, is_fusion};
use crate::passes::{self, Effects};

/// A value's place in the frame of its function.
pub(crate) type Slot = usize;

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
    /// A faster way to run a loop whose ops nobody watches, with the slots of what it captures.
    pub byte_loop: Option<Box<(ByteLoop, Vec<Slot>)>>,
}

pub(crate) enum Kernel {
    Static(Prepared),
    /// Prepared anew for the operands of each evaluation.
    Dynamic(Arc<dyn AnyOp>),
}

impl Plan {
    pub(crate) fn new(
        module: &Module,
        entry: &Function,
        environment: &Environment,
        literal: bool,
    ) -> Result<Self> {
        support::check(module, entry, environment)?;
        let effects = Effects::of(module);
        let mut functions = FxHashMap::default();
        let (mut pending, mut inlined) = (vec![entry], 0);
        while let Some(function) = pending.pop() {
            if functions.contains_key(&function.name) {
                continue;
            }
            let mut function = function.clone();
            if literal {
                lower::lower(&mut function.body, module)?;
            } else {
                optimize(&mut function, module, &effects, environment.isa.is_some(), &mut inlined)?;
            }
            pending.extend(passes::callees(&function.body, module));
            let plan = schedule::function(function.body, module, environment, literal)?;
            functions.insert(function.name, plan);
        }
        Ok(Self { functions })
    }
}

/// Rewrites `function` into the ops that will run. `inlined` counts the ops that calls have become.
pub fn optimize(
    function: &mut Function,
    module: &Module,
    effects: &Effects,
    fuse: bool,
    inlined: &mut usize,
) -> Result<()> {
    passes::inline_more_calls(function, module, &|_| true, inlined);
    lower::lower(&mut function.body, module)?;
    lower::sink_splats(&mut function.body);
    passes::merge_common_subexpressions(&mut function.body, effects);
    passes::remove_dead_code(&mut function.body, effects);
    if fuse {
        fusion::fuse(&mut function.body, module, effects)?;
    }
    Ok(())
}
