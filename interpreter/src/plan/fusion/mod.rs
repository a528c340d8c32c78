//! Fusion: runs a connected group of elementwise ops, and the views that feed it, as one op.
//!
//! Each step still rounds to its declared type, so the bits stay those of the separate ops.

mod group;
mod kernel;

use std::sync::Arc;

use shlo_ops::ir::Operation;
use shlo_ops::op::{AnyOp, Definition, Op};
use shlo_ops::{Result, registry};

pub(super) use self::group::fuse;
use self::kernel::Fusion;

pub(crate) fn is_fusion(op: &Operation) -> bool {
    op.name == Fusion::NAME
}

/// [`registry::create`] for an op of a plan, which may be a fusion.
pub(crate) fn create(op: &Operation) -> Result<Arc<dyn AnyOp>> {
    if is_fusion(op) {
        (Definition::of::<Fusion>().create)(&op.attributes)
    } else {
        registry::create(op)
    }
}

/// A short name for an op of a plan: `dot_general`, or `fused add, tanh`.
pub(crate) fn describe(op: &Operation) -> String {
    fn short(op: &Operation) -> &str {
        op.name.strip_prefix("stablehlo.").unwrap_or(&op.name)
    }
    if !is_fusion(op) {
        return short(op).to_owned();
    }
    let mut names: Vec<_> = op.regions[0]
        .operations
        .iter()
        .filter(|inner| !inner.operands.is_empty())
        .map(short)
        .collect();
    names.sort_unstable();
    names.dedup();
    if let [only] = names[..] { only.to_owned() } else { format!("fused {}", names.join(", ")) }
}
