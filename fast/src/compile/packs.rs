//! Vector instructions for the tensors that are held in registers.
//!
//! Such a tensor is always a list of scalars, so that any op can take it. Those that were read from the lanes
//! of one vector are a *pack*. An op on packs takes the vectors, and Cranelift drops the unused scalars.

use std::ops::Range;

use cranelift_codegen::ir::{Block, InstBuilder, MemFlagsData, Opcode, Value as Register};
use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::compiler::Compiler;
use super::values::{Held, Number, Place, count};
use crate::prelude::*;

/// The `bits` of the scalars of a pack.
pub(super) type Pack = SmallVec<[Register; 4]>;

fn pack_of(numbers: &[Number]) -> Pack {
    numbers.iter().map(|number| number.bits).collect()
}

/// How a tensor is cut into vectors of so many `lanes`.
#[derive(Clone, Copy)]
pub(super) struct Packing {
    pub lanes: usize,
    len: usize,
    /// No vector spans two rows that could each fill one, so a column's broadcast is a splat, and a row is a pack.
    row: usize,
}

impl Packing {
    fn new(lanes: usize, len: usize, row: usize) -> Self {
        Self { lanes, len, row: if row > lanes { row } else { len } }
    }

    /// An element in each register.
    pub fn scalar(var: &Var) -> Self {
        Self::new(1, count(var), 1)
    }

    /// The elements of each vector. The last of a row may overlap the one before it.
    fn spans(self) -> impl Iterator<Item = Range<usize>> {
        let Self { lanes, len, row } = self;
        let in_row = (0..row).step_by(lanes).map(move |start| start.min(row - lanes));
        let starts =
            (0..len).step_by(row).flat_map(move |first| in_row.clone().map(move |at| first + at));
        starts.map(move |at| at..at + lanes)
    }
}

/// The size of the last dimension.
pub(super) fn row_of(var: &Var) -> usize {
    var.tensor().sizes().last().copied().unwrap_or(1)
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

    pub fn packing(&self, var: &Var) -> Packing {
        Packing::new(self.pack_length(var.tensor().element, count(var)), count(var), row_of(var))
    }

    /// The elements of a `result` with rows so long, each from those in its place in the `operands`.
    pub fn each_place(
        &mut self,
        operands: &[(ElementType, Vec<Number>)],
        result: (ElementType, usize),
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
        (result, row): (ElementType, usize),
        step: Step<'_, 'a>,
    ) -> Option<Vec<Number>> {
        let len = operands.first()?.1.len();
        let elements = operands.iter().map(|operand| operand.0).chain([result]);
        let mut lengths =
            elements.filter(|&ty| ty != ElementType::Bool).map(|ty| self.pack_length(ty, len));
        // Booleans alone are most likely the masks of f32.
        let lanes = lengths.next().unwrap_or_else(|| self.pack_length(ElementType::F32, len));
        (lanes > 1 && lengths.all(|other| other == lanes)).then_some(())?;

        let (packing, mut at_hand, mut scattered) = (Packing::new(lanes, len, row), 0, 0);
        for (_, numbers) in operands {
            for pack in packing.spans().map(|span| pack_of(&numbers[span])) {
                if self.packs.contains_key(&pack) {
                    at_hand += 1;
                } else if !is_repeated(&pack) && !pack.iter().all(|&x| self.is_constant(x)) {
                    scattered += 1;
                }
            }
        }
        (at_hand >= scattered.max(1)).then_some(())?;
        self.with_lanes(lanes, |compiler| {
            let vector = |span: Range<usize>| {
                let packed =
                    |(ty, numbers): &(_, Vec<_>)| compiler.packed(*ty, &numbers[span.clone()]);
                let operands = Vec::from_iter(operands.iter().map(packed));
                step(compiler, &operands)
            };
            let vectors: Vec<_> = packing.spans().map(vector).collect::<Option<_>>()?;
            compiler.taken("while.packs");
            Some(compiler.unpacked(result, &vectors, packing))
        })
    }

    /// The elements at some `positions` from `address`, for a tensor with rows so long.
    pub fn load_all(
        &mut self,
        element: ElementType,
        address: Register,
        positions: &[usize],
        row: usize,
    ) -> Vec<Number> {
        let lanes = self.pack_length(element, positions.len());
        let packing = Packing::new(lanes, positions.len(), row);
        if lanes == 1 || !packing.spans().all(|span| is_run(&positions[span])) {
            // One load for each position, so that a broadcast is seen to repeat it.
            let mut loaded = FxHashMap::default();
            let load =
                |&at: &usize| *loaded.entry(at).or_insert_with(|| self.load(element, address, at));
            return positions.iter().map(load).collect();
        }
        self.with_lanes(lanes, |compiler| {
            let (ty, flags) = (compiler.type_of(element), MemFlagsData::new().with_notrap());
            let offsets = packing.spans().map(|span| positions[span.start] * element.size());
            let load =
                |offset: usize| compiler.b.ins().load(ty, flags, address, offset as i32).into();
            let vectors = Vec::from_iter(offsets.map(load));
            compiler.unpacked(element, &vectors, packing)
        })
    }

    /// Puts `numbers` at some `positions` from an address in a buffer.
    pub fn store_all(
        &mut self,
        numbers: &[Number],
        (place, address): (Place, Register),
        positions: &[usize],
    ) {
        let takes_any_nan = self.buffers[place].takes_any_nan;
        let bytes = self.b.func.dfg.value_type(numbers[0].bits).bytes() as usize;
        let (lanes, mut stored) = (self.lanes_of(bytes), 0);
        while stored < numbers.len() {
            let vector = |start: usize| {
                let pack = pack_of(numbers.get(start..start + lanes)?);
                let vector = self.packs.get(&pack).filter(|_| is_run(&positions[start..][..lanes]));
                vector.map(|vector| (start, vector.stored(takes_any_nan)))
            };
            let Some((start, vector)) = (0..=stored).rev().take(lanes).find_map(vector) else {
                self.store(
                    numbers[stored].stored(takes_any_nan).into(),
                    address,
                    positions[stored],
                );
                stored += 1;
                continue;
            };
            let (flags, offset) = (MemFlagsData::new().with_notrap(), positions[start] * bytes);
            self.b.ins().store(flags, vector, address, offset as i32);
            stored = start + lanes;
        }
    }

    /// `numbers` as the arguments of a block that takes them in vectors.
    pub fn packed_arguments(
        &mut self,
        element: ElementType,
        numbers: &[Number],
        packing: Packing,
    ) -> Vec<Number> {
        self.with_lanes(packing.lanes, |compiler| {
            packing.spans().map(|span| compiler.packed(element, &numbers[span])).collect()
        })
    }

    /// Gives the empty `block` parameters for some tensors. `finish` makes a number of a parameter of one.
    pub fn packed_parameters(
        &mut self,
        block: Block,
        parts: &[(&Var, Packing)],
        finish: &dyn Fn(&mut Self, usize, Register) -> Number,
    ) -> Vec<Held> {
        // All parameters must come before the first instruction.
        let parameters = Vec::from_iter(parts.iter().map(|&(var, packing)| {
            let element = var.tensor().element;
            let ty = self.with_lanes(packing.lanes, |compiler| compiler.type_of(element));
            Vec::from_iter(packing.spans().map(|_| self.b.append_block_param(block, ty)))
        }));
        let held = |(part, (&(var, packing), parameters)): (usize, (&(&Var, Packing), Vec<_>))| {
            self.with_lanes(packing.lanes, |compiler| {
                let vectors = Vec::from_iter(parameters.iter().map(|&x| finish(compiler, part, x)));
                compiler.unpacked(var.tensor().element, &vectors, packing).into()
            })
        };
        parts.iter().zip(parameters).enumerate().map(held).collect()
    }

    /// The packs that are runs of `numbers`, each with its vector.
    fn packs_among(&self, numbers: &[Number]) -> Vec<(Range<usize>, Register)> {
        let at = |span: Range<usize>| {
            Some((span.clone(), self.packs.get(&pack_of(numbers.get(span)?))?.bits))
        };
        (0..numbers.len())
            .filter_map(|start| at(start..start + 4).or_else(|| at(start..start + 2)))
            .collect()
    }

    /// Whether each of `numbers` is in a pack of them.
    pub fn is_packed(&self, numbers: &[Number]) -> bool {
        self.packs_over(numbers).is_some()
    }

    /// The vectors of such packs.
    fn packs_over(&self, numbers: &[Number]) -> Option<Vec<Register>> {
        let packs = self.packs_among(numbers);
        let covers = (0..numbers.len()).all(|at| packs.iter().any(|(span, _)| span.contains(&at)));
        covers.then(|| packs.into_iter().map(|(_, vector)| vector).collect())
    }

    /// Whether any of some booleans is true.
    pub fn any(&mut self, booleans: &[Number]) -> Register {
        let masks = self.packs_over(booleans);
        let is_packed = masks.is_some();
        let each = masks.unwrap_or_else(|| booleans.iter().map(|boolean| boolean.bits).collect());
        let union = each.into_iter().reduce(|a, b| self.b.ins().bor(a, b)).expect("there is one");
        if is_packed { self.b.ins().vany_true(union) } else { union }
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

    /// The elements that `vectors` hold, as packs.
    fn unpacked(
        &mut self,
        element: ElementType,
        vectors: &[Number],
        packing: Packing,
    ) -> Vec<Number> {
        if self.lanes == 1 {
            return vectors.to_vec();
        }
        let mut numbers = Vec::with_capacity(packing.len);
        for (span, &vector) in packing.spans().zip(vectors) {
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
