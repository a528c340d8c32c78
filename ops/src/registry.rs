//! Every op that shlo knows, by name.

use std::sync::{Arc, LazyLock};

use rustc_hash::FxHashMap;

use crate::ir::{Attribute, Operation};
use crate::op::{AnyOp, Definition, Kind};
use crate::{Error, Result};

/// The ops of each family, under the name of its folder.
/// A constant would compile every op again in each crate that reads it.
pub static FAMILIES: &[(&str, &[Definition])] = &[
    ("elementwise", crate::elementwise::OPS),
    ("shape", crate::shape::OPS),
    ("indexing", crate::indexing::OPS),
    ("reduction", crate::reduction::OPS),
    ("linear_algebra", crate::linear_algebra::OPS),
    ("solvers", crate::solvers::OPS),
    ("random", crate::random::OPS),
    ("quantization", crate::quantization::OPS),
    ("control", crate::control::OPS),
    ("distributed", crate::distributed::OPS),
    ("custom_call", crate::custom_call::OPS),
    ("chlo", crate::chlo::OPS),
    ("sdy", crate::sdy::OPS),
    ("mixins", crate::mixins::OPS),
    ("checks", crate::checks::OPS),
];

/// Verdicts make it, so it is found by name, but is in no family.
static PERTURB: Definition = Definition::of::<crate::perturb::Perturb>();

pub fn all() -> impl Iterator<Item = &'static Definition> {
    FAMILIES.iter().flat_map(|(_, ops)| *ops)
}

/// The op called `name`, with its dialect.
pub fn find(name: &str) -> Option<&'static Definition> {
    static BY_NAME: LazyLock<FxHashMap<&str, &Definition>> =
        LazyLock::new(|| all().chain([&PERTURB]).map(|op| (op.name, op)).collect());
    BY_NAME.get(name).copied()
}

/// What `op` is.
pub fn kind(op: &Operation) -> Kind {
    find(&op.name).map_or(Kind::Other, |definition| definition.kind)
}

/// `op` with its attributes read.
pub fn create(op: &Operation) -> Result<Arc<dyn AnyOp>> {
    let definition =
        find(&op.name).ok_or_else(|| Error::unsupported(format!("unknown op {}", op.name)))?;
    (definition.create)(&op.attributes).map_err(|error| error.in_op(&op.name))
}

/// Fails if `op` has an attribute of StableHLO's own kinds that shlo does not read: it comes from
/// a later version, and may change the result. One whose name has a dialect is only a note.
pub fn check_attributes_are_known(op: &Operation) -> Result<()> {
    // Those of a custom call are its target's business.
    let Some(definition) = find(&op.name).filter(|definition| !definition.calls) else {
        return Ok(());
    };
    let is_own = |value: &Attribute| match value {
        Attribute::Enum { kind, .. } | Attribute::Struct { kind, .. } => {
            kind.starts_with("stablehlo.")
        }
        Attribute::Opaque(text) => text.starts_with("#stablehlo"),
        _ => false,
    };
    let is_unknown = |name: &str| !name.contains('.') && !(definition.has_attribute)(name);
    match op.attributes.iter().find(|(name, value)| is_own(value) && is_unknown(name)) {
        Some((name, _)) => Err(unknown_attribute(op, name)),
        None => Ok(()),
    }
}

pub fn unknown_attribute(op: &Operation, name: &str) -> Error {
    Error::unsupported(format!(
        "shlo does not know the attribute `{name}` of {}, which may change the result",
        op.name
    ))
}

/// [`create`] for an op that may call functions. It spares a walk the attributes of all the others.
pub fn caller(op: &Operation) -> Option<Arc<dyn AnyOp>> {
    (find(&op.name).filter(|definition| definition.calls)?.create)(&op.attributes).ok()
}
