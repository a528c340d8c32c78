//! The other ways in which a kernel may compute an op.

use shlo_numerics::is_power_of_two;
use shlo_ops::ir::{Operation, Var};
use shlo_ops::op::Kind;
use shlo_ops::registry::kind;

use super::{Flow, Moment, takes};
use crate::verdict::wide::numbers::float_of;

/// Another way to an op's result that honest kernels take, and that errs more.
#[derive(Clone, PartialEq)]
pub enum Reformulation {
    /// It adds a product, which a compiler may leave unrounded.
    Fused,
    /// This operand is one number rounded to 16 bits, which a kernel may hold more exactly.
    ExactConstant(usize),
    /// It subtracts a statistic of a row. `x - (max + log(sum))` and `x·c - max·c` round at its size.
    Centered,
    /// It is the denominator of attention, which a kernel may save as `max + log(sum)`, with this maximum.
    /// Or it weighs a cotangent by an exponential, which a backward kernel makes again from that.
    SavedLogSum(Var),
    /// With such a denominator, a backward kernel also computes the scores again, perhaps in another order.
    RecomputedScores,
    /// It sums cotangents times what the forward pass computed, which a kernel may have stored in
    /// the arguments' type, or may sum in another form: `dO·O` for `P·dP`.
    Regrouped,
    /// It is a sigmoid whose slope is taken from it. A backward kernel reads the forward one's result as it was stored.
    StoredResult,
    /// So it does this operand, a probability that meets a cotangent.
    StoredProbability(usize),
    /// The same for a log softmax, whose kernel makes the probability again from the stored logarithm.
    StoredLogarithm(usize),
    /// It is a mean, a variance or a norm that is about to be broadcast. A kernel may store it in the arguments' type.
    StoredStatistic,
    /// This operand is an activation that gates other values, or a layer's result that a residual is added
    /// to. One kernel may store it for the next.
    StoredOperand(usize),
    /// It adds this operand to a dot of so many terms. A kernel may start its sum from it, as from a bias.
    Started { operand: usize, terms: usize },
    /// It sums the squared deviations from the mean of this sum. Welford's method takes each from the mean so far.
    RunningVariance(Var),
    /// It is a sigmoid. Near zero, `tanh` as `2·logistic(2x) - 1` rounds at the size of 1.
    Rescaled,
    /// It is `exp(x) - 1`, as written.
    Subtracted,
    /// This operand is the `f(x)` of an activation `x·f(x)`. As `(1 + erf)/2` or `(1 + tanh)/2`, it rounds at the size of 1.
    Gate(usize),
}

impl Flow {
    pub fn reformulations(&self, op: &Operation) -> Vec<Reformulation> {
        let kind = kind(op);
        let is_sum = matches!(kind, Kind::Addition | Kind::Subtraction);
        let is_regrouped = kind == Kind::Reduce && takes(op, &self.weighted);
        let plain = [
            (Reformulation::Fused, is_sum && takes(op, &self.products)),
            (
                Reformulation::Centered,
                kind == Kind::Subtraction && self.statistics.contains_key(&op.operands[1]),
            ),
            (Reformulation::Regrouped, is_regrouped),
            (
                Reformulation::StoredStatistic,
                op.results.iter().any(|var| self.spread.contains(var)),
            ),
            (Reformulation::Rescaled, kind == Kind::Sigmoid),
            (Reformulation::Subtracted, kind == Kind::ExponentialMinusOne),
        ];
        let constant = op.operands.iter().position(|var| self.is_rounded_constant(var));
        let plain = plain.into_iter().filter_map(|(way, applies)| applies.then_some(way));
        let is_denominator = kind == Kind::Reduce && !is_regrouped && takes(op, &self.after_scores);
        let center =
            op.operands.first().and_then(|var| self.centers.get(var)).filter(|_| is_denominator);
        let is_recomputed = center.is_some() && self.is_backward;
        let stored = op.results.first().and_then(|var| self.stored.get(var)).cloned();
        let weighs = |var: &Var| kind == Kind::Multiplication && self.meets_others(var, op);

        let activation =
            op.operands.iter().position(|var| self.activations.contains(var) && weighs(var));
        let layer = op.results.first().and_then(|var| self.residual_sums.get(var)).copied();
        let others = [
            (activation.or(layer).filter(|&at| self.may_follow_narrow(&op.operands[at])))
                .map(Reformulation::StoredOperand),
            self.start(op).map(|(operand, terms)| Reformulation::Started { operand, terms }),
            (op.operands.first().filter(|_| kind == Kind::Reduce))
                .and_then(|var| self.moments.get(var).filter(|(step, _)| *step == Moment::Square))
                .map(|(_, sum)| Reformulation::RunningVariance(sum.clone())),
            self.gate(op).map(Reformulation::Gate),
            constant.map(Reformulation::ExactConstant),
            center.or(self.shift_behind(op)).cloned().map(Reformulation::SavedLogSum),
            is_recomputed.then_some(Reformulation::RecomputedScores),
            stored,
        ];
        others.into_iter().flatten().chain(plain).collect()
    }

    /// The operand of a sum or a difference that comes from no dot, and the terms of the dot that is the other.
    pub(super) fn start(&self, op: &Operation) -> Option<(usize, usize)> {
        let terms = |at: usize| Some((at, *self.dot_terms.get(&op.operands[1 - at])?));
        let plain = (0..2).filter(|&at| {
            matches!(kind(op), Kind::Addition | Kind::Subtraction)
                && !self.after_dot.contains(&op.operands[at])
        });
        plain.filter_map(terms).next()
    }

    fn gate(&self, op: &Operation) -> Option<usize> {
        let is_own = |var: &Var| !self.meets_others(var, op);
        let is_curved = |var: &Var| self.activations.contains(var) && self.normalized.contains(var);
        let is_straight =
            |var: &Var| !self.activations.contains(var) && !self.normalized.contains(var);
        let is_activation = kind(op) == Kind::Multiplication && op.operands.iter().all(is_own);
        (0..2).find(|&at| {
            is_activation && is_curved(&op.operands[at]) && is_straight(&op.operands[1 - at])
        })
    }

    fn is_rounded_constant(&self, var: &Var) -> bool {
        let float = var.ty().as_tensor().and_then(|ty| float_of(ty.element));
        self.splats.get(var).zip(float).is_some_and(|(&number, float)| {
            let is_count = number.fract() == 0.0 && number.abs() * float.epsilon() <= 2.0;
            float.bits() == 16 && number.is_finite() && !is_count && !is_power_of_two(number)
        })
    }
}
