//! Spares the eigenvectors and singular vectors that nothing reads, as in JAX's `eigvalsh`.

use rustc_hash::FxHashSet;
use shlo_ops::custom_call::Lapack;
use shlo_ops::ir::Operation;

use crate::prelude::*;

/// Asks the LAPACK calls in `region`, and in the regions inside it, for only what is used. The values
/// keep their bits.
pub(super) fn leave_out(region: &mut Region) {
    region.operations.iter_mut().flat_map(|op| &mut op.regions).for_each(leave_out);
    if region.operations.iter().all(|op| optional_results(op).is_empty()) {
        return;
    }
    let used: FxHashSet<_> =
        region.operations.iter().flat_map(Operation::uses).chain(region.returns.clone()).collect();
    for op in &mut region.operations {
        let is_unused =
            |&index: &usize| op.results.get(index).is_some_and(|var| !used.contains(var));
        if optional_results(op).is_empty() || !optional_results(op).iter().all(is_unused) {
            continue;
        }
        for name in ["backend_config", "mhlo.backend_config"] {
            if let Some(Attribute::Dictionary(config)) = op.attributes.get_mut(name)
                && let Some(Attribute::Integer(mode, _)) = config.get_mut("mode")
                && b"ASV".iter().any(|&letter| *mode == letter.into())
            {
                taken("lapack.values_only");
                *mode = b'N'.into();
            }
        }
    }
}

fn optional_results(op: &Operation) -> &'static [usize] {
    match op.attributes.get("call_target_name") {
        Some(Attribute::String(target) | Attribute::Symbol(target)) => {
            Lapack::optional_results(target)
        }
        _ => &[],
    }
}
