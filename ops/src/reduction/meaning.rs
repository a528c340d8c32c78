//! Recognises what a body computes, however it is written.

use rustc_hash::FxHashMap;

use super::combiner::same_bits;
use crate::lanes::LaneProgram;
use crate::prelude::*;

/// A commutative op that is the whole of a body. On booleans each is `Or`, `And` or `Xor`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Operator {
    Add,
    Multiply,
    Maximum,
    Minimum,
    And,
    Or,
    Xor,
}

impl Operator {
    pub(super) fn of(body: &Region) -> Option<Self> {
        let ([a, b], [returned]) = (&body.arguments[..], &body.returns[..]) else { return None };
        let op = body.definition(returned)?;
        if !matches!(&op.operands[..], [x, y] if (x, y) == (a, b) || (x, y) == (b, a)) {
            return None;
        }
        let is_boolean = returned.tensor().element == ElementType::Bool;
        Some(match op.name.strip_prefix("stablehlo.")? {
            "add" | "maximum" if is_boolean => Self::Or,
            "multiply" | "minimum" if is_boolean => Self::And,
            "add" => Self::Add,
            "multiply" => Self::Multiply,
            "maximum" => Self::Maximum,
            "minimum" => Self::Minimum,
            "and" => Self::And,
            "or" => Self::Or,
            "xor" => Self::Xor,
            _ => return None,
        })
    }

    /// Whether a reduction with this body is a floating-point sum, which has a tree of its own.
    pub(super) fn is_float_sum(self, element: ElementType) -> bool {
        self == Self::Add && TypeSet::INEXACT.contains(element)
    }

    /// Whether every grouping of the elements gives the same bits.
    pub(super) fn is_associative(self, element: ElementType) -> bool {
        match element {
            ElementType::Bool | ElementType::Integer(_) => true,
            ElementType::Float(_) => matches!(self, Self::Maximum | Self::Minimum),
            _ => false,
        }
    }
}

/// Whether the body sees its arguments only through how each pair of them compares. What it does
/// to a few samples then shows what it does to any values.
pub(super) fn only_compares(body: &Region) -> bool {
    let count = body.arguments.len() / 2;
    // The pair of arguments that a value is one of; `None` for a boolean.
    let pair = |var: &Var, pair| (var.tensor().element != ElementType::Bool).then_some(pair);
    let mut pairs: FxHashMap<&Var, Option<usize>> = body
        .arguments
        .iter()
        .enumerate()
        .map(|(index, var)| (var, pair(var, index % count)))
        .collect();
    for op in &body.operations {
        let operands: Option<Vec<_>> =
            op.operands.iter().map(|var| pairs.get(var).copied()).collect();
        let result = match (op.name.trim_start_matches("stablehlo."), operands.as_deref()) {
            ("compare", Some([a, b])) if a == b => None,
            ("select", Some([_, a, b])) | ("maximum" | "minimum", Some([a, b])) if a == b => *a,
            ("and" | "or" | "xor", Some([None, None])) | ("not", Some([None])) => None,
            _ => return false,
        };
        pairs.insert(&op.results[0], result);
    }
    let is_own = |(index, var): (usize, &Var)| pairs.get(var) == Some(&pair(var, index));
    body.returns.iter().enumerate().all(is_own)
}

/// `Maximum` for the body of an argmax and `Minimum` for that of an argmin. Such a body takes pairs
/// of a value and an integer index. Unless there is a NaN, it keeps the pair with the extreme value,
/// and of two with the same value, the left one if its index is no greater.
pub(super) fn extreme_of(body: &Region, program: &LaneProgram) -> Option<Operator> {
    let [value, index] = &body.returns[..] else { return None };
    let types = [value.tensor().element, index.tensor().element];
    if !types[1].is_integer() || !only_compares(body) {
        return None;
    }
    let words = |pair: [i128; 2]| [0, 1].map(|at| Scalar::Integer(pair[at]).encode(types[at]));
    let gives = |lhs, rhs, expected| {
        let mut result = [Word::default(); 2];
        program.call([words(lhs), words(rhs)].as_flattened(), &mut result);
        (0..2).all(|at| same_bits(types[at], result[at], words(expected)[at]))
    };
    let prefers = |good, bad| {
        [(0, 0), (0, 1), (1, 0)].into_iter().all(|(i, j)| {
            gives([good, i], [bad, j], [good, i])
                && gives([bad, j], [good, i], [good, i])
                && [good, bad].iter().all(|&same| i > j || gives([same, i], [same, j], [same, i]))
        })
    };
    let extremes = [(Operator::Maximum, prefers(1, 0)), (Operator::Minimum, prefers(0, 1))];
    extremes.into_iter().find_map(|(operator, holds)| holds.then_some(operator))
}
