//! Walks the regions of a loop, and picks how each op is compiled.

use cranelift_codegen::ir::{Block, InstBuilder, Value as Register, types};
use cranelift_frontend::{FunctionBuilder, Variable};
use rustc_hash::{FxHashMap, FxHashSet};
use shlo_ops::ir::Operation;
use shlo_ops::op::Kind;
use shlo_ops::registry::kind;

use super::calls::{Call, has_routine};
use super::indexing::{has_whole_indices, moved_run};
use super::lookups::Lookups;
use super::packs::Pack;
use super::values::{Buffer, Held, Number, Place, bytes, count};
use crate::plan::{self, Target, is_fusion};
use crate::prelude::*;

/// A method that gives `None` has found a reason not to compile the loop, unless it says otherwise.
pub(super) struct Compiler<'a> {
    pub b: FunctionBuilder<'a>,
    pub target: &'a Target,
    pub values: FxHashMap<Var, Held>,
    /// The vector of each pack.
    pub packs: FxHashMap<Pack, Number>,
    /// The values in which any NaN will do for the canonical one.
    pub with_any_nan: FxHashSet<Var>,
    pub buffers: Vec<Buffer>,
    pub temporary_bytes: usize,
    pub calls: Vec<Call>,
    pub scope: Scope,
    /// The function's parameters.
    pub run: Register,
    pub addresses: Register,
    /// Returns from the function.
    pub exit: Block,
    /// The work that is left until the next look for an interrupt, in instructions.
    pub fuel: Variable,
    /// That of the calls and of the repeated steps of nests so far, in the same unit.
    pub called_work: usize,
    /// The work of the nests whose rows are so long that a kernel would be faster on them.
    pub work_on_long_rows: usize,
    /// How many elements a [`Number`] holds: more than one only within a nest, or an op on packs.
    pub lanes: usize,
    /// A zero that the latest nest has computed for itself.
    pub own_zero: Option<Register>,
    /// Whether the code will be thrown away.
    pub is_rehearsal: bool,
}

/// What the region in hand may overwrite, and when.
#[derive(Default)]
pub(super) struct Scope {
    /// That of the op in hand.
    pub position: usize,
    last_uses: FxHashMap<Var, usize>,
    /// The region's own buffers, each with the position of the last op that needs what it holds.
    pub owned: FxHashMap<Place, usize>,
}

impl<'a> Compiler<'a> {
    pub fn new(mut b: FunctionBuilder<'a>, target: &'a Target) -> Self {
        let (entry, exit, fuel) = (b.create_block(), b.create_block(), b.declare_var(types::I64));
        b.append_block_params_for_function_params(entry);
        b.switch_to_block(entry);
        let (run, addresses) = (b.block_params(entry)[0], b.block_params(entry)[1]);
        let none = b.ins().iconst(types::I64, 0);
        b.def_var(fuel, none);
        let (values, packs, buffers, calls, scope) = Default::default();
        Self {
            b,
            target,
            values,
            packs,
            with_any_nan: FxHashSet::default(),
            buffers,
            temporary_bytes: 0,
            calls,
            scope,
            run,
            addresses,
            exit,
            fuel,
            called_work: 0,
            work_on_long_rows: 0,
            lanes: 1,
            own_zero: None,
            is_rehearsal: false,
        }
    }

    /// Emits the ops of `region`, which may overwrite the `owned` buffers, and gives what it returns.
    pub fn region(
        &mut self,
        region: &Region,
        arguments: &[Held],
        owned: &[Place],
    ) -> Option<Vec<Held>> {
        let uses = region
            .operations
            .iter()
            .enumerate()
            .flat_map(|(at, op)| op.uses().map(move |var| (var, at)));
        let last_uses =
            uses.chain(region.returns.iter().map(|var| (var.clone(), usize::MAX))).collect();
        let owned = owned.iter().map(|&place| (place, 0)).collect();
        let outer = std::mem::replace(&mut self.scope, Scope { position: 0, last_uses, owned });
        self.bind(&region.arguments, arguments);
        let emitted = region.operations.iter().enumerate().try_for_each(|(position, op)| {
            self.scope.position = position;
            op.results.iter().try_for_each(|var| bytes(var).map(drop))?;
            let results =
                self.operation(op).filter(|_| self.instructions() <= tuning().loop_instructions)?;
            self.bind(&op.results, &results);
            Some(())
        });
        // A caller that tried vectors goes on without them.
        self.scope = outer;
        emitted.map(|()| self.held(&region.returns))
    }

    fn bind(&mut self, vars: &[Var], values: &[Held]) {
        for (var, value) in vars.iter().zip(values) {
            if let Held::Memory(place) = value
                && let Some(needed) = self.scope.owned.get_mut(place)
            {
                *needed = self.scope.last_uses.get(var).map_or(*needed, |&last| last.max(*needed));
            }
            self.values.insert(var.clone(), value.clone());
        }
    }

    pub fn held(&self, vars: &[Var]) -> Vec<Held> {
        vars.iter().map(|var| self.values[var].clone()).collect()
    }

    /// [`taken`], for code that is kept.
    pub fn taken(&self, path: &'static str) {
        if !self.is_rehearsal {
            taken(path);
        }
    }

    pub fn instructions(&self) -> usize {
        self.b.func.dfg.num_insts()
    }

    /// The instructions that the code so far takes to run once.
    pub fn work(&self) -> usize {
        self.instructions() + self.called_work
    }

    pub fn signature<'s>(&self, op: &'s Operation) -> Signature<'s>
    where
        'a: 's,
    {
        Signature {
            environment: &self.target.environment,
            ..Signature::of(op, &self.target.module)
        }
    }

    fn operation(&mut self, op: &Operation) -> Option<Vec<Held>> {
        if let Some(elements) = op.constant_value() {
            return Some(vec![self.constant(elements, &op.results[0])?]);
        }
        let instance = plan::create(op).ok()?;
        match &*op.name {
            // This is the body of a reduction, whose values are vectors.
            _ if self.lanes > 1 => self.elementwise(op, &*instance).map(|lanes| vec![lanes.into()]),
            "stablehlo.while" => self.inner_loop(op),
            "stablehlo.case" | "stablehlo.if" => self.branches(op),
            "stablehlo.optimization_barrier" => Some(self.held(&op.operands)),
            "stablehlo.sort" if self.can_rank(op, instance.downcast()?) => {
                self.sort(op, instance.downcast()?)
            }
            _ if !is_small(op) => {
                if let Some(bytes) = moved_run(op) {
                    self.move_run(op, bytes).map(|result| vec![result])
                } else if let Some(lookups) = Lookups::of(op, &*instance) {
                    self.nested_lookups(op, &lookups).map(|result| vec![result])
                } else if let Some(lanes) = self.lanes_for_nests(op) {
                    self.nests(op, lanes)
                } else {
                    self.call(op, &instance)
                }
            }
            _ if is_fusion(op) => {
                // The operands of a vector routine go through memory anyway.
                let is_stored = op.regions[0].operations.iter().any(has_routine);
                match is_stored.then(|| self.lanes_for_nests(op)).flatten() {
                    Some(lanes) => self.nests(op, lanes),
                    None => self.region(&op.regions[0], &self.held(&op.operands), &[]),
                }
            }
            "stablehlo.reduce" => {
                let reduce = instance.downcast()?;
                match (self.packed_reduce(op, reduce), self.extreme(op)) {
                    (Some(numbers), _) => Some(vec![numbers.into()]),
                    (None, Some(extreme)) => self.first_extreme(op, reduce, extreme),
                    (None, None) => self.reduce(op, reduce),
                }
            }
            "stablehlo.scatter" => {
                self.scatter(op, instance.downcast()?).map(|result| vec![result])
            }
            "stablehlo.dynamic_update_slice" => {
                self.dynamic_update_slice(op).map(|result| vec![result])
            }
            "stablehlo.dynamic_slice" => self.dynamic_slice(op).map(|result| vec![result]),
            "stablehlo.gather" => self.gather(op, instance.downcast()?).map(|result| vec![result]),
            _ => {
                let numbers = (self.moved(op, &*instance))
                    .or_else(|| self.elementwise(op, &*instance))
                    .or_else(|| self.dot_general(op, instance.downcast()?));
                numbers
                    .map(|numbers| vec![Held::from(numbers)])
                    .or_else(|| self.call(op, &instance))
            }
        }
    }
}

/// Whether `op` is so little work, on types so plain, that it may become instructions on registers.
fn is_small(op: &Operation) -> bool {
    let is_within = |var: &Var, times: usize| {
        bytes(var).is_some() && count(var) <= times * tuning().unrolled_elements
    };
    let [result, ..] = &op.results[..] else { return false };
    let keeps_types = || {
        op.operands.iter().zip(&op.results).all(|(a, b)| a.tensor().element == b.tensor().element)
    };
    match (&*op.name, &op.operands[..]) {
        _ if is_fusion(op) => op.regions[0].operations.iter().all(is_small),
        ("stablehlo.dynamic_update_slice", [_, update, indices @ ..]) => {
            is_within(update, 1) && has_whole_indices(indices)
        }
        ("stablehlo.dynamic_slice" | "stablehlo.gather", [_, indices @ ..]) => {
            is_within(result, 1) && has_whole_indices(indices)
        }
        ("stablehlo.scatter", [_, indices, updates]) => {
            is_within(updates, 1)
                && has_whole_indices(std::slice::from_ref(indices))
                && keeps_types()
        }
        ("stablehlo.convolution", _) => false,
        (_, [input, ..]) if kind(op) == Kind::Reduce => is_within(input, 2) && keeps_types(),
        _ => op.results.len() == 1 && op.regions.is_empty() && is_within(result, 1),
    }
}
