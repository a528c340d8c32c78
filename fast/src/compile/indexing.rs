//! The ops that read or write a few elements, or a run, at an index which the loop computes.

use cranelift_codegen::ir::condcodes::IntCC;
use cranelift_codegen::ir::{InstBuilder, Value as Register, types};
use shlo_ops::indexing::dimension_numbers::DimensionNumbers;
use shlo_ops::indexing::{gather::Gather, scatter::Scatter};
use shlo_ops::ir::Operation;
use shlo_ops::shape::{dynamic_slice::DynamicSlice, dynamic_update_slice::DynamicUpdateSlice};

use super::compiler::Compiler;
use super::packs::row_of;
use super::values::{Held, Number, Place, bytes};
use crate::prelude::*;

/// An element of a gather's result or of a scatter's updates.
pub(super) struct WindowElement {
    /// Where each component of its index vector is among the indices.
    pub components: Vec<usize>,
    /// Its index in the operand, if that vector is zero.
    pub offsets: Index,
}

impl Compiler<'_> {
    pub fn dynamic_slice(&mut self, op: &Operation) -> Option<Held> {
        let (operand, slice) = (op.operands[0].tensor(), op.results[0].tensor().sizes());
        let place = self.in_memory(&op.operands[0])?;
        let start = self.slice_start(place, operand, &slice, &op.operands[1..]);
        let row = row_of(&op.results[0]);
        Some(self.load_all(operand.element, start, &positions(operand, &slice), row).into())
    }

    pub fn dynamic_update_slice(&mut self, op: &Operation) -> Option<Held> {
        let (operand, slice) = (op.operands[0].tensor(), op.operands[1].tensor().sizes());
        let (update, place) = (self.numbers(&op.operands[1]), self.writable(op, 0)?);
        let start = self.slice_start(place, operand, &slice, &op.operands[2..]);
        self.store_all(&update, (place, start), &positions(operand, &slice));
        Some(Held::Memory(place))
    }

    /// A `dynamic_slice` or a `dynamic_update_slice` of which [`moved_run`] gives the `bytes`.
    pub fn move_run(&mut self, op: &Operation, bytes: usize) -> Option<Held> {
        self.taken("while.run");
        let (operand, is_update) = (op.operands[0].tensor(), op.name == DynamicUpdateSlice::NAME);
        let (whole, run) = if is_update {
            let update = self.in_memory(&op.operands[1])?;
            (self.writable(op, 0)?, update)
        } else {
            (self.in_memory(&op.operands[0])?, self.temporary(&op.results[0])?)
        };
        let (slice, starts) = slice_and_starts(op)?;
        let start = self.slice_start(whole, operand, &slice.tensor().sizes(), starts);
        let address = self.address(run);
        let (from, to) = if is_update { (address, start) } else { (start, address) };
        self.copy_run(from, to, bytes);
        Some(Held::Memory(if is_update { whole } else { run }))
    }

    pub fn gather(&mut self, op: &Operation, gather: &Gather) -> Option<Held> {
        self.taken("while.gather");
        let (numbers, operand) = (&gather.gathering.numbers, op.operands[0].tensor());
        let (place, whole) = (self.in_memory(&op.operands[0])?, Layout::dense(&operand.sizes()));
        let shape = op.results[0].tensor().sizes();
        let (extents, element) =
            (numbers.extents(operand.rank(), &shape), windows(numbers, op, &shape));
        let (mut results, mut window) = (Vec::new(), None);
        for WindowElement { components, offsets } in IndexSpace::new(&shape).map(element) {
            let start = match window {
                Some((ref known, start)) if *known == components => start,
                _ => {
                    let starts = self.indices(&op.operands[1], &components);
                    let starts = numbers.index_map.iter().copied().zip(starts).collect();
                    let address = self.address(place);
                    self.clamped_start(address, operand, &extents, starts)
                }
            };
            window = Some((components, start));
            results.push(self.load(operand.element, start, whole.position(&offsets)));
        }
        Some(results.into())
    }

    /// Of one input.
    pub fn scatter(&mut self, op: &Operation, Scatter { numbers, .. }: &Scatter) -> Option<Held> {
        self.taken("while.scatter");
        let (shape, updates) = (op.operands[2].tensor().sizes(), self.numbers(&op.operands[2]));
        let (place, whole) =
            (self.writable(op, 0)?, Layout::dense(&op.operands[0].tensor().sizes()));
        let elements = IndexSpace::new(&shape).map(windows(numbers, op, &shape));
        for (WindowElement { components, offsets }, update) in elements.zip(updates) {
            let starts = self.indices(&op.operands[1], &components);
            let starts =
                numbers.index_map.iter().zip(starts).map(|(&d, start)| (d, start, offsets[d]));
            let target = (self.address(place), whole.position(&offsets));
            self.update(op, target, starts.collect(), update)?;
        }
        Some(Held::Memory(place))
    }

    /// Applies the body of the scatter `op` to the element at `position` from `address`, moved by `starts`, unless
    /// that is outside the input. Each start has its dimension, and the element's offset in its window.
    pub fn update(
        &mut self,
        op: &Operation,
        (mut address, position): (Register, usize),
        starts: Vec<(usize, Register, usize)>,
        update: Number,
    ) -> Option<()> {
        let (input, body, next) = (op.operands[0].tensor(), &op.regions[0], self.b.create_block());
        let whole = Layout::dense(&input.sizes());
        for (d, start, offset) in starts {
            let (offset, size) = (self.index(offset), self.index(whole.shape[d]));
            let (index, inside) = (self.b.ins().iadd(start, offset), self.b.create_block());
            let is_inside = self.b.ins().icmp(IntCC::UnsignedLessThan, index, size);
            self.b.ins().brif(is_inside, inside, &[], next, &[]);
            self.b.switch_to_block(inside);
            address =
                self.advanced(address, start, whole.strides[d] as usize * input.element.size());
        }
        let current = self.load(input.element, address, position);
        let updated =
            self.region(body, &[current, update].map(|number| vec![number].into()), &[])?;
        let updated = self.numbers_in(&updated[0], &body.returns[0])[0];
        self.store(updated, address, position);
        self.b.ins().jump(next, &[]);
        self.b.switch_to_block(next);
        Some(())
    }

    fn slice_start(
        &mut self,
        place: Place,
        operand: &TensorType,
        slice: &[usize],
        starts: &[Var],
    ) -> Register {
        let starts =
            starts.iter().enumerate().map(|(d, var)| (d, self.indices(var, &[0])[0])).collect();
        let address = self.address(place);
        self.clamped_start(address, operand, slice, starts)
    }

    /// The address of a window of `extents`, which is moved until it fits. `starts` have their dimensions.
    pub fn clamped_start(
        &mut self,
        mut address: Register,
        operand: &TensorType,
        extents: &[usize],
        starts: Vec<(usize, Register)>,
    ) -> Register {
        let whole = Layout::dense(&operand.sizes());
        for (d, start) in starts.into_iter().filter(|&(d, _)| extents[d] < whole.shape[d]) {
            let (first, last) = (self.index(0), self.index(whole.shape[d] - extents[d]));
            let start = self.b.ins().smax(start, first);
            let start = self.b.ins().smin(start, last);
            address =
                self.advanced(address, start, whole.strides[d] as usize * operand.element.size());
        }
        address
    }

    pub fn advanced(&mut self, address: Register, steps: Register, stride: usize) -> Register {
        let stride = self.index(stride);
        let offset = self.b.ins().imul(steps, stride);
        self.b.ins().iadd(address, offset)
    }

    /// Some elements of `var` as `i64`.
    fn indices(&mut self, var: &Var, positions: &[usize]) -> Vec<Register> {
        let element = var.tensor().element;
        let numbers = self.pick((&self.values[var].clone(), element), positions, 1);
        numbers.into_iter().map(|number| self.wide_index(number, element)).collect()
    }

    /// As `i64`. A `ui64` that is too large gives the largest.
    pub fn wide_index(&mut self, index: Number, element: ElementType) -> Register {
        let integer = element.stored_integer().expect("an index is an integer");
        match (integer.bits, integer.is_signed()) {
            (64, false) => {
                let largest = self.index(i64::MAX as usize);
                self.b.ins().umin(index.bits, largest)
            }
            (_, is_signed) => self.resized(index.bits, is_signed, types::I64),
        }
    }
}

/// Those of the elements of a `slice` at the start of `operand`.
fn positions(operand: &TensorType, slice: &[usize]) -> Vec<usize> {
    let whole = Layout::dense(&operand.sizes());
    IndexSpace::new(slice).map(|index| whole.position(&index)).collect()
}

fn slice_and_starts(op: &Operation) -> Option<(&Var, &[Var])> {
    match &*op.name {
        DynamicSlice::NAME => Some((&op.results[0], &op.operands[1..])),
        DynamicUpdateSlice::NAME => Some((&op.operands[1], &op.operands[2..])),
        _ => None,
    }
}

/// The bytes of the slice that `op` reads or updates, if they are adjacent and too few for threads.
pub(super) fn moved_run(op: &Operation) -> Option<usize> {
    let (slice, starts) = slice_and_starts(op)?;
    let (_, length) = (bytes(&op.operands[0])?, bytes(slice)?);
    let is_run = crate::paths::is_run(op.operands[0].tensor(), slice.tensor());
    (is_run && has_whole_indices(starts) && length <= tuning().loop_bytes / 16).then_some(length)
}

/// Whether the `indices` are integers that fill a register.
pub(super) fn has_whole_indices(indices: &[Var]) -> bool {
    indices.iter().all(
        |var| matches!(var.tensor().element, ElementType::Integer(integer) if integer.bits >= 8),
    )
}

/// The element at each index of windows of `shape`, for an `op` whose first operands are the indexed one and the indices.
pub(super) fn windows<'n>(
    numbers: &'n DimensionNumbers,
    op: &Operation,
    shape: &[usize],
) -> impl Fn(Index) -> WindowElement + use<'n> {
    let (rank, indices) =
        (op.operands[0].tensor().rank(), Layout::dense(&op.operands[1].tensor().sizes()));
    let (spanned, batch_dims) =
        (numbers.spanned_dims(rank), numbers.batch_dims(indices.shape.len()));
    let outer_dims = numbers.window_dims.complement(shape.len());
    let vector_stride =
        indices.strides.get(numbers.index_vector_dim).map_or(0, |&stride| stride as usize);
    move |index: Index| {
        let (mut vector, mut offsets) =
            (Index::from_elem(0, indices.shape.len()), Index::from_elem(0, rank));
        batch_dims.iter().zip(outer_dims.iter()).for_each(|(&to, &from)| vector[to] = index[from]);
        spanned
            .iter()
            .zip(numbers.window_dims.iter())
            .for_each(|(&to, &from)| offsets[to] = index[from]);
        for (&to, &from) in
            numbers.operand_batching_dims.iter().zip(numbers.indices_batching_dims.iter())
        {
            offsets[to] = vector[from];
        }
        let components =
            (0..numbers.index_map.len()).map(|at| indices.position(&vector) + at * vector_stride);
        WindowElement { components: components.collect(), offsets }
    }
}
