//! Where values come from, as far as that lets a kernel compute an op another way.

use std::collections::{HashMap, HashSet};

use shlo_ops::ir::{Module, Operation, Var};
use shlo_ops::op::Kind;
use shlo_ops::registry::kind;

use super::numbers::float_of;
use crate::normal_form::splats;

/// Another way to an op's result that honest kernels take, and that errs more.
#[derive(Clone, Copy, PartialEq)]
pub enum Reformulation {
    /// It adds a product, which a compiler may leave unrounded.
    Fused,
    /// This operand is one number rounded to 16 bits, which a kernel may hold more exactly.
    ExactConstant(usize),
    /// It subtracts a statistic of a row. `x - (max + log(sum))` and `x·c - max·c` round at its size.
    Centered,
    /// It is the denominator of attention, which a kernel may save as `max + log(sum)`.
    SavedLogSum,
    /// It sums what a dot gave. A kernel may add in the other order, or from stored values.
    Regrouped,
    /// It is `exp(x) - 1`, as written.
    Subtracted,
}

#[derive(Default)]
pub struct Flow {
    splats: HashMap<Var, f64>,
    /// The results of `multiply`.
    products: HashSet<Var>,
    /// The results of reductions, and their copies.
    statistics: HashSet<Var>,
    /// What follows from a dot by ops without a body, with no exponential on the way, and with one.
    after_dot: HashSet<Var>,
    after_scores: HashSet<Var>,
    /// What follows from constants and sizes alone.
    foldable: HashSet<Var>,
}

impl Flow {
    pub fn of(module: &Module) -> Self {
        let mut flow = Self::default();
        for function in &module.functions {
            flow.splats.extend(splats(&function.body));
            function.body.walk(&mut |op| flow.follow(op));
        }
        flow
    }

    fn follow(&mut self, op: &Operation) {
        let (kind, results) = (kind(op), || op.results.iter().cloned());
        let passes = |set: &HashSet<Var>| op.regions.is_empty() && takes(op, set);
        if matches!(kind, Kind::Multiplication | Kind::Square) {
            self.products.extend(results());
        }
        let is_copy = matches!(kind, Kind::Broadcast | Kind::Extreme);
        if kind == Kind::Reduce || is_copy && passes(&self.statistics) {
            self.statistics.extend(results());
        }
        let is_exponential = kind == Kind::Exponential;
        if is_exponential && passes(&self.after_dot) || passes(&self.after_scores) {
            self.after_scores.extend(results());
        }
        if kind == Kind::Contraction || !is_exponential && passes(&self.after_dot) {
            self.after_dot.extend(results());
        }
        let follows = !op.operands.is_empty() && op.uses().all(|var| self.foldable.contains(&var));
        if matches!(kind, Kind::Constant | Kind::Size) || follows && kind != Kind::Iota {
            self.foldable.extend(results());
        }
    }

    /// Whether a compiler folds the op, and so gets an exact case right.
    pub fn is_foldable(&self, op: &Operation) -> bool {
        op.operands.iter().all(|var| self.foldable.contains(var))
    }

    /// Whether the op multiplies or divides data by one number.
    pub fn scales(&self, op: &Operation) -> bool {
        matches!(kind(op), Kind::Multiplication | Kind::Division)
            && op.operands.iter().filter(|var| self.splats.contains_key(var)).count() == 1
    }

    pub fn reformulations(&self, op: &Operation) -> Vec<Reformulation> {
        let kind = kind(op);
        let is_sum = matches!(kind, Kind::Addition | Kind::Subtraction);
        let is_regrouped = kind == Kind::Reduce && takes(op, &self.after_dot);
        let plain = [
            (Reformulation::Fused, is_sum && takes(op, &self.products)),
            (
                Reformulation::Centered,
                kind == Kind::Subtraction && self.statistics.contains(&op.operands[1]),
            ),
            (
                Reformulation::SavedLogSum,
                kind == Kind::Reduce && !is_regrouped && takes(op, &self.after_scores),
            ),
            (Reformulation::Regrouped, is_regrouped),
            (Reformulation::Subtracted, kind == Kind::ExponentialMinusOne),
        ];
        let constant = op.operands.iter().position(|var| self.is_rounded_constant(var));
        let plain = plain.into_iter().filter_map(|(way, applies)| applies.then_some(way));
        constant.map(Reformulation::ExactConstant).into_iter().chain(plain).collect()
    }

    fn is_rounded_constant(&self, var: &Var) -> bool {
        let float = var.ty().as_tensor().and_then(|ty| float_of(ty.element));
        self.splats.get(var).zip(float).is_some_and(|(&number, float)| {
            let is_count = number.fract() == 0.0 && number.abs() * float.epsilon() <= 2.0;
            let is_power_of_two = number.to_bits() << 12 == 0;
            float.bits() == 16 && number.is_finite() && !is_count && !is_power_of_two
        })
    }
}

fn takes(op: &Operation, set: &HashSet<Var>) -> bool {
    op.operands.iter().any(|var| set.contains(var))
}
