//! Loops and branches.

use cranelift_codegen::ir::condcodes::IntCC;
use cranelift_codegen::ir::{Block, BlockArg, InstBuilder, StackSlotData, StackSlotKind, types};
use shlo_ops::control::while_loop::{BODY, COND};
use shlo_ops::indexing::{gather::Gather, scatter::Scatter};
use shlo_ops::ir::Operation;
use shlo_ops::shape::{dynamic_slice::DynamicSlice, dynamic_update_slice::DynamicUpdateSlice};

use super::compiler::Compiler;
use super::nans::with_any_nan;
use super::packs::Packing;
use super::values::{Held, Place, Storage, bytes, count};
use crate::plan::trips::has_static_state;
use crate::prelude::*;

/// The instructions between two looks for an interrupt.
const FUEL: i64 = 1 << 20;

impl Compiler<'_> {
    /// The whole function. It leaves each part of the state in the buffer that it came in.
    pub fn outermost_loop(&mut self, op: &Operation, captures: &[Var]) -> Option<()> {
        self.with_any_nan = with_any_nan(op, &self.target.module);
        let changes = changes(op);
        for (var, &changes) in op.operands.iter().zip(&changes) {
            self.buffer(if changes { Storage::WrittenInput } else { Storage::Input }, bytes(var)?);
        }
        for var in captures {
            let place = self.buffer(Storage::Input, bytes(var)?);
            self.values.insert(var.clone(), Held::Memory(place));
        }
        let mut state = Vec::from_iter((0..op.operands.len()).map(Held::Memory));
        for (at, var) in op.operands.iter().enumerate() {
            // Only a temporary can trade places with another.
            let is_made_anew = changes[at] && !fits_registers(var) && !is_indexed(op, at);
            if is_made_anew && bytes(var)? <= tuning().loop_bytes / 16 {
                state[at] = Held::Memory(self.copy_of(&state[at], var)?);
            }
        }
        for (place, last) in self.turns(op, state)?.iter().enumerate() {
            self.write(last, place);
        }
        self.b.ins().jump(self.exit, &[]);
        self.b.switch_to_block(self.exit);
        self.b.ins().return_(&[]);
        self.b.seal_all_blocks();
        Some(())
    }

    pub fn inner_loop(&mut self, op: &Operation) -> Option<Vec<Held>> {
        let mut state = has_static_state(op).then(|| self.held(&op.operands))?;
        for (index, changes) in changes(op).into_iter().enumerate() {
            if !stays_in_registers(op, index) {
                let place = if changes {
                    self.writable(op, index)
                } else {
                    self.in_memory(&op.operands[index])
                };
                state[index] = Held::Memory(place?);
            }
        }
        self.turns(op, state)
    }

    /// Runs the loop from `state`, whose large parts that change are in buffers of their own.
    fn turns(&mut self, op: &Operation, mut state: Vec<Held>) -> Option<Vec<Held>> {
        let [head, body, pause, end] = [(); 4].map(|()| self.b.create_block());
        let (vars, changes, work) = (&op.operands, changes(op), self.work());
        let (small, large): (Vec<_>, Vec<_>) =
            (0..vars.len()).filter(|&at| changes[at]).partition(|&at| stays_in_registers(op, at));
        let home = |at: usize| if let Held::Memory(place) = state[at] { Some(place) } else { None };
        let homes: Vec<Place> = large.iter().copied().map(home).collect::<Option<_>>()?;

        let small = Vec::from_iter(small.into_iter().map(|at| self.carried(op, at)));
        let first = self.turn_arguments(&small, &state, false);
        self.b.ins().jump(head, &first);
        self.b.switch_to_block(head);
        for (part, held) in small.iter().zip(self.turn_parameters(head, &small)) {
            state[part.index] = held;
        }
        let pred = self.region(&op.regions[COND], &state, &[])?;
        let pred = self.numbers_in(&pred[0], &op.regions[COND].returns[0])[0];
        self.b.ins().brif(pred.bits, body, &[], end, &[]);

        self.b.switch_to_block(body);
        let own = self.buffers.len();
        let next = self.region(&op.regions[BODY], &state, &homes)?;
        let arguments = self.turn_arguments(&small, &next, true);
        let large = large.iter().zip(homes).map(|(&at, home)| (&vars[at], next[at].clone(), home));
        let copied = self.bring_home(large.collect(), own)?;

        let (fuel, spent) = (self.b.use_var(self.fuel), self.index(self.work() - work));
        let fuel = self.b.ins().isub(fuel, spent);
        self.b.def_var(self.fuel, fuel);
        let zero = self.index(0);
        let has_fuel = self.b.ins().icmp(IntCC::SignedGreaterThan, fuel, zero);
        self.b.ins().brif(has_fuel, head, &arguments, pause, &[]);
        self.b.set_cold_block(pause);
        self.b.switch_to_block(pause);
        let arguments = self.check_interrupt_keeping(&arguments);
        let full = self.b.ins().iconst(types::I64, FUEL);
        self.b.def_var(self.fuel, full);
        self.b.ins().jump(head, &arguments);

        self.b.switch_to_block(end);
        // The interpreter moves a large state without copying it.
        (copied <= tuning().loop_bytes / 16).then_some(state)
    }

    /// Gives `state` again after the call. Kept in registers across it, the state would be saved on every turn.
    fn check_interrupt_keeping(&mut self, state: &[BlockArg]) -> Vec<BlockArg> {
        let state = Vec::from_iter(state.iter().filter_map(BlockArg::as_value));
        let room = StackSlotData::new(StackSlotKind::ExplicitSlot, 16 * state.len() as u32, 4);
        let slot = self.b.create_sized_stack_slot(room);
        for (at, &register) in state.iter().enumerate() {
            self.b.ins().stack_store(types::I64, register, slot, 16 * at as i32);
        }
        self.check_interrupt();
        let load = |(at, &register): (usize, &_)| {
            let ty = self.b.func.dfg.value_type(register);
            self.b.ins().stack_load(types::I64, ty, slot, 16 * at as i32).into()
        };
        state.iter().enumerate().map(load).collect()
    }

    /// A `case` or an `if`.
    pub fn branches(&mut self, op: &Operation) -> Option<Vec<Held>> {
        let (end, choice) = (self.b.create_block(), self.numbers(&op.operands[0])[0].bits);
        let small = op.results.iter().filter(|var| fits_registers(var));
        let small = Vec::from_iter(small.map(|var| (var, Packing::scalar(var))));
        let mut results = Vec::new();
        for var in &op.results {
            results.push(if fits_registers(var) {
                self.parameters(end, &[(var, Packing::scalar(var))]).remove(0)
            } else {
                Held::Memory(self.temporary(var)?)
            });
        }
        for (index, branch) in op.regions.iter().enumerate() {
            let is_alike = branch.returns.iter().map(Var::ty).eq(op.results.iter().map(Var::ty));
            let others = (index + 1 < op.regions.len()).then(|| self.b.create_block());
            if let Some(others) = others {
                let own = self.b.create_block();
                let is_chosen = if op.operands[0].tensor().element == ElementType::Bool {
                    choice
                } else {
                    let index = self.b.ins().iconst(types::I32, index as i64);
                    self.b.ins().icmp(IntCC::Equal, choice, index)
                };
                self.b.ins().brif(is_chosen, own, &[], others, &[]);
                self.b.switch_to_block(own);
            }
            let returned = self.region(branch, &[], &[]).filter(|_| is_alike)?;
            let mut passed = Vec::new();
            for (returned, result) in returned.into_iter().zip(&results) {
                match result {
                    Held::Memory(place) => self.write(&returned, *place),
                    _ => passed.push(returned),
                }
            }
            let arguments = self.arguments(&small, &passed);
            self.b.ins().jump(end, &arguments);
            self.b.switch_to_block(others.unwrap_or(end));
        }
        Some(results)
    }

    /// The elements of `values`, to pass to a block that has [`Self::parameters`] for the same `parts`.
    pub fn arguments(&mut self, parts: &[(&Var, Packing)], values: &[Held]) -> Vec<BlockArg> {
        let part = |(&(var, packing), held): (&(&Var, Packing), &Held)| {
            let numbers = self.numbers_in(held, var);
            self.packed_arguments(var.tensor().element, &numbers, packing)
        };
        parts.iter().zip(values).flat_map(part).map(|number| number.bits.into()).collect()
    }

    pub fn parameters(&mut self, block: Block, parts: &[(&Var, Packing)]) -> Vec<Held> {
        self.packed_parameters(block, parts, &|_, _, parameter| parameter.into())
    }
}

fn fits_registers(var: &Var) -> bool {
    count(var) <= tuning().unrolled_elements
}

/// Whether a part of the state of the loop `op` is small, and is not indexed, which takes memory.
fn stays_in_registers(op: &Operation, index: usize) -> bool {
    fits_registers(&op.operands[index]) && !is_indexed(op, index)
}

fn is_indexed(op: &Operation, index: usize) -> bool {
    let body = &op.regions[BODY];
    body.operations.iter().any(|op| {
        let indexes = [DynamicSlice::NAME, DynamicUpdateSlice::NAME, Gather::NAME, Scatter::NAME];
        indexes.contains(&&*op.name) && op.operands[0] == body.arguments[index]
    })
}

/// For each part of the state, whether the body does more than pass it on.
fn changes(op: &Operation) -> Vec<bool> {
    let Region { arguments, returns, .. } = &op.regions[BODY];
    arguments.iter().zip(returns).map(|(argument, next)| argument != next).collect()
}
