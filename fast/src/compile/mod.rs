//! Compiles a `while` over small tensors to machine code, once it has run for long enough.
//!
//! In such a loop, making and passing values takes longer than the arithmetic. An op on a few
//! elements becomes instructions on registers, and one on some hundreds a loop nest. Any other is a call of its
//! kernel, on buffers that never move.

mod arithmetic;
mod bodies;
mod calls;
mod code;
mod compiler;
mod complex;
mod control;
mod extreme;
mod groups;
mod halves;
mod indexing;
mod lookups;
mod movement;
mod nans;
mod nest;
mod packs;
mod sort;
mod state;
mod sums;
mod values;
mod windows;

use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use shlo_ops::control::while_loop::While;
use shlo_ops::ir::Operation;

pub(crate) use self::code::CompiledLoop;
use crate::plan::Target;
use crate::plan::trips::has_static_state;
use crate::prelude::*;

/// A `while` with a static state, and its turns in all runs so far.
pub(crate) struct HotLoop {
    captures: Vec<Var>,
    turns: AtomicUsize,
    /// Holds `None` if the loop is too large, or has an op that needs the interpreter.
    compiled: OnceLock<Option<CompiledLoop>>,
}

impl HotLoop {
    pub fn of(op: &Operation, captures: Vec<Var>) -> Option<Self> {
        (op.name == While::NAME && has_static_state(op)).then(|| Self {
            captures,
            turns: AtomicUsize::new(0),
            compiled: OnceLock::new(),
        })
    }

    /// Counts a turn of `op`, and gives the code for it and for the rest, if there is any by now.
    pub fn next_turn(&self, op: &Operation, target: &Target) -> Option<&CompiledLoop> {
        if self.compiled.get().is_none()
            && self.turns.fetch_add(1, Relaxed) < tuning().stepped_turns
        {
            return None;
        }
        self.compiled.get_or_init(|| CompiledLoop::new(op, &self.captures, target)).as_ref()
    }
}
