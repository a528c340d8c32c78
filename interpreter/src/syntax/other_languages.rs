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
    let message = "this is XLA's HLO text, not StableHLO; convert it with `hlo-translate --hlo-to-mlir`, or in JAX \
                   save `lowered.as_text()` from before `compile()`";
    let offset = line.as_ptr().addr() - text.as_ptr().addr();
    Some(Error::unsupported(message).at(&Location::new(source, offset)))
}

/// The error for an op of a dialect that is a near relative of StableHLO.
pub(super) fn related_dialect(op_name: &str) -> Option<Error> {
    let (dialect, way_out) = match op_name.split_once('.')?.0 {
        "vhlo" => (
            "VHLO, the versioned form of StableHLO",
            "stablehlo-opt --vhlo-to-version=target=current --vhlo-legalize-to-stablehlo",
        ),
        "mhlo" => (
            "MHLO, the dialect from which StableHLO came",
            "mlir-hlo-opt --hlo-legalize-to-stablehlo",
        ),
        _ => return None,
    };
    Some(Error::unsupported(format!(
        "`{op_name}` is {dialect}; convert the program with `{way_out}`"
    )))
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
