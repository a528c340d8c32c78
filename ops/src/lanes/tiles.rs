//! Runs a lane program over whole tensors, one cache-sized tile at a time.

use std::cell::Cell;
use std::mem::take;
use std::sync::{Mutex, PoisonError};

use shlo_kernels::{Isa, threads};
use smallvec::{SmallVec, smallvec};

use super::{LaneProgram, Source};
use crate::tensor::Word;

/// What the live tiles of a program may take of the first-level cache.
const CACHE_BYTES: usize = 24 << 10;
/// Tiles are long enough to hide the cost of a step's call, and a multiple of the longest vector.
const SHORTEST_TILE: usize = 256;
const LONGEST_TILE: usize = 2048;
const ALIGNMENT: usize = 64;
const CHUNKS_PER_THREAD: usize = 4;

type Outputs<'a> = SmallVec<[&'a mut [u8]; 4]>;

/// Where a register's tile is.
#[derive(Clone, Copy, PartialEq)]
enum Place {
    /// In the input itself if that is dense, else in the scratch slot of the same number.
    Input(usize),
    /// The outputs, then the scratch slots that follow those of the inputs.
    Writable(usize),
}

/// The registers' places, and the size of tiles.
#[derive(Default)]
pub(super) struct Tiling {
    places: Vec<Place>,
    slots: usize,
    widest: usize,
    tile: usize,
}

impl Tiling {
    /// Gives each register a scratch slot, reusing those whose values are dead. A step that computes
    /// an output writes straight to it.
    pub(super) fn new(program: &LaneProgram) -> Self {
        let LaneProgram { registers, inputs, constants, steps, outputs, .. } = program;
        let mut last_use = vec![0; registers.len()];
        for (index, step) in steps.iter().enumerate() {
            step.operands.iter().for_each(|&register| last_use[register] = index);
        }
        let mut places = vec![Place::Input(0); registers.len()];
        inputs
            .iter()
            .enumerate()
            .for_each(|(index, &register)| places[register] = Place::Input(index));
        for (slot, &(register, _)) in constants.iter().enumerate() {
            places[register] = Place::Writable(outputs.len() + slot);
        }
        let (mut free, mut temporary) = (Vec::new(), vec![false; registers.len()]);
        let mut slots = constants.len();
        for (index, step) in steps.iter().enumerate() {
            let output = outputs.iter().position(|&output| output == step.result);
            temporary[step.result] = output.is_none();
            places[step.result] =
                output.map(Place::Writable).or_else(|| free.pop()).unwrap_or_else(|| {
                    slots += 1;
                    Place::Writable(outputs.len() + slots - 1)
                });
            for &register in &step.operands {
                if last_use[register] == index && take(&mut temporary[register]) {
                    free.push(places[register]);
                }
            }
        }
        let widest = registers.iter().map(|element| element.size()).max().unwrap_or(1);
        let fitting = CACHE_BYTES / (widest * (slots + inputs.len() + outputs.len()).max(1));
        Self {
            places,
            slots,
            widest,
            tile: 1 << fitting.clamp(SHORTEST_TILE, LONGEST_TILE).ilog2(),
        }
    }
}

impl LaneProgram {
    /// Computes `len` elements of each output, on several threads if that pays.
    pub fn run(&self, isa: Isa, len: usize, inputs: &[Source], outputs: &mut [&mut [u8]]) {
        if len == 1 {
            return self.run_one(inputs, outputs);
        }
        let bytes: usize =
            self.inputs.iter().chain(&self.outputs).map(|&register| self.size(register)).sum();
        let threads = threads::worth((len as f64 * (self.nanos + bytes as f64 / 32.0)) as usize);
        if threads == 1 {
            return self.run_range(isa, 0, len, inputs, outputs);
        }
        let chunk = len.div_ceil(threads * CHUNKS_PER_THREAD).next_multiple_of(self.tiling.tile);
        let rest =
            Mutex::new((0, outputs.iter_mut().map(|output| &mut **output).collect::<Outputs>()));
        threads::for_each_task(threads, len.div_ceil(chunk), &|_| {
            let mut rest = rest.lock().unwrap_or_else(PoisonError::into_inner);
            let (start, count) = (rest.0, chunk.min(len - rest.0));
            rest.0 += count;
            let mut outputs = self.split_off(&mut rest.1, count);
            drop(rest);
            self.run_range(isa, start, count, inputs, &mut outputs);
        });
    }

    /// For a single element, setting up tiles would cost more than the steps.
    fn run_one(&self, inputs: &[Source], outputs: &mut [&mut [u8]]) {
        let first = |(input, &register): (&Source, &usize)| match *input {
            Source::Splat(word) => word,
            _ => Word::from_bytes(input.tile(
                self.size(register),
                &(0..1),
                Word::default().bytes_mut(),
                &mut None,
            )),
        };
        let arguments: SmallVec<[Word; 8]> = inputs.iter().zip(&self.inputs).map(first).collect();
        let mut results: SmallVec<[Word; 4]> = smallvec![Word::default(); outputs.len()];
        self.call(&arguments, &mut results);
        for ((output, result), &register) in outputs.iter_mut().zip(&results).zip(&self.outputs) {
            result.fill(self.size(register), &mut output[..self.size(register)]);
        }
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
        if len == 0 {
            return;
        }
        let tile = self.tile_for(inputs).min(len);
        let slot_bytes = (tile * self.tiling.widest).next_multiple_of(ALIGNMENT);
        let needed = (inputs.len() + self.tiling.slots) * slot_bytes;
        let mut scratch = SCRATCH.take();
        scratch.resize(scratch.len().max(needed + ALIGNMENT), 0);
        let padding = scratch.as_ptr().addr().wrapping_neg() % ALIGNMENT;
        let (loaded, slots) = scratch[padding..][..needed].split_at_mut(inputs.len() * slot_bytes);

        let mut writable: SmallVec<[&mut [u8]; 32]> =
            outputs.iter().map(|_| Default::default()).collect();
        writable.extend(slots.chunks_exact_mut(slot_bytes));
        for &(register, word) in &self.constants {
            if let Place::Writable(slot) = self.tiling.places[register] {
                word.fill(self.size(register), writable[slot]);
            }
        }
        let mut outputs: Outputs = outputs.iter_mut().map(|output| &mut **output).collect();
        // Which part of its period each input's slot holds.
        let mut phases: SmallVec<[Option<usize>; 16]> = smallvec![None; inputs.len()];
        for first in (start..start + len).step_by(tile) {
            let range = first..(start + len).min(first + tile);
            let slots = loaded.chunks_exact_mut(slot_bytes).zip(&mut phases);
            let tiles: SmallVec<[&[u8]; 16]> = (inputs.iter().zip(&self.inputs).zip(slots))
                .map(|((input, &register), (slot, phase))| {
                    input.tile(self.size(register), &range, slot, phase)
                })
                .collect();
            writable
                .iter_mut()
                .zip(self.split_off(&mut outputs, range.len()))
                .for_each(|(place, part)| *place = part);
            self.run_tile(isa, range.len(), &tiles, &mut writable);
        }
        drop(writable);
        SCRATCH.set(scratch);
    }

    fn run_tile(&self, isa: Isa, len: usize, inputs: &[&[u8]], writable: &mut [&mut [u8]]) {
        for step in &self.steps {
            let Place::Writable(slot) = self.tiling.places[step.result] else {
                unreachable!("steps write no input")
            };
            let result = take(&mut writable[slot]);
            let operands = step.operands.map(|register| self.read(register, len, inputs, writable));
            step.kernel.tile(isa, operands, &mut result[..len * self.size(step.result)]);
            writable[slot] = result;
        }
        for (slot, &register) in self.outputs.iter().enumerate() {
            if self.tiling.places[register] != Place::Writable(slot) {
                let output = take(&mut writable[slot]);
                output.copy_from_slice(self.read(register, len, inputs, writable));
            }
        }
    }

    #[inline(always)]
    fn read<'a>(
        &self,
        register: usize,
        len: usize,
        inputs: &[&'a [u8]],
        writable: &'a [&mut [u8]],
    ) -> &'a [u8] {
        let bytes: &[u8] = match self.tiling.places[register] {
            Place::Input(index) => inputs[index],
            Place::Writable(slot) => writable[slot],
        };
        &bytes[..len * self.size(register)]
    }

    /// A whole number of periods of a repeating input, if one fits, so that it is loaded only once.
    fn tile_for(&self, inputs: &[Source]) -> usize {
        let tile = self.tiling.tile;
        let period = |input: &Source| match input {
            Source::Strided(_, walk) if walk.period <= tile => Some(walk.period),
            _ => None,
        };
        inputs.iter().filter_map(period).max().map_or(tile, |period| tile / period * period)
    }

    /// Takes the next `len` elements of each output.
    fn split_off<'a>(&self, outputs: &mut Outputs<'a>, len: usize) -> Outputs<'a> {
        let split = |(output, &register): (&mut &'a mut [u8], &usize)| {
            output
                .split_off_mut(..len * self.size(register))
                .expect("each output has room for all elements")
        };
        outputs.iter_mut().zip(&self.outputs).map(split).collect()
    }

    #[inline(always)]
    fn size(&self, register: usize) -> usize {
        self.registers[register].size()
    }
}

impl<'a> Source<'a> {
    /// The elements in `range`: where they lie if they are a run, else in `slot`.
    #[inline]
    fn tile(
        &self,
        size: usize,
        range: &std::ops::Range<usize>,
        slot: &'a mut [u8],
        phase: &mut Option<usize>,
    ) -> &'a [u8] {
        let slot = &mut slot[..range.len() * size];
        match *self {
            Self::Dense(bytes) => return &bytes[range.start * size..range.end * size],
            Self::Splat(word) if phase.replace(0).is_none() => word.fill(size, slot),
            Self::Splat(_) => {}
            Self::Strided(bytes, walk) => {
                if let Some(first) = walk.run(range.start, range.len()) {
                    return &bytes[first * size..][..slot.len()];
                }
                let wanted = range.start % walk.period;
                if phase.replace(wanted) != Some(wanted) {
                    walk.load(size, bytes, wanted, slot);
                }
            }
        }
        slot
    }
}
