//! Assembles a lane program, step by step.

use std::marker::PhantomData;

use bytemuck::Pod;
use rustc_hash::FxHashMap;
use shlo_kernels::Isa;
use shlo_kernels::chain::{Chained, Operator};
use shlo_numerics::perturbation::Perturbation;

use super::kernel::{
    Arithmetic, Generic, Kernel, Map, Patched, Routine, Select, TileRoutine, Vectorized,
};
use super::{LaneProgram, MAX_OPERANDS, Step, Tiling};
use shlo_ops::ir::{Module, Operation, Region, Var};
use shlo_ops::op::Signature;
use shlo_ops::registry;
use shlo_ops::tensor::Word;
use shlo_ops::types::ElementType;

/// What a simple vectorised step costs for each element.
const NANOS_PER_STEP: f64 = 0.08;
const NANOS_PER_GENERIC_STEP: f64 = 10.0;

/// A value in a lane program: one element, stored as a tensor of its type would store it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Lane {
    register: usize,
    pub element: ElementType,
}

impl Lane {
    /// The same bits as another type that is stored alike.
    pub fn reinterpreted(self, element: ElementType) -> Self {
        debug_assert_eq!(self.element.size(), element.size());
        Self { element, ..self }
    }
}

#[derive(Clone, Copy)]
struct Origin {
    name: &'static str,
    operands: [Lane; MAX_OPERANDS],
    result: Lane,
}

/// A lane program in the making. The Rust types of a step's function must have the sizes of its
/// lanes' element types; an `i1` is a `u8` of 0 or 1.
#[derive(Default)]
pub struct LaneBuilder {
    registers: Vec<ElementType>,
    inputs: Vec<usize>,
    /// The inputs that have one value throughout a run.
    uniform: Vec<usize>,
    constants: Vec<(usize, Word)>,
    steps: Vec<Step>,
    /// For each register, the elementwise op that gave it.
    origins: Vec<Option<Origin>>,
    /// The result of each conversion, by its operand and its type.
    pub(super) conversions: FxHashMap<(Lane, ElementType), Lane>,
    /// The f32 that each lane was converted from.
    pub(super) converted_f32: FxHashMap<Lane, Lane>,
    nanos: f64,
}

impl LaneBuilder {
    /// The program's next input.
    pub fn input(&mut self, element: ElementType) -> Lane {
        let lane = self.register(element);
        self.inputs.push(lane.register);
        lane
    }

    /// The program's next input, whose source is always a splat.
    pub fn uniform_input(&mut self, element: ElementType) -> Lane {
        let lane = self.input(element);
        self.uniform.push(lane.register);
        lane
    }

    /// Whether a lane is a constant or a uniform input. A step is faster with such a second operand.
    pub fn is_uniform(&self, lane: Lane) -> bool {
        self.uniform.contains(&lane.register) || self.constant_value(lane).is_some()
    }

    pub fn constant(&mut self, element: ElementType, word: Word) -> Lane {
        let same = |&&(register, known): &&(usize, Word)| {
            self.registers[register] == element && known.bytes() == word.bytes()
        };
        if let Some(&(register, _)) = self.constants.iter().find(same) {
            return Lane { register, element };
        }
        let lane = self.register(element);
        self.constants.push((lane.register, word));
        lane
    }

    /// The value of a lane that is a constant.
    pub fn constant_value(&self, lane: Lane) -> Option<Word> {
        self.constants
            .iter()
            .find(|&&(register, _)| register == lane.register)
            .map(|&(_, word)| word)
    }

    /// Notes that `result` is that of the op `name`, so that a later op can take a short cut.
    pub(crate) fn note_origin(&mut self, name: &'static str, operands: &[Lane], result: Lane) {
        self.origins[result.register] = Some(Origin { name, operands: padded(operands), result });
    }

    /// The operands of the op `name`, if `lane` is its result.
    pub(crate) fn operands_of<const N: usize>(&self, name: &str, lane: Lane) -> Option<[Lane; N]> {
        let origin =
            self.origins[lane.register].filter(|it| (it.name, it.result) == (name, lane))?;
        origin.operands.first_chunk().copied()
    }

    /// The result of the op `name` on `operands`, if the program has it already.
    pub(crate) fn result_of(&self, name: &str, operands: &[Lane]) -> Option<Lane> {
        let mut origins = self.origins.iter().flatten();
        origins.find(|it| (it.name, it.operands) == (name, padded(operands))).map(|it| it.result)
    }

    /// A step on up to three operands of one type. Keep `function` free of calls and branches, and
    /// its loop is vectorised.
    pub fn map<A: Pod, R: Pod, const N: usize>(
        &mut self,
        operands: [Lane; N],
        result: ElementType,
        function: impl Fn([A; N]) -> R + Send + Sync + 'static,
    ) -> Lane {
        debug_assert!(operands.iter().all(|lane| lane.element.size() == size_of::<A>()));
        debug_assert_eq!(result.size(), size_of::<R>());
        self.step(Box::new(Map(function, PhantomData)), &operands, result)
    }

    /// A step that is `function`, which is slow. `usual` is vectorised, and gives a value and whether it is that of `function`.
    pub fn map_patched<T: Pod, const N: usize>(
        &mut self,
        operands: [Lane; N],
        usual: impl Fn([T; N]) -> (T, bool) + Send + Sync + 'static,
        function: impl Fn([T; N]) -> T + Send + Sync + 'static,
    ) -> Lane {
        self.map_patched_to(operands, operands[0].element, usual, function)
    }

    /// [`LaneBuilder::map_patched`] for a result of another type.
    pub fn map_patched_to<T: Pod, R: Pod, const N: usize>(
        &mut self,
        operands: [Lane; N],
        result: ElementType,
        usual: impl Fn([T; N]) -> (R, bool) + Send + Sync + 'static,
        function: impl Fn([T; N]) -> R + Send + Sync + 'static,
    ) -> Lane {
        self.step(Box::new(Patched { usual, function, element: PhantomData }), &operands, result)
    }

    /// A step on floats whose `function` is also that of `operator`.
    pub fn arithmetic<T: Chained, const N: usize>(
        &mut self,
        operator: Operator,
        operands: [Lane; N],
        function: impl Fn([T; N]) -> T + Send + Sync + 'static,
    ) -> Lane {
        let kernel = Arithmetic(function, operator, PhantomData);
        self.step(Box::new(kernel), &operands, operands[0].element)
    }

    /// A step with a vector routine, which must give the bits of `scalar`.
    pub fn map_vectorized<A: Pod, R: Pod>(
        &mut self,
        operand: Lane,
        result: ElementType,
        scalar: fn(A) -> R,
        tile: fn(Isa, &[A], &mut [R]),
    ) -> Lane {
        self.step(Box::new(Vectorized { scalar, tile }), &[operand], result)
    }

    /// [`LaneBuilder::map_vectorized`] for several operands of the result's type.
    pub fn map_by_routine<T: Pod, const N: usize>(
        &mut self,
        operands: [Lane; N],
        scalar: fn([T; N]) -> T,
        tile: TileRoutine<T, N>,
    ) -> Lane {
        self.step(Box::new(Routine { scalar, tile }), &operands, operands[0].element)
    }

    /// A step on up to three operands of any types, for those that are not worth a loop of their own.
    pub fn map_words(
        &mut self,
        operands: &[Lane],
        result: ElementType,
        function: impl Fn(&[Word; MAX_OPERANDS]) -> Word + Send + Sync + 'static,
    ) -> Lane {
        let operand_sizes = padded(operands).map(|lane| lane.element.size());
        self.add_nanos(NANOS_PER_GENERIC_STEP);
        self.step(
            Box::new(Generic {
                function: Box::new(function),
                operand_sizes,
                result_size: result.size(),
            }),
            operands,
            result,
        )
    }

    /// The step of `shlo.perturb`.
    pub fn perturb(&mut self, perturbation: Perturbation, operands: &[Lane]) -> Lane {
        self.add_nanos(3.0 * NANOS_PER_STEP);
        self.step(Box::new(perturbation), operands, ElementType::F64)
    }

    /// `on_true` where the `i1` `pred` is set, else `on_false`.
    pub fn select(&mut self, pred: Lane, on_true: Lane, on_false: Lane) -> Lane {
        let kernel: Box<dyn Kernel> = match on_true.element.size() {
            1 => Box::new(Select::<u8>(PhantomData)),
            2 => Box::new(Select::<u16>(PhantomData)),
            4 => Box::new(Select::<u32>(PhantomData)),
            8 => Box::new(Select::<u64>(PhantomData)),
            _ => Box::new(Select::<[u64; 2]>(PhantomData)),
        };
        self.step(kernel, &[pred, on_true, on_false], on_true.element)
    }

    /// Notes that the last step costs this much more for each element than simple arithmetic.
    pub fn add_nanos(&mut self, nanos: f64) {
        self.nanos += nanos;
    }

    /// Adds the steps of an elementwise op or a splat constant; `None` for any other op.
    pub fn operation(
        &mut self,
        op: &Operation,
        module: &Module,
        operands: &[Lane],
    ) -> Option<Lane> {
        crate::elementwise::lanes(
            &*registry::create(op).ok()?,
            &Signature::of(op, module),
            self,
            operands,
        )
    }

    /// Adds the steps of a region on scalars, and gives what it returns.
    pub fn region(
        &mut self,
        region: &Region,
        module: &Module,
        arguments: &[Lane],
    ) -> Option<Vec<Lane>> {
        let mut lanes: FxHashMap<&Var, Lane> =
            region.arguments.iter().zip(arguments.iter().copied()).collect();
        let look_up = |lanes: &FxHashMap<&Var, Lane>, vars: &[Var]| -> Option<Vec<Lane>> {
            vars.iter().map(|var| lanes.get(var).copied()).collect()
        };
        for op in &region.operations {
            let [result] = &op.results[..] else { return None };
            result.ty().as_tensor().filter(|ty| ty.shape.element_count() == Some(1))?;
            let lane = self.operation(op, module, &look_up(&lanes, &op.operands)?)?;
            lanes.insert(result, lane);
        }
        look_up(&lanes, &region.returns)
    }

    pub fn finish(self, outputs: &[Lane]) -> LaneProgram {
        let Self { registers, inputs, mut uniform, mut constants, steps, nanos, .. } = self;
        let outputs: Vec<_> = outputs.iter().map(|lane| lane.register).collect();
        let mut live = vec![false; registers.len()];
        outputs.iter().for_each(|&register| live[register] = true);
        for step in steps.iter().rev() {
            let needed = live[step.result];
            step.operands.iter().for_each(|&register| live[register] |= needed);
        }
        constants.retain(|&(register, _)| live[register]);
        let steps = steps.into_iter().filter(|step| live[step.result]).collect();
        let bytes: usize = inputs.iter().chain(&outputs).map(|&at| registers[at].size()).sum();
        let mut program = LaneProgram {
            registers,
            inputs,
            constants,
            steps,
            outputs,
            tiling: Tiling::default(),
            nanos: nanos + bytes as f64 / 64.0,
        };
        uniform.extend(program.constants.iter().map(|&(register, _)| register));
        program.tiling = Tiling::new(&program, &uniform);
        program
    }

    fn register(&mut self, element: ElementType) -> Lane {
        self.registers.push(element);
        self.origins.push(None);
        Lane { register: self.registers.len() - 1, element }
    }

    fn step(&mut self, kernel: Box<dyn Kernel>, operands: &[Lane], result: ElementType) -> Lane {
        let operands = padded(operands);
        if let [Some(a), Some(b), Some(c)] = operands.map(|lane| self.constant_value(lane)) {
            let mut registers = [a, b, c];
            kernel.scalar(&mut registers, &[0, 1, 2], 0);
            return self.constant(result, registers[0]);
        }
        let lane = self.register(result);
        self.nanos += NANOS_PER_STEP;
        self.steps.push(Step {
            kernel,
            operands: operands.map(|lane| lane.register),
            result: lane.register,
        });
        lane
    }
}

fn padded(operands: &[Lane]) -> [Lane; MAX_OPERANDS] {
    std::array::from_fn(|index| *operands.get(index).unwrap_or(&operands[0]))
}
