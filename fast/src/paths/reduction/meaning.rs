//! Recognises what a body computes, however it is written.

use rustc_hash::FxHashMap;
use shlo_ops::reduction::Operator;

use crate::prelude::*;
use shlo_ops::reduction::combiner::same_bits;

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
        let result = match (op.short_name(), operands.as_deref()) {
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
pub(crate) fn extreme_of(body: &Region, program: &LaneProgram) -> Option<Operator> {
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
