//! Holds the built-in suite to the registry: no op, type or constraint may go untested.

use std::collections::{BTreeSet, HashSet};
use std::sync::LazyLock;

use rstest::rstest;
use shlo_ops::op::Definition;
use shlo_ops::types::{FloatType, IntegerType, TypeSet};
use shlo_ops::{ElementType, registry};

use crate::selection::matches_pattern;
use crate::{Case, Suite};

static SUITE: LazyLock<Suite> = LazyLock::new(|| Suite::built_in(|_| true).unwrap());

fn ops() -> impl Iterator<Item = (&'static str, &'static Definition)> {
    registry::all().filter_map(|op| Some((op.name.strip_prefix("stablehlo.")?, op)))
}

/// The spec's element types, but for the quantized ones.
fn plain_types() -> impl Iterator<Item = ElementType> {
    let integers = [2, 4, 8, 16, 32, 64]
        .into_iter()
        .flat_map(|bits| [IntegerType::signed(bits), IntegerType::unsigned(bits)]);
    let floats = FloatType::ALL
        .into_iter()
        .filter(|&float| float != FloatType::F8E5M3FNU)
        .map(ElementType::Float);
    let others = [ElementType::Bool, ElementType::C64, ElementType::C128];
    integers.map(ElementType::Integer).chain(floats).chain(others)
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

/// What the cases for which `is_kept` holds leave untested of the op called `name`.
fn holes(name: &str, op: &Definition, is_kept: impl Fn(&Case) -> bool) -> Vec<String> {
    let cases = SUITE
        .cases()
        .iter()
        .filter(|case| case.op == name && !case.has_tag("large") && is_kept(case));
    let (mut types, mut broken) = (HashSet::new(), HashSet::new());
    for case in cases {
        let data = case.data().unwrap();
        types.extend(data.results.iter().chain(&data.outfeed).map(|wanted| wanted.ty().element));
        types.extend(data.operands.iter().map(|tensor| tensor.element_type()));
        // Two operands that must have one type can only break their rows of the input table together.
        let rows = case.vector.also.iter().filter(|label| label.contains(".I"));
        broken.extend(case.vector.breaks.iter().chain(rows));
    }
    let plain = plain_types()
        .filter(|ty| op.types.contains(*ty) && is_defined(name, *ty) && !types.contains(ty));
    let quantized = [(TypeSet::PER_TENSOR, "per-tensor"), (TypeSet::PER_AXIS, "per-axis")]
        .into_iter()
        .filter(|&(set, _)| op.types.intersects(set) && !types.iter().any(|&ty| set.contains(ty)));
    let labels = op.constraints.iter().map(|label| format!("{name}.{label}"));
    plain
        .map(|ty| format!("{name} on {ty}"))
        .chain(quantized.map(|(_, kind)| format!("{name} on {kind} quantized")))
        .chain(labels.filter(|label| !broken.contains(label)))
        .collect()
}

#[test]
fn there_are_at_least_five_thousand_cases() {
    assert!(SUITE.cases().len() >= 5000, "{}", SUITE.cases().len());
}

#[test]
fn the_registry_and_the_suite_have_the_same_ops() {
    let valid = SUITE.cases().iter().filter(|case| case.vector.breaks.is_none());
    let tested: BTreeSet<_> = valid.map(|case| &*case.op).collect();
    let known: BTreeSet<_> = ops().map(|(name, _)| name).chain(["folded", "fused"]).collect();
    let holes: Vec<_> = known.symmetric_difference(&tested).collect();
    assert!(holes.is_empty(), "only in one of the two: {holes:?}");
}

#[test]
fn every_type_and_constraint_of_every_op_has_a_case() {
    let holes: Vec<_> = ops().flat_map(|(name, op)| holes(name, op, |_| true)).collect();
    assert!(holes.is_empty(), "no case for\n{}", holes.join("\n"));
}

#[rstest]
#[case("transpose/*/ui4", "transpose on ui4")]
#[case("transpose/*per_axis*", "transpose on per-axis quantized")]
#[case("transpose/c2_*", "transpose.C2")]
fn removing_cases_leaves_a_hole(#[case] removed: &str, #[case] hole: &str) {
    let (name, op) = ops().find(|(name, _)| *name == "transpose").unwrap();
    let holes = holes(name, op, |case| !matches_pattern(removed, &case.name));
    assert!(holes.iter().any(|found| found == hole), "{holes:?}");
}
