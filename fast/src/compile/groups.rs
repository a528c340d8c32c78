//! Ops and fused groups that are too large to unroll and too small to repay a kernel, as loop nests.
//!
//! Views cost nothing, and elementwise ops wait until something needs their results stored. All that
//! wait then share one nest.

use cranelift_codegen::ir::{AbiParam, Function, types};
use cranelift_frontend::{FunctionBuilder, FunctionBuilderContext};
use rustc_hash::{FxHashMap, FxHashSet};
use shlo_interpreter::passes::view;
use shlo_ops::ir::Operation;
use shlo_ops::op::AnyOp;
use shlo_ops::shape::concatenate::Concatenate;

use super::arithmetic::is_elementwise;
use super::calls::has_routine;
use super::compiler::Compiler;
use super::movement::iota_words;
use super::nest::{Origin, VECTOR_BYTES, View};
use super::values::{Held, Number, Place, Storage, bytes, count};
use crate::plan::{self, is_fusion};
use crate::prelude::*;

/// A longer run is copied faster by a call, whose vectors are wider.
const LONGEST_NESTED_RUN: usize = 128;

/// The state of one group while it is emitted.
struct Group<'r> {
    views: FxHashMap<&'r Var, View>,
    /// Elementwise ops and reshapes, all on as many elements.
    waiting: Vec<&'r Operation>,
    results: &'r [Var],
    lanes: usize,
}

impl Compiler<'_> {
    /// The lanes with which `op` should be nests, if it should.
    pub fn lanes_for_nests(&self, op: &Operation) -> Option<usize> {
        let ops = members(op).0;
        let is_middling =
            |var: &Var| bytes(var).is_some() && count(var) <= tuning().nested_elements;
        let vars = || ops.iter().flat_map(|op| op.operands.iter().chain(&op.results));
        vars().all(is_middling).then_some(())?;
        let numbers = vars().map(|var| var.tensor().element).filter(|&ty| ty != ElementType::Bool);
        let lanes = match Vec::from_iter(FxHashSet::from_iter(numbers.map(ElementType::size)))[..] {
            [size] => self.lanes_of(size),
            _ => 1,
        };
        let mut choices = std::iter::once(lanes).chain((lanes > 1).then_some(1));
        choices.find(|&lanes| self.rehearse(op, lanes).is_some())
    }

    /// How many elements of `size` bytes a step can take.
    pub fn lanes_of(&self, size: usize) -> usize {
        if matches!(size, 4 | 8) && self.target.isa.has_fma() { VECTOR_BYTES / size } else { 1 }
    }

    /// Emits `op` into a function that is thrown away, to see whether that is possible and pays.
    fn rehearse(&self, op: &Operation, lanes: usize) -> Option<()> {
        let (mut function, mut context) = (Function::new(), FunctionBuilderContext::new());
        function.signature.params = vec![AbiParam::new(types::I64); 2];
        let mut trial =
            Compiler::new(FunctionBuilder::new(&mut function, &mut context), self.target);
        (trial.temporary_bytes, trial.is_rehearsal) = (self.temporary_bytes, true);
        for var in &op.operands {
            let place = trial.buffer(Storage::Input, bytes(var)?);
            trial.values.insert(var.clone(), Held::Memory(place));
        }
        trial.nests(op, lanes)?;
        (trial.calls.is_empty() && trial.work_on_long_rows <= tuning().nested_work).then_some(())
    }

    pub fn nests(&mut self, op: &Operation, lanes: usize) -> Option<Vec<Held>> {
        let (ops, arguments, results) = members(op);
        let mut group = Group { views: FxHashMap::default(), waiting: Vec::new(), results, lanes };
        for (argument, operand) in arguments.iter().zip(&op.operands) {
            group.views.insert(argument, self.whole(&self.values[operand].clone(), operand)?);
        }
        for at in 0..ops.len() {
            self.member(&mut group, &ops[at..])?;
        }
        self.store_waiting(&mut group, &[])?;
        results.iter().map(|var| Some(Held::Memory(self.dense(&group.views[var], var)?))).collect()
    }

    /// Adds the first of `rest` to the group.
    fn member<'r>(&mut self, group: &mut Group<'r>, rest: &'r [Operation]) -> Option<()> {
        let (op, instance) = (&rest[0], plan::create(&rest[0]).ok()?);
        let result = op.results.first()?;
        let Some(first) = op.operands.first() else {
            group.views.insert(result, self.known(op, &*instance)?);
            return Some(());
        };
        let picked = view(&*instance, &self.signature(op), &Layout::dense(&first.tensor().sizes()));
        let can_wait = match &picked {
            Some(layout) => {
                !group.views.contains_key(first)
                    && layout.is_contiguous()
                    && count(result) == count(first)
            }
            None => is_elementwise(op) && !has_routine(op),
        };
        let is_alike =
            group.waiting.first().is_some_and(|op| count(&op.results[0]) == count(result));
        let is_ready = op.operands.iter().all(|var| group.views.contains_key(var));
        if can_wait && !is_alike || !can_wait && !is_ready {
            self.store_waiting(group, rest)?;
        }
        if can_wait {
            group.waiting.push(op);
            return Some(());
        }

        let operands: Vec<_> = op.operands.iter().map(|var| group.views[var].clone()).collect();
        let results = if picked.is_some() {
            let layout = view(&*instance, &self.signature(op), &operands[0].layout)?;
            vec![View { layout, ..operands[0] }]
        } else {
            let results: Vec<_> =
                op.results.iter().map(|var| self.new_view(var)).collect::<Option<_>>()?;
            self.compute(op, &*instance, &operands, &results, group.lanes)?;
            results
        };
        group.views.extend(op.results.iter().zip(results));
        Some(())
    }

    /// The result of a constant or an iota.
    fn known(&mut self, op: &Operation, instance: &dyn AnyOp) -> Option<View> {
        let (var, ty) = (&op.results[0], op.results[0].tensor());
        let tensor = match op.constant_value().filter(|elements| elements.ty() == *ty) {
            Some(elements) => match elements.as_splat().filter(|_| ty.element.size() <= 8) {
                Some(word) => return Some(splat(self.word(ty.element, word).into(), var)),
                None => elements.to_tensor().ok()?,
            },
            None => {
                let mut tensor = Tensor::allocate(ty.element, &ty.sizes()).ok()?;
                let words = iota_words(instance.downcast()?, ty).enumerate();
                words.for_each(|(position, word)| tensor.set_word(position, word));
                tensor
            }
        };
        let place = self.buffer(Storage::Constant(tensor), bytes(var)?);
        self.whole(&Held::Memory(place), var)
    }

    /// An op that reads its `operands` where they lie, and has nests or a routine of its own.
    fn compute(
        &mut self,
        op: &Operation,
        instance: &dyn AnyOp,
        operands: &[View],
        results: &[View],
        lanes: usize,
    ) -> Option<()> {
        if let Some(&Concatenate { dimension }) = instance.downcast() {
            let (d, mut start) = (dimension as usize, 0);
            operands.iter().try_for_each(|operand| {
                let size = operand.layout.shape[d];
                let layout = results[0].layout.clone().narrowed(d, start, size);
                start += size;
                self.copy_view(operand, &View { layout, ..results[0] })
            })
        } else if let Some(reduce) = instance.downcast() {
            self.nested_reduce(op, reduce, operands, results, lanes)
        } else if let Some(dot) = instance.downcast() {
            self.nested_dot(op, dot, operands, &results[0], lanes)
        } else if let Some(convolution) = instance.downcast() {
            self.nested_convolution(op, convolution, operands.first_chunk()?, &results[0], lanes)
        } else if let Some(reduce_window) = instance.downcast() {
            self.nested_reduce_window(op, reduce_window, operands, results, lanes)
        } else {
            let Origin::Buffer(to) = results[0].origin else { return None };
            let from = self.dense(&operands[0], &op.operands[0])?;
            self.call_routine(op, from, to)
        }
    }

    /// Emits the nest of the ops that wait, and stores what the ops in `rest` or the group's users need.
    fn store_waiting<'r>(&mut self, group: &mut Group<'r>, rest: &[Operation]) -> Option<()> {
        let waiting = std::mem::take(&mut group.waiting);
        let Some(len) = waiting.first().map(|op| count(&op.results[0])) else { return Some(()) };
        let (mut inputs, mut views) = (Vec::new(), Vec::new());
        for var in waiting.iter().flat_map(|op| &op.operands) {
            if let Some(view) = group.views.get(var).filter(|_| !inputs.contains(&var)) {
                let layout = match count(var) {
                    1 => view.layout.reshaped(&[])?.broadcast(&[], &[len]),
                    _ => view.layout.clone(),
                };
                inputs.push(var);
                views.push(View { layout, ..*view });
            }
        }
        let is_needed = |var: &&Var| {
            group.results.contains(var) || rest.iter().any(|op| op.operands.contains(var))
        };
        let outputs = Vec::from_iter(waiting.iter().map(|op| &op.results[0]).filter(is_needed));
        for &var in &outputs {
            views.push(self.new_view(var)?);
            group.views.insert(var, views.last()?.clone());
        }
        let instances: Vec<_> =
            waiting.iter().map(|op| plan::create(op).ok()).collect::<Option<_>>()?;
        self.nest(&views, group.lanes, waiting.len(), &mut |compiler, cursors| {
            let read = |(&var, &cursor)| (var, compiler.read(cursor, 0));
            let mut numbers: FxHashMap<&Var, _> = inputs.iter().zip(cursors).map(read).collect();
            for (op, instance) in waiting.iter().zip(&instances) {
                let operands = Vec::from_iter(op.operands.iter().map(|var| numbers[var]));
                let number = match is_elementwise(op) {
                    true => compiler.element(op, &**instance, &operands)?,
                    false => operands[0],
                };
                numbers.insert(&op.results[0], number);
            }
            for (var, &cursor) in outputs.iter().zip(&cursors[inputs.len()..]) {
                compiler.write_at(cursor, numbers[var]);
            }
            Some(())
        })
    }

    /// All of `held`, which has the type of `var`.
    fn whole(&mut self, held: &Held, var: &Var) -> Option<View> {
        let place = match held {
            Held::Registers(numbers) if numbers.len() == 1 => return Some(splat(numbers[0], var)),
            Held::Registers(_) => self.copy_of(held, var)?,
            Held::Memory(place) => *place,
        };
        let (element, layout) = (var.tensor().element, Layout::dense(&var.tensor().sizes()));
        Some(View { origin: Origin::Buffer(place), element, layout })
    }

    fn new_view(&mut self, var: &Var) -> Option<View> {
        let place = self.temporary(var)?;
        self.whole(&Held::Memory(place), var)
    }

    /// A buffer that holds just the elements of `view`, which has the type of `var`.
    fn dense(&mut self, view: &View, var: &Var) -> Option<Place> {
        match view.origin {
            Origin::Buffer(place)
                if view.layout.is_contiguous() && Some(self.buffers[place].bytes) == bytes(var) =>
            {
                Some(place)
            }
            _ => {
                let copy = self.new_view(var)?;
                self.copy_view(view, &copy)?;
                self.dense(&copy, var)
            }
        }
    }

    pub fn copy_view(&mut self, from: &View, to: &View) -> Option<()> {
        let size = from.element.size();
        let length = from.layout.element_count() * size;
        if let (Origin::Buffer(source), Origin::Buffer(target)) = (from.origin, to.origin)
            && length > LONGEST_NESTED_RUN
            && from.layout.is_contiguous()
            && to.layout.is_contiguous()
        {
            let (from, to) = (self.start(source, from), self.start(target, to));
            self.copy_run(from, to, length);
            return Some(());
        }
        self.nest(&[from.clone(), to.clone()], self.lanes_of(size), 0, &mut |compiler, cursors| {
            let number = compiler.read(cursors[0], 0);
            compiler.write_at(cursors[1], number);
            Some(())
        })
    }
}

/// The ops that `op` stands for, with their arguments and their results.
fn members(op: &Operation) -> (&[Operation], &[Var], &[Var]) {
    match op.regions.first().filter(|_| is_fusion(op)) {
        Some(region) => (&region.operations, &region.arguments, &region.returns),
        None => (std::slice::from_ref(op), &op.operands, &op.results),
    }
}

fn splat(number: Number, var: &Var) -> View {
    let layout = Layout::dense(&[]).broadcast(&[], &var.tensor().sizes());
    View { origin: Origin::Splat(number), element: var.tensor().element, layout }
}
