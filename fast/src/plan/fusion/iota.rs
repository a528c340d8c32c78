//! Spares storing a whole iota.

use shlo_kernels::taken;
use shlo_ops::ir::{Attribute, Builder, Operation, Var};
use shlo_ops::op::field;
use shlo_ops::{Result, TensorType};

pub(super) fn is_wide_iota(op: &Operation) -> bool {
    let is_wide = |ty: &TensorType| ty.rank() > 1 && ty.element_count() > 0;
    op.name == "stablehlo.iota" && is_wide(op.results[0].tensor())
}

/// Emits an iota as one line and its broadcast, which a group can read without storing it.
pub(super) fn split_iota(op: &Operation, b: &mut Builder) -> Result<Var> {
    taken("fusion.iota");
    let ty = op.results[0].tensor();
    let (sizes, dimension) =
        (ty.sizes(), field::<i64>(&op.attributes, "iota_dimension", None)? as usize);
    let line = TensorType::new(&[sizes[dimension]][..], ty.element);
    let line = b.typed("iota", &[], [("iota_dimension", Attribute::integer(0))], line)?;
    b.broadcast_in_dim(&line, &[dimension], &sizes)
}
