//! The trip count of a loop that steps a counter from one constant to another.

use shlo_ops::Type;
use shlo_ops::ir::{Attribute, Operation, Region, Var};
use shlo_ops::op::Constants;

use super::is_fusion;

/// How many times the body of a `while` runs.
pub(crate) struct Trips {
    pub count: i128,
    /// False if the counter might wrap around, or be compared as having another sign.
    pub is_certain: bool,
}

impl Trips {
    /// Those of `op`, if its text tells them.
    pub fn of(op: &Operation, outer: &Constants) -> Option<Self> {
        let [cond, body] = &op.regions[..] else { return None };
        let (compare, [counter, limit]) = binary(cond, &cond.returns[0], "stablehlo.compare")?;
        let state = |region: &Region, var: &Var| {
            region.arguments.iter().position(|argument| argument == var)
        };
        let initial = |index: usize| integer(outer.get(&op.operands[index])?);
        // A value is fixed if it is a constant, or a part of the state that the body passes on.
        let fixed = |region: &Region, term: &Term| match term {
            Term::Constant(value) => Some(*value),
            Term::Var(var) => state(region, var)
                .filter(|&index| body.returns[index] == body.arguments[index])
                .and_then(initial),
        };
        let Term::Var(counter) = counter else { return None };
        let index = state(cond, &counter)?;
        let own = Term::Var(body.arguments[index].clone());
        let step = match (
            binary(body, &body.returns[index], "stablehlo.add"),
            binary(body, &body.returns[index], "stablehlo.subtract"),
        ) {
            (Some((_, [a, b])), _) if a == own => fixed(body, &b)?,
            (Some((_, [a, b])), _) if b == own => fixed(body, &a)?,
            (_, Some((_, [a, b]))) if a == own => -fixed(body, &b)?,
            _ => return None,
        };
        let Attribute::Enum { case, .. } = compare.attributes.get("comparison_direction")? else {
            return None;
        };
        let (start, limit) = (initial(index)?, fixed(cond, &limit)?);
        let distance = limit - start;
        let (distance, stride) = match case.as_str() {
            "LT" => (distance, step),
            "LE" => (distance + 1, step),
            "GT" => (-distance, -step),
            "GE" => (1 - distance, -step),
            _ => return None,
        };
        let count = (stride > 0).then(|| (distance.max(0) + stride - 1) / stride)?;
        let plain = 0..1 << (counter.tensor().element.bits() - 1);
        let is_certain =
            [start, limit, start + count * step].iter().all(|value| plain.contains(value));
        Some(Self { count, is_certain })
    }
}

/// Whether the state of a `while` has the same static types wherever it is named.
pub(crate) fn has_static_state(op: &Operation) -> bool {
    let [cond, body] = &op.regions[..] else { return false };
    let types = || op.operands.iter().map(Var::ty);
    let lists = [&cond.arguments, &body.arguments, &body.returns, &op.results];
    types().all(Type::is_static) && lists.iter().all(|vars| vars.iter().map(Var::ty).eq(types()))
}

#[derive(PartialEq)]
enum Term {
    Constant(i128),
    Var(Var),
}

/// The op called `name` that computes `var`, and its two operands, seen through any fusion.
fn binary<'a>(region: &'a Region, var: &Var, name: &str) -> Option<(&'a Operation, [Term; 2])> {
    let op = region.definition(var)?;
    if is_fusion(op) {
        let (inner, position) =
            (&op.regions[0], op.results.iter().position(|result| result == var)?);
        let (found, terms) = binary(inner, &inner.returns[position], name)?;
        let outside = |inside| match &inside {
            Term::Var(var) => inner
                .arguments
                .iter()
                .position(|argument| argument == var)
                .map_or(inside, |at| term(region, &op.operands[at])),
            Term::Constant(_) => inside,
        };
        return Some((found, terms.map(outside)));
    }
    let [a, b] = &op.operands[..] else { return None };
    (op.name == name).then(|| (op, [term(region, a), term(region, b)]))
}

fn term(region: &Region, var: &Var) -> Term {
    let constant = region.definition(var).and_then(Operation::constant_value).and_then(integer);
    constant.map_or_else(|| Term::Var(var.clone()), Term::Constant)
}

fn integer(elements: &shlo_ops::ir::Elements) -> Option<i128> {
    let element = Some(elements.ty().element).filter(|element| element.is_integer())?;
    Some(elements.as_splat()?.decode(element).to_i128())
}
