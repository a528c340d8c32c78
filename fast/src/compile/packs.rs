//! Vector instructions for the tensors that are held in registers.
//!
//! Such a tensor is always a list of scalars, so that any op can take it. Those that were read from the lanes
//! of one vector are a *pack*. An op on packs takes the vectors, and Cranelift drops the unused scalars.

use cranelift_codegen::ir::{
    Block, BlockArg, InstBuilder, MemFlagsData, Opcode, Value as Register,
};
use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::compiler::Compiler;
use super::values::{Held, Number, count};
use crate::prelude::*;

/// The `bits` of the scalars of a pack.
pub(super) type Pack = SmallVec<[Register; 4]>;

fn pack_of(numbers: &[Number]) -> Pack {
    numbers.iter().map(|number| number.bits).collect()
}

/// The elements of each vector of a tensor. The last may overlap the one before it.
fn spans(len: usize, lanes: usize) -> impl Iterator<Item = std::ops::Range<usize>> {
    (0..len).step_by(lanes).map(move |start| start.min(len - lanes)).map(move |at| at..at + lanes)
}

/// Emits one element or one vector of a result, from one of each operand. `None` if there are no such instructions.
pub(super) type Step<'s, 'a> = &'s mut dyn FnMut(&mut Compiler<'a>, &[Number]) -> Option<Number>;

impl<'a> Compiler<'a> {
    /// How many of `len` elements make a pack; 1 if they make none.
    pub fn pack_length(&self, element: ElementType, len: usize) -> usize {
        use ElementType as E;
        let is_plain = matches!(element, E::F32 | E::F64 | E::I32 | E::U32);
        let lanes = if is_plain { self.lanes_of(element.size()) } else { 1 };
        if lanes <= len { lanes } else { 1 }
    }

    /// The elements of a `result`, each from those in its place in the `operands`.
    pub fn each_place(
        &mut self,
        operands: &[(ElementType, Vec<Number>)],
        result: ElementType,
        step: Step<'_, 'a>,
    ) -> Option<Vec<Number>> {
        self.by_packs(operands, result, step).or_else(|| {
            let scalars = |at: usize| Vec::from_iter(operands.iter().map(|(_, all)| all[at]));
            (0..operands.first()?.1.len()).map(|at| step(self, &scalars(at))).collect()
        })
    }

    /// `None` unless vectors can do that, and at least as many are at hand as would have to be put together.
    pub fn by_packs(
        &mut self,
        operands: &[(ElementType, Vec<Number>)],
        result: ElementType,
        step: Step<'_, 'a>,
    ) -> Option<Vec<Number>> {
        let len = operands.first()?.1.len();
        let elements = operands.iter().map(|operand| operand.0).chain([result]);
        let mut lengths =
            elements.filter(|&ty| ty != ElementType::Bool).map(|ty| self.pack_length(ty, len));
        // Booleans alone are most likely the masks of f32.
        let lanes = lengths.next().unwrap_or_else(|| self.pack_length(ElementType::F32, len));
        (lanes > 1 && lengths.all(|other| other == lanes)).then_some(())?;

        let (mut at_hand, mut scattered) = (0, 0);
        for (_, numbers) in operands {
            for pack in spans(len, lanes).map(|span| pack_of(&numbers[span])) {
                if self.packs.contains_key(&pack) {
                    at_hand += 1;
                } else if !is_repeated(&pack) && !pack.iter().all(|&x| self.is_constant(x)) {
                    scattered += 1;
                }
            }
        }
        (at_hand >= scattered.max(1)).then_some(())?;
        self.with_lanes(lanes, |compiler| {
            let vector = |span: std::ops::Range<usize>| {
                let packed =
                    |(ty, numbers): &(_, Vec<_>)| compiler.packed(*ty, &numbers[span.clone()]);
                let operands = Vec::from_iter(operands.iter().map(packed));
                step(compiler, &operands)
            };
            let vectors: Vec<_> = spans(len, lanes).map(vector).collect::<Option<_>>()?;
            compiler.taken("while.packs");
            Some(compiler.unpacked(result, &vectors, len))
        })
    }

    /// The elements at some `positions` from `address`.
    pub fn load_all(
        &mut self,
        element: ElementType,
        address: Register,
        positions: &[usize],
    ) -> Vec<Number> {
        let (len, lanes) = (positions.len(), self.pack_length(element, positions.len()));
        if lanes == 1 || !spans(len, lanes).all(|span| is_run(&positions[span])) {
            // One load for each position, so that a broadcast is seen to repeat it.
            let mut loaded = FxHashMap::default();
            let load =
                |&at: &usize| *loaded.entry(at).or_insert_with(|| self.load(element, address, at));
            return positions.iter().map(load).collect();
        }
        self.with_lanes(lanes, |compiler| {
            let (ty, flags) = (compiler.type_of(element), MemFlagsData::new().with_notrap());
            let offsets = spans(len, lanes).map(|span| positions[span.start] * element.size());
            let load =
                |offset: usize| compiler.b.ins().load(ty, flags, address, offset as i32).into();
            let vectors = Vec::from_iter(offsets.map(load));
            compiler.unpacked(element, &vectors, len)
        })
    }

    /// Puts `numbers` at some `positions` from `address`.
    pub fn store_all(&mut self, numbers: &[Number], address: Register, positions: &[usize]) {
        let bytes = self.b.func.dfg.value_type(numbers[0].bits).bytes() as usize;
        let (lanes, mut stored) = (self.lanes_of(bytes), 0);
        while stored < numbers.len() {
            let start = stored.min(numbers.len().saturating_sub(lanes));
            let span = start..numbers.len().min(start + lanes);
            let vector = self.packs.get(&pack_of(&numbers[span.clone()]));
            if let Some(vector) = vector.filter(|_| is_run(&positions[span.clone()])) {
                let (flags, offset) = (MemFlagsData::new().with_notrap(), positions[start] * bytes);
                self.b.ins().store(flags, vector.bits, address, offset as i32);
            } else {
                (stored..span.end).for_each(|at| self.store(numbers[at], address, positions[at]));
            }
            stored = span.end;
        }
    }

    /// `numbers` as the arguments of a block that takes them in vectors of so many `lanes`.
    pub fn packed_arguments(
        &mut self,
        element: ElementType,
        numbers: &[Number],
        lanes: usize,
    ) -> Vec<BlockArg> {
        self.with_lanes(lanes, |compiler| {
            let vector = |span| compiler.packed(element, &numbers[span]).bits.into();
            spans(numbers.len(), lanes).map(vector).collect()
        })
    }

    /// Gives the empty `block` parameters for some tensors, each in vectors of so many lanes.
    pub fn packed_parameters(&mut self, block: Block, parts: &[(&Var, usize)]) -> Vec<Held> {
        // All parameters must come before the first instruction.
        let vectors = Vec::from_iter(parts.iter().map(|&(var, lanes)| {
            let ty = self.with_lanes(lanes, |compiler| compiler.type_of(var.tensor().element));
            Vec::from_iter(
                spans(count(var), lanes).map(|_| self.b.append_block_param(block, ty).into()),
            )
        }));
        let held = |(&(var, lanes), vectors): (&(&Var, usize), Vec<_>)| {
            self.with_lanes(lanes, |compiler| {
                compiler.unpacked(var.tensor().element, &vectors, count(var))
            })
            .into()
        };
        parts.iter().zip(vectors).map(held).collect()
    }

    fn with_lanes<R>(&mut self, lanes: usize, emit: impl FnOnce(&mut Self) -> R) -> R {
        let outer = (std::mem::replace(&mut self.lanes, lanes), self.own_zero.take());
        let result = emit(self);
        (self.lanes, self.own_zero) = outer;
        result
    }

    /// The scalar that a vector repeats, if it was made so.
    pub fn repeated_scalar(&self, vector: Register) -> Option<Register> {
        let dfg = &self.b.func.dfg;
        let inst = dfg.value_def(vector).inst()?;
        (dfg.insts[inst].opcode() == Opcode::Splat).then(|| dfg.inst_args(inst)[0])
    }

    fn is_constant(&self, x: Register) -> bool {
        let dfg = &self.b.func.dfg;
        dfg.value_def(x).inst().is_some_and(|inst| dfg.inst_args(inst).is_empty())
    }

    /// The vector of `numbers`, which are as many as its lanes.
    fn packed(&mut self, element: ElementType, numbers: &[Number]) -> Number {
        let pack = pack_of(numbers);
        if let Some(&vector) = self.packs.get(&pack) {
            return vector;
        }
        let others = if is_repeated(&pack) { &[] } else { &numbers[1..] };
        let [bits, value] = [|x: &Number| x.bits, |x: &Number| x.value].map(|part| {
            let first = self.splat(element, part(&numbers[0]));
            others.iter().zip(1..).fold(first, |vector, (number, lane): (_, u8)| {
                let scalar = self.as_lane(element, part(number));
                self.b.ins().insertlane(vector, scalar, lane)
            })
        });
        Number { bits, value }
    }

    /// The `len` elements that `vectors` hold, as packs.
    fn unpacked(&mut self, element: ElementType, vectors: &[Number], len: usize) -> Vec<Number> {
        if self.lanes == 1 {
            return vectors.to_vec();
        }
        let mut numbers = Vec::with_capacity(len);
        for (span, &vector) in spans(len, self.lanes).zip(vectors) {
            for lane in numbers.len() - span.start..self.lanes {
                let bits = self.lane(element, vector.bits, lane);
                let is_plain = vector.value == vector.bits;
                let value = if is_plain { bits } else { self.lane(element, vector.value, lane) };
                numbers.push(Number { bits, value });
            }
            self.packs.insert(pack_of(&numbers[span]), vector);
        }
        numbers
    }
}

fn is_repeated(pack: &Pack) -> bool {
    pack.iter().all(|&x| x == pack[0])
}

fn is_run(positions: &[usize]) -> bool {
    positions.windows(2).all(|pair| pair[1] == pair[0] + 1)
}
