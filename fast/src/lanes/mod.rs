//! Lane programs: straight lines of elementwise steps.
//!
//! One serves an elementwise op, a fused chain of them, or the body of a reduction. It runs either
//! on one element at a time or over cache-sized tiles.

mod builder;
mod convert;
mod integers;
mod kernel;
mod passes;
mod source;
mod tiles;
mod tiling;

use std::cell::RefCell;

pub use self::builder::{Lane, LaneBuilder};
pub(crate) use self::integers::{small_to_f64, truncate_small, with_integer};
use self::kernel::Kernel;
pub use self::kernel::TileRoutine;
pub use self::source::{Source, Walk};
pub(crate) use self::tiles::Outputs;
use self::tiling::Tiling;
use shlo_kernels::chain::Operator;
use shlo_ops::ir::{Module, Region};
use shlo_ops::tensor::Word;
use shlo_ops::types::ElementType;

/// The most operands that a step has.
const MAX_OPERANDS: usize = 3;

/// Computes one register from others.
struct Step {
    kernel: Box<dyn Kernel>,
    /// Those past the kernel's own repeat the first.
    operands: [usize; MAX_OPERANDS],
    result: usize,
}

/// A function from one element of each input to one element of each output.
pub struct LaneProgram {
    /// The type of each register.
    registers: Vec<ElementType>,
    inputs: Vec<usize>,
    constants: Vec<(usize, Word)>,
    steps: Vec<Step>,
    outputs: Vec<usize>,
    tiling: Tiling,
    /// Roughly what one element costs when run over tiles.
    nanos: f64,
}

impl LaneProgram {
    /// The program of a region on scalars, if it has only elementwise ops and captures nothing.
    pub fn from_region(region: &Region, module: &Module) -> Option<Self> {
        let mut lanes = LaneBuilder::default();
        let scalar = |var: &shlo_ops::ir::Var| {
            var.ty().as_tensor().filter(|ty| ty.rank() == 0).map(|ty| ty.element)
        };
        let inputs = region
            .arguments
            .iter()
            .map(|var| Some(lanes.input(scalar(var)?)))
            .collect::<Option<Vec<_>>>()?;
        let outputs = lanes.region(region, module, &inputs)?;
        Some(lanes.finish(&outputs))
    }

    /// What the program is as a link of a chain, if it is one operator on its two inputs in order.
    pub(crate) fn operator(&self) -> Option<Operator> {
        let [step] = &self.steps[..] else { return None };
        (step.operands[..2] == self.inputs[..] && self.outputs == [step.result]).then_some(())?;
        step.kernel.operator()
    }

    pub(crate) fn output_count(&self) -> usize {
        self.outputs.len()
    }

    /// Runs the program on one element of each input.
    #[inline]
    pub fn call(&self, inputs: &[Word], outputs: &mut [Word]) {
        self.with_registers(|registers| {
            self.inputs
                .iter()
                .zip(inputs)
                .for_each(|(&register, &word)| registers[register] = word);
            self.run_steps(registers);
            outputs
                .iter_mut()
                .zip(&self.outputs)
                .for_each(|(word, &register)| *word = registers[register]);
        });
    }

    /// Lends this thread's registers, with the constants in place.
    #[inline]
    fn with_registers(&self, body: impl FnOnce(&mut [Word])) {
        thread_local!(static REGISTERS: RefCell<Vec<Word>> = const { RefCell::new(Vec::new()) });
        REGISTERS.with_borrow_mut(|registers| {
            self.reset(registers);
            body(registers);
        });
    }

    #[inline]
    fn reset(&self, registers: &mut Vec<Word>) {
        if registers.len() < self.registers.len() {
            registers.resize(self.registers.len(), Word::default());
        }
        self.constants.iter().for_each(|&(register, word)| registers[register] = word);
    }

    #[inline]
    fn run_steps(&self, registers: &mut [Word]) {
        self.steps
            .iter()
            .for_each(|step| step.kernel.scalar(registers, &step.operands, step.result));
    }
}
