//! The rare values that a program provides for. Even data never has them, so it cannot tell whether a kernel does.

use std::collections::{HashMap, HashSet};

use shlo_ops::ElementType;
use shlo_ops::elementwise::compare::{Compare, Direction};
use shlo_ops::ir::{Module, Operation, Var};
use shlo_ops::op::{Attributes, Kind, Signature};
use shlo_ops::registry::kind;

use super::Nonfinite;
use super::course::{Step, operations, wraps};
use super::uses::count;
use crate::normal_form::moves;

/// A larger bound stands for infinity, as the -1e9 of a mask does.
const LARGEST_LIMIT: f64 = 1e6;
/// Neither 16-bit float holds every integer beyond this.
const EXACT_IN_16_BITS: f64 = 2048.0;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Guards {
    /// Whether the program asks if the value is each of [`Nonfinite::ALL`].
    pub is_tested_for: [bool; 3],
    /// The largest magnitude at which the value meets a clamp or a threshold, or 0.
    pub limit: f64,
    /// A number that the program singles out, such as the label to ignore.
    pub sentinel: Option<f64>,
    /// The change in the value that makes a rounding to integers go from one to the next.
    pub step: Option<f64>,
}

impl Guards {
    fn and(self, other: Self) -> Self {
        Self {
            is_tested_for: std::array::from_fn(|at| {
                self.is_tested_for[at] || other.is_tested_for[at]
            }),
            limit: self.limit.max(other.limit),
            sentinel: self.sentinel.or(other.sentinel),
            step: self.step.or(other.step),
        }
    }

    /// Those of `x`, if these are those of `±factor · x`.
    fn before_scaling(self, factor: f64) -> Self {
        let [nan, above, below] = self.is_tested_for;
        Self {
            is_tested_for: [nan, above || below, above || below],
            step: self.step.map(|step| step / factor.abs()),
            ..Self::at(self.limit / factor)
        }
    }

    fn at(limit: f64) -> Self {
        Self {
            limit: if limit.abs() <= LARGEST_LIMIT { limit.abs() } else { 0.0 },
            ..Self::default()
        }
    }
}

/// For the values of the entry function of a module in normal form.
pub(super) fn of_values<'a>(
    module: &Module,
    steps: &[Step<'a>],
    splats: &HashMap<Var, f64>,
) -> HashMap<&'a Var, Guards> {
    let asked = asked(steps);
    let mut guards: HashMap<&Var, Guards> = HashMap::new();
    let add = |guards: &mut HashMap<_, Guards>, var: &'a Var, more: Guards| {
        if more != Guards::default() {
            guards.entry(var).and_modify(|known| *known = known.and(more)).or_insert(more);
        }
    };
    for &step in steps.iter().rev() {
        let op = match step {
            Step::Op(op) => op,
            Step::Handover { from, to } => {
                let later = guards.get(to).copied().unwrap_or_default();
                add(&mut guards, from, later);
                continue;
            }
        };
        let [result] = &op.results[..] else { continue };
        let later = guards.get(result).copied();
        for (index, operand) in op.operands.iter().enumerate() {
            let own = own(op, index, splats, asked.contains(result));
            let passed = later.map(|later| passed(later, op, index, splats, module));
            add(&mut guards, operand, own.and(passed.unwrap_or_default()));
        }
    }
    guards
}

/// The values that are used other than as the predicate of one of the [`wraps`].
fn asked<'a>(steps: &[Step<'a>]) -> HashSet<&'a Var> {
    let wrapped: HashSet<&Var> = wraps(steps).map(|select| &select.results[0]).collect();
    let is_wrap = |op: &Operation| op.results.iter().any(|var| wrapped.contains(var));
    operations(steps).flat_map(|op| &op.operands[usize::from(is_wrap(op))..]).collect()
}

/// What `op` itself provides for in an operand.
fn own(op: &Operation, index: usize, splats: &HashMap<Var, f64>, is_asked: bool) -> Guards {
    let (operand, none) = (&op.operands[index], Guards::default());
    let constant = |index: usize| splats.get(op.operands.get(index)?).copied();
    let is_float = element(operand).is_some_and(ElementType::is_float);
    match (kind(op), constant(index ^ 1)) {
        (Kind::Comparison, _) if op.operands[0] == op.operands[1] => {
            Guards { is_tested_for: [true, false, false], ..none }
        }
        (Kind::Comparison, Some(other)) => {
            let direction = Compare::create(&op.attributes).map(|it| it.comparison_direction);
            let sentinel = match direction {
                Ok(Direction::Eq | Direction::Ne) => Some(other).filter(|other| other.is_finite()),
                Ok(Direction::Lt | Direction::Ge)
                    if !is_float && is_asked && (index, other) == (0, 0.0) =>
                {
                    Some(-1.0)
                }
                _ => None,
            };
            let is_tested_for = Nonfinite::ALL.map(|it| it.value() == other);
            Guards { is_tested_for, sentinel, ..Guards::at(other) }
        }
        (Kind::Extreme, Some(bound)) => Guards::at(bound),
        (Kind::Clamp, _) if index == 1 => {
            [0, 2].into_iter().filter_map(constant).map(Guards::at).fold(none, Guards::and)
        }
        (Kind::Step, _) => Guards { step: Some(1.0), ..none },
        (Kind::Conversion, _) if is_counted(op) => Guards::at(EXACT_IN_16_BITS),
        (Kind::Conversion, _) => none,
        // `is_finite` and its like.
        _ if is_float
            && op.operands.len() == 1
            && element(&op.results[0]) == Some(ElementType::Bool) =>
        {
            Guards { is_tested_for: [true; 3], ..none }
        }
        _ => none,
    }
}

/// Whether a conversion makes a float of an integer that may be a position or a count.
fn is_counted(op: &Operation) -> bool {
    let is_wide = |var: &Var| element(var).filter(|element| element.bits() > 16);
    is_wide(&op.operands[0]).is_some_and(ElementType::is_integer)
        && is_wide(&op.results[0]).is_some_and(ElementType::is_float)
}

/// What the guards of the result of `op` mean for an operand.
fn passed(
    later: Guards,
    op: &Operation,
    index: usize,
    splats: &HashMap<Var, f64>,
    module: &Module,
) -> Guards {
    let other = op.operands.get(index ^ 1).and_then(|other| splats.get(other)).copied();
    match (kind(op), index) {
        // A scale or a bias would carry its rare value to every element.
        _ if spreads(op) => {
            let is_integer = element(&op.operands[0]).is_some_and(ElementType::is_integer);
            Guards {
                sentinel: later.sentinel,
                ..Guards::at(if is_integer { later.limit } else { 0.0 })
            }
        }
        // A lookup checks the sign of an index after it has wrapped it, whether or not it can be negative.
        (Kind::Select, 1 | 2) => Guards { sentinel: None, ..later },
        (Kind::Conversion | Kind::Extreme, _) | (Kind::Clamp, 1) => later,
        (Kind::Absolute | Kind::Negation | Kind::Step, _) => later.before_scaling(1.0),
        (Kind::Multiplication, _) => later.before_scaling(other.unwrap_or(1.0)),
        (Kind::Division, 0) => later.before_scaling(other.map_or(1.0, f64::recip)),
        // Libraries test a sum or a difference for NaN to protect their own formulas, and kernels need not.
        (Kind::Addition | Kind::Subtraction, _) => {
            let offset = other.filter(|_| later.limit > 0.0).map_or(0.0, f64::abs);
            Guards { step: later.step, ..Guards::at(later.limit + offset) }
        }
        _ if moves(op, &Signature::of(op, module), index) => later,
        _ => Guards::default(),
    }
}

/// Whether `op` may be what keeps a statistic from zero, or asks whether it is.
pub(super) fn guards_zero(op: &Operation, splats: &HashMap<Var, f64>) -> bool {
    let has_constant =
        op.operands.iter().filter_map(|var| splats.get(var)).any(|x| (0.0..=1.0).contains(x));
    has_constant
        && matches!(kind(op), Kind::Addition | Kind::Extreme | Kind::Clamp | Kind::Comparison)
}

pub(super) fn spreads(op: &Operation) -> bool {
    kind(op) == Kind::Broadcast && count(&op.operands[0]) != count(&op.results[0])
}

fn element(var: &Var) -> Option<ElementType> {
    var.ty().as_tensor().map(|ty| ty.element)
}
