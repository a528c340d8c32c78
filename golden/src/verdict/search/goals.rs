//! The cases of an op that some trial should meet, such as both outcomes of a comparison.

use shlo_ops::ir::{Module, Operation, Var};
use shlo_ops::op::{Kind, Signature};
use shlo_ops::reduction::Operator;
use shlo_ops::registry::kind;
use shlo_ops::{ElementType, Tensor};

use crate::normal_form::{combiner, moves};
use crate::verdict::wide::Reader;

/// Below minus this, no f32 holds an exponential.
const FAR: f64 = 128.0;
/// Between these magnitudes, a function such as `exp`, `tanh` or `erf` is neither flat nor straight.
const CURVED: std::ops::Range<f64> = 0.125..2.0;
/// A case that chance meets in a few elements must hold in one of so many.
const OFTEN: usize = 32;
/// A term that is this many times smaller than the other hardly matters.
const SLIGHT: f64 = 16.0;

/// A bit for each case of one op. The first ones are the [`Goal::names`].
pub(super) type Cases = u8;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Goal {
    /// False and true; for integers, also equal operands.
    Comparison,
    /// The same for `and` and `or`: also either operand alone.
    Logic,
    /// False and true.
    Test,
    /// Either operand is the larger.
    Extreme,
    /// Below, above and within.
    Clamp,
    /// Negative and positive.
    Signs,
    /// A dividend that goes round, and one that is negative.
    Remainder,
    /// Halves and whole numbers.
    Steps,
    Curve,
    /// Either term matters.
    Terms,
    /// A maximum is negative, and far below zero; times -1 for a minimum.
    Floor(f64),
}

impl Goal {
    pub fn of(op: &Operation, module: &Module) -> Option<Self> {
        let element = |var: &Var| var.ty().as_tensor().map(|ty| ty.element);
        let ([result], Some(first)) = (&op.results[..], op.operands.first()) else { return None };
        let (from, to) = (element(first)?, element(result)?);
        let (is_float, is_logic) = (from.is_float(), from == ElementType::Bool);
        let is_number = is_float || from.is_integer();
        let is_reduction = matches!(kind(op), Kind::Reduce | Kind::ReduceWindow);
        Some(match (kind(op), Operator::named(op).or_else(|| combiner(op, module))) {
            (Kind::Comparison, _) if from.is_integer() => Self::Comparison,
            (Kind::Comparison, _) => Self::Test,
            (_, _) if to == ElementType::Bool && (is_reduction || is_number) => Self::Test,
            (Kind::Other, Some(Operator::And | Operator::Or)) if is_logic => Self::Logic,
            (Kind::Extreme, _) if is_number => Self::Extreme,
            (Kind::Clamp, _) if is_number => Self::Clamp,
            (Kind::Absolute | Kind::Sign, _) if is_number => Self::Signs,
            (Kind::Remainder, _) if is_number => Self::Remainder,
            (Kind::Step, _) if is_float && op.operands.len() == 1 => Self::Steps,
            (Kind::Sigmoid | Kind::Exponential | Kind::ExponentialMinusOne, _) if is_float => {
                Self::Curve
            }
            (Kind::Addition | Kind::Subtraction, _)
                if is_float && std::env::var("TERMS").is_ok() =>
            {
                Self::Terms
            }
            (Kind::Other, _)
                if is_float
                    && op.operands.len() == 1
                    && !moves(op, &Signature::of(op, module), 0) =>
            {
                Self::Curve
            }
            (_, Some(Operator::Maximum)) if is_reduction && is_number => Self::Floor(1.0),
            (_, Some(Operator::Minimum)) if is_reduction && is_number => Self::Floor(-1.0),
            _ => return None,
        })
    }

    pub fn all(self) -> Cases {
        match self {
            Self::Curve => 0b1,
            Self::Comparison | Self::Clamp => 0b111,
            Self::Logic => 0b1111,
            _ => 0b11,
        }
    }

    /// The cases that are reported if no trial meets them.
    pub fn names(self) -> &'static [&'static str] {
        match self {
            Self::Comparison | Self::Test => &["a false result", "a true result"],
            Self::Extreme => &["a larger first operand", "a larger second operand"],
            Self::Clamp => &["the lower bound", "the upper bound"],
            _ => &[],
        }
    }

    pub fn met(self, operands: &[&Tensor], result: &Tensor) -> Cases {
        // A bound of a clamp may be a scalar.
        let operand = |index: usize| {
            let (reader, step) = (Reader::of(operands[index]), operands[index].len().min(2));
            move |at: usize| reader.number(at * (step - 1))
        };
        let (y, count) = (Reader::of(result), result.len());
        let second = || operand(1.min(operands.len() - 1));
        let (a, b, y) = (operand(0), second(), |at: usize| y.number(at));
        let some = |cases: &dyn Fn(usize) -> [bool; 4]| {
            let mut met = 0;
            (0..count).any(|at| {
                met |= bits(cases(at));
                met == self.all()
            });
            met
        };
        let often = |holds: &dyn Fn(f64) -> bool| {
            (0..count).filter(|&at| holds(a(at))).nth(count / OFTEN).is_some()
        };
        match self {
            Self::Comparison => some(&|at| [y(at) == 0.0, y(at) != 0.0, a(at) == b(at), false]),
            Self::Logic => some(&|at| [y(at) == 0.0, y(at) != 0.0, a(at) > b(at), a(at) < b(at)]),
            Self::Test => some(&|at| [y(at) == 0.0, y(at) != 0.0, false, false]),
            Self::Extreme => some(&|at| [a(at) > b(at), a(at) < b(at), false, false]),
            Self::Clamp => {
                let c = operand(2);
                some(&|at| [b(at) < a(at), b(at) > c(at), a(at) < b(at) && b(at) < c(at), false])
            }
            Self::Signs => some(&|at| [a(at) < 0.0, a(at) > 0.0, false, false]),
            Self::Remainder => some(&|at| [a(at).abs() > b(at).abs(), a(at) < 0.0, false, false]),
            Self::Steps => bits([0.5, 0.0].map(|part| often(&|x| x.abs().fract() == part))),
            Self::Curve => bits([often(&|x| CURVED.contains(&x.abs()))]),
            Self::Terms => some(&|at| {
                let (a, b) = (a(at).abs(), b(at).abs());
                [SLIGHT * a > b, SLIGHT * b > a, false, false]
            }),
            Self::Floor(sign) => some(&|at| {
                [0.0, -FAR, f64::MIN, f64::MIN].map(|top| (f64::MIN..top).contains(&(sign * y(at))))
            }),
        }
    }
}

fn bits<const N: usize>(cases: [bool; N]) -> Cases {
    cases.into_iter().rfold(0, |bits, is_met| bits << 1 | Cases::from(is_met))
}
