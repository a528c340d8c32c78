//! Moves out of a `while` the work on small tensors that is the same in every turn.
//!
//! Large results would take memory and undo fusions, and a loop may have no turns at all.

use rustc_hash::FxHashSet;
use shlo_interpreter::passes::Effects;
use shlo_ops::control::while_loop::{BODY, While};
use shlo_ops::indexing::gather::Gather;
use shlo_ops::ir::{Module, Operation, Substitution};
use shlo_ops::linear_algebra::convolution::Convolution;
use shlo_ops::linear_algebra::dot_dimensions::Roles;
use shlo_ops::linear_algebra::dot_general::DotGeneral;
use shlo_ops::op::{Attributes, Constants};
use shlo_ops::reduction::{reduce::Reduce, reduce_window::ReduceWindow, sort::Sort};
use shlo_ops::registry::kind;
use shlo_ops::shape::{concatenate::Concatenate, iota::Iota, transpose::Transpose};

use super::fixed_weights::Product;
use super::fusion::{is_plain_dot, is_watched, view_of};
use super::trips::{Trips, has_static_state};
use crate::elementwise::runs_alone;
use crate::prelude::*;

/// A matrix with fewer rows does not fill a vector when it is transposed.
const FEWEST_ROWS: usize = 4;

/// Hoists in `region` and in the regions inside it. Tells whether that left any dead code.
pub(super) fn hoist(
    region: &mut Region,
    module: &Module,
    isa: Isa,
    effects: &Effects,
) -> Result<bool> {
    let (mut has_changed, mut constants) = (false, Constants::default());
    for mut op in std::mem::take(&mut region.operations) {
        for inner in &mut op.regions {
            has_changed |= hoist(inner, module, isa, effects)?;
        }
        constants.record(&op);
        if op.name == While::NAME && has_static_state(&op) {
            let trips = Trips::of(&op, &constants).map_or(0, |trips| trips.count);
            let hoisted =
                Loop::new(&op, module, isa, trips).hoist(&mut op.regions[BODY], effects)?;
            has_changed |= !hoisted.is_empty();
            region.operations.extend(hoisted);
        }
        region.operations.push(op);
    }
    Ok(has_changed)
}

struct Loop<'a> {
    module: &'a Module,
    isa: Isa,
    /// Whether it is known to run at least once.
    has_turns: bool,
    /// How many more bytes of weights it may pack.
    room: usize,
    /// The values of the body that change from turn to turn.
    varying: FxHashSet<Var>,
    /// Those that follow from constants alone.
    constant: FxHashSet<Var>,
    /// For each that does not change, the same value before the loop.
    outside: Substitution,
    /// What computes those.
    hoisted: Vec<Operation>,
}

impl<'a> Loop<'a> {
    fn new(op: &Operation, module: &'a Module, isa: Isa, trips: i128) -> Self {
        let (Region { arguments, returns, .. }, mut outside) =
            (&op.regions[BODY], Substitution::default());
        let mut varying = FxHashSet::default();
        for ((argument, next), first) in arguments.iter().zip(returns).zip(&op.operands) {
            if argument == next {
                outside.insert(argument.clone(), first.clone());
            } else {
                varying.insert(argument.clone());
            }
        }
        let is_long = trips >= tuning().turns_to_pack as i128;
        let room = if is_long { tuning().fixed_weight_bytes } else { 0 };
        Self {
            module,
            isa,
            has_turns: trips > 0,
            room,
            varying,
            constant: FxHashSet::default(),
            outside,
            hoisted: Vec::new(),
        }
    }

    /// Makes `body` use the results of the ops that this gives.
    fn hoist(mut self, body: &mut Region, effects: &Effects) -> Result<Vec<Operation>> {
        let mut replaced = Substitution::default();
        let mut is_worthwhile = false;
        for mut op in std::mem::take(&mut body.operations) {
            if !replaced.is_empty() {
                op.substitute(&replaced);
            }
            if self.is_invariant(&op, effects) {
                let copy = op.duplicate(&mut self.outside);
                if op.operands.iter().all(|var| self.constant.contains(var)) {
                    self.constant.extend(op.results.iter().cloned());
                }
                if self.is_work(&op) {
                    taken("while.hoisted");
                    is_worthwhile = true;
                    replaced.extend(op.results.iter().cloned().zip(copy.results.clone()));
                }
                self.hoisted.push(copy);
            } else if op.name == Transpose::NAME
                && !self.varying.contains(&op.operands[0])
                && !is_watched(&op)
            {
                // It is too large to keep as it is, but may be packed.
                self.hoisted.push(op.duplicate(&mut self.outside));
            } else if let Some(result) = self.pack_weights(&op, &mut body.operations)? {
                is_worthwhile = true;
                self.varying.insert(result.clone());
                replaced.insert(op.results[0].clone(), result);
                continue;
            } else {
                self.varying.extend(op.results.iter().cloned());
                let turned = self.turn_matrix(&mut op)?;
                is_worthwhile |= turned.is_some();
                body.operations.extend(turned);
            }
            body.operations.push(op);
        }
        body.returns.iter_mut().for_each(|var| *var = var.substituted(&replaced));
        Ok(if is_worthwhile { self.hoisted } else { Vec::new() })
    }

    /// Only ops that cannot fail. Unless the loop is sure to run them, they must take little time on small tensors.
    fn is_invariant(&self, op: &Operation, effects: &Effects) -> bool {
        let is_step = |op: &Operation| {
            kind(op) == Kind::Constant || op.regions.is_empty() && runs_alone(&op.name)
        };
        let has_plain_body = || op.regions[0].operations.iter().all(is_step);
        let is_plain = match &*op.name {
            Concatenate::NAME | DotGeneral::NAME | Iota::NAME => true,
            Reduce::NAME => has_plain_body(),
            Convolution::NAME | Gather::NAME => self.has_turns,
            ReduceWindow::NAME | Sort::NAME => self.has_turns && has_plain_body(),
            _ => is_step(op) || self.is_view(op),
        };
        is_plain
            && op.uses().all(|var| !self.varying.contains(&var) && is_small(&var))
            && op.results.iter().all(is_small)
            && !is_watched(op)
            && !effects.has_any(op)
    }

    /// Users take in constants and views at no cost, and a compiled loop folds a few constant elements.
    fn is_work(&self, op: &Operation) -> bool {
        let is_folded = |var: &Var| {
            self.constant.contains(var)
                && var.tensor().element_count() <= tuning().unrolled_elements
        };
        !op.operands.is_empty() && !self.is_view(op) && !op.results.iter().all(is_folded)
    }

    fn is_view(&self, op: &Operation) -> bool {
        let ([operand], true) = (&op.operands[..], op.results.iter().all(is_small)) else {
            return false;
        };
        is_small(operand)
            && view_of(op, self.module, &Layout::dense(&operand.tensor().sizes())).is_some()
    }

    /// If `op` multiplies a few rows by a fixed matrix, packs that before the loop. Adds to `body` what
    /// stands for `op`, and gives its result.
    fn pack_weights(&mut self, op: &Operation, body: &mut Vec<Operation>) -> Result<Option<Var>> {
        let is_fixed = |side: usize| !self.varying.contains(&op.operands[side]);
        let mut products = [1, 0].into_iter().filter_map(|side| Product::of(op, side, self.isa));
        let Some(product) = products.find(|it| is_fixed(it.side) && it.bytes <= self.room) else {
            return Ok(None);
        };
        taken("while.packed_weights");
        self.room -= product.bytes;
        let mut b = Builder { location: op.location.clone(), ..Builder::new(self.module) };
        let panels = product.pack(&mut b, &op.operands[product.side].substituted(&self.outside))?;
        self.hoisted.append(&mut b.operations);
        let result = product.multiply(&mut b, op, &panels)?;
        body.append(&mut b.operations);
        Ok(Some(result))
    }

    /// If `op` multiplies a fixed matrix by a vector, transposes the matrix before the loop, so that the
    /// sums lie side by side. Gives the op that transposes it back, which the product will take in.
    fn turn_matrix(&mut self, op: &mut Operation) -> Result<Option<Operation>> {
        if !(is_plain_dot(op) && op.operands.iter().all(is_small)) {
            return Ok(None);
        }
        let DotGeneral { dimensions, .. } = DotGeneral::create(&op.attributes)?;
        let shapes = [0, 1].map(|side| op.operands[side].tensor().sizes());
        let roles = dimensions.roles(shapes.each_ref().map(Vec::len));
        let rows =
            |side: usize| roles[side].result.iter().map(|&d| shapes[side][d]).product::<usize>();
        let suits = |&side: &usize| {
            !self.varying.contains(&op.operands[side])
                && op.operands[side].tensor().element.is_float()
                && rows(side) >= FEWEST_ROWS
                && rows(1 - side) == 1
                && roles[side].contracting.contains(&(shapes[side].len() - 1))
        };
        let Some(side) = (0..2).find(suits) else { return Ok(None) };
        taken("while.transposed");
        let Roles { batching, contracting, result } = &roles[side];
        let order = Dimensions([&batching[..], contracting, result].concat());
        let mut b = Builder { location: op.location.clone(), ..Builder::new(self.module) };
        let turned = b.transpose(&op.operands[side].substituted(&self.outside), &order)?;
        self.hoisted.append(&mut b.operations);
        op.operands[side] = b.transpose(&turned, &order.inverse())?;
        Ok(b.operations.pop())
    }
}

fn is_small(var: &Var) -> bool {
    let count = var.ty().as_tensor().and_then(|ty| ty.shape.element_count());
    count.is_some_and(|count| (1..=tuning().hoisted_elements).contains(&count))
}
