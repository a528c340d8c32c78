//! The constraints on quantized types that dots and convolutions share.

use crate::prelude::*;

/// Each op's label for each constraint.
pub(super) struct Labels {
    pub all_or_weights: &'static str,
    pub storage: &'static str,
    pub expressed: &'static str,
    pub per_tensor: &'static str,
    pub hybrid: &'static str,
}

/// Checks the element types, if any of them is quantized.
pub(super) fn check(labels: &Labels, [lhs, rhs, result]: [ElementType; 3]) -> Result<()> {
    if ![lhs, rhs, result].iter().any(|element| element.is_quantized()) {
        return Ok(());
    }
    let found = format!("but the types are {lhs} × {rhs} → {result}");
    require!(
        (labels.all_or_weights),
        rhs.is_quantized() && lhs.is_quantized() == result.is_quantized(),
        "either rhs alone or all three types must be quantized, {found}"
    );
    let same_expressed =
        lhs.expressed() == rhs.expressed() && rhs.expressed() == result.expressed();
    if !lhs.is_quantized() {
        require!(
            (labels.hybrid),
            same_expressed,
            "lhs and the result must have the expressed type of rhs, {found}"
        );
        return Ok(());
    }
    require!(
        (labels.storage),
        lhs.storage() == rhs.storage(),
        "the operands must have one storage type, {found}"
    );
    require!((labels.expressed), same_expressed, "the expressed types must be equal, {found}");
    require!(
        (labels.per_tensor),
        rhs.is_per_axis_quantized() || !result.is_per_axis_quantized(),
        "the result may be quantized per axis only if rhs is, {found}"
    );
    Ok(())
}

/// For all but the weights and the result of a dot or a convolution.
pub(super) fn check_per_tensor(label: &str, element: ElementType) -> Result<()> {
    require!(
        (label),
        !element.is_per_axis_quantized(),
        "{element} must be quantized per tensor, not per axis"
    );
    Ok(())
}
