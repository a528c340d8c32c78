//! What to say of programs in other languages and dialects.

use std::sync::Arc;

use shlo_ops::ir::{Location, Source};
use shlo_ops::{Error, registry};

use super::spelling::is_terminator;

/// The error for a text that is no MLIR, if it is XLA's HLO: a module, or some of its computations.
pub(super) fn hlo_text(source: &Arc<Source>) -> Option<Error> {
    let text = source.text();
    let is_hlo =
        |line: &&str| ["HloModule ", "ENTRY ", "ROOT "].iter().any(|word| line.starts_with(word));
    let line = text.lines().map(str::trim_start).find(is_hlo)?;
    let message = "this is XLA's HLO text, not StableHLO; in an XLA dump, run the `module.mlir` that lies beside it. \
                   Otherwise convert it with `hlo-translate --hlo-to-mlir`, or in JAX save `lowered.as_text()` from \
                   before `compile()`";
    let offset = line.as_ptr().addr() - text.as_ptr().addr();
    Some(Error::unsupported(message).at(&Location::new(source, offset)))
}

/// The error for an op of MHLO, from which StableHLO came.
pub(crate) fn related_dialect(op_name: &str) -> Option<Error> {
    op_name.starts_with("mhlo.").then(|| {
        Error::unsupported(format!(
            "`{op_name}` is MHLO, the dialect from which StableHLO came; convert the program with \
             `mlir-hlo-opt --hlo-legalize-to-stablehlo`"
        ))
    })
}

/// The error for an op whose custom form shlo cannot know.
pub(super) fn unknown_op(name: &str) -> Option<Error> {
    let is_op = name.starts_with(char::is_alphabetic) && name.contains('.');
    let is_known = registry::find(name).is_some()
        || is_terminator(name)
        || matches!(name, "func.func" | "builtin.module");
    (is_op && !is_known).then(|| {
        related_dialect(name).unwrap_or_else(|| Error::unsupported(format!("unknown op {name}")))
    })
}
