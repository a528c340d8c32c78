//! How the state of a loop gets from one turn to the next.

use cranelift_codegen::ir::{Block, BlockArg, InstBuilder, MemFlagsData, types};
use shlo_ops::control::while_loop::BODY;
use shlo_ops::elementwise::{
    Elementwise, add::Add, divide::Divide, multiply::Multiply, subtract::Subtract,
};
use shlo_ops::ir::Operation;
use shlo_ops::linear_algebra::dot_general::DotGeneral;

use super::arithmetic::is_elementwise;
use super::compiler::Compiler;
use super::packs::Packing;
use super::values::{Held, Number, Place, Storage};
use crate::plan::is_fusion;
use crate::prelude::*;

/// A part of the state that stays in registers.
pub(super) struct Carried<'v> {
    pub index: usize,
    var: &'v Var,
    packing: Packing,
    /// Whether a turn passes on any NaN, since each turn gives only the canonical one. The next then need not wait for it.
    passes_any_nan: bool,
}

impl Compiler<'_> {
    /// It goes from turn to turn in vectors if the body is likely to give it so.
    pub fn carried<'v>(&self, op: &'v Operation, index: usize) -> Carried<'v> {
        const ARITHMETIC: [&str; 5] =
            [Add::NAME, Subtract::NAME, Multiply::NAME, Divide::NAME, DotGeneral::NAME];
        let (var, source) = (&op.operands[index], source(&op.regions[BODY], index));
        let is_by_place =
            source.is_some_and(|op| is_elementwise(op) || op.name == DotGeneral::NAME);
        let packing = if is_by_place { self.packing(var) } else { Packing::scalar(var) };
        let passes_any_nan =
            op.regions.iter().all(|region| self.with_any_nan.contains(&region.arguments[index]))
                && source.is_some_and(|op| ARITHMETIC.contains(&&*op.name));
        Carried { index, var, packing, passes_any_nan }
    }

    /// For the block that starts a turn, before the first or when one `has_run`.
    pub fn turn_arguments(
        &mut self,
        parts: &[Carried],
        state: &[Held],
        has_run: bool,
    ) -> Vec<BlockArg> {
        let mut arguments = Vec::new();
        if parts.iter().any(|part| part.passes_any_nan) {
            arguments.push(self.b.ins().iconst(types::I8, i64::from(has_run)).into());
        }
        for part in parts {
            let numbers = self.numbers_in(&state[part.index], part.var);
            let vectors = self.packed_arguments(part.var.tensor().element, &numbers, part.packing);
            let passed = |x: Number| if has_run && part.passes_any_nan { x.value } else { x.bits };
            arguments.extend(vectors.into_iter().map(passed).map(BlockArg::from));
        }
        arguments
    }

    pub fn turn_parameters(&mut self, block: Block, parts: &[Carried]) -> Vec<Held> {
        let is_asked = parts.iter().any(|part| part.passes_any_nan);
        let has_run = is_asked.then(|| self.b.append_block_param(block, types::I8));
        let packings = Vec::from_iter(parts.iter().map(|part| (part.var, part.packing)));
        self.packed_parameters(block, &packings, &|compiler, at, value| {
            let Some(has_run) = has_run.filter(|_| parts[at].passes_any_nan) else {
                return value.into();
            };
            compiler.taken("while.any_nan");
            let canonical = compiler.canonical(parts[at].var.tensor().element, value).bits;
            let has_run = compiler.splat(ElementType::Bool, has_run);
            Number { bits: compiler.choose(has_run, canonical, value), value }
        })
    }

    /// Puts the next value of each large part in its buffer, and gives how many bytes that copies.
    /// The buffers from `own` on are the body's, which makes their contents anew in each turn.
    pub fn bring_home(&mut self, mut parts: Vec<(&Var, Held, Place)>, own: Place) -> Option<usize> {
        let (homes, mut copied) = (Vec::from_iter(parts.iter().map(|part| part.2)), 0);
        // Parts that change places must all be read before any is overwritten.
        for (var, next, home) in &mut parts {
            if matches!(*next, Held::Memory(place) if place != *home && homes.contains(&place)) {
                copied += self.buffers[*home].bytes;
                *next = Held::Memory(self.copy_of(next, var)?);
            }
        }
        let mut trades: Vec<[Place; 2]> = Vec::new();
        for (_, next, home) in &parts {
            let is_temporary =
                |place: Place| matches!(self.buffers[place].storage, Storage::Temporary { .. });
            match *next {
                Held::Memory(place) if place == *home => {}
                Held::Memory(place)
                    if place >= own
                        && is_temporary(place)
                        && is_temporary(*home)
                        && trades.iter().all(|&[traded, _]| traded != place) =>
                {
                    trades.push([place, *home])
                }
                _ => {
                    copied +=
                        if matches!(next, Held::Memory(_)) { self.buffers[*home].bytes } else { 0 };
                    self.write(next, *home);
                }
            }
        }
        for places in trades {
            self.taken("while.trade");
            debug_assert_eq!(self.buffers[places[0]].bytes, self.buffers[places[1]].bytes);
            let [first, second] = places.map(|place| self.address(place));
            for (place, address) in places.into_iter().zip([second, first]) {
                self.b.ins().store(
                    MemFlagsData::trusted(),
                    address,
                    self.addresses,
                    8 * place as i32,
                );
            }
        }
        Some(copied)
    }
}

/// The op that gives a result of `region`, in a fused group if it is in one.
fn source(region: &Region, result: usize) -> Option<&Operation> {
    region.operations.iter().find_map(|op| {
        let at = op.results.iter().position(|var| *var == region.returns[result])?;
        if is_fusion(op) { source(&op.regions[0], at) } else { Some(op) }
    })
}
