//! Runs a lane program over whole tensors, one cache-sized tile at a time.

use std::cell::Cell;
use std::mem::take;
use std::ops::Range;

use bytemuck::{cast_slice, cast_slice_mut};
use shlo_kernels::cache::{CACHE_LINE, prefetch_run};
use shlo_kernels::chain::{Chained, Link, Operator};
use shlo_kernels::{Isa, taken, threads, tuning};
use smallvec::{SmallVec, smallvec};

use super::passes::{MOST_LINKS, Pass, Work};
use super::source::{OVERSHOOT, divide, fill};
use super::tiling::{Place, Port};
use super::{LaneProgram, Source};

/// The elements that one turn of a step's unrolled loop takes.
const UNROLLED: usize = 64;

pub(crate) type Outputs<'a> = SmallVec<[&'a mut [u8]; 4]>;

/// Where the next tile of a dense input or an output starts, and each step's share of its bytes.
type Upcoming = SmallVec<[(*const u8, usize); 8]>;

impl LaneProgram {
    /// Roughly the time that `len` elements take on one thread.
    pub(crate) fn nanos(&self, len: usize) -> usize {
        (len as f64 * self.nanos) as usize
    }

    /// Computes `len` elements of each output, on several threads if there are enough.
    pub fn run(&self, isa: Isa, len: usize, inputs: &[Source], outputs: &mut [&mut [u8]]) {
        if len == 1 {
            if !self.run_alone(isa, 0..1, inputs, outputs) {
                self.run_one(inputs, outputs);
            }
            return;
        }
        let threads = threads::worth(self.nanos(len));
        if threads == 1 {
            return self.run_range(isa, 0, len, inputs, outputs);
        }
        let chunk =
            len.div_ceil(threads::tasks_for(threads)).next_multiple_of(self.tile_for(inputs));
        let mut rest: Outputs = outputs.iter_mut().map(|output| &mut **output).collect();
        let chunks = (0..len).step_by(chunk).map(|start| {
            let count = chunk.min(len - start);
            (start, count, self.split_off(&mut rest, count))
        });
        threads::for_each_part(threads, chunks, &|(start, count, mut outputs)| {
            self.run_range(isa, start, count, inputs, &mut outputs);
        });
    }

    /// For a single element, setting up tiles would cost more than the steps.
    fn run_one(&self, inputs: &[Source], outputs: &mut [&mut [u8]]) {
        self.with_registers(|registers| {
            for (input, &register) in inputs.iter().zip(&self.inputs) {
                registers[register] = input.first(self.size(register));
            }
            self.run_steps(registers);
            for (output, &register) in outputs.iter_mut().zip(&self.outputs) {
                registers[register].store(&mut output[..self.size(register)]);
            }
        });
    }

    /// Computes, on this thread, the `len` elements from `start` of the inputs into `outputs`.
    pub fn run_range(
        &self,
        isa: Isa,
        start: usize,
        len: usize,
        inputs: &[Source],
        outputs: &mut [&mut [u8]],
    ) {
        thread_local!(static SCRATCH: Cell<Vec<u8>> = const { Cell::new(Vec::new()) });
        if len == 0 || self.run_alone(isa, start..start + len, inputs, outputs) {
            return;
        }
        let tile = if len <= self.tiling.tile { len } else { self.tile_for(inputs) };
        let slot_bytes = ((tile + OVERSHOOT) * self.tiling.widest).next_multiple_of(CACHE_LINE);
        let needed = (inputs.len() + self.tiling.slots) * slot_bytes;
        let mut scratch = SCRATCH.take();
        scratch.resize(scratch.len().max(needed + CACHE_LINE), 0);
        let padding = scratch.as_ptr().addr().wrapping_neg() % CACHE_LINE;
        let (loaded, mut slots) =
            scratch[padding..][..needed].split_at_mut(inputs.len() * slot_bytes);

        let mut upcoming =
            if len > tile { self.upcoming(start, tile, inputs, outputs) } else { smallvec![] };
        let mut writable = SmallVec::<[&mut [u8]; 32]>::new();
        outputs.iter_mut().for_each(|output| writable.push(output));
        while let Some(slot) = slots.split_off_mut(..slot_bytes) {
            writable.push(slot);
        }
        for &(register, word) in &self.constants {
            let port = self.tiling.ports[register];
            if let Place::Writable(slot) = port.place {
                fill(isa, word, port.size, port.len(tile), writable[slot]);
            }
        }
        // Which part of its period each input's slot holds.
        let mut held: SmallVec<[Range<usize>; 16]> = smallvec![0..0; inputs.len()];
        let row = self.row_of_scalars(inputs);
        let mut range = start..start;
        while range.end < start + len {
            let done = range.len();
            let row_end = row.map_or(usize::MAX, |row| (range.end / row + 1) * row);
            range = range.end..(start + len).min(range.end + tile).min(row_end);
            let (mut tiles, mut slots) = (SmallVec::<[&[u8]; 16]>::new(), &mut *loaded);
            for ((input, &register), held) in inputs.iter().zip(&self.inputs).zip(&mut held) {
                let slot = slots.split_off_mut(..slot_bytes).expect("each input has a slot");
                tiles.push(input.tile(isa, self.tiling.ports[register], &range, slot, held));
            }
            for (rest, &register) in writable.iter_mut().zip(&self.outputs) {
                *rest = &mut take(rest)[done * self.size(register)..];
            }
            self.run_tile(isa, &range, &tiles, &mut writable, &mut upcoming);
        }
        drop(writable);
        SCRATCH.set(scratch);
    }

    /// Runs a program of one pass on dense inputs and scalars, which needs no tiles. False for any other.
    #[inline]
    fn run_alone(
        &self,
        isa: Isa,
        range: Range<usize>,
        inputs: &[Source],
        outputs: &mut [&mut [u8]],
    ) -> bool {
        let ([pass], [output]) = (&self.tiling.passes[..], outputs) else { return false };
        let mut operands = [&[][..]; MOST_LINKS + 1];
        for (operand, &Port { place, size, takes_scalar, .. }) in
            operands.iter_mut().zip(&pass.operands)
        {
            *operand = match place {
                Place::Input(index) => match &inputs[index] {
                    Source::Dense(bytes) => &bytes[range.start * size..range.end * size],
                    Source::Splat(word) if takes_scalar => &word.bytes()[..size],
                    _ => return false,
                },
                Place::Writable(slot) if takes_scalar => {
                    &self.constants[slot - 1].1.bytes()[..size]
                }
                Place::Writable(_) => return false,
            };
        }
        let output = &mut output[..range.len() * pass.result.size];
        self.run_pass(isa, pass, range.start, |at| operands[at], output);
        true
    }

    #[inline(always)]
    fn run_pass<'a>(
        &self,
        isa: Isa,
        pass: &Pass<Port>,
        start: usize,
        operand: impl Fn(usize) -> &'a [u8],
        result: &mut [u8],
    ) {
        match &pass.work {
            Work::Step(index) => {
                let operands = [operand(0), operand(1), operand(2)];
                self.steps[*index].kernel.tile_at(isa, start, &operands, result);
            }
            Work::Chain(operators) if pass.result.size == 4 => {
                chain::<f32>(isa, operators, operand, result)
            }
            Work::Chain(operators) => chain::<f64>(isa, operators, operand, result),
        }
    }

    /// A tile is read by its first steps and written by its last, so memory would idle in between.
    /// Instead each step asks for a share of the next tile.
    fn upcoming(
        &self,
        start: usize,
        tile: usize,
        inputs: &[Source],
        outputs: &[&mut [u8]],
    ) -> Upcoming {
        let is_large = |bytes: &[u8]| bytes.len() >= tuning().prefetched_bytes;
        let dense = inputs.iter().zip(&self.inputs).filter_map(|(input, &register)| match input {
            Source::Dense(bytes) if is_large(bytes) => {
                Some((bytes.as_ptr(), start + tile, register))
            }
            _ => None,
        });
        // An output is only this thread's part of one.
        let is_cached =
            dense.clone().next().is_none() && !outputs.iter().any(|bytes| is_large(bytes));
        let outputs =
            outputs.iter().zip(&self.outputs).map(|(bytes, &at)| (bytes.as_ptr(), tile, at));
        let passes = self.tiling.passes.len();
        let share = |(bytes, next, register): (*const u8, usize, usize)| {
            let size = self.size(register);
            (bytes.wrapping_add(next * size), tile * size / passes)
        };
        if passes < 2 || is_cached {
            smallvec![]
        } else {
            dense.chain(outputs).map(share).collect()
        }
    }

    fn run_tile(
        &self,
        isa: Isa,
        range: &Range<usize>,
        inputs: &[&[u8]],
        writable: &mut [&mut [u8]],
        upcoming: &mut [(*const u8, usize)],
    ) {
        let len = range.len();
        for pass @ Pass { operands, result, .. } in &self.tiling.passes {
            for (next, bytes) in &mut *upcoming {
                prefetch_run(*next, *bytes);
                *next = next.wrapping_add(*bytes);
            }
            let Place::Writable(slot) = result.place else { unreachable!("steps write no input") };
            let tile = take(&mut writable[slot]);
            let read = |at: usize| read(operands[at], len, inputs, writable);
            self.run_pass(isa, pass, range.start, read, &mut tile[..len * result.size]);
            writable[slot] = tile;
        }
        for (slot, &register) in self.outputs.iter().enumerate() {
            let port = self.tiling.ports[register];
            if port.place != Place::Writable(slot) {
                let output = take(&mut writable[slot]);
                output[..len * port.size].copy_from_slice(read(port, len, inputs, writable));
                writable[slot] = output;
            }
        }
    }

    /// A whole number of periods of a repeating input, if one fits, so that it is loaded only once.
    fn tile_for(&self, inputs: &[Source]) -> usize {
        let tile = self.tiling.tile;
        let unit = |input: &Source| match input {
            Source::Strided(_, walk, _) if walk.period <= tile => {
                let unit = walk.period * (UNROLLED >> walk.period.trailing_zeros()).max(1);
                // A ragged end of each step costs less than loading the input for each tile.
                Some(if unit <= tile { unit } else { walk.period })
            }
            _ => None,
        };
        inputs.iter().filter_map(unit).max().map_or(tile, |unit| tile / unit * unit)
    }

    /// The length of the rows along which an input repeats one element, if a tile should not span two.
    fn row_of_scalars(&self, inputs: &[Source]) -> Option<usize> {
        let row = |(input, &register): (&Source, &usize)| match input {
            Source::Strided(_, walk, _) if self.tiling.ports[register].takes_scalar => {
                walk.repeats()
            }
            _ => None,
        };
        inputs.iter().zip(&self.inputs).filter_map(row).find(|&row| row >= tuning().scalar_row)
    }

    /// The input that is the one output, if the program does nothing else.
    pub(crate) fn forwarded_input(&self) -> Option<usize> {
        self.inputs.iter().position(|input| self.outputs == [*input])
    }

    /// The input whose square is the one output, if the program does nothing else.
    pub(crate) fn squared_input(&self) -> Option<usize> {
        let [Pass { work: Work::Chain(operators), operands, .. }] = &self.tiling.passes[..] else {
            return None;
        };
        let Place::Input(index) = operands[0].place else { return None };
        (*operators == [Operator::Square] && self.outputs == [self.steps[0].result])
            .then_some(index)
    }

    /// Takes the next `len` elements of each output.
    pub(crate) fn split_off<'a>(&self, outputs: &mut Outputs<'a>, len: usize) -> Outputs<'a> {
        let split = |(output, &register): (&mut &'a mut [u8], &usize)| {
            output
                .split_off_mut(..len * self.size(register))
                .expect("each output has room for all elements")
        };
        outputs.iter_mut().zip(&self.outputs).map(split).collect()
    }

    #[inline(always)]
    fn size(&self, register: usize) -> usize {
        self.tiling.ports[register].size
    }
}

#[inline(always)]
fn chain<'a, T: Chained>(
    isa: Isa,
    operators: &[Operator],
    operand: impl Fn(usize) -> &'a [u8],
    result: &mut [u8],
) {
    let mut links = SmallVec::<[Link<T>; MOST_LINKS]>::new();
    for (at, &operator) in operators.iter().enumerate() {
        links.push((operator, cast_slice(operand(at + 1))));
    }
    T::chain(isa, cast_slice(operand(0)), &links, cast_slice_mut(result));
}

#[inline(always)]
fn read<'a>(port: Port, len: usize, inputs: &[&'a [u8]], writable: &'a [&mut [u8]]) -> &'a [u8] {
    let bytes: &[u8] = match port.place {
        Place::Input(index) => inputs[index],
        Place::Writable(slot) => writable[slot],
    };
    &bytes[..bytes.len().min(port.len(len) * port.size)]
}

impl<'a> Source<'a> {
    /// The elements in `range`: where they lie if they are a run, or one that stands for all, else in
    /// `slot`, which has `held` of the period.
    #[inline]
    fn tile(
        &self,
        isa: Isa,
        port @ Port { size, .. }: Port,
        range: &Range<usize>,
        slot: &'a mut [u8],
        held: &mut Range<usize>,
    ) -> &'a [u8] {
        if let Some(run) = self.run(size, range) {
            return run;
        }
        match *self {
            Self::Dense(_) => unreachable!("it is a run"),
            Self::Splat(word) => {
                let len = if port.takes_scalar { 1 } else { range.len() };
                if held.len() < len {
                    *held = 0..len;
                    fill(isa, word, size, len, slot);
                }
                return &slot[..len * size];
            }
            Self::Strided(bytes, walk, base) => {
                if let Some(only) = walk.only(range).filter(|_| port.takes_scalar) {
                    taken("lanes.row_scalar");
                    return &bytes[(only - base) * size..][..size];
                }
                let (_, wanted) = divide(range.start, walk.period);
                if held.start != wanted || held.len() < range.len() {
                    *held = wanted..wanted + range.len();
                    walk.load(isa, size, (bytes, base), held.clone(), slot);
                }
            }
        }
        slot
    }
}
