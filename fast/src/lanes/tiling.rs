//! Where a lane program keeps the tile of each of its registers.

use shlo_kernels::tuning;
use std::mem::take;

use super::LaneProgram;
use super::passes::{Pass, Work, passes};

/// Where a register's tile is.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Place {
    /// In the input itself if that is dense, else in the scratch slot of the same number.
    Input(usize),
    /// The outputs, then the scratch slots that follow those of the inputs.
    Writable(usize),
}

/// A register, as a pass over tiles sees it.
#[derive(Clone, Copy)]
pub(super) struct Port {
    pub place: Place,
    /// Of an element.
    pub size: usize,
    /// Whether only the first element is read.
    pub is_scalar: bool,
    /// Whether one element may stand for a tile in which all are the same.
    pub takes_scalar: bool,
}

impl Port {
    /// How many elements are read of a tile of `len`.
    #[inline(always)]
    pub fn len(self, len: usize) -> usize {
        if self.is_scalar { 1 } else { len }
    }
}

#[derive(Default)]
pub(super) struct Tiling {
    /// One for each register. It is scalar if all its uses are.
    pub ports: Vec<Port>,
    pub passes: Vec<Pass<Port>>,
    pub slots: usize,
    pub widest: usize,
    pub tile: usize,
}

impl Tiling {
    /// Gives each register a scratch slot, reusing those whose values are dead. A pass that computes
    /// an output writes straight to it. `uniform` are the registers that have one value throughout a run.
    pub fn new(program: &LaneProgram, uniform: &[usize]) -> Self {
        let LaneProgram { registers, inputs, constants, steps, outputs, .. } = program;
        let passes = passes(program, uniform);
        let mut last_use = vec![0; registers.len()];
        for (index, pass) in passes.iter().enumerate() {
            pass.operands.iter().for_each(|&register| last_use[register] = index);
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
        for (index, pass) in passes.iter().enumerate() {
            let output = outputs.iter().position(|&output| output == pass.result);
            temporary[pass.result] = output.is_none();
            places[pass.result] =
                output.map(Place::Writable).or_else(|| free.pop()).unwrap_or_else(|| {
                    slots += 1;
                    Place::Writable(outputs.len() + slots - 1)
                });
            for &register in &pass.operands {
                if last_use[register] == index && take(&mut temporary[register]) {
                    free.push(places[register]);
                }
            }
        }
        let sizes = registers.iter().map(|element| element.size());
        let port = |(place, size)| Port { place, size, is_scalar: false, takes_scalar: true };
        let mut ports: Vec<_> = places.into_iter().zip(sizes).map(port).collect();
        outputs.iter().for_each(|&register| ports[register].takes_scalar = false);
        let mut connect = |Pass { work, operands, result }: Pass<usize>| {
            let port = |(at, &register): (usize, &usize)| {
                let takes_scalar = match work {
                    Work::Step(index) => at == 1 && steps[index].kernel.takes_scalar(),
                    Work::Chain(_) => at > 0,
                };
                ports[register].takes_scalar &= takes_scalar;
                let is_scalar = takes_scalar && uniform.contains(&register);
                Port { is_scalar, takes_scalar, ..ports[register] }
            };
            let operands = operands.iter().enumerate().map(port).collect();
            Pass { work, operands, result: ports[result] }
        };
        let passes = passes.into_iter().map(&mut connect).collect();
        for &register in uniform {
            ports[register].is_scalar = ports[register].takes_scalar;
        }
        let widest = ports.iter().map(|port| port.size).max().unwrap_or(1);
        let mut sizes: Vec<_> = ports.iter().map(|port| port.size).collect();
        sizes.sort_unstable();
        let usual = sizes.get(sizes.len() * 3 / 4).copied().unwrap_or(1);
        Self { ports, passes, slots, widest, tile: tuning().tile_bytes / usual.max(widest / 2) }
    }
}
