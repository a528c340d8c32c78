//! Holds the built-in suite to the registry: no op, type or constraint may go untested.

use std::collections::{BTreeSet, HashSet};
use std::sync::LazyLock;

use shlo_ops::op::Definition;
use shlo_ops::types::{FloatType, IntegerType, TypeSet};
use shlo_ops::{ElementType, registry};

use crate::{Case, Suite};

static SUITE: LazyLock<Suite> = LazyLock::new(|| Suite::built_in(|_| true).unwrap());

fn ops() -> impl Iterator<Item = (&'static str, &'static Definition)> {
    registry::all().filter_map(|op| Some((op.name.strip_prefix("stablehlo.")?, op)))
}

fn valid_cases(op: &str) -> impl Iterator<Item = &'static Case> {
    SUITE.cases().iter().filter(move |case| case.op == op && case.vector.breaks.is_none())
}

/// The spec's element types, but for the quantized ones.
fn plain_types() -> impl Iterator<Item = ElementType> {
    let integers = [2, 4, 8, 16, 32, 64]
        .into_iter()
        .flat_map(|bits| [IntegerType::signed(bits), IntegerType::unsigned(bits)]);
    let others = [ElementType::Bool, ElementType::C64, ElementType::C128];
    integers.map(ElementType::Integer).chain(FloatType::ALL.map(ElementType::Float)).chain(others)
}

/// Whether the spec gives `op` a meaning on `ty`, where it draws a finer line than a `TypeSet` can.
fn is_defined(op: &str, ty: ElementType) -> bool {
    match op {
        "complex" | "fft" => matches!(ty.real(), ElementType::F32 | ElementType::F64),
        "partition_id" | "replica_id" => ty == ElementType::U32,
        "remainder" => !ty.is_complex(),
        _ => true,
    }
}

#[test]
fn there_are_at_least_five_thousand_cases() {
    assert!(SUITE.cases().len() >= 5000, "{}", SUITE.cases().len());
}

#[test]
fn the_registry_and_the_suite_have_the_same_ops() {
    let tested: BTreeSet<_> = SUITE
        .cases()
        .iter()
        .filter(|case| case.vector.breaks.is_none())
        .map(|case| &*case.op)
        .collect();
    let known: BTreeSet<_> = ops().map(|(name, _)| name).collect();
    let holes: Vec<_> = known.symmetric_difference(&tested).collect();
    assert!(holes.is_empty(), "only in one of the two: {holes:?}");
}

#[test]
fn every_type_that_an_op_accepts_has_a_case() {
    let mut holes = Vec::new();
    for (name, op) in ops() {
        let mut covered = HashSet::new();
        for case in valid_cases(name) {
            let data = case.data().unwrap();
            let expected =
                data.results.iter().chain(&data.outfeed).map(|expected| &expected.tensor);
            covered
                .extend(data.operands.iter().chain(expected).map(|tensor| tensor.element_type()));
        }
        let plain = plain_types()
            .filter(|ty| op.types.contains(*ty) && is_defined(name, *ty) && !covered.contains(ty));
        let mut missing: Vec<_> = plain.map(|ty| ty.to_string()).collect();
        for (set, kind) in [
            (TypeSet::PER_TENSOR, "per-tensor quantized"),
            (TypeSet::PER_AXIS, "per-axis quantized"),
        ] {
            if op.types.intersects(set) && !covered.iter().any(|&ty| set.contains(ty)) {
                missing.push(kind.to_owned());
            }
        }
        if !missing.is_empty() {
            holes.push(format!("{name}: {}", missing.join(", ")));
        }
    }
    assert!(holes.is_empty(), "no case for\n{}", holes.join("\n"));
}

#[test]
fn every_constraint_has_an_invalid_case() {
    let broken: HashSet<_> = SUITE
        .cases()
        .iter()
        .flat_map(|case| case.vector.breaks.iter().chain(&case.vector.also))
        .collect();
    let labels = ops()
        .flat_map(|(name, op)| op.constraints.iter().map(move |label| format!("{name}.{label}")));
    let holes: Vec<_> = labels.filter(|label| !broken.contains(label)).collect();
    assert!(holes.is_empty(), "no invalid case for {}", holes.join(" "));
}
