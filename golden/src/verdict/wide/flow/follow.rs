//! Notes, op by op, what each result follows from.

use std::collections::{HashMap, HashSet};

use shlo_ops::ir::{Module, Operation, Var};
use shlo_ops::op::{Accuracy, Kind, Signature};
use shlo_ops::registry::kind;

use super::{Flow, Moment, Reformulation, Step, is_wide, takes};
use crate::normal_form::moves;
use crate::verdict::wide::rule::accuracy;

impl Flow {
    pub(super) fn follow(&mut self, op: &Operation, module: &Module) {
        self.follow_widths(op);
        self.follow_statistics(op);
        self.follow_dots(op, module);
        self.follow_moments(op);
        self.follow_cotangents(op);
        self.follow_forward_results(op);
        self.follow_shifts(op);
        self.follow_activations(op);
        self.follow_summaries(op);
        self.follow_residuals(op);
    }

    fn follow_widths(&mut self, op: &Operation) {
        let is_never_narrow = |var: &Var| !self.may_follow_narrow(var);
        let mut found = Vec::new();
        if op.uses().all(|var| is_never_narrow(&var)) {
            found.extend(op.results.iter().chain(op.regions.iter().flat_map(|it| &it.arguments)));
        } else if let (Kind::Loop, [_, body]) = (kind(op), &op.regions[..]) {
            let state = op.operands.iter().zip(&body.arguments).zip(&body.returns);
            let passed_on =
                state.filter(|((first, own), next)| own == next && is_never_narrow(first));
            found.extend(passed_on.map(|((_, own), _)| own));
        }
        self.never_narrow.extend(found.into_iter().filter(is_wide).cloned());
    }

    fn follow_statistics(&mut self, op: &Operation) {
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

    fn follow_dots(&mut self, op: &Operation, module: &Module) {
        let signature = || Signature::of(op, module);
        let of = |at: usize| self.dot_terms.get(op.operands.get(at)?).copied();
        let terms = match kind(op) {
            Kind::Contraction => match accuracy(op, &signature()) {
                Accuracy::Accumulation { terms, .. } => Some(terms),
                _ => None,
            },
            Kind::Addition | Kind::Subtraction => {
                let both = of(0).zip(of(1)).map(|(first, second)| first.saturating_add(second));
                both.or(self.start(op).map(|(_, terms)| terms))
            }
            Kind::Multiplication | Kind::Division if self.splat(&op.operands[1]).is_some() => of(0),
            Kind::Multiplication if self.splat(&op.operands[0]).is_some() => of(1),
            _ => of(0).filter(|_| moves(op, &signature(), 0)),
        };
        self.dot_terms.extend(op.results.first().cloned().zip(terms));
    }

    fn follow_moments(&mut self, op: &Operation) {
        use Moment::{Deviation, Mean, Square, Variance};
        let [result] = &op.results[..] else { return };
        let of = |at: usize, moment: Moment| {
            let (own, sum) = self.moments.get(op.operands.get(at)?)?;
            (*own == moment).then(|| sum.clone())
        };
        let is_fixed = |at: usize| self.foldable.contains(&op.operands[at]);
        let variance = (0..op.operands.len()).find_map(|at| of(at, Variance));
        let (moment, sum) = match kind(op) {
            Kind::Reduce => (of(0, Square).map_or(Mean, |_| Variance), Some(result.clone())),
            _ if let Some(sum) = variance => {
                // A norm may store the variance as well as the scale that follows from it.
                if count(result) > count(&sum) {
                    self.spread.insert(sum);
                    return;
                }
                (Variance, Some(sum))
            }
            Kind::Broadcast | Kind::Conversion => (Mean, of(0, Mean)),
            Kind::Multiplication | Kind::Division if is_fixed(1) => (Mean, of(0, Mean)),
            Kind::Subtraction => (Deviation, of(1, Mean)),
            Kind::Square => (Square, of(0, Deviation)),
            Kind::Multiplication if op.operands[0] == op.operands[1] => (Square, of(0, Deviation)),
            Kind::Power if self.splat(&op.operands[1]) == Some(2.0) => (Square, of(0, Deviation)),
            _ => return,
        };
        self.moments.extend(sum.map(|sum| (result.clone(), (moment, sum))));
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
        self.is_backward |= kind == Kind::Reduce && takes(op, &self.weighted);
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
    pub(super) fn shift_behind(&self, op: &Operation) -> Option<&Var> {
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

    fn follow_residuals(&mut self, op: &Operation) {
        let (kind, [result]) = (kind(op), &op.results[..]) else { return };
        let earlier = op.operands.iter().find_map(|var| self.after_residual.get(var)).cloned();
        let is_layer = |var: &Var| self.after_dot.contains(var) || self.normalized.contains(var);
        match (kind, &op.operands[..], earlier) {
            (Kind::Broadcast, [operand], _) if count(result) > count(operand) => {
                _ = self.repeated.insert(result.clone())
            }
            // Rounded scores would excuse much in a softmax.
            (Kind::Reduce, _, Some(sum)) => _ = self.residual_sums.remove(&sum),
            (_, _, Some(sum)) => _ = self.after_residual.insert(result.clone(), sum),
            (Kind::Addition, [a, b], None) if is_layer(a) != is_layer(b) => {
                let (at, other) = if is_layer(a) { (0, b) } else { (1, a) };
                if !self.repeated.contains(other) && !self.foldable.contains(other) {
                    self.residual_sums.insert(result.clone(), at);
                    self.after_residual.insert(result.clone(), result.clone());
                }
            }
            _ => {}
        }
    }

    /// Whether `op` has a source that its operand `var` lacks.
    pub(super) fn meets_others(&self, var: &Var, op: &Operation) -> bool {
        self.sources.get(var) != self.sources.get(&op.results[0])
    }

    fn follow_summaries(&mut self, op: &Operation) {
        let [result] = &op.results[..] else { return };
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
}

fn count(var: &Var) -> Option<usize> {
    var.ty().as_tensor()?.shape.element_count()
}
