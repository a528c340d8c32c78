//! Where values come from, as far as that lets a kernel compute an op another way.

use std::collections::{HashMap, HashSet};

use shlo_ops::ir::{Module, Operation, Var};
use shlo_ops::op::Kind;
use shlo_ops::registry::kind;

use super::numbers::float_of;
use crate::normal_form::splats;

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
    /// It sums cotangents times what the forward pass computed, which a kernel may have stored in
    /// the arguments' type, or may sum in another form: `dO·O` for `P·dP`.
    Regrouped,
    /// It is a sigmoid whose slope is taken from it. A backward kernel reads the forward one's result as it was stored.
    StoredResult,
    /// So it does this operand, a probability that meets a cotangent.
    StoredProbability(usize),
    /// The same for a log softmax, whose kernel makes the probability again from the stored logarithm.
    StoredLogarithm(usize),
    /// It is a mean or a norm that is about to be broadcast. A kernel may store it in the arguments' type.
    StoredStatistic,
    /// This operand is an activation that gates other values. One kernel may store it for the next.
    StoredActivation(usize),
    /// It is `exp(x) - 1`, as written.
    Subtracted,
}

#[derive(Clone, Copy)]
enum Step {
    Difference,
    Probability,
    Weighed,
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
    /// What follows from constants and sizes alone.
    foldable: HashSet<Var>,
    /// For each value, a bit for each argument of its function that it follows from.
    sources: HashMap<Var, Vec<u64>>,
    /// What follows from an exponential or a reduction, with no dot on the way.
    normalized: HashSet<Var>,
    /// Products of such a value with one that has other sources, as a cotangent has.
    weighted: HashSet<Var>,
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
            function.body.walk(&mut |op| {
                flow.follow(op);
                flow.follow_cotangents(op);
                flow.follow_forward_results(op);
                flow.follow_shifts(op);
                flow.follow_activations(op);
                flow.follow_summaries(op);
            });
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
        let first = |map: &HashMap<Var, Var>| {
            op.operands
                .iter()
                .find_map(|var| map.get(var))
                .cloned()
                .filter(|_| op.regions.is_empty())
        };
        let center = match kind {
            Kind::Subtraction => {
                self.statistics.get(&op.operands[1]).cloned().or_else(|| first(&self.centers))
            }
            Kind::Contraction => None,
            _ => first(&self.centers),
        };
        self.centers.extend(results().zip(center));
        if kind == Kind::Reduce {
            self.statistics.extend(results().zip(results()));
        } else if is_copy {
            self.statistics.extend(results().zip(first(&self.statistics)));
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

    fn follow_cotangents(&mut self, op: &Operation) {
        let (kind, results) = (kind(op), || op.results.iter().cloned());
        let of = |var: &Var| self.sources.get(var).map_or(&[][..], Vec::as_slice);
        let mut sources = Vec::new();
        for bits in op.operands.iter().map(of) {
            sources.resize(sources.len().max(bits.len()), 0);
            sources.iter_mut().zip(bits).for_each(|(all, own)| *all |= own);
        }
        let is_product = matches!(kind, Kind::Multiplication | Kind::Division);
        let meets_others = |var: &Var| self.normalized.contains(var) && of(var) != sources;
        let keeps = matches!(kind, Kind::Negation | Kind::Broadcast | Kind::Conversion);
        if is_product && op.operands.iter().any(meets_others)
            || (is_product || keeps) && takes(op, &self.weighted)
        {
            self.weighted.extend(results());
        }
        let passes = op.regions.is_empty() && kind != Kind::Contraction;
        if matches!(kind, Kind::Exponential | Kind::Reduce) || passes && takes(op, &self.normalized)
        {
            self.normalized.extend(results());
        }
        self.sources.extend(results().map(|result| (result, sources.clone())));
    }

    fn follow_forward_results(&mut self, op: &Operation) {
        let (kind, [result]) = (kind(op), &op.results[..]) else { return };
        let is_one = |var: &Var| self.splats.get(var) == Some(&1.0);
        match (kind, &op.operands[..]) {
            (Kind::Sigmoid, _) => _ = self.sigmoids.insert(result.clone(), result.clone()),
            (Kind::Exponential, _) => _ = self.exponentials.insert(result.clone()),
            (Kind::Addition, both) if both.iter().any(is_one) && takes(op, &self.exponentials) => {
                _ = self.denominators.insert(result.clone())
            }
            (Kind::Division, [one, sum]) if is_one(one) && self.denominators.contains(sum) => {
                _ = self.sigmoids.insert(result.clone(), result.clone())
            }
            (Kind::Multiplication | Kind::Square, all)
                if all.iter().all(|y| self.sigmoids.get(&all[0]) == Some(y)) =>
            {
                self.sigmoids.insert(result.clone(), all[0].clone());
            }
            (Kind::Subtraction, [one, y]) if is_one(one) => self
                .stored
                .extend(self.sigmoids.get(y).map(|y| (y.clone(), Reformulation::StoredResult))),
            _ => {}
        }

        let is_plain = |var: &Var| !self.normalized.contains(var) && !self.weighted.contains(var);
        let passes = op.regions.is_empty() && kind != Kind::Contraction;
        if kind == Kind::Reduce && is_plain(&op.operands[0])
            || passes && takes(op, &self.plain_sums) && !self.centers.contains_key(result)
        {
            self.plain_sums.insert(result.clone());
        }
        let position =
            op.operands.iter().position(|var| self.probabilities.contains(var)).filter(|_| passes);
        match position {
            Some(at) if !self.meets_others(&op.operands[at], op) => {
                _ = self.probabilities.insert(result.clone())
            }
            Some(at) if kind == Kind::Multiplication => {
                let way = if takes(op, &self.plain_sums) {
                    Reformulation::StoredLogarithm
                } else {
                    Reformulation::StoredProbability
                };
                self.stored.insert(result.clone(), way(at));
            }
            None if kind == Kind::Exponential
                && self.centers.contains_key(result)
                && !self.after_scores.contains(result) =>
            {
                _ = self.probabilities.insert(result.clone())
            }
            _ => {}
        }
    }

    fn follow_shifts(&mut self, op: &Operation) {
        let [result] = &op.results[..] else { return };
        let first = op.operands.first().and_then(|var| self.shifts.get(var));
        let shift = match (kind(op), first, &op.operands[..]) {
            (Kind::Subtraction, _, [_, center]) if self.statistics.contains_key(center) => {
                Some((Step::Difference, center))
            }
            (Kind::Exponential, Some((Step::Difference, center)), _) => {
                Some((Step::Probability, center))
            }
            (Kind::Division, Some((Step::Probability, center)), [powers, _])
                if !self.meets_others(powers, op) =>
            {
                Some((Step::Probability, center))
            }
            (Kind::Multiplication, ..) => {
                self.shift_behind(op).map(|center| (Step::Weighed, center))
            }
            _ => None,
        };
        self.shifts.extend(shift.map(|(step, center)| (result.clone(), (step, center.clone()))));
    }

    /// The maximum of the softmax, if `op` weighs other values by it, or adds what is so weighed.
    fn shift_behind(&self, op: &Operation) -> Option<&Var> {
        op.operands.iter().find_map(|var| match (kind(op), self.shifts.get(var)?) {
            (Kind::Multiplication, (Step::Probability, center)) if self.meets_others(var, op) => {
                Some(center)
            }
            (Kind::Addition | Kind::Subtraction, (Step::Weighed, center)) => Some(center),
            _ => None,
        })
    }

    fn follow_activations(&mut self, op: &Operation) {
        let (kind, [result]) = (kind(op), &op.results[..]) else { return };

        let is_own = |var: &Var| !self.meets_others(var, op) && !self.normalized.contains(var);
        let starts = matches!(kind, Kind::Sigmoid | Kind::Exponential)
            || kind == Kind::Multiplication && op.operands.iter().all(is_own);
        let continues = |var: &Var| self.activations.contains(var) && !self.meets_others(var, op);
        let passes = op.regions.is_empty()
            && kind != Kind::Contraction
            && !self.centers.contains_key(result);
        if passes && (starts || op.operands.iter().any(continues)) {
            self.activations.insert(result.clone());
        }
    }

    /// Whether `op` has a source that its operand `var` lacks.
    fn meets_others(&self, var: &Var, op: &Operation) -> bool {
        self.sources.get(var) != self.sources.get(&op.results[0])
    }

    fn follow_summaries(&mut self, op: &Operation) {
        let [result] = &op.results[..] else { return };
        let count = |var: &Var| var.ty().as_tensor().and_then(|ty| ty.shape.element_count());
        let behind = op.operands.iter().find_map(|var| self.summaries.get(var)).cloned();
        let is_known = |var: &Var| self.summaries.contains_key(var) || self.foldable.contains(var);
        let last = match (kind(op), behind) {
            (Kind::Reduce, _) => result.clone(),
            (Kind::Broadcast, Some(last)) if count(result) > count(&last) => {
                self.spread.insert(last);
                return;
            }
            (Kind::Broadcast | Kind::Extreme, Some(last)) => last,
            // A log softmax may store the sum as well as its logarithm.
            (Kind::Logarithm, Some(last)) => {
                self.spread.insert(last);
                result.clone()
            }
            (_, Some(_)) if op.operands.iter().all(is_known) => result.clone(),
            _ => return,
        };
        self.summaries.insert(result.clone(), last);
    }

    /// The number that all elements of `var` are, if that is known.
    pub fn splat(&self, var: &Var) -> Option<f64> {
        self.splats.get(var).copied()
    }

    /// Whether a compiler folds the op, and so gets an exact case right.
    pub fn is_foldable(&self, op: &Operation) -> bool {
        op.operands.iter().all(|var| self.foldable.contains(var))
    }

    /// Whether the op multiplies or divides data by one number, other than 1.
    pub fn scales(&self, op: &Operation) -> bool {
        matches!(kind(op), Kind::Multiplication | Kind::Division)
            && op.operands.iter().filter(|var| self.splats.contains_key(var)).count() == 1
            && op.operands.iter().all(|var| self.splat(var) != Some(1.0))
    }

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
            (Reformulation::Subtracted, kind == Kind::ExponentialMinusOne),
        ];
        let constant = op.operands.iter().position(|var| self.is_rounded_constant(var));
        let plain = plain.into_iter().filter_map(|(way, applies)| applies.then_some(way));
        let is_denominator = kind == Kind::Reduce && !is_regrouped && takes(op, &self.after_scores);
        let center =
            op.operands.first().and_then(|var| self.centers.get(var)).filter(|_| is_denominator);
        let stored = op.results.first().and_then(|var| self.stored.get(var)).cloned();
        let weighs = |var: &Var| kind == Kind::Multiplication && self.meets_others(var, op);

        let activation =
            op.operands.iter().position(|var| self.activations.contains(var) && weighs(var));
        let others = [
            activation.map(Reformulation::StoredActivation),
            constant.map(Reformulation::ExactConstant),
            center.or(self.shift_behind(op)).cloned().map(Reformulation::SavedLogSum),
            stored,
        ];
        others.into_iter().flatten().chain(plain).collect()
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
