//! What a plugin for an older StableHLO cannot be asked to know.

use std::collections::BTreeSet;

use shlo_ops::ir::{Attribute, Module};
use shlo_ops::{Error, Result};

/// The minor version of StableHLO 1 that brought each op, type, attribute or field. The last is a bound.
const SINCE: [(i64, &str); 10] = [
    (1, "operand_batching_dims input_batching_dims"),
    (2, "i2 ui2"),
    (4, "tan"),
    (6, "algorithm tf32"),
    (7, "f8E4M3 f8E3M4"),
    (8, "f4E2M1FN f6E2M3FN f6E3M2FN f8E8M0FNU"),
    (9, "result_accuracy"),
    (15, "async_start async_done"),
    (19, "collective_reduce has_dynamic_root"),
    (21, "exp2 fma log2 block_scaling_config sparsity_config f8E5M3FNU complex<f16> complex<bf16>"),
];

/// Fails if the program has something that came after the version which the plugin `declared`.
pub(super) fn check(module: &Module, declared: Option<[i64; 3]>) -> Result<()> {
    let Some([major, minor, patch]) = declared else { return Ok(()) };
    let mut words = BTreeSet::new();
    for function in &module.functions {
        function.body.walk(&mut |op| {
            words.insert(op.short_name().to_owned());
            words.extend(
                op.operands
                    .iter()
                    .chain(&op.results)
                    .flat_map(|var| var.ty().tensors())
                    .map(|ty| ty.element.to_string()),
            );
            for (name, value) in op.attributes.iter() {
                words.insert(name.clone());
                if let Attribute::Struct { fields, .. } = value {
                    words.extend(fields.keys().cloned());
                }
            }
        });
    }
    let newer = SINCE
        .iter()
        .filter(|(since, _)| (1, *since) > (major, minor))
        .flat_map(|(_, names)| names.split(' '));
    match newer.into_iter().find(|name| words.contains(*name)) {
        Some(name) => Err(Error::unsupported(format!(
            "the plugin declares StableHLO {major}.{minor}.{patch}, which has no {name}"
        ))),
        None => Ok(()),
    }
}
