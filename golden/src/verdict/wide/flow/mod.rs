//! Where values come from, as far as that lets a kernel compute an op another way.

mod follow;
mod reformulation;

use std::collections::{HashMap, HashSet};

use shlo_ops::ir::{Module, Operation, Var};
use shlo_ops::op::Kind;
use shlo_ops::registry::kind;

pub use self::reformulation::Reformulation;
use super::numbers::float_of;
use crate::normal_form::splats;

#[derive(Clone, Copy)]
enum Step {
    Difference,
    Probability,
    Weighed,
}

#[derive(Clone, Copy, PartialEq)]
enum Moment {
    Mean,
    Deviation,
    Square,
    Variance,
}

#[derive(Default)]
pub struct Flow {
    splats: HashMap<Var, f64>,
    /// The results of `multiply`.
    products: HashSet<Var>,
    /// The results of reductions and their copies, each with the reduction's result.
    statistics: HashMap<Var, Var>,
    /// What follows from subtracting one of those, with no dot on the way, and which.
    centers: HashMap<Var, Var>,
    /// What follows from a dot by ops without a body, with no exponential on the way, and with one.
    after_dot: HashSet<Var>,
    after_scores: HashSet<Var>,
    /// The results of dots, also moved, scaled or added, each with the number of its terms.
    dot_terms: HashMap<Var, usize>,
    /// The steps of a variance, each with the last sum behind it.
    moments: HashMap<Var, (Moment, Var)>,
    /// What follows from constants and sizes alone.
    foldable: HashSet<Var>,
    /// For each value, a bit for each argument of its function that it follows from.
    sources: HashMap<Var, Vec<u64>>,
    /// The floats that follow from none of 16 bits or fewer, such as the angles of a rotary embedding.
    never_narrow: HashSet<Var>,
    /// What follows from an exponential or a reduction, with no dot on the way.
    normalized: HashSet<Var>,
    /// Products of such a value with one that has other sources, as a cotangent has.
    weighted: HashSet<Var>,
    /// Whether such products are summed, as in a backward pass.
    is_backward: bool,
    /// The results of sigmoids and their squares, each with the sigmoid's result.
    sigmoids: HashMap<Var, Var>,
    /// Exponentials with 1 added, whose reciprocals are sigmoids too.
    exponentials: HashSet<Var>,
    denominators: HashSet<Var>,
    /// What follows from the exponential of a softmax outside attention.
    probabilities: HashSet<Var>,
    /// What follows from a sum of an argument as it is, such as a cotangent.
    plain_sums: HashSet<Var>,
    /// The forward results that a backward kernel reads, and how.
    stored: HashMap<Var, Reformulation>,
    /// The steps from a difference from a row's statistic to a cotangent that is weighed by its softmax,
    /// each with the statistic as it was broadcast.
    shifts: HashMap<Var, (Step, Var)>,
    /// What follows from a sigmoid, an exponential or `x·f(x)` by elementwise ops, with no new source on the way.
    activations: HashSet<Var>,
    /// What follows from reductions and constants alone, each with the last rounded value behind it.
    summaries: HashMap<Var, Var>,
    /// Those rounded values that are then broadcast to more elements.
    spread: HashSet<Var>,
    /// The results of `broadcast_in_dim` that repeat elements.
    repeated: HashSet<Var>,
    /// Sums of a layer's result and a residual that no reduction follows, each with the position of the former.
    residual_sums: HashMap<Var, usize>,
    /// What follows from such a sum, and from which.
    after_residual: HashMap<Var, Var>,
}

impl Flow {
    pub fn of(module: &Module) -> Self {
        let mut flow = Self::default();
        for function in &module.functions {
            flow.splats.extend(splats(&function.body));
            for (position, argument) in function.body.arguments.iter().enumerate() {
                let mut bits = vec![0; position / 64];
                bits.push(1 << (position % 64));
                flow.sources.insert(argument.clone(), bits);
            }
            // A function that is not inlined may be called on anything.
            if std::ptr::eq(function, &module.functions[0]) {
                flow.never_narrow.extend(function.body.arguments.iter().filter(is_wide).cloned());
            }
            function.body.walk(&mut |op| flow.follow(op, module));
        }
        flow
    }

    /// The number that all elements of `var` are, if that is known.
    pub fn splat(&self, var: &Var) -> Option<f64> {
        self.splats.get(var).copied()
    }

    /// Whether a compiler folds the op, and so gets an exact case right.
    pub fn is_foldable(&self, op: &Operation) -> bool {
        op.operands.iter().all(|var| self.foldable.contains(var))
    }

    /// Whether `var` may follow from a float of 16 bits or fewer. No kernel has cause to keep another value in so few.
    pub fn may_follow_narrow(&self, var: &Var) -> bool {
        var.ty().tensors().into_iter().any(|ty| float_of(ty.element).is_some())
            && !self.never_narrow.contains(var)
    }

    /// Whether some values are repeated that are not constants.
    pub fn repeats_data(&self) -> bool {
        self.repeated.iter().any(|var| !self.foldable.contains(var))
    }

    /// Whether the op multiplies or divides data by one number, other than 1.
    pub fn scales(&self, op: &Operation) -> bool {
        matches!(kind(op), Kind::Multiplication | Kind::Division)
            && op.operands.iter().filter(|var| self.splats.contains_key(var)).count() == 1
            && op.operands.iter().all(|var| self.splat(var) != Some(1.0))
    }
}

fn is_wide(var: &&Var) -> bool {
    var.ty().as_tensor().and_then(|ty| float_of(ty.element)).is_some_and(|float| float.bits() > 16)
}

fn takes(op: &Operation, set: &HashSet<Var>) -> bool {
    op.operands.iter().any(|var| set.contains(var))
}
