//! Where the values of a compiled loop are held: in registers, or in buffers.

use std::rc::Rc;

use cranelift_codegen::ir::immediates::{Ieee32, Ieee64};
use cranelift_codegen::ir::{self, InstBuilder, MemFlagsData, Value as Register, types};
use shlo_ops::ir::Operation;

use super::compiler::Compiler;
use super::nest::VECTOR_BYTES;
use super::packs::row_of;
use crate::prelude::*;

/// Of each temporary: a cache line.
pub(super) const ALIGNMENT: usize = 64;

/// The index of a [`Buffer`].
pub(super) type Place = usize;

pub(super) struct Buffer {
    pub storage: Storage,
    pub bytes: usize,
    /// Whether it may hold any NaN for the canonical one.
    pub takes_any_nan: bool,
}

pub(super) enum Storage {
    Input,
    WrittenInput,
    Constant(Tensor),
    Temporary { offset: usize },
}

#[derive(Clone)]
pub(super) enum Held {
    /// In row-major order.
    Registers(Rc<[Number]>),
    Memory(Place),
}

impl From<Vec<Number>> for Held {
    fn from(numbers: Vec<Number>) -> Self {
        Self::Registers(numbers.into())
    }
}

/// One element, or one for each lane of a vector.
#[derive(Clone, Copy)]
pub(super) struct Number {
    pub bits: Register,
    /// The same, but that a NaN may be any NaN. Arithmetic reads this, so most NaNs are never made canonical.
    pub value: Register,
}

impl Number {
    /// What is stored in a buffer that [`Buffer::takes_any_nan`], or in another.
    pub fn stored(self, takes_any_nan: bool) -> Register {
        if takes_any_nan { self.value } else { self.bits }
    }
}

impl From<Register> for Number {
    fn from(bits: Register) -> Self {
        Self { bits, value: bits }
    }
}

/// The register that holds an element: its bits, unless the processor computes in its type.
pub(super) fn register_type(element: ElementType) -> ir::Type {
    match element {
        ElementType::F32 => types::F32,
        ElementType::F64 | ElementType::C64 => types::F64,
        _ => ir::Type::int_with_byte_size(element.size() as u16).expect("a size is a power of two"),
    }
}

pub(super) fn count(var: &Var) -> usize {
    var.tensor().element_count()
}

/// Those of a static tensor that has elements, each at an offset that an instruction can hold.
pub(super) fn bytes(var: &Var) -> Option<usize> {
    let TensorType { shape, element } = var.ty().as_tensor()?;
    shape.element_count()?.checked_mul(element.size()).filter(|bytes| (1..1 << 31).contains(bytes))
}

impl Compiler<'_> {
    pub fn buffer(&mut self, storage: Storage, bytes: usize) -> Place {
        self.buffers.push(Buffer { storage, bytes, takes_any_nan: false });
        self.buffers.len() - 1
    }

    /// A new buffer for `var`, which the region in hand owns.
    pub fn temporary(&mut self, var: &Var) -> Option<Place> {
        let place = self.temporary_of(bytes(var)?)?;
        self.buffers[place].takes_any_nan = self.with_any_nan.contains(var);
        Some(place)
    }

    pub fn temporary_of(&mut self, bytes: usize) -> Option<Place> {
        let offset = self.temporary_bytes;
        // A nest may read and write a whole vector where a short row starts.
        self.temporary_bytes += (bytes + VECTOR_BYTES).next_multiple_of(ALIGNMENT);
        let place = self.buffer(Storage::Temporary { offset }, bytes);
        self.scope.owned.insert(place, 0);
        (self.temporary_bytes <= tuning().loop_bytes).then_some(place)
    }

    pub fn constant(&mut self, elements: &Elements, var: &Var) -> Option<Held> {
        let (element, bytes) = (var.tensor().element, bytes(var)?);
        let is_cheap = elements.as_splat().is_none() || bytes <= tuning().loop_bytes / 16;
        let tensor =
            (is_cheap && elements.ty() == *var.tensor()).then(|| elements.to_tensor().ok())??;
        if tensor.len() > tuning().unrolled_elements || element.size() > 8 {
            return Some(Held::Memory(self.buffer(Storage::Constant(tensor), bytes)));
        }
        Some(
            Vec::from_iter(
                (0..tensor.len()).map(|at| Number::from(self.word(element, tensor.word(at)))),
            )
            .into(),
        )
    }

    /// An element of up to eight bytes.
    pub fn word(&mut self, element: ElementType, word: Word) -> Register {
        let bits = word.get::<u64>() & (u64::MAX >> (64 - 8 * element.size()));
        let scalar = match element {
            ElementType::F32 => self.b.ins().f32const(Ieee32::with_bits(bits as u32)),
            ElementType::F64 | ElementType::C64 => self.b.ins().f64const(Ieee64::with_bits(bits)),
            _ => self.b.ins().iconst(register_type(element), bits as i64),
        };
        self.own_splat(element, scalar)
    }

    pub fn index(&mut self, value: usize) -> Register {
        self.b.ins().iconst(types::I64, value as i64)
    }

    pub fn address(&mut self, place: Place) -> Register {
        self.b.ins().load(types::I64, MemFlagsData::trusted(), self.addresses, 8 * place as i32)
    }

    pub fn load(&mut self, element: ElementType, address: Register, position: usize) -> Number {
        let (flags, offset) = (MemFlagsData::new().with_notrap(), position * element.size());
        self.b.ins().load(register_type(element), flags, address, offset as i32).into()
    }

    pub fn store(&mut self, number: Number, address: Register, position: usize) {
        let offset = position * self.b.func.dfg.value_type(number.bits).bytes() as usize;
        self.b.ins().store(MemFlagsData::new().with_notrap(), number.bits, address, offset as i32);
    }

    /// The elements of `held` at some row-major positions, for a tensor with rows so long.
    pub fn pick(
        &mut self,
        (held, element): (&Held, ElementType),
        positions: &[usize],
        row: usize,
    ) -> Vec<Number> {
        match held {
            Held::Registers(numbers) => positions.iter().map(|&at| numbers[at]).collect(),
            Held::Memory(place) => {
                let address = self.address(*place);
                self.load_all(element, address, positions, row)
            }
        }
    }

    /// All the elements of `var`.
    pub fn numbers(&mut self, var: &Var) -> Vec<Number> {
        self.numbers_in(&self.values[var].clone(), var)
    }

    /// All the elements of `held`, which has the type of `var`.
    pub fn numbers_in(&mut self, held: &Held, var: &Var) -> Vec<Number> {
        self.pick((held, var.tensor().element), &Vec::from_iter(0..count(var)), row_of(var))
    }

    /// A buffer that holds `var`.
    pub fn in_memory(&mut self, var: &Var) -> Option<Place> {
        match self.values[var].clone() {
            Held::Memory(place) => Some(place),
            held => self.copy_of(&held, var),
        }
    }

    /// A new buffer that holds `held`, which has the type of `var`.
    pub fn copy_of(&mut self, held: &Held, var: &Var) -> Option<Place> {
        let place = self.temporary(var)?;
        self.write(held, place);
        Some(place)
    }

    pub fn write(&mut self, held: &Held, to: Place) {
        match held {
            Held::Memory(from) if *from == to => {}
            Held::Memory(from) => self.copy(*from, to),
            Held::Registers(numbers) => {
                let address = self.address(to);
                self.store_all(numbers, (to, address), &Vec::from_iter(0..numbers.len()));
            }
        }
    }

    /// A buffer that holds an operand of `op`, and that `op` may overwrite.
    pub fn writable(&mut self, op: &Operation, operand: usize) -> Option<Place> {
        let var = &op.operands[operand];
        let is_in =
            |var: &Var, place: Place| matches!(self.values[var], Held::Memory(own) if own == place);
        match self.values[var].clone() {
            Held::Memory(place)
                if self
                    .scope
                    .owned
                    .get(&place)
                    .is_some_and(|&needed| needed <= self.scope.position)
                    && op.uses().filter(|var| is_in(var, place)).count() == 1 =>
            {
                Some(place)
            }
            held => self.copy_of(&held, var),
        }
    }
}
