//! The ops that run other ops, and the parts of them that can run alone.

use shlo_ops::ir::{Builder, Function, Module, Operation, Region, Substitution, Var};
use shlo_ops::{ElementType, Result, TensorType, Value, registry};

pub(super) enum Control<'a> {
    Loop {
        cond: &'a Region,
        body: &'a Region,
    },
    /// An `if` or a `case`.
    Branch,
    Call(&'a Function),
}

impl<'a> Control<'a> {
    pub(super) fn of(op: &'a Operation, module: &'a Module) -> Option<Self> {
        match (op.name.as_str(), &op.regions[..]) {
            ("stablehlo.while", [cond, body]) => Some(Self::Loop { cond, body }),
            ("stablehlo.if" | "stablehlo.case", _) => Some(Self::Branch),
            _ => module
                .function(registry::create(op).ok()?.inlines_to()?)
                .filter(|callee| !callee.is_external)
                .map(Self::Call),
        }
    }
}

/// The one element of a predicate or an index.
pub(super) fn number(value: &Value) -> i64 {
    value.as_tensor().map_or(0, |tensor| tensor.integer(0))
}

/// Which region of an `if` or a `case` runs.
pub(super) fn branch_taken(op: &Operation, selector: &Value) -> usize {
    let last = op.regions.len() - 1;
    match op.name.as_str() {
        "stablehlo.if" => usize::from(number(selector) == 0),
        _ => usize::try_from(number(selector)).map_or(last, |index| index.min(last)),
    }
}

// The steps on the way to an op, as a report gives them.

pub(super) fn in_turn(op: &Operation, turn: usize) -> String {
    format!("turn {turn} of the loop at {}", op.location)
}

pub(super) fn in_branch(op: &Operation, index: usize) -> String {
    format!("branch {index} of the {} at {}", op.short_name(), op.location)
}

pub(super) fn in_call(op: &Operation, callee: &Function) -> String {
    format!("@{}, called at {}", callee.name, op.location)
}

/// Emits the loop `op`, started from `state` and stopped after at most `turns`. Its last result is
/// the number of turns taken.
pub(super) fn limited_loop(
    b: &mut Builder,
    op: &Operation,
    state: &[Var],
    turns: usize,
) -> Result<Vec<Var>> {
    let ty = TensorType::scalar(ElementType::I32);
    let mut regions = op.duplicate(&mut Substitution::default()).regions;
    for (index, region) in regions.iter_mut().enumerate() {
        let (mut inner, counter) = (Builder::new(b.module), Var::new(ty.clone()));
        if index == 0 {
            let limit = inner.splat(&ty, turns as f64)?;
            let is_early = inner.compare(&counter, "LT", &limit)?;
            region.returns[0] = inner.op("and", &[&region.returns[0], &is_early])?;
        } else {
            let one = inner.splat(&ty, 1.0)?;
            region.returns.push(inner.op("add", &[&counter, &one])?);
        }
        region.arguments.push(counter);
        region.operations.append(&mut inner.operations);
    }
    let zero = b.splat(&ty, 0.0)?;
    let types = op.results.iter().chain([&zero]).map(|var| var.ty().clone()).collect();
    b.emit("while", &state.iter().chain([&zero]).collect::<Vec<_>>(), [], regions, Some(types))
}
