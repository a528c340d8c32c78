//! Finds the groups of ops to fuse.
//!
//! Ops are taken in order. An elementwise op joins the open groups that compute its operands. A
//! group stays open, and its ops are held back, until an op outside it needs one of its values; so
//! no group can come to depend on itself.

use crate::lanes::LaneBuilder;
use crate::paths::reduction::PiecewiseReduce;
use rustc_hash::{FxHashMap, FxHashSet};
use shlo_interpreter::passes::Layout;
use shlo_kernels::Isa;
use shlo_kernels::tuning;
use shlo_ops::ir::{Module, Operation, Region, Substitution, Var};
use shlo_ops::op::Op;

use super::{Fusion, view_of};

/// Fuses in `region` and in the regions inside it. Leaves behind the views and splats that only the
/// groups used, for dead-code removal.
pub(super) fn fuse(region: &mut Region, module: &Module) {
    // The op that owns a body on scalars reads it, and runs it in its own way.
    let is_scalar = |var: &Var| var.ty().as_tensor().is_some_and(|ty| ty.rank() == 0);
    if region.arguments.iter().all(is_scalar)
        && region.operations.iter().flat_map(|op| &op.results).all(is_scalar)
    {
        return;
    }
    let uses = super::use_counts(region);
    let (groups, owners, loads, emitted) = Default::default();
    let mut fuser = Fuser { module, uses, groups, owners, loads, emitted };
    std::mem::take(&mut region.operations).into_iter().for_each(|op| fuser.add(op));
    (0..fuser.groups.len()).for_each(|group| fuser.close(group, None));
    region.operations = fuser.emitted;
}

#[derive(Default)]
struct Group {
    members: Vec<Operation>,
    large_inputs: FxHashSet<Var>,
}

/// A value that a group can read without its being stored: a splat, or a view of a stored value.
struct Load {
    /// The positions, among the emitted ops, of those that make it, in order.
    chain: Vec<usize>,
    /// `None` for a splat.
    layout: Option<Layout>,
}

struct Fuser<'a> {
    module: &'a Module,
    uses: FxHashMap<Var, usize>,
    /// A group that was closed or merged is left empty.
    groups: Vec<Group>,
    /// The open group that computes each value.
    owners: FxHashMap<Var, usize>,
    loads: FxHashMap<Var, Load>,
    emitted: Vec<Operation>,
}

impl Fuser<'_> {
    fn add(&mut self, mut op: Operation) {
        let is_static = |var: &Var| {
            var.ty().as_tensor().is_some_and(|ty| {
                ty.shape.element_count().is_some_and(|count| (1..1 << 48).contains(&count))
            })
        };
        if super::is_watched(&op) && op.regions.is_empty() {
            return self.emit(op);
        }
        if let Some(&owner) = op.operands.first().and_then(|input| self.owners.get(input))
            && !super::is_watched(&op)
            && PiecewiseReduce::of(&op, self.module, Isa::baseline()).is_some()
        {
            self.close_owner(&op.operands[1]);
            return self.close(owner, Some(op));
        }
        if op.results.len() != 1
            || !op.regions.is_empty()
            || !op.operands.iter().chain(&op.results).all(is_static)
        {
            if !super::is_fusion(&op) {
                op.regions.iter_mut().for_each(|inner| fuse(inner, self.module));
            }
        } else if let Some(layout) =
            op.operands.first().and_then(|operand| view_of(&op, self.module, &dense(operand)))
        {
            let keeps_order =
                layout.is_contiguous() && count(&op.results[0]) == count(&op.operands[0]);
            if keeps_order && self.owners.contains_key(&op.operands[0]) {
                return self.join(op);
            }
            return self.add_view(op, layout);
        } else if self.has_lanes(&op) {
            if !op.operands.is_empty() {
                return self.join(op);
            }
            self.loads.insert(
                op.results[0].clone(),
                Load { chain: vec![self.emitted.len()], layout: None },
            );
        }
        self.emit(op);
    }

    fn has_lanes(&self, op: &Operation) -> bool {
        let mut lanes = LaneBuilder::default();
        let operands: Vec<_> =
            op.operands.iter().map(|var| lanes.input(var.tensor().element)).collect();
        op.operands.iter().all(|var| [1, count(&op.results[0])].contains(&count(var)))
            && lanes.operation(op, self.module, &operands).is_some()
    }

    /// Emits a view, and notes how a group could read it directly.
    fn add_view(&mut self, op: Operation, of_operand: Layout) {
        /// Longer chains are cut, so that copying them into groups stays cheap.
        const LONGEST_CHAIN: usize = 8;
        let earlier =
            self.loads.get(&op.operands[0]).filter(|load| load.chain.len() < LONGEST_CHAIN);
        let composed = earlier.and_then(|Load { chain, layout }| match layout {
            Some(layout) => Some(Load {
                chain: chain.clone(),
                layout: Some(view_of(&op, self.module, layout)?),
            }),
            None => Some(Load { chain: chain.clone(), layout: None }),
        });
        let direct = Load { chain: Vec::new(), layout: Some(of_operand) };
        let load = composed
            .into_iter()
            .chain([direct])
            .find(|load| load.layout.as_ref().is_none_or(is_cheap_to_walk));
        let result = op.results[0].clone();
        self.emit(op);
        if let Some(mut load) = load {
            load.chain.push(self.emitted.len() - 1);
            self.loads.insert(result, load);
        }
    }

    fn emit(&mut self, op: Operation) {
        op.uses().for_each(|var| self.close_owner(&var));
        self.emitted.push(op);
    }

    /// Puts `op` in one group with the open groups that it reads element for element.
    fn join(&mut self, op: Operation) {
        let len = count(&op.results[0]);
        op.operands.iter().filter(|var| count(var) != len).for_each(|var| self.close_owner(var));
        let mut target = None;
        for operand in &op.operands {
            match (self.owners.get(operand).copied(), target) {
                (Some(owner), None) => target = Some(owner),
                (Some(owner), Some(target)) if owner != target => self.merge(owner, target),
                _ => {}
            }
        }
        let index = target.unwrap_or_else(|| {
            self.groups.push(Group::default());
            self.groups.len() - 1
        });
        let is_large_input = |var: &&Var| {
            count(var) > tuning().large_input
                && !self.owners.contains_key(var)
                && !self.loads.contains_key(var)
        };
        let group = &mut self.groups[index];
        group.large_inputs.extend(op.operands.iter().filter(is_large_input).cloned());
        self.owners.insert(op.results[0].clone(), index);
        group.members.push(op);
        if group.members.len() >= tuning().fused_ops
            || group.large_inputs.len() >= tuning().fused_large_inputs
        {
            self.close(index, None);
        }
    }

    fn merge(&mut self, from: usize, into: usize) {
        let Group { members, large_inputs } = std::mem::take(&mut self.groups[from]);
        self.owners.extend(members.iter().map(|op| (op.results[0].clone(), into)));
        self.groups[into].members.extend(members);
        self.groups[into].large_inputs.extend(large_inputs);
    }

    fn close_owner(&mut self, var: &Var) {
        if let Some(&owner) = self.owners.get(var) {
            self.close(owner, None);
        }
    }

    /// Emits a group as one op, whose results are the values that others use. Those of a group
    /// with a `reduce` end with its input, if others use that, and its result.
    fn close(&mut self, group: usize, reduce: Option<Operation>) {
        let mut members = std::mem::take(&mut self.groups[group]).members;
        if members.is_empty() {
            return;
        }
        let (mut copies, mut operations) = (Substitution::default(), Vec::new());
        for operand in members.iter().flat_map(|op| &op.operands) {
            self.uses
                .entry(operand.clone())
                .and_modify(|uses| *uses -= usize::from(self.owners.contains_key(operand)));
            if let Some(load) = self.loads.get(operand).filter(|_| !copies.contains_key(operand)) {
                // A copy of its own: another load may start from a value that this chain passes.
                let mut chain = Substitution::default();
                operations.extend(
                    load.chain.iter().map(|&position| self.emitted[position].duplicate(&mut chain)),
                );
                copies.insert(operand.clone(), operand.substituted(&chain));
            }
        }
        members.iter_mut().for_each(|op| op.substitute(&copies));
        let computed = || members.iter().map(|op| &op.results[0]);
        computed().for_each(|var| _ = self.owners.remove(var));
        let is_reduced = |var: &Var| reduce.as_ref().is_some_and(|op| op.operands[0] == *var);
        let mut results: Vec<_> = computed()
            .filter(|var| {
                self.uses.get(var).is_some_and(|&uses| uses > usize::from(is_reduced(var)))
            })
            .cloned()
            .collect();
        results.sort_by_key(is_reduced);
        results.extend(reduce.iter().map(|op| op.results[0].clone()));
        if results.is_empty() {
            return;
        }
        operations.extend(members.into_iter().chain(reduce));
        match operations.len() {
            1 => self.emitted.append(&mut operations),
            _ => self.emitted.push(super::enclose(Fusion::NAME, operations, results)),
        }
    }
}

fn count(var: &Var) -> usize {
    var.tensor().element_count()
}

fn dense(var: &Var) -> Layout {
    Layout::dense(&var.tensor().sizes())
}

/// A large transpose is better left to the blocked copy than read one element at a time.
fn is_cheap_to_walk(layout: &Layout) -> bool {
    layout.element_count() <= tuning().large_input / 4
        || layout.coalesced().strides.last().is_none_or(|stride| stride.abs() <= 4)
}
