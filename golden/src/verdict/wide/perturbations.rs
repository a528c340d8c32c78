//! Surrounds an op of a wide program with the ops that give it its errors.

use shlo_numerics::perturbation::{ADDITION_VARIANCE, Effect, Perturbation};
use shlo_numerics::real::log_f64;
use shlo_ops::ir::{Builder, Operation, Substitution, Var};
use shlo_ops::op::{Accuracy, Kind};
use shlo_ops::perturb::Perturb;
use shlo_ops::registry::kind;
use shlo_ops::types::FloatType;
use shlo_ops::{ElementType, Result};

use super::Site;
use super::flow::Reformulation;
use super::noise::{DOT_ULPS, op_kind};
use super::numbers::float_of;
use super::rule::{Cut, Rule, Sum, holds, result_float};
use crate::verdict::Profile;

/// The sizes of an [`Effect::Subtracted`] that acts on every number.
const EVERYWHERE: [f64; 3] = [f64::MAX, 0.0, 0.0];
/// The error of Welford's variance, in units of epsilon, the mean and the standard deviation.
const WELFORD: f64 = 0.2;

/// The errors of one site.
pub struct Perturber<'a, 'b> {
    pub b: &'a mut Builder<'b>,
    pub site: &'a Site,
    pub key: Var,
    pub profile: Profile,
    /// How many perturbations the program has so far.
    pub count: &'a mut u32,
}

/// Whether ops can give the site the error of its `rule`. An observer must do that for any other.
pub fn can_perturb(
    op: &Operation,
    rule: &Rule,
    reformulations: &[Reformulation],
    is_static: bool,
) -> bool {
    let is_real = |var: &Var| var.ty().as_tensor().is_some_and(|ty| ty.element.is_float());
    op.results.len() == 1
        && is_real(&op.results[0])
        && match rule {
            Rule::Narrowing => is_real(&op.operands[0]),
            Rule::Elementwise(accuracy) => {
                op.operands.iter().all(is_real)
                    && !matches!(accuracy, Accuracy::Tolerance { .. })
                    && kind(op) != Kind::CustomCall
            }
            Rule::Sum(_) => {
                is_static
                    && op.operands.iter().all(is_real)
                    && matches!(kind(op), Kind::Contraction | Kind::Reduce)
                    && !reformulations.contains(&Reformulation::Regrouped)
            }
            _ => false,
        }
}

impl Perturber<'_, '_> {
    fn float(&self) -> FloatType {
        result_float(&self.site.op).expect("an op that rounds has a floating-point result")
    }

    /// Kernels for narrower types compute in f32.
    fn working(&self) -> FloatType {
        if self.float() == FloatType::F64 { FloatType::F64 } else { FloatType::F32 }
    }

    fn emit(
        &mut self,
        effect: Effect,
        [float, stored]: [FloatType; 2],
        [x, y]: [&Var; 2],
        sizes: [f64; 3],
    ) -> Result<Var> {
        *self.count += 1;
        Perturb(Perturbation { effect, float, stored, number: *self.count, sizes })
            .emit(self.b, [x, y, &self.key])
    }

    /// An effect in the op's own type.
    pub fn own(&mut self, effect: Effect, x: &Var, y: &Var, sizes: [f64; 3]) -> Result<Var> {
        self.emit(effect, [self.float(); 2], [x, y], sizes)
    }

    fn reformulations(&self) -> &[Reformulation] {
        if self.profile == Profile::Precise { &[] } else { &self.site.reformulations }
    }

    /// Perturbs the operands of `op`, which is yet to be emitted. `held` are the types that they fit.
    pub fn before(&mut self, op: &mut Operation, held: &[ElementType]) -> Result<()> {
        let is_elementwise = matches!(self.site.rule, Some(Rule::Elementwise(_)));
        for way in self.reformulations().to_vec().into_iter().filter(|_| is_elementwise) {
            let (index, effect, stored) = match (way, self.site.storage) {
                (Reformulation::ExactConstant(index), _) => {
                    (index, Effect::ExactConstant, self.float())
                }
                (Reformulation::StoredProbability(index), Some(storage)) => {
                    (index, Effect::StoredResult, storage)
                }
                (Reformulation::StoredOperand(index), Some(storage))
                    if storage.bits() < self.float().bits() =>
                {
                    (index, Effect::Stored, storage)
                }
                (Reformulation::Gate(index), _) => {
                    let (working, gate) = (self.working(), op.operands[index].clone());
                    op.operands[index] =
                        self.emit(Effect::Subtracted, [working; 2], [&gate, &gate], EVERYWHERE)?;
                    continue;
                }
                (Reformulation::StoredLogarithm(index), Some(storage)) => {
                    (index, Effect::StoredLogarithm, storage)
                }
                _ => continue,
            };
            // The logarithm of a row's sum is at most that of its length.
            let x = &op.operands[index];
            let longest = x.tensor().shape.iter().filter_map(|dim| dim.size()).fold(1, usize::max);
            op.operands[index] = self.emit(
                effect,
                [self.float(), stored],
                [x, x],
                [log_f64(longest as f64), 0.0, 0.0],
            )?;
        }
        let Some(Rule::Sum(sum @ Sum { is_bilinear: true, .. })) = &self.site.rule else {
            return Ok(());
        };
        for (side, operand) in
            op.operands.iter_mut().enumerate().filter(|_| self.site.has_perturbations)
        {
            *operand = self.factor(sum, side, operand.clone(), held[side])?;
        }
        // The f32 kernels are twice as fast, and add errors that no perturbed factor gives: those of a sum
        // whose terms cancel. The result of `op` is widened again like any other that is narrow.
        let mut declared = self.site.op.operands.iter().chain(&self.site.op.results);
        if self.site.has_perturbations
            && declared.all(|var| var.tensor().element != ElementType::F64)
        {
            for operand in &mut op.operands {
                *operand = self.b.convert(operand, ElementType::F32)?;
            }
            op.results[0] = Var::new(op.results[0].tensor().with_element(ElementType::F32));
        }
        Ok(())
    }

    /// Errors in the factors give a sum an error in proportion to the root of its terms' squares, as adding
    /// them one by one does. Each side has half of the variance.
    fn factor(&mut self, sum: &Sum, side: usize, mut x: Var, held: ElementType) -> Result<Var> {
        let (float, terms, epsilon) = (self.float(), sum.terms as f64, sum.accumulator.epsilon());
        let storage = self.site.storage.filter(|storage| float.bits() > storage.bits());
        let cut = sum.cut.or(storage.map(|storage| Cut { types: [storage; 2], components: 1 }));
        let fits = |narrow: FloatType| float_of(held).is_some_and(|held| holds(narrow, held));
        // This comes first, since noise before it would hide that equal factors all round one way.
        if let Some(storage) = storage.filter(|&storage| !fits(storage)) {
            x = self.emit(Effect::StoredFactor, [float, storage], [&x, &x], [0.0; 3])?;
        }
        if let Some(cut) = cut.filter(|cut| !fits(cut.types[side])) {
            let deviation = (2.0 * ADDITION_VARIANCE).sqrt() * cut.error(side, 4.0 / 3.0);
            x =
                self.emit(Effect::Cut, [float, cut.types[side]], [&x, &x], [deviation, 0.0, 0.0])?;
        }

        let deviation = epsilon * (ADDITION_VARIANCE * (terms / 6.0 + 1.0) / 2.0).sqrt();
        self.own(Effect::Factor, &x, &x, [deviation, (2.0 / epsilon / terms).sqrt().sqrt(), 0.0])
    }

    /// Gives `x`, the wide result of `op`, the errors of other formulas and then its own. `center` is
    /// the wide form of the statistic that a reformulation names.
    pub fn after(&mut self, op: &Operation, mut x: Var, center: Option<&Var>) -> Result<Var> {
        let center = center.filter(|center| center.tensor().shape == x.tensor().shape);
        let center = center.map(|center| self.b.convert(center, ElementType::F64)).transpose()?;
        for way in self.reformulations().to_vec() {
            x = self.reformulated(&way, op, x, center.as_ref())?;
        }
        let first = &op.operands[0];
        match self.site.rule.as_ref().filter(|_| self.site.has_perturbations) {
            Some(Rule::Narrowing) => self.own(Effect::Narrowing, &x, &x, [0.0; 3]),
            Some(&Rule::Elementwise(accuracy)) => {
                let ulps = self.profile.ulps(accuracy, self.float(), false);
                let sizes = [ulps, self.profile.floor(accuracy, self.float()), op_kind(op).into()];
                match kind(op) {
                    _ if ulps == 0.0
                        && self.site.reformulations.contains(&Reformulation::Fused) =>
                    {
                        self.own(Effect::FusedRounding, &x, first, sizes)
                    }
                    _ if ulps == 0.0 => self.own(Effect::Rounding, &x, &x, sizes),
                    _ if self.site.is_foldable => self.own(Effect::Folded, &x, first, sizes),
                    Kind::Division => self.own(Effect::Quotient, &x, &op.operands[1], sizes),
                    _ => self.own(
                        Effect::Approximation,
                        &x,
                        if sizes[1] > 0.0 { first } else { &x },
                        sizes,
                    ),
                }
            }
            Some(Rule::Sum(sum)) => {
                let (terms, epsilon) = (sum.terms as f64, sum.accumulator.epsilon());
                if sum.is_bilinear {
                    let deviation = epsilon * (ADDITION_VARIANCE * terms / 3.0).sqrt();
                    let x = self.own(
                        Effect::Factor,
                        &x,
                        &x,
                        [deviation, (2.0 * terms / epsilon).sqrt().min(2.0 / epsilon), 0.0],
                    )?;
                    return self.own(Effect::Rounding, &x, &x, [0.0; 3]);
                }
                let mut squares = op.duplicate(&mut Substitution::default());
                squares.operands = op
                    .operands
                    .iter()
                    .map(|term| self.b.op("multiply", &[term, term]))
                    .collect::<Result<_>>()?;
                squares.attributes.retain(|name, _| !name.starts_with("shlo."));
                let squares = self.b.push(squares, None)?.remove(0);
                let x = self.own(Effect::Sum, &x, &squares, [terms, epsilon, 0.0])?;
                self.own(Effect::Rounding, &x, &x, [0.0; 3])
            }
            _ => Ok(x),
        }
    }

    fn reformulated(
        &mut self,
        way: &Reformulation,
        op: &Operation,
        mut x: Var,
        center: Option<&Var>,
    ) -> Result<Var> {
        let (working, none) = (self.working(), [0.0; 3]);
        let is_elementwise = matches!(self.site.rule, Some(Rule::Elementwise(_)));
        match (way, self.site.storage) {
            (Reformulation::StoredResult, Some(storage)) if is_elementwise => {
                self.emit(Effect::Stored, [working, storage], [&x, &x], none)
            }
            (Reformulation::StoredStatistic, storage) => {
                if self.site.scales {
                    x = self.emit(Effect::RunningMean, [working; 2], [&x, &x], none)?;
                }
                match storage.filter(|storage| storage.bits() < self.float().bits()) {
                    // One that vanished there would undo the epsilon that keeps it from zero.
                    Some(storage) => self.emit(
                        Effect::Stored,
                        [working, storage],
                        [&x, &x],
                        [0.0, storage.ulp(0.0), 0.0],
                    ),
                    None => Ok(x),
                }
            }
            (Reformulation::Centered, _) => {
                self.emit(Effect::Centered, [working; 2], [&x, &op.operands[1]], none)
            }
            (Reformulation::SavedLogSum(_), _) => {
                let Some(center) = center else { return Ok(x) };
                let is_recomputed =
                    self.reformulations().contains(&Reformulation::RecomputedScores);
                let roundings = if is_recomputed { DOT_ULPS } else { 1.0 };
                self.emit(Effect::SavedLogSum, [working; 2], [&x, center], [roundings, 0.0, 0.0])
            }
            (&Reformulation::Started { operand, terms }, _) => {
                let deviation = working.epsilon() * (ADDITION_VARIANCE * terms as f64).sqrt();
                self.emit(
                    Effect::Started,
                    [working; 2],
                    [&x, &op.operands[operand]],
                    [deviation, 0.0, 0.0],
                )
            }
            (Reformulation::Subtracted, _) => {
                self.emit(Effect::Subtracted, [working; 2], [&x, &x], EVERYWHERE)
            }
            (Reformulation::Rescaled, _) => {
                self.emit(Effect::Subtracted, [working; 2], [&x, &op.operands[0]], [1.0, 0.0, 0.0])
            }
            (Reformulation::RunningVariance(_), _) => {
                let (Some(Rule::Sum(sum)), Some(total)) = (&self.site.rule, center) else {
                    return Ok(x);
                };
                let deviation = WELFORD * working.epsilon() / (sum.terms as f64).sqrt();
                self.emit(Effect::RunningVariance, [working; 2], [&x, total], [deviation, 0.0, 0.0])
            }
            _ => Ok(x),
        }
    }
}
