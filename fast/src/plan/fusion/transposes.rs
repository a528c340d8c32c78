//! Lets a `dot_general` stand in for a transpose beside it. Each sum keeps its order.

use crate::prelude::*;
use shlo_ops::ir::Operation;
use shlo_ops::linear_algebra::dot_dimensions::DotDimensions;
use shlo_ops::linear_algebra::dot_general::DotGeneral;
use shlo_ops::op::field;

const NUMBERS: &str = "dot_dimension_numbers";

fn dimensions(op: &Operation) -> Option<DotDimensions> {
    (op.name == DotGeneral::NAME).then(|| field(&op.attributes, NUMBERS, None).ok())?
}

/// Makes `dot` read `source`, whose transpose by `permutation` its operand `side` is, if that
/// leaves the result as it is.
pub fn read_through(dot: &mut Operation, side: usize, source: &Var, permutation: &[usize]) {
    let Some(mut numbers) = dimensions(dot) else { return };
    let roles = numbers.roles([permutation.len(); 2]);
    if !roles[side].result.iter().map(|&d| permutation[d]).is_sorted() {
        return;
    }
    let lists = match side {
        0 => [&mut numbers.lhs_batching_dimensions, &mut numbers.lhs_contracting_dimensions],
        _ => [&mut numbers.rhs_batching_dimensions, &mut numbers.rhs_contracting_dimensions],
    };
    lists.into_iter().flat_map(|list| &mut list.0).for_each(|d| *d = permutation[*d]);
    taken("fusion.read_through");
    dot.operands[side] = source.clone();
    dot.attributes.insert(NUMBERS.to_owned(), numbers.attribute());
}

/// The dot that gives `result`, the transpose of `dot`'s by `permutation`, if exchanging the
/// operands does that.
pub fn exchanged(dot: &Operation, permutation: &[usize], result: &Var) -> Option<Operation> {
    let numbers = dimensions(dot).filter(|_| !dot.attributes.contains_key("algorithm"))?;
    let batch = numbers.lhs_batching_dimensions.len();
    let split = dot.operands[0].tensor().rank() - numbers.lhs_contracting_dimensions.len();
    let order = (0..batch).chain(split..permutation.len()).chain(batch..split);
    if !order.eq(permutation.iter().copied()) {
        return None;
    }
    let numbers = DotDimensions {
        lhs_batching_dimensions: numbers.rhs_batching_dimensions,
        rhs_batching_dimensions: numbers.lhs_batching_dimensions,
        lhs_contracting_dimensions: numbers.rhs_contracting_dimensions,
        rhs_contracting_dimensions: numbers.lhs_contracting_dimensions,
    };
    let mut exchanged = Operation { results: vec![result.clone()], ..dot.clone() };
    taken("fusion.exchange");
    exchanged.operands.reverse();
    exchanged.attributes.insert(NUMBERS.to_owned(), numbers.attribute());
    Some(exchanged)
}
