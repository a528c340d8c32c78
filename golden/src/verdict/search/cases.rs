//! The cases of an op that some trial should meet, such as both outcomes of a comparison.

use std::ops::Range;

use shlo_ops::elementwise::compare::{Compare, Direction};
use shlo_ops::ir::{Module, Operation, Var};
use shlo_ops::op::{Attributes, Kind, Signature};
use shlo_ops::reduction::Operator;
use shlo_ops::reduction::reduce::Reduce;
use shlo_ops::registry::kind;
use shlo_ops::{ElementType, Tensor};

use crate::normal_form::{combiner, moves};
use crate::verdict::wide::Reader;

/// Below minus this, no f32 holds an exponential.
const FAR: f64 = 128.0;
/// Between these magnitudes, a function such as `exp`, `tanh` or `erf` is neither flat nor straight.
const CURVED: Range<f64> = 0.125..2.0;
/// Between these, one step more or less is a large change.
const FIRST_STEPS: Range<f64> = 1.0..8.0;
/// Between these or their reciprocals, a power shows a change in its base or its exponent.
const MODERATE: Range<f64> = 0.125..0.875;
/// A case that chance meets in a few elements must hold in one of so many.
const OFTEN: usize = 32;
/// Numbers are near if they differ by less than this share of the larger.
const NEAR: f64 = 0.25;

/// A bit for each of the [`cases_of`] an op.
pub(super) type Cases = u8;

/// What an op does in one element. `a`, `b` and `c` are its operands, and `y` is its result.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Case {
    False,
    True,
    /// `a` against `b`.
    Less,
    Equal,
    Greater,
    /// A threshold that is a little off shows only beside it.
    JustLess,
    JustGreater,
    /// `b` against `c`, the upper bound of a clamp.
    Above,
    JustAbove,
    /// A select takes this side where the two differ.
    TakesFirst,
    TakesSecond,
    /// `a` against zero.
    Negative,
    Zero,
    Positive,
    /// `a` is larger than `b` in magnitude, as a dividend that goes round.
    Wraps,
    /// Of `a`, in many elements.
    Halves,
    Wholes,
    FirstSteps,
    Curved,
    /// `y` is a power that is neither 1 nor far from it, in many elements.
    Moderate,
    /// Of a row of `a`, only the last element makes `y` what it is.
    LastDecides,
    /// `y` is a maximum that is not the zero from which a kernel might start; the other way for a minimum.
    Beyond {
        is_far: bool,
        is_least: bool,
    },
}

/// At most as many as [`Cases`] has bits.
pub(super) fn cases_of(op: &Operation, module: &Module) -> &'static [Case] {
    use Case::*;
    let element = |var: Option<&Var>| var?.ty().as_tensor().map(|ty| ty.element);
    let (Some(from), Some(to), 1) =
        (element(op.operands.first()), element(op.results.first()), op.results.len())
    else {
        return &[];
    };
    let (is_float, is_unary) = (from.is_float(), op.operands.len() == 1);
    let is_number = is_float || from.is_integer();
    let is_reduction = matches!(kind(op), Kind::Reduce | Kind::ReduceWindow);
    let is_order = || {
        let direction = Compare::create(&op.attributes).map(|it| it.comparison_direction);
        !matches!(direction, Ok(Direction::Eq | Direction::Ne))
    };
    let is_function =
        || op.operands[0].ty() == op.results[0].ty() && !moves(op, &Signature::of(op, module), 0);
    match (kind(op), Operator::named(op).or_else(|| combiner(op, module))) {
        (Kind::Comparison, _) if is_float && is_order() => &[False, True, JustLess, JustGreater],
        (Kind::Comparison, _) if is_number && is_order() => &[False, True, Equal],
        (Kind::Comparison, _) if is_number => &[False, True, Less, Greater],
        (Kind::Comparison, _) => &[False, True],
        (Kind::Select, _) if !to.is_complex() => &[TakesFirst, TakesSecond],
        (Kind::Reduce, Some(Operator::And | Operator::Or))
            if from == ElementType::Bool && reduces_rows(op) =>
        {
            &[False, True, LastDecides]
        }
        _ if to == ElementType::Bool && (is_reduction || is_number) => &[False, True],
        (Kind::Other, Some(Operator::And | Operator::Or)) if from == ElementType::Bool => {
            &[False, True, Less, Greater]
        }
        _ if !is_number => &[],
        (Kind::Extreme, _) => &[Less, Greater, JustLess, JustGreater],
        (Kind::Clamp, _) => &[Greater, Above, JustGreater, JustAbove],
        (Kind::Absolute | Kind::Sign, _) if is_float => &[Negative, Positive],
        (Kind::Absolute | Kind::Sign, _) => &[Negative, Zero, Positive],
        (Kind::Power, _) if is_float => &[Moderate],
        (Kind::Remainder, _) => &[Wraps, Negative],
        (Kind::Step, _) if is_unary => &[Halves, Wholes, FirstSteps],
        (Kind::Sigmoid | Kind::Exponential | Kind::ExponentialMinusOne, _) => &[Curved],
        (Kind::Other, _) if is_float && is_unary && is_function() => &[Curved],
        (_, Some(Operator::Maximum)) if is_reduction => {
            &[Beyond { is_far: false, is_least: false }, Beyond { is_far: true, is_least: false }]
        }
        (_, Some(Operator::Minimum)) if is_reduction => &[Beyond { is_far: false, is_least: true }],
        _ => &[],
    }
}

fn reduces_rows(reduce: &Operation) -> bool {
    let rank = reduce.results[0].tensor().rank();
    Reduce::create(&reduce.attributes)
        .is_ok_and(|it| it.dimensions.iter().all(|&axis| axis >= rank))
}

impl Case {
    /// What it is called if no trial meets it. The finer ones are not reported.
    pub fn name(self, kind: Kind) -> Option<&'static str> {
        Some(match (kind, self) {
            (Kind::Other, _) => return None,
            (_, Self::False) => "a false result",
            (_, Self::True) => "a true result",
            (Kind::Extreme, Self::Greater) => "a larger first operand",
            (Kind::Extreme, Self::Less) => "a larger second operand",
            (Kind::Clamp, Self::Greater) => "the lower bound",
            (Kind::Clamp, Self::Above) => "the upper bound",
            _ => return None,
        })
    }

    /// `constants` has those of `a`, `b` and `c` that are one known number.
    pub fn is_possible(self, [a, b, c]: [Option<f64>; 3]) -> bool {
        let has_neighbours = |bound: Option<f64>| bound.is_none_or(f64::is_normal);
        let is_endless = |bound: Option<f64>| bound.is_some_and(f64::is_infinite);
        match self {
            Self::JustLess | Self::JustGreater => has_neighbours(a) && has_neighbours(b),
            Self::JustAbove => has_neighbours(c),
            Self::Less | Self::Greater => !is_endless(a) && !is_endless(b),
            Self::Above => !is_endless(c),
            _ => true,
        }
    }

    pub fn is_met(self, operands: &[&Tensor], result: &Tensor) -> bool {
        // A predicate or a bound may be a scalar.
        let operand = |index: usize| {
            let tensor = operands[index.min(operands.len() - 1)];
            let (reader, step) = (Reader::of(tensor), usize::from(tensor.len() > 1));
            move |at: usize| reader.number(at * step)
        };
        let ([a, b, c], results, count) =
            ([0, 1, 2].map(operand), Reader::of(result), result.len());
        let y = |at: usize| results.number(at);
        let some = |holds: &dyn Fn(usize) -> bool| (0..count).any(holds);
        let often = |of: &dyn Fn(usize) -> f64, holds: &dyn Fn(f64) -> bool| {
            (0..count).filter(|&at| holds(of(at).abs())).nth(count / OFTEN).is_some()
        };
        let is_just_below = |x: f64, y: f64| x < y && y - x < NEAR * x.abs().max(y.abs());
        match self {
            Self::False => some(&|at| y(at) == 0.0),
            Self::True => some(&|at| y(at) != 0.0),
            Self::Less => some(&|at| a(at) < b(at)),
            Self::Equal => some(&|at| a(at) == b(at)),
            Self::Greater => some(&|at| a(at) > b(at)),
            Self::JustLess => some(&|at| is_just_below(a(at), b(at))),
            Self::JustGreater => some(&|at| is_just_below(b(at), a(at))),
            Self::Above => some(&|at| b(at) > c(at)),
            Self::JustAbove => some(&|at| is_just_below(c(at), b(at))),
            Self::TakesFirst => some(&|at| a(at) != 0.0 && b(at) != c(at)),
            Self::TakesSecond => some(&|at| a(at) == 0.0 && b(at) != c(at)),
            Self::Negative => some(&|at| a(at) < 0.0),
            Self::Zero => some(&|at| a(at) == 0.0),
            Self::Positive => some(&|at| a(at) > 0.0),
            Self::Wraps => some(&|at| a(at).abs() > b(at).abs()),
            Self::Halves => often(&a, &|size| size.fract() == 0.5),
            Self::Wholes => often(&a, &|size| size.fract() == 0.0),
            Self::FirstSteps => often(&a, &|size| FIRST_STEPS.contains(&size)),
            Self::Curved => often(&a, &|size| CURVED.contains(&size)),
            Self::Moderate => often(&y, &|size| MODERATE.contains(&size.min(size.recip()))),
            Self::LastDecides => some(&|at| {
                let columns = operands[0].len() / count;
                let mut row = (at * columns..(at + 1) * columns).map(|term| a(term) == y(at));
                row.next_back() == Some(true) && row.all(|decides| !decides)
            }),
            Self::Beyond { is_far, is_least } => {
                let beyond = f64::MIN..if is_far { -FAR } else { 0.0 };
                some(&|at| beyond.contains(&if is_least { -y(at) } else { y(at) }))
            }
        }
    }
}

/// The bits of those `cases` that `hold`.
pub(super) fn bits(cases: &[Case], mut holds: impl FnMut(Case, Cases) -> bool) -> Cases {
    let bits = cases.iter().zip((0..).map(|place| 1 << place));
    bits.filter(|&(&case, bit)| holds(case, bit)).map(|(_, bit)| bit).sum()
}
