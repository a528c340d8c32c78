//! What to say of programs in other languages and dialects.

use std::sync::Arc;

use shlo_ops::ir::{Location, Source};
use shlo_ops::{Error, Result, registry};

use super::spelling::is_terminator;

pub(super) fn refuse_hlo_text(source: &Arc<Source>) -> Result<()> {
    let code = source.text().trim_start();
    if code.starts_with("HloModule") || code.starts_with("ENTRY ") {
        let message = "this is XLA's HLO text, not StableHLO; convert it with `hlo-translate --hlo-to-mlir`, or in JAX \
                       save `lowered.as_text()` from before `compile()`";
        return Err(Error::unsupported(message)
            .at(&Location::new(source, source.text().len() - code.len())));
    }
    Ok(())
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
